// Parses HTML as a browser does, and says where in the text each element stands.

import { defaultTreeAdapter, parse, type Token, type DefaultTreeAdapterTypes as Tree } from "parse5";

export type Element = Tree.Element;

export interface Page {
  html: string;
  /** The language where the text gives none. */
  lang?: string | undefined;
  /** True if the file is not in UTF-8, so that only its ASCII can be read. */
  isUndecoded?: boolean;
  /** Begins an error's message, as in "notes.html:12". */
  place(line: number, tag: string): string;
}

/** Browsers stop nesting at about half of this, and parsing slows with the square of the depth. */
const DEEPEST = 1000;

export const attribute = (node: Tree.Node, name: string): string | undefined =>
  "attrs" in node ? node.attrs.find((given) => given.name === name)?.value : undefined;

export const startTagOf = (element: Element): Token.Location =>
  element.sourceCodeLocation?.startTag as Token.Location;

export const sourceAt = ({ html }: Page, { startOffset, endOffset }: Token.Location): string =>
  html.slice(startOffset, endOffset);

export function placeOf(page: Page, element: Element): string {
  const tag = element.sourceCodeLocation?.startTag;
  return tag ? page.place(tag.startLine, sourceAt(page, tag)) : page.place(1, "");
}

function parsed(page: Page): Tree.Document {
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush(element: Element): void {
      depth++;
      if (depth > DEEPEST)
        throw new Error(
          `${placeOf(page, element)}: Elements can be nested at most ${DEEPEST} deep. Look for missing end tags.`,
        );
    },
    onItemPop(): void {
      depth--;
    },
  };
  return parse(page.html, { sourceCodeLocationInfo: true, treeAdapter });
}

/** Every element in the page's order, with its language. */
export function elementsOf(page: Page): { element: Element; lang: string }[] {
  const found: ReturnType<typeof elementsOf> = [];
  const visit = (parent: Tree.ParentNode, outerLang: string): void => {
    for (const element of parent.childNodes.filter(defaultTreeAdapter.isElementNode)) {
      const lang = attribute(element, "lang") ?? outerLang;
      found.push({ element, lang });
      visit(element, lang);
    }
  };
  visit(parsed(page), page.lang ?? "");
  return found;
}
