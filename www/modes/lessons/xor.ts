// The blocks that show an XOR, and what is said about them. The engine has worked out every total.

import type { BlockRow, Blocks } from "../../drawing/views/blocks.ts";
import type { Move } from "../../engine/records.ts";
import { inBinary } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";

/** There are always columns for 4s, 2s and 1s, so that the picture holds still as a small game goes on. */
const LEAST_TOP_BLOCK = 4;

/** The largest block in a number: 4 for 4 to 7. */
export const largestBlock = (number: number): number => 2 ** (number.toString(2).length - 1);

export function blocksOf(t: Say, rows: BlockRow[], total: number): Blocks {
  const [digits = ""] = inBinary(LEAST_TOP_BLOCK, ...rows.map(({ number }) => number));
  const headings = [...digits].map((_, index) =>
    t("blocks.heading", { size: 2 ** (digits.length - 1 - index) }),
  );
  return { rows, total: { label: `XOR ${total}`, number: total }, headings };
}

/** A row for each of a rectangle's heaps. */
export function heapBlocks(t: Say, position: Move, heaps: ("x" | "y" | "z")[] = ["x", "y", "z"]): Blocks {
  const rows = heaps.map((name) => ({ label: `${name} = ${position[name]}`, number: position[name] }));
  return blocksOf(t, rows, position.total);
}

/** The blocks in words, for a screen reader. */
export const spokenBlocks = (t: Say, { rows, total }: Blocks): string =>
  t("blocks.spoken", { rows: { and: rows.map(({ label }) => label) }, total: total.number });
