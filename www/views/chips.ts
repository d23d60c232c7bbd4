// A chip is an option's tile in its group's colour. It looks the same in the table and on the number line.

import { GROUPS, type Group } from "../engine/records.ts";
import type { Pen } from "./pen.ts";
import { middle, type Rect, rect, rounded, type Shape } from "./shapes.ts";
import { inkOn } from "./theme.ts";

export interface Chip extends Rect {
  group: Group;
  pale?: boolean | undefined;
  /** Absent if it is hidden. */
  value: number | undefined;
}

/** In pixels: the gap between tiles is one for each so many of a cell, and smaller tiles have square corners. */
const CELL_PER_GAP = 16;
const ROUNDED_TILE = 18;
const ROUNDNESS = 0.11;
/** A numeral may take this much of a tile's width. */
export const NUMERAL_SHARE = 0.92;

/** The part of a cell that is coloured. It lies on whole pixels, so that the gaps are sharp and even. */
export function tileIn({ x, y, width, height }: Rect): Rect {
  const gap = Math.round(Math.min(width, height) / CELL_PER_GAP);
  const left = Math.round(x + gap / 2);
  const top = Math.round(y + gap / 2);
  return rect(left, top, Math.round(x + width - gap / 2) - left, Math.round(y + height - gap / 2) - top);
}

/** The one shape that every cell has. */
export const tileShape = (tile: Rect): Shape =>
  Math.min(tile.width, tile.height) < ROUNDED_TILE ? tile : rounded(tile, ROUNDNESS);

export const fillOf = ({ theme }: Pen, { group, pale }: Pick<Chip, "group" | "pale">): string =>
  theme[pale ? (`${group}-pale` as const) : group];

/** Pale chips go first, so that strong ones lie on top. `numeral` is the numerals' size, or 0 for none. */
export function drawChips(pen: Pen, chips: Chip[], numeral: number): void {
  for (const pale of [true, false]) {
    for (const group of GROUPS) {
      const alike = chips.filter((chip) => chip.group === group && !!chip.pale === pale);
      const fill = fillOf(pen, { group, pale });
      pen.fill(alike.map(tileShape), fill);
      const lettering = { size: numeral, colour: inkOn(fill), bold: !pale };
      for (const { value, ...tile } of numeral ? alike : []) {
        const { x, y } = middle(tile);
        if (value !== undefined) pen.text(value, x, y, { ...lettering, room: tile.width * NUMERAL_SHARE });
      }
    }
  }
}
