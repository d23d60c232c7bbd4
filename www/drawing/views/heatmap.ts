// The table's lower layer: colours and numerals.

import type { Bar, Span } from "../../engine/records.ts";
import { among } from "../../engine/records.ts";
import type { Patch } from "../../engine/table.ts";
import { type Block, hasCell, rasterOf, valuesIn } from "../../engine/table.ts";
import {
  type Camera,
  cellRect,
  type Geometry,
  isNumeralWhole,
  numeralSize,
  SMALLEST_CELL,
  SMALLEST_CELL_WITH_GAPS,
  visibleCells,
} from "./camera.ts";
import { digitsOf, NUMERAL_LINE_HEIGHT, numeralWidth, type Pen } from "./pen.ts";
import { cellMarks, isHidden, type Scene } from "./scene.ts";
import { SHADINGS, type ShadingName } from "./shadings.ts";
import { middle, type Rect, rect, type Shape, shifted } from "./shapes.ts";
import type { Theme } from "./theme.ts";
import { channels, colourOf, inkOn } from "./theme.ts";
import { MARKS, tileIn, tileShape } from "./tiles.ts";

/** In pixels: the least size of a block of cells that is averaged or sampled. */
const SMALLEST_BLOCK = 1.5;
/**
 * The space round a numeral, in multiples of its font size. One that would be under `leastSize` pixels is squeezed.
 */
const PADDING = { across: 0.5, down: 0.45, leastSize: 12, leastAcross: 0.3 };
/** In pixels. */
const SMALLEST_FAINT_NUMERAL = 10;

/** How many columns and rows of cells are drawn as one. */
export function blockOf({ width, height }: Camera, shading: ShadingName): Block {
  // Neighbouring blocks show different cases, and must be large enough for the eye not to blend them.
  const least = SHADINGS[shading].measure === "Case" ? SMALLEST_CELL : SMALLEST_BLOCK;
  const cells = (side: number): number =>
    side >= SMALLEST_CELL ? 1 : Math.max(2, 2 ** Math.ceil(Math.log2(least / side)));
  return { columns: cells(width), rows: cells(height) };
}

function digitsInView(geometry: Geometry): number {
  const [first, last] = visibleCells(geometry);
  const values = valuesIn(geometry.table, first, last.y - first.y + 1, last.z - first.z + 1);
  return digitsOf(values.reduce((largest, value) => Math.max(largest, value), 0));
}

/** The size of the options' numerals, or 0 if the cells are too small for any. */
export const numeralInView = (geometry: Geometry): number =>
  numeralSize(geometry, 2) && numeralSize(geometry, digitsInView(geometry));

/** The font size for the cells that are not lit. `share` makes it smaller still. */
function unlitNumeralSize(geometry: Geometry, share: number): number {
  const { width, height } = geometry.camera;
  const size = numeralInView(geometry);
  const withPadding = Math.min(
    width / (numeralWidth(digitsInView(geometry)) + PADDING.across),
    height / (NUMERAL_LINE_HEIGHT + PADDING.down),
  );
  const usual = Math.min(size, Math.max(withPadding, PADDING.leastSize));
  return Math.max(usual * share, Math.min(usual, SMALLEST_FAINT_NUMERAL));
}

/** The colours of the cells in view, one pixel to each block of them. */
interface Raster extends Patch {
  pixels: ImageData;
  /** The block's first cell, for each pixel. */
  barOf(index: number): Bar;
  /** The cells that have no numeral: they are hidden, or on the other sheet. */
  blanks: Uint8Array;
}

function rasterInView(geometry: Geometry, scene: Scene, theme: Theme): Raster {
  const { table, camera } = geometry;
  const { measure, colours, isSheet, isFlat } = SHADINGS[scene.shading];
  const block = blockOf(camera, scene.shading);
  const [corner, last] = visibleCells(geometry);
  // Blocks start at multiples of their size, so that panning does not change their colours.
  const first = { y: corner.y - (corner.y % block.columns), z: corner.z - (corner.z % block.rows) };
  const width = Math.ceil((last.y - first.y + 1) / block.columns);
  const height = Math.ceil((last.z - first.z + 1) / block.rows);
  const patch = { first, width, height, block };
  const pixels = rasterOf(table, patch, measure, colours(theme));
  const barOf = (index: number): Bar => ({
    y: first.y + (index % width) * block.columns,
    z: first.z + Math.floor(index / width) * block.rows,
  });

  const blanks = new Uint8Array(width * height);
  const mayHaveBlanks = scene.hidden || isFlat || (isSheet && block.columns * block.rows === 1);
  const blank = channels(theme.blank);
  for (let index = 0; mayHaveBlanks && index < blanks.length; index++) {
    const bar = barOf(index);
    if (!hasCell(table, bar)) continue;
    const isOnOtherSheet = pixels.data[4 * index + 3] === 0;
    blanks[index] = Number(isOnOtherSheet || isHidden(scene, bar));
    if (isFlat || blanks[index]) pixels.data.set(blank, 4 * index);
  }
  return { ...patch, pixels, barOf, blanks };
}

/** The cells in `span` that the upper layer fills, and perhaps some outside it. */
export const filledCells = (scene: Scene, span: Span): Bar[] => [
  ...scene.lit,
  ...cellMarks(scene, span).filter(({ kind }) => "fill" in MARKS[kind]),
  ...(scene.cell ? [scene.cell] : []),
];

/** Whether cells are large enough to be drawn one by one, with gaps between them. */
const hasTiles = ({ camera }: Geometry): boolean =>
  Math.min(camera.width, camera.height) >= SMALLEST_CELL_WITH_GAPS;

/** With `isSeeThrough` it skips the cells that the upper layer fills, since they would show through that. */
export function drawHeatmap(pen: Pen, geometry: Geometry, scene: Scene, isSeeThrough = false): void {
  const { table, plot, camera } = geometry;
  const { measure, isQuiet, numerals = 1 } = SHADINGS[scene.shading];
  const { first, width, height, block, pixels, barOf, blanks } = rasterInView(geometry, scene, pen.theme);
  const inPlot = (bar: Bar): Rect => shifted(cellRect(geometry, bar), { x: -plot.x, y: -plot.y });
  const colourAt = (index: number): string => colourOf(pixels.data.subarray(4 * index, 4 * index + 4));
  const isCovered = among(
    isSeeThrough && hasTiles(geometry) ? filledCells(scene, visibleCells(geometry)) : [],
  );

  const drawBitmap = (): void => {
    const { x, y } = inPlot(first);
    const area = rect(x, y, width * block.columns * camera.width, height * block.rows * camera.height);
    pen.bitmap(pixels, area, block.columns * block.rows > 1 && measure !== "Case");
  };
  const drawTiles = (): void => {
    const tiles = new Map<string, Shape[]>();
    for (let index = 0; index < width * height; index++) {
      const bar = barOf(index);
      if (!hasCell(table, bar) || isCovered(bar)) continue;
      const colour = colourAt(index);
      const alike = tiles.get(colour) ?? [];
      alike.push(tileShape(tileIn(inPlot(bar))));
      tiles.set(colour, alike);
    }
    for (const [colour, alike] of tiles) pen.fill(alike, colour);
    if (pen.theme["tile-edge"]) pen.stroke([...tiles.values()].flat(), pen.theme["tile-edge"], 0.6);
  };
  const drawNumerals = (size: number): void =>
    valuesIn(table, first, width, height).forEach((value, index) => {
      const bar = barOf(index);
      if (
        blanks[index] ||
        !hasCell(table, bar) ||
        isCovered(bar) ||
        !isNumeralWhole(geometry, bar, value, size)
      )
        return;
      const { x, y } = middle(inPlot(bar));
      const colour = isQuiet ? pen.theme["cell-ink"] : inkOn(colourAt(index));
      pen.text(value, x, y, { size, colour, room: camera.width - size * PADDING.leastAcross });
    });

  pen.inside(plot, () => {
    if (hasTiles(geometry)) drawTiles();
    else drawBitmap();
    const size = numerals && numeralInView(geometry) && unlitNumeralSize(geometry, numerals);
    if (size) drawNumerals(size);
  });
}
