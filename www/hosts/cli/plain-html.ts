// Our sentences and pictures as HTML for someone else's document, which has none of our styles.

import { type Piece, tagged, toMarkup, withAttributes } from "../../text/tree.ts";

/** Pandoc takes `var` for code, and our heading would join the document's contents. */
const PLAINER_TAGS: Record<string, string> = { var: "em", h2: "strong" };
const NO_BREAK_SPACE = "\u00a0";

const unbroken = (piece: Piece): Piece =>
  typeof piece === "string" ? piece.replaceAll(" ", NO_BREAK_SPACE) : piece;

function plainer(piece: Piece): Piece[] {
  if (typeof piece === "string") return [piece];
  const { tag, attributes } = piece;
  if (tag === "svg") return [withAttributes(piece, { style: "max-width:100%;height:auto;background:#fff" })];
  const children = piece.children.flatMap(plainer);
  if (attributes.class === "unbroken") return children.map(unbroken);
  return tag === "span" || tag === "p" ? children : [tagged(PLAINER_TAGS[tag] ?? tag, children)];
}

/** The content of a paragraph, without its own tag. */
export const plainHtml = (piece: Piece): string => plainer(piece).map(toMarkup).join("");

/** A `div` only groups paragraphs, such as a picture and its captions. */
export const paragraphsOf = (block: Piece): Piece[] =>
  typeof block !== "string" && block.tag === "div" ? block.children.flatMap(paragraphsOf) : [block];
