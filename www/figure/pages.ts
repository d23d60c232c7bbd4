// Finds the figures in an HTML text, and changes that text only where they are.

import { parse, type DefaultTreeAdapterTypes as Tree } from "parse5";
import type { State } from "../state/state.ts";
import { MARK, paperHtml, stillHtml } from "./markup.ts";
import { checkedState } from "./still.ts";

interface Found {
  element: Tree.Element;
  state: State;
  /** Offsets in the text. */
  start: number;
  contentStart: number;
}

interface Edit {
  from: number;
  to: number;
  text: string;
}

export interface Page {
  html: string;
  /** The language where the text gives none. */
  lang?: string | undefined;
  /** Begins an error's message, as in "notes.html:12". */
  place(line: number, tag: string): string;
}

const attribute = (node: Tree.Node, name: string): string | undefined =>
  "attrs" in node ? node.attrs.find((given) => given.name === name)?.value : undefined;

/** Throws one error that has a line for every bad figure. */
function figuresIn({ html, lang, place }: Page): Found[] {
  const found: Found[] = [];
  const faults: string[] = [];
  const read = (element: Tree.Element, lang: string): void => {
    const { startOffset = 0, endOffset = 0, startLine = 0 } = element.sourceCodeLocation?.startTag ?? {};
    const tag = html.slice(startOffset, endOffset);
    try {
      if (/["'\s]\/>$/.test(tag) && !element.sourceCodeLocation?.endTag)
        throw new Error("HTML ignores the slash in <chocolate-grundy />. End it with </chocolate-grundy>.");
      const given = element.attrs
        .filter(({ name }) => name !== "lang")
        .map(({ name, value }) => [name, value] as const);
      found.push({
        element,
        state: checkedState([...given, ["lang", lang]]),
        start: startOffset,
        contentStart: endOffset,
      });
    } catch (error) {
      faults.push(`${place(startLine, tag)}: ${(error as Error).message}`);
    }
  };
  const visit = (node: Tree.Node, outerLang: string): void => {
    const lang = attribute(node, "lang") ?? outerLang;
    if (node.nodeName === "chocolate-grundy") read(node as Tree.Element, lang);
    if ("childNodes" in node) for (const child of node.childNodes) visit(child, lang);
  };
  visit(parse(html, { sourceCodeLocationInfo: true }), lang ?? "");
  if (faults.length) throw new Error(faults.join("\n"));
  return found;
}

/** From the last to the first, so that the offsets stay true. */
const edited = (html: string, edits: Edit[]): string =>
  edits
    .sort((one, other) => other.from - one.from)
    .reduce((whole, { from, to, text }) => whole.slice(0, from) + text + whole.slice(to), html);

/** With each figure's picture inside its element. `encode` fits that to the text round it. */
export function withPictures(page: Page, encode = (text: string): string => text): string {
  const edits = figuresIn(page).map(({ element, state, contentStart }): Edit => {
    const old = element.childNodes.find((child) => attribute(child, MARK) !== undefined)?.sourceCodeLocation;
    return {
      from: old?.startOffset ?? contentStart,
      to: old?.endOffset ?? contentStart,
      text: encode(stillHtml(state)),
    };
  });
  return edited(page.html, edits);
}

/** With each figure replaced by what paper gets. */
export function onPaper(page: Page): string {
  const edits = figuresIn(page).map(({ element, state, start, contentStart }): Edit => {
    const to = element.sourceCodeLocation?.endTag?.endOffset ?? contentStart;
    return { from: start, to, text: paperHtml(state) };
  });
  return edited(page.html, edits);
}
