// The table's lower layer: colours and numerals.
import type { Bar } from "../engine/records.ts";
import { type Block, hasCell, rasterOf, valuesIn } from "../engine/table.ts";
import {
  type Camera,
  cellRect,
  type Geometry,
  inView,
  numeralSize,
  RULED_CELL,
  SMALLEST_CELL,
} from "./camera.ts";
import { digitsOf, type Pen } from "./pen.ts";
import { isHidden, type Scene } from "./scene.ts";
import { SHADINGS, type ShadingName } from "./shadings.ts";
import { middle, type Rect, rect, shifted } from "./shapes.ts";
import { channels, inkOn } from "./theme.ts";

/** In pixels: the least size of a block of cells that is averaged or sampled. */
const SMALLEST_BLOCK = 1.5;
/** The lines between cells are a pixel thick for each so many pixels of a cell. */
const CELL_PER_RULE = 28;

/** How many columns and rows of cells are drawn as one. */
export function blockOf({ width, height }: Camera, shading: ShadingName): Block {
  // Cases take turns block by block, and must be large enough for the eye not to blend them.
  const least = SHADINGS[shading].measure === "Case" ? SMALLEST_CELL : SMALLEST_BLOCK;
  const cells = (side: number): number =>
    side >= SMALLEST_CELL ? 1 : Math.max(2, 2 ** Math.ceil(Math.log2(least / side)));
  return { columns: cells(width), rows: cells(height) };
}

/** The size of the numerals in view, or 0 for none. Every layer uses this one. */
export function numeralInView(geometry: Geometry): number {
  if (!numeralSize(geometry, 2)) return 0;
  const [first, last] = inView(geometry);
  const values = valuesIn(geometry.table, first, last.y - first.y + 1, last.z - first.z + 1);
  return numeralSize(geometry, digitsOf(values.reduce((largest, value) => Math.max(largest, value), 0)));
}

export function drawHeatmap(pen: Pen, geometry: Geometry, scene: Scene): void {
  const { table, plot, camera } = geometry;
  const block = blockOf(camera, scene.shading);
  const single = block.columns * block.rows === 1;
  const [corner, last] = inView(geometry);
  // On the blocks' own grid, so that panning does not change what each holds.
  const first = { y: corner.y - (corner.y % block.columns), z: corner.z - (corner.z % block.rows) };
  const width = Math.ceil((last.y - first.y + 1) / block.columns);
  const height = Math.ceil((last.z - first.z + 1) / block.rows);
  const { measure, colours, isQuiet, isSheet } = SHADINGS[scene.shading];
  const pixels = rasterOf(table, { first, width, height, block }, measure, colours(pen.theme));
  const inPlot = (bar: Bar): Rect => shifted(cellRect(geometry, bar), { x: -plot.x, y: -plot.y });
  const barOf = (at: number): Bar => ({
    y: first.y + (at % width) * block.columns,
    z: first.z + Math.floor(at / width) * block.rows,
  });

  const blank = [...channels(pen.theme.blank), 255];
  /** Whether a pixel keeps its colour: it is not hidden, and not on the other sheet. */
  const shown = new Uint8Array(width * height).fill(1);
  for (let at = 0; (scene.hidden || (isSheet && single)) && at < shown.length; at++) {
    const bar = barOf(at);
    if (!hasCell(table, bar) || (pixels.data[4 * at + 3] && !isHidden(scene, bar))) continue;
    pixels.data.set(blank, 4 * at);
    shown[at] = 0;
  }

  pen.inside(plot, () => {
    const start = inPlot(first);
    const area = rect(
      start.x,
      start.y,
      width * block.columns * camera.width,
      height * block.rows * camera.height,
    );
    pen.bitmap(pixels, area, !single && measure !== "Case");
    if (Math.min(camera.width, camera.height) >= RULED_CELL) drawRules(pen, area, width, height);
    const size = numeralInView(geometry);
    if (!size) return;
    valuesIn(table, first, width, height).forEach((value, at) => {
      const bar = barOf(at);
      if (!shown[at] || !hasCell(table, bar)) return;
      const colour = isQuiet ? pen.theme["cell-ink"] : inkOn(pixels.data.subarray(4 * at, 4 * at + 3));
      const { x, y } = middle(inPlot(bar));
      pen.text(value, x, y, { size, colour, room: camera.width - 1 });
    });
  });
}

function drawRules(pen: Pen, { x, y, width, height }: Rect, columns: number, rows: number): void {
  const thickness = Math.max(1, Math.round(height / rows / CELL_PER_RULE));
  const edges = (start: number, length: number, count: number): number[] =>
    Array.from({ length: count + 1 }, (_, index) =>
      Math.round(start + (index * length) / count - thickness / 2),
    );
  const upright = edges(x, width, columns).map((edge) => rect(edge, y, thickness, height));
  const level = edges(y, height, rows).map((edge) => rect(x, edge, width, thickness));
  pen.fill([...upright, ...level], pen.theme.paper);
}
