// Values on their way from the table to the number line.
import type { Cut } from "../engine/wasm.ts";
import { ease, flight, mix } from "../motion.ts";
import { type Chip, drawChips } from "./chips.ts";
import type { Geometry } from "./geometry.ts";
import type { NumberScale } from "./number-scale.ts";
import type { Pen } from "./pen.ts";
import { contains, type Point } from "./shapes.ts";

/** More chips than this in the air are only a blur. */
const MOST_IN_FLIGHT = 30;

/** The two views, and where their corners are on the pen's surface. */
interface Route {
  table: Geometry;
  from: Point;
  scale: NumberScale;
  to: Point;
}

export function drawFlights(
  pen: Pen,
  moving: Cut[],
  progress: number,
  { table, from, scale, to }: Route,
): void {
  const stride = Math.ceil(moving.length / MOST_IN_FLIGHT);
  const chips: Chip[] = [];
  for (let index = 0; index < moving.length; index += stride) {
    const [cut, share] = [moving[index] as Cut, flight(progress, index, moving.length)];
    const start = table.onSurface(cut);
    if (share < 0 || share >= 1 || !contains(table.plot, start)) continue;
    const [end, along] = [scale.chip(cut), ease(share)];
    chips.push({
      cut,
      x: mix(from.x + start.x, to.x + end.x, along),
      y: mix(from.y + start.y, to.y + end.y, along),
      side: Math.max(6, mix(table.cell, end.side, along)),
      numeral: table.numeralSize && end.numeral && Math.round(mix(table.numeralSize, end.numeral, along)),
    });
  }
  drawChips(pen, chips);
}
