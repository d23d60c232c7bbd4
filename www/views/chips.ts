// An option looks the same in the table, in flight and on the number line: a shape and a colour for each group.
import type { Cut, Group } from "../engine/wasm.ts";
import type { Pen } from "./pen.ts";
import { diamond, type Point, type Shape, square } from "./shapes.ts";
import { channels, inkOn } from "./theme.ts";

export const GROUPS: readonly Group[] = ["diagonal", "above", "left"];

export interface Chip extends Point {
  cut: Cut;
  side: number;
  pale?: boolean | undefined;
  /** The numeral's size, or 0 for none. */
  numeral: number;
}

/** Below this size a shape cannot be told from a square. */
const SMALLEST_SHAPE = 5;

function chipShape(group: Group, centre: Point, side: number): Shape {
  if (side < SMALLEST_SHAPE) return square(centre, side);
  if (group === "left") return diamond(centre, side * 1.1, Math.min(side * 0.11, 2));
  return group === "diagonal" ? square(centre, side, 0.5) : square(centre, side * 0.92, 0.1);
}

const fillOf = (pen: Pen, { cut, pale }: Chip): string =>
  pen.theme[pale ? (`${cut.group}-pale` as const) : cut.group];

/** Calls `draw` for each set of chips that look alike, the pale ones first. */
export function eachKind(
  pen: Pen,
  chips: Chip[],
  draw: (alike: Chip[], fill: string, first: Chip) => void,
): void {
  for (const pale of [true, false]) {
    for (const group of GROUPS) {
      const alike = chips.filter((chip) => chip.cut.group === group && !chip.pale === !pale);
      if (alike[0]) draw(alike, fillOf(pen, alike[0]), alike[0]);
    }
  }
}

export function drawChips(pen: Pen, chips: Chip[]): void {
  eachKind(pen, chips, (alike, fill, { cut, pale, side }) => {
    const shapes = alike.map((chip) => chipShape(cut.group, chip, chip.side));
    pen.fill(shapes, fill);
    if (pale && side >= SMALLEST_SHAPE) pen.stroke(shapes, pen.theme[cut.group], 0.75);
  });
  // After every shape, since diamonds overlap their neighbours.
  for (const chip of chips) {
    if (!chip.numeral) continue;
    const colour = inkOn(channels(fillOf(pen, chip)));
    pen.text(chip.cut.value, chip.x, chip.y, { size: chip.numeral, colour, bold: !chip.pale });
  }
}

/** Drops each item that would be drawn on the same pixel as the one before it. */
export function thinned<Item extends Point>(items: Item[]): Item[] {
  let last: Point = { x: -9, y: -9 };
  return items.filter((item) => {
    const apart = Math.abs(item.x - last.x) >= 1 || Math.abs(item.y - last.y) >= 1;
    if (apart) last = item;
    return apart;
  });
}
