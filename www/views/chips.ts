// An option looks the same in the table, in flight and on the number line: a shape and a colour for each group.

import { GROUPS, type Group } from "../engine/records.ts";
import type { Pen } from "./pen.ts";
import { around, hexagon, middle, type Rect, rounded, type Shape } from "./shapes.ts";
import { channels, inkOn } from "./theme.ts";

export interface Chip extends Rect {
  group: Group;
  pale?: boolean | undefined;
  /** Absent if it is hidden. */
  value: number | undefined;
}

/** In pixels. Below this a shape cannot be told from a rectangle. */
const SMALLEST_SHAPE = 5;
/** A chip's width over its height, unless its numeral needs more. */
const FLATTEST = 1.2;
/** As shares of a chip's width. A numeral that keeps to its share is inside every shape. */
const POINT = { narrow: 0.11, roomy: 0.2 };
export const NUMERAL_SHARE = 0.86;
/** A chip this many numerals wide has room for deeper points. */
const ROOMY = 1.9;
const SQUARE_ROUNDNESS = 0.1;
const WIDEST_SURFACE = 2 ** 14;
/** Each group is strong or pale. */
const LOOKS = 2 * GROUPS.length;

/** The middle of a wide cell, so that a chip in it keeps its shape. `needed` is the width that its numeral takes. */
export const inProportion = (area: Rect, needed: number): Rect =>
  around(middle(area), Math.min(area.width, Math.max(area.height * FLATTEST, needed)), area.height);

export function chipShape(group: Group, area: Rect, numeral: number): Shape {
  if (Math.min(area.width, area.height) < SMALLEST_SHAPE) return area;
  if (group !== "left") return rounded(area, group === "diagonal" ? 0.5 : SQUARE_ROUNDNESS);
  const point = area.width * (area.width > numeral * ROOMY ? POINT.roomy : POINT.narrow);
  return hexagon(area, Math.min(point, area.height / 3));
}

/**
 * Returns a test that passes only the first chip of each look on each pixel. Thousands of options can share a few
 * pixels, and drawing them all is slow. Each look is kept, so that no group vanishes under another.
 */
export function sieve(): (x: number, y: number, group?: Group, pale?: boolean) => boolean {
  const taken = new Set<number>();
  return (x, y, group = "left", pale = false) => {
    const pixel = Math.round(y) * WIDEST_SURFACE + Math.round(x);
    const look = 2 * GROUPS.indexOf(group) + Number(pale);
    const key = pixel * LOOKS + look;
    const isFirst = !taken.has(key);
    taken.add(key);
    return isFirst;
  };
}

function drawAlike(pen: Pen, chips: Chip[], group: Group, pale: boolean, numeral: number): void {
  const shapes = chips.map((chip) => chipShape(group, chip, numeral));
  const fill = pen.theme[pale ? (`${group}-pale` as const) : group];
  pen.fill(shapes, fill);
  if (!numeral) return;
  const lettering = { size: numeral, colour: inkOn(channels(fill)), bold: !pale };
  for (const chip of chips) {
    const { x, y } = middle(chip);
    const room = chip.width * NUMERAL_SHARE;
    if (chip.value !== undefined) pen.text(chip.value, x, y, { ...lettering, room });
  }
}

/** Pale chips go first, so that strong ones lie on top. `numeral` is the numerals' size, or 0 for none. */
export function drawChips(pen: Pen, chips: Chip[], numeral: number): void {
  for (const pale of [true, false]) {
    for (const group of GROUPS) {
      const alike = chips.filter((chip) => chip.group === group && !!chip.pale === pale);
      if (alike.length) drawAlike(pen, alike, group, pale, numeral);
    }
  }
}
