// Markdown cuts raw HTML into pieces. Joined, they can be read as one page. This marks the figures, and cuts it up again.

import type { Token } from "parse5";
import { type Edit, edited } from "../edits.ts";
import type { Elements } from "../elements.ts";
import type { Page } from "../html.ts";

/** Stands between two pieces. It is a Unicode noncharacter, which no text has. */
export const SEPARATOR = "\ufdd0";

const LONE_END_TAG = /^\s*<\/chocolate-grundy(-link)?\s*>\s*$/i;

/** gather.lua looks for these. `name` is a figure's number from 1, or "end". */
const marker = (name: number | string, offset: number): Edit => ({
  from: offset,
  to: offset,
  text: `<span data-grundy="${name}"></span>`,
});

/** Markdown takes a start tag that it cannot read for text, and only the end tag arrives. */
function checkEndTags({ html }: Page, ends: Set<number | undefined>): void {
  let offset = 0;
  for (const piece of html.split(SEPARATOR)) {
    const tag = piece.trim();
    if (LONE_END_TAG.test(tag) && !ends.has(offset + piece.indexOf("<")))
      throw new Error(
        `${tag} ends nothing. Check that each value in its start tag has straight quotes round it, and that the tag has no blank line.`,
      );
    offset += piece.length + SEPARATOR.length;
  }
}

/** The page's pieces after `edits`, with a marker before and after each figure. */
export function markedPieces(page: Page, { figures, phrases }: Elements, edits: Edit[]): string[] {
  const locations = figures.map(({ element }) => element.sourceCodeLocation as Token.ElementLocation);
  const ours = [...locations, ...phrases.map((phrase) => phrase.sourceCodeLocation)];
  checkEndTags(page, new Set(ours.map((location) => location?.endTag?.startOffset)));
  const markers = locations.flatMap(({ startOffset, endOffset }, index) => [
    marker(index + 1, startOffset),
    marker("end", endOffset),
  ]);
  return edited(page.html, [...markers, ...edits]).split(SEPARATOR);
}
