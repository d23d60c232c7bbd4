// The table's upper layer: the options, other marks, the selected cell and the axes.

import { among, type Bar, type Cut, sameBar } from "../../engine/records.ts";
import { cellAt } from "../../engine/table.ts";
import { drawAxes } from "./axes.ts";
import { cellRect, type Geometry, isNumeralWhole, OVERHANG, SMALLEST_CELL } from "./camera.ts";
import { numeralInView } from "./heatmap.ts";
import { drawLittleBars } from "./little-bars.ts";
import { arrived } from "./motion.ts";
import type { Pen } from "./pen.ts";
import { isHidden, type Mark, type Scene } from "./scene.ts";
import {
  around,
  atLeast,
  clamp,
  contains,
  cross,
  grown,
  middle,
  type Rect,
  rect,
  rounded,
  shifted,
} from "./shapes.ts";
import { inkOn } from "./theme.ts";
import { type Chip, drawChips, drawTiles, FOUND, MARKS, type Tile, type TileStyle, tileIn } from "./tiles.ts";

/** Lengths in pixels. Smaller cells get a dot or an outline of these sizes, so that they can still be found. */
const SMALLEST_DOT = 3;
export const SMALLEST_OUTLINE = 10;
const OUTLINE = { thinnest: 1.75, thickest: 4, perCell: 0.1 };
/** A cell with less than this share in view is not drawn. */
const SLIVER = 0.1;
/** In numerals: the disc round a cross in a corner. */
const BADGE = 0.8;

/** The cells that this layer fills. */
export const filledCells = ({ lit, marks, cell }: Scene): Bar[] => [
  ...lit,
  ...marks.filter(({ kind }) => "fill" in MARKS[kind]),
  ...(cell ? [cell] : []),
];

/** Thousands of options can share a few pixels, and drawing them all is slow. This keeps one of each look on each. */
const onePerPixel = (chips: Chip[]): Chip[] => [
  ...new Map(
    chips.map((chip) => [`${chip.x | 0} ${chip.y | 0} ${chip.group} ${chip.isPale}`, chip]),
  ).values(),
];

/** Like `drawTiles`, but a cross that would hide a numeral goes in its tile's corner. */
function drawMarkTiles(pen: Pen, tiles: Tile[], style: TileStyle, numeral: number, thickness: number): void {
  const { cross: colour, ...withoutCross } = style;
  const lettered = colour ? tiles.filter(({ text }) => text !== undefined) : [];
  drawTiles(pen, colour ? tiles.filter(({ text }) => text === undefined) : tiles, style, numeral, thickness);
  if (!colour || !lettered.length) return;
  drawTiles(pen, lettered, withoutCross, numeral, thickness);
  const badges = lettered.map((tile) => around({ x: tile.x + tile.width, y: tile.y }, BADGE * numeral));
  pen.fill(
    badges.map((badge) => rounded(badge, 0.5)),
    pen.theme[colour],
  );
  pen.stroke(
    badges.flatMap((badge) => cross(middle(badge), badge.width / 5)),
    inkOn(pen.theme[colour]),
    thickness / 2,
  );
}

export function drawMarks(pen: Pen, geometry: Geometry, scene: Scene, progress: number): void {
  const { camera, plot } = geometry;
  const clip = grown(plot, OVERHANG);
  const side = Math.min(camera.width, camera.height);
  const place = (bar: Bar): Rect => shifted(cellRect(geometry, bar), { x: -clip.x, y: -clip.y });
  const tileAt = (bar: Bar): Rect => atLeast(tileIn(place(bar)), SMALLEST_DOT);
  const numeral = numeralInView(geometry);
  const thickness = clamp(side * OUTLINE.perCell, OUTLINE.thinnest, OUTLINE.thickest);
  const isTiny = side < SMALLEST_CELL;
  const shownValue = (bar: Bar | Cut): number | undefined => {
    if (!numeral || isHidden(scene, bar)) return undefined;
    const { value } = "value" in bar ? bar : cellAt(scene.table, bar);
    return isNumeralWhole(geometry, bar, value, numeral) ? value : undefined;
  };
  // A cell is in view if its top left corner is in this rectangle.
  const visibleCorners = rect(
    OVERHANG - camera.width * (1 - SLIVER),
    OVERHANG - camera.height * (1 - SLIVER),
    plot.width + camera.width * (1 - 2 * SLIVER),
    plot.height + camera.height * (1 - 2 * SLIVER),
  );
  const isInView = (bar: Bar): boolean => contains(visibleCorners, place(bar));
  const isWaiting = among(scene.moving?.slice(arrived(scene, progress, 0)));
  const isInFocus = scene.focus ? among(scene.focus) : () => true;
  const chips = scene.lit.filter(isInView).map((cut) => ({
    ...tileAt(cut),
    group: cut.group,
    isPale: scene.showsBars || isWaiting(cut) || !isInFocus(cut),
    text: shownValue(cut),
  }));
  const markTile = (mark: Mark, { outline, lane }: TileStyle): Tile => {
    const aside = isTiny && lane ? (lane * SMALLEST_DOT) / 2 : 0;
    const area = shifted(atLeast(tileAt(mark), outline ? SMALLEST_OUTLINE : 0), { x: aside, y: aside });
    return { ...area, text: mark.label ?? shownValue(mark) };
  };
  const drawSelected = (cell: Bar): void => {
    const area = grown(atLeast(tileAt(cell), SMALLEST_OUTLINE), thickness / 3);
    const text = shownValue(cell) ?? (scene.asks && isHidden(scene, cell) ? "?" : undefined);
    // Without numerals it is only a ring, so that a short group beside the cell still shows.
    drawTiles(pen, [{ ...area, text }], numeral ? FOUND : { outline: FOUND.outline }, numeral, thickness);
  };

  drawAxes(pen, geometry, scene.cell, scene.shading === "ground");
  pen.inside(clip, () => {
    drawChips(pen, isTiny ? onePerPixel(chips) : chips, numeral);
    for (const [kind, style] of Object.entries<TileStyle>(MARKS)) {
      const alike = scene.marks.filter(
        (mark) => mark.kind === kind && !(style.fill && sameBar(mark, scene.cell)),
      );
      const tiles = alike.filter(isInView).map((mark) => markTile(mark, style));
      drawMarkTiles(pen, tiles, style, numeral, thickness);
    }
    if (scene.cell) drawSelected(scene.cell);
    if (scene.showsBars) drawLittleBars(pen, scene, tileAt);
  });
}
