// Draws XOR. Each number is split into blocks of 4, 2 and 1, and blocks of one size cancel in pairs.
//
//              4s     2s   1s
//     y = 5   ####         #
//     z = 6   ####    ##
//     ------------------------
//     XOR 3           ##   #

import { inBinary } from "../../text/notation.ts";
import { textLength } from "../../text/say.ts";
import type { Pen } from "./pen.ts";
import { rect, rounded, type Shape, type Size, segment } from "./shapes.ts";

export interface BlockRow {
  label: string;
  number: number;
}

export interface Blocks {
  rows: BlockRow[];
  /** The engine's XOR of the rows. */
  total: BlockRow;
  /** The heading of each column, such as "4s", from the largest block down to 1. */
  headings: string[];
}

/** Lengths in squares. */
const ROW_PITCH = 1.3;
const COLUMN_GAP = 0.8;
const RULE_GAP = 0.3;
const SQUARE = 0.9;
const FONT = 0.72;
const LETTER_WIDTH = 0.56 * FONT;
/** With more columns than this, a block is one square, whatever its size. */
const MOST_FULL_COLUMNS = 4;
/** The largest square, in multiples of the chocolate's labels. */
const LARGEST_SQUARE = 2.6;

interface Column {
  heading: string;
  /** How many squares a block is drawn with. */
  squares: number;
  /** In squares. */
  left: number;
  width: number;
}

function columnsOf({ headings }: Blocks, start: number): Column[] {
  let left = start;
  return headings.map((heading, index) => {
    const squares = headings.length > MOST_FULL_COLUMNS ? 1 : 2 ** (headings.length - 1 - index);
    const width = Math.max(squares, textLength(heading) * LETTER_WIDTH);
    const column = { heading, squares, left, width };
    left += width + COLUMN_GAP;
    return column;
  });
}

export function drawBlocks(pen: Pen, size: Size, blocks: Blocks, labelSize: number): void {
  const { theme } = pen;
  const rows = [...blocks.rows, blocks.total];
  const labelWidth = Math.max(...rows.map(({ label }) => textLength(label))) * LETTER_WIDTH;
  const columns = columnsOf(blocks, labelWidth + COLUMN_GAP);
  const width = Math.max(...columns.map((column) => column.left + column.width));
  const height = (rows.length + 1) * ROW_PITCH + RULE_GAP;
  const side = Math.min(size.width / (width + 1), size.height / height, LARGEST_SQUARE * labelSize);
  const xAt = (squares: number): number => size.width / 2 + (squares - width / 2) * side;
  /** The middle of a row. The headings are row −1. */
  const yAt = (row: number): number => {
    const squares = (row + 1.5) * ROW_PITCH + (row === rows.length - 1 ? RULE_GAP : 0);
    return size.height / 2 + (squares - height / 2) * side;
  };
  const squaresOf = ({ left, width, squares }: Column, row: number): Shape[] =>
    Array.from({ length: squares }, (_, index) => {
      const x = xAt(left + (width - squares) / 2 + index);
      return rounded(rect(x, yAt(row) - (side * SQUARE) / 2, side * SQUARE, side * SQUARE), 0.14);
    });

  const text = { size: side * FONT, colour: theme.ink };
  for (const { heading, left, width } of columns)
    pen.text(heading, xAt(left + width / 2), yAt(-1), { ...text, colour: theme.muted });
  const digits = inBinary(...rows.map(({ number }) => number)).map((bits) =>
    bits.padStart(columns.length, "0"),
  );
  const hasBlock = (row: number, column: number): boolean => digits.at(row)?.[column] === "1";
  for (const [row, { label }] of rows.entries()) {
    const isTotal = row === rows.length - 1;
    const colour = isTotal ? theme["found-ink"] : theme.ink;
    pen.text(label, xAt(labelWidth), yAt(row), {
      ...text,
      colour,
      bold: true,
      align: "end",
      room: labelWidth * side,
    });
    for (const [index, column] of columns.entries()) {
      if (!hasBlock(row, index)) continue;
      const isUnpaired = hasBlock(-1, index);
      const fill = isUnpaired ? theme["chocolate-top"] : theme.eaten;
      pen.fill(squaresOf(column, row), isTotal ? theme.found : fill);
    }
  }
  const ruleY = (yAt(rows.length - 2) + yAt(rows.length - 1)) / 2;
  pen.stroke(segment({ x: xAt(0), y: ruleY }, { x: xAt(width), y: ruleY }), theme.edge, 1);
}
