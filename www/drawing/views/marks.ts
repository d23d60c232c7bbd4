// The table's upper layer: the options, other marks, the selected cell and the axes.

import { among, type Bar, barKey, type Cut, GROUPS, sameBar } from "../../engine/records.ts";
import { cellAt } from "../../engine/table.ts";
import { drawAxes } from "./axes.ts";
import {
  type Camera,
  cellRect,
  type Geometry,
  isNumeralWhole,
  OVERHANG,
  SMALLEST_CELL,
  visibleCells,
} from "./camera.ts";
import { numeralInView } from "./heatmap.ts";
import { drawLittleBars } from "./little-bars.ts";
import { litCount } from "./motion.ts";
import type { Pen } from "./pen.ts";
import { cellMarks, isHidden, type Mark, type Scene } from "./scene.ts";
import {
  around,
  atLeast,
  clamp,
  contains,
  cross,
  enclosing,
  grown,
  middle,
  type Rect,
  rect,
  rounded,
  shifted,
} from "./shapes.ts";
import { inkOn } from "./theme.ts";
import { drawChips, drawTiles, FOUND, MARKS, type Tile, type TileStyle, tileIn } from "./tiles.ts";

/** Lengths in pixels. Smaller cells get a dot or an outline of these sizes, so that they can still be found. */
const SMALLEST_DOT = 3;
export const SMALLEST_OUTLINE = 10;
const OUTLINE = { thinnest: 1.75, thickest: 4, perCell: 0.1 };
/** A cell with less than this share in view is not drawn. */
const SLIVER = 0.1;
/** In numerals: the disc round a cross in a corner. */
const BADGE = 0.8;

/** Thousands of cells can share a few pixels, and drawing them all is slow. This keeps the first on each pixel. */
function onePerPixel<Item extends Bar>(cells: Item[], { width, height }: Camera): Item[] {
  const taken = new Set<number>();
  return cells.filter(({ y, z }) => {
    const pixel = barKey({ y: Math.floor(y * width), z: Math.floor(z * height) });
    const isFirst = !taken.has(pixel);
    taken.add(pixel);
    return isFirst;
  });
}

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
  const isWaiting = among(scene.moving?.slice(litCount(scene, progress)));
  const isInFocus = scene.focus ? among(scene.focus) : () => true;
  const isPale = (cut: Cut): boolean => scene.showsBars || isWaiting(cut) || !isInFocus(cut);
  const visible = <Item extends Bar>(cells: Item[]): Item[] =>
    (isTiny ? onePerPixel(cells, camera) : cells).filter(isInView);
  // Each group is thinned by itself, and strong options apart from pale ones, so that none is lost under another.
  const options = [true, false].flatMap((pale) =>
    GROUPS.flatMap((group) =>
      visible(scene.lit.filter((cut) => cut.group === group && isPale(cut) === pale)),
    ),
  );
  const chips = options.map((cut) => ({
    ...tileAt(cut),
    group: cut.group,
    isPale: isPale(cut),
    text: shownValue(cut),
  }));
  // Among tiny cells, a marked row or column is one stripe.
  const marks = isTiny ? scene.marks.filter(({ to }) => !to) : cellMarks(scene, visibleCells(geometry));
  const lines = isTiny ? scene.marks.filter(({ to }) => to) : [];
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

  drawAxes(pen, geometry, scene.cell, scene.shading === "unnumbered");
  pen.inside(clip, () => {
    for (const line of lines)
      drawTiles(pen, [enclosing(tileAt(line), tileAt(line.to as Bar))], MARKS[line.kind], 0);
    drawChips(pen, chips, numeral);
    for (const [kind, style] of Object.entries<TileStyle>(MARKS)) {
      const alike = marks.filter((mark) => mark.kind === kind && !(style.fill && sameBar(mark, scene.cell)));
      const tiles = visible(alike).map((mark) => markTile(mark, style));
      drawMarkTiles(pen, tiles, style, numeral, thickness);
    }
    if (scene.cell) drawSelected(scene.cell);
    if (scene.showsBars) drawLittleBars(pen, scene, tileAt);
  });
}
