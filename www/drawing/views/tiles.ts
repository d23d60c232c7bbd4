// A tile is the coloured square of a cell, in the table or on the number line. This draws tiles in each of their
// styles.

import { GROUPS, type Group } from "../../engine/records.ts";
import type { Pen } from "./pen.ts";
import { cross, middle, type Rect, rect, rounded, type Shape } from "./shapes.ts";
import { type Colour, inkOn } from "./theme.ts";

export type Tile = Rect & { text?: string | number | undefined };

export interface TileStyle {
  fill?: Colour;
  outline?: Colour;
  cross?: Colour;
  /** The numeral's colour. By default it is black or white, to suit the fill. With neither, there is no numeral. */
  ink?: Colour;
  /** True for a weak style: a thin dashed outline and a light numeral. */
  isPale?: boolean | undefined;
  /** When cells are smaller than a pixel, two kinds of mark would overlap. This shifts the mark to one side. */
  lane?: -1 | 1;
}

/** The kinds of mark, in the order of drawing. */
export const MARKS = {
  even: { fill: "strand", lane: -1 },
  threes: { fill: "landmark", lane: 1 },
  odd: { fill: "landmark-pale", lane: 1 },
  match: { fill: "found" },
  related: { fill: "landmark-pale" },
  highlight: { fill: "landmark" },
  picked: { fill: "landmark" },
  blank: { fill: "found-pale", outline: "found" },
  context: { fill: "landmark-pale", outline: "landmark", isPale: true },
  closed: { cross: "edge", isPale: true },
  landmark: { outline: "landmark" },
  example: { outline: "ink" },
  outlined: { outline: "ink" },
  wrong: { outline: "above", cross: "above" },
} satisfies Record<string, TileStyle>;

/** The selected cell, and its value on the number line. */
export const FOUND: TileStyle = { fill: "found-pale", outline: "found", ink: "found-ink" };

/**
 * The gap between tiles is one pixel for each `CELL_PER_GAP` of a cell. Tiles under `ROUNDED_TILE` pixels have square
 * corners.
 */
const CELL_PER_GAP = 16;
const ROUNDED_TILE = 18;
const ROUNDNESS = 0.11;
/** A numeral may take this much of a tile's width. */
const NUMERAL_SHARE = 0.92;

/** The part of a cell that is coloured. It lies on whole pixels, so that the gaps are sharp and even. */
export function tileIn({ x, y, width, height }: Rect): Rect {
  const gap = Math.round(Math.min(width, height) / CELL_PER_GAP);
  const left = Math.round(x + gap / 2);
  const top = Math.round(y + gap / 2);
  return rect(left, top, Math.round(x + width - gap / 2) - left, Math.round(y + height - gap / 2) - top);
}

export const tileShape = (tile: Rect): Shape =>
  Math.min(tile.width, tile.height) < ROUNDED_TILE ? tile : rounded(tile, ROUNDNESS);

/** `numeral` is the numerals' size, or 0 for none. `thickness` is an outline's, in pixels. */
export function drawTiles(pen: Pen, tiles: Tile[], style: TileStyle, numeral: number, thickness = 2): void {
  const { theme } = pen;
  const { fill, outline, ink, isPale } = style;
  const width = isPale ? thickness / 2 : thickness;
  const crossOn = (tile: Tile): Shape[] => cross(middle(tile), tile.height / 6);
  if (fill) pen.fill(tiles.map(tileShape), theme[fill]);
  if (outline) pen.stroke(tiles.map(tileShape), theme[outline], width, isPale ? 3 * width : 0);
  if (style.cross) pen.stroke(tiles.flatMap(crossOn), theme[style.cross], width);
  const colour = ink ? theme[ink] : fill && inkOn(theme[fill]);
  if (!numeral || !colour) return;
  for (const { text, ...tile } of tiles) {
    const textStyle = { size: numeral, colour, bold: !isPale, room: tile.width * NUMERAL_SHARE };
    if (text !== undefined) pen.text(text, middle(tile).x, middle(tile).y, textStyle);
  }
}

/** A chip is an option's tile, in its group's colour. */
export type Chip = Tile & { group: Group; isPale: boolean };

export const fillOf = (group: Group, isPale: boolean): Colour => (isPale ? `${group}-pale` : group);

/** Pale chips go first, so that strong ones lie on top. */
export function drawChips(pen: Pen, chips: Chip[], numeral: number): void {
  for (const isPale of [true, false]) {
    for (const group of GROUPS) {
      const alike = chips.filter((chip) => chip.group === group && chip.isPale === isPale);
      drawTiles(pen, alike, { fill: fillOf(group, isPale), isPale }, numeral);
    }
  }
}
