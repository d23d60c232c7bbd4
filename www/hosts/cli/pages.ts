// Finds the figures in an HTML text, and changes that text only where they are.

import { parse, type Token, type DefaultTreeAdapterTypes as Tree } from "parse5";
import type { State } from "../../state/state.ts";
import { MARK, printedHtml, staticHtml } from "./markup.ts";
import { checkedState } from "./static-figure.ts";

/** Replaces the text between two offsets. */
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

/** `editOf` gets each figure, and where its start tag is. This throws one error that has a line for every bad figure. */
function edited(
  { html, lang, place }: Page,
  editOf: (state: State, element: Tree.Element, tag: Token.Location) => Edit,
): string {
  const edits: Edit[] = [];
  const faults: string[] = [];
  const read = (element: Tree.Element, lang: string): void => {
    const { startTag, endTag } = element.sourceCodeLocation as Required<Token.ElementLocation>;
    const tag = html.slice(startTag.startOffset, startTag.endOffset);
    const given = element.attrs
      .filter(({ name }) => name !== "lang")
      .map(({ name, value }) => [name, value] as const);
    try {
      if (/["'\s]\/>$/.test(tag) && !endTag)
        throw new Error("HTML ignores the slash in <chocolate-grundy />. End it with </chocolate-grundy>.");
      edits.push(editOf(checkedState([...given, ["lang", lang]]), element, startTag));
    } catch (error) {
      faults.push(`${place(startTag.startLine, tag)}: ${(error as Error).message}`);
    }
  };
  const visit = (node: Tree.Node, outerLang: string): void => {
    const lang = attribute(node, "lang") ?? outerLang;
    if (node.nodeName === "chocolate-grundy") read(node as Tree.Element, lang);
    if ("childNodes" in node) for (const child of node.childNodes) visit(child, lang);
  };
  visit(parse(html, { sourceCodeLocationInfo: true }), lang ?? "");
  if (faults.length) throw new Error(faults.join("\n"));
  // From the last to the first, so that the offsets stay true.
  edits.sort((one, other) => other.from - one.from);
  return edits.reduce((whole, { from, to, text }) => whole.slice(0, from) + text + whole.slice(to), html);
}

/** With each figure's picture inside its element. `encode` fits that to the text round it. */
export const withPictures = (page: Page, encode = (text: string): string => text): string =>
  edited(page, (state, element, { endOffset }) => {
    const old = element.childNodes.find((child) => attribute(child, MARK) !== undefined)?.sourceCodeLocation;
    return {
      from: old?.startOffset ?? endOffset,
      to: old?.endOffset ?? endOffset,
      text: encode(staticHtml(state)),
    };
  });

/** With each figure replaced by what paper gets. */
export const withPrintedFigures = (page: Page): string =>
  edited(page, (state, element, startTag) => {
    const lastTag = element.sourceCodeLocation?.endTag ?? startTag;
    return { from: startTag.startOffset, to: lastTag.endOffset, text: printedHtml(state) };
  });
