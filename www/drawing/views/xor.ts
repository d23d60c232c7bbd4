// XOR as a sum: each number is split into blocks of 4, 2 and 1, and blocks of one size cancel in pairs.

import { inBinary } from "../../text/notation.ts";
import type { Pen } from "./pen.ts";
import { rect, rounded, type Size, segment } from "./shapes.ts";

/** Lengths in squares: a row, the gap between two sizes of block, and the room for a row's number. */
const ROW = 1.5;
const GAP = 1;
const NUMBER = 1.8;

/** `numbers` are the two that are added, and then the engine's XOR of them. */
export function drawXor(pen: Pen, size: Size, numbers: number[], label: number): void {
  const { theme } = pen;
  const digits = inBinary(...numbers);
  const blocks = [...(digits[0] ?? "")].map((_, place, all) => 2 ** (all.length - 1 - place));
  const startOf = (place: number): number =>
    blocks.slice(0, place).reduce((sum, block) => sum + block + GAP, NUMBER);
  const width = startOf(blocks.length) - GAP;
  const side = Math.min(size.width / (width + 1), size.height / (ROW * 4.3), 2.4 * label);
  const left = (size.width - width * side) / 2;
  const top = (row: number): number => (row + (row > 1 ? 0.5 : 0.2)) * ROW * side;

  numbers.forEach((number, row) => {
    const isTotal = row === numbers.length - 1;
    const colour = theme[isTotal ? "found-ink" : "ink"];
    pen.text(number, left + side / 2, top(row) + side / 2, { size: side * 0.8, colour, bold: true });
    blocks.forEach((block, place) => {
      if (digits[row]?.[place] !== "1") return;
      const x = left + startOf(place) * side;
      const squares = Array.from({ length: block }, (_, at) =>
        rect(x + at * side, top(row), side * 0.92, side * 0.92),
      );
      const cancels = digits.at(-1)?.[place] === "0";
      pen.fill(
        squares.map((square) => rounded(square, 0.14)),
        theme[isTotal ? "found" : cancels ? "eaten" : "chocolate-top"],
      );
      const y = top(row) + side * 0.46;
      if (cancels)
        pen.stroke(segment({ x: x - side / 4, y }, { x: x + (block + 0.2) * side, y }), theme.muted, 1.5);
    });
  });
  const rule = top(2) - side * 0.45;
  pen.stroke(segment({ x: left, y: rule }, { x: left + width * side, y: rule }), theme.edge, 1);
  blocks.forEach((block, place) => {
    pen.text(block, left + (startOf(place) + block / 2) * side, top(3) + side / 5, {
      size: label,
      colour: theme.muted,
    });
  });
}
