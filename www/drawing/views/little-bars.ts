// A small drawing of its bar in each cell, for a table that has no numbers yet.

import { among, type Bar, sameBar } from "../../engine/records.ts";
import { heightsOf } from "../../engine/rules.ts";
import { rowWidth } from "../../engine/table.ts";
import type { Pen } from "./pen.ts";
import type { Scene } from "./scene.ts";
import { type Rect, rect } from "./shapes.ts";

/** In squares: the space round the largest bar, and the side of a square without its grooves. */
const PADDING = 0.55;
const SQUARE = 0.86;

export function drawLittleBars(pen: Pen, { table, lit, cell }: Scene, tileAt: (bar: Bar) => Rect): void {
  const isLit = among(lit);
  for (let z = 0; z <= table.maxZ; z++) {
    for (let y = 0; y < rowWidth(table, z); y++) {
      const tile = tileAt({ y, z });
      const side = Math.min(tile.width, tile.height) / (table.maxZ + 1 + 2 * PADDING);
      const square = (column: number, row: number): Rect =>
        rect(
          tile.x + (PADDING + column) * side,
          tile.y + tile.height - (PADDING + row + 1) * side,
          side * SQUARE,
          side * SQUARE,
        );
      const [bitter, ...squares] = [...heightsOf({ y, z }, table.k)].flatMap((height, column) =>
        Array.from({ length: height }, (_, row) => square(column, row)),
      );
      const isFaded = lit.length > 0 && !isLit({ y, z }) && !sameBar(cell, { y, z });
      pen.fill(squares, pen.theme["chocolate-top"], isFaded ? 0.25 : 1);
      pen.fill(bitter as Rect, pen.theme["bitter-edge"], isFaded ? 0.25 : 1);
    }
  }
}
