// Turns a message into a tree of tags: **bold**, <above>tinted text</above>, and notation with italic variables. No
// HTML is parsed.

import { TINTED } from "./notation.ts";
import { type Piece, type Tree, tagged } from "./tree.ts";

const TERM = String.raw`(?:G?\([\d.xyz, ]+\)|\b[xyzkG]\b|\d+y?)`;
/** An equation, a bar such as G(2, 5), a list of numbers, or a name. A browser's translation must leave these alone. */
const NOTATION = new RegExp(
  String.raw`(${TERM}(?: (?:[=+−≤]|XOR) ${TERM})+|G?\([\d.xyz, ]+\)|\by, z\b|[⌈⌊][^⌉⌋]*[⌉⌋]|\d+(?:, (?:\d+|…))+|\b(?:L1[123]|G1R|mex|XOR|[xzkG])\b)`,
);
/** Outside notation, "y" is also the Spanish for "and". So a message writes <var>y</var> there. */
const VARIABLE = /(\bL(?=1\d)|(?<![a-z])[xyzkG](?![a-z])|(?<=\bL)1\d)/;
/** Shorter notation is kept on one line. */
const UNBROKEN = 20;

/**
 * Splits `text` at a pattern that has one group. Each match goes through `found`, and the text between through
 * `rest`.
 */
const split = (
  text: string,
  pattern: RegExp | string,
  found: (text: string) => Piece,
  rest = (text: string): Piece[] => [text],
): Piece[] =>
  text.split(pattern).flatMap((part, index) => (index % 2 ? [found(part)] : part ? rest(part) : []));

function notation(text: string): Piece {
  const signs = split(text, VARIABLE, (sign) => tagged(/\d/.test(sign) ? "sub" : "var", [sign]));
  return tagged("span", signs, { class: text.length < UNBROKEN && "unbroken", translate: "no" });
}

function withTints(text: string): Piece[] {
  // Splitting gives plain text, a tint's name and the tinted text, over and over.
  const parts = text.split(TINTED);
  return parts.flatMap((part, index): Piece[] => {
    if (index % 3 === 0) return split(part, NOTATION, notation);
    const name = parts[index - 1];
    if (index % 3 === 1) return [];
    if (name === "var") return [tagged("var", [part], { translate: "no" })];
    return [tagged("span", [part], { class: `tint ${name}`, translate: /\d/.test(part) && "no" })];
  });
}

export const piecesOf = (text: string): Piece[] =>
  split(text, "**", (bold) => tagged("strong", withTints(bold)), withTints);

export const sentence = (text: string, tag = "p"): Tree => tagged(tag, piecesOf(text));
