// The table's lower layer: colours, numerals and axes.
import type { LiveTable } from "../engine/table.ts";
import type { Bar } from "../engine/wasm.ts";
import { isHidden, type Scene } from "../scene.ts";
import type { Geometry } from "./geometry.ts";
import type { Bitmap, Pen } from "./pen.ts";
import { box, type Shape } from "./shapes.ts";
import { channels, inkOn, ramp, type Theme } from "./theme.ts";

/** Averaged rasters are cut on a grid of this many pixels, so that most pans need no new one. */
const RASTER_GRID = 128;

/** Part of the table as pixels: the cells from `first` up to `end`, in square blocks. */
interface Raster extends Bitmap {
  first: Bar;
  end: Bar;
  table: LiveTable;
  /** The block, the ramp and what is hidden. */
  look: string;
}

export class Heatmap {
  private cached: Raster | undefined;

  draw(pen: Pen, geometry: Geometry, scene: Scene): void {
    const raster = this.raster(pen.theme, geometry, scene);
    const [from, to] = [geometry.corner(raster.first), geometry.corner(raster.end)];
    pen.inside(geometry.plot, () => {
      pen.bitmap(raster, { ...from, width: to.x - from.x, height: to.y - from.y }, geometry.block > 1);
      if (geometry.cell >= 9) drawGrid(pen, geometry);
      if (geometry.numeralSize) drawNumerals(pen, geometry, scene, raster);
    });
    drawAxes(pen, geometry);
  }

  private raster(theme: Theme, { block, visible }: Geometry, scene: Scene): Raster {
    const { table, shading, hidden } = scene;
    const stops = theme[`ramp-${shading}`];
    // An average gives no single value away.
    const blanks = block === 1 && hidden;
    const look = JSON.stringify([block, stops, blanks]);
    const { cached } = this;
    const covers = (axis: "y" | "z"): boolean | undefined =>
      cached && cached.first[axis] <= visible.first[axis] && cached.end[axis] >= visible.end[axis];
    if (cached?.look === look && cached.table === table && covers("y") && covers("z")) return cached;

    const grid = block === 1 ? 1 : block * RASTER_GRID;
    const snapped = ({ y, z }: Bar, round: (cells: number) => number): Bar => ({
      y: round(y / grid) * grid,
      z: round(z / grid) * grid,
    });
    const [first, end] = [snapped(visible.first, Math.floor), snapped(visible.end, Math.ceil)];
    const [width, height] = [Math.max(1, (end.y - first.y) / block), Math.max(1, (end.z - first.z) / block)];
    const top = shading === "cases" ? undefined : table.largest;
    const pixels = table.handle.raster([first.y, first.z, width, height, block], top, ramp(stops));
    const blank = channels(theme.blank);
    for (let at = 0; blanks && at < width * height; at++) {
      const bar = { y: first.y + (at % width), z: first.z + Math.floor(at / width) };
      if (isHidden(scene, bar)) pixels.data.set(blank, 4 * at);
    }
    const canvas = Object.assign(cached?.canvas ?? document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.putImageData(pixels, 0, 0);
    this.cached = { first, end, table, look, pixels, canvas };
    return this.cached;
  }
}

function drawGrid(pen: Pen, geometry: Geometry): void {
  const { first, end } = geometry.visible;
  const { width, height } = geometry.plot;
  const { ratio } = geometry.surface;
  const thickness = Math.max(1, Math.round((geometry.cell * ratio) / 28)) / ratio;
  const lines: Shape[] = [];
  for (let y = first.y + 1; y <= end.y; y++) {
    lines.push(box(geometry.corner({ y, z: 0 }).x - thickness, 0, thickness, height));
  }
  for (let z = first.z + 1; z <= end.z; z++) {
    lines.push(box(0, geometry.corner({ y: 0, z }).y - thickness, width, thickness));
  }
  pen.fill(lines, pen.theme.paper);
}

function drawNumerals(pen: Pen, geometry: Geometry, scene: Scene, raster: Raster): void {
  const { first, end } = geometry.visible;
  const [size, width] = [geometry.numeralSize, end.y - first.y];
  scene.table.handle.window(first.y, first.z, width, end.z - first.z).forEach((value, at) => {
    const bar = { y: first.y + (at % width), z: first.z + Math.floor(at / width) };
    if (!scene.table.has(bar) || isHidden(scene, bar)) return;
    const pixel = 4 * ((bar.z - raster.first.z) * raster.pixels.width + bar.y - raster.first.y);
    const colour =
      scene.shading === "quiet"
        ? pen.theme["cell-ink"]
        : inkOn(raster.pixels.data.subarray(pixel, pixel + 3));
    const { x, y } = geometry.centre(bar);
    pen.text(value, x - 0.5, y - 0.5, { size, colour });
  });
}

/** The least of 1, 2, 5, 10, 20, … that is at least `cells`. */
function labelStride(cells: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(cells)));
  return power * ([1, 2, 5].find((factor) => factor * power >= cells) ?? 10);
}

function drawAxes(pen: Pen, geometry: Geometry): void {
  const { plot, cell, labelSize: size } = geometry;
  const { first, end } = geometry.visible;
  const lettering = { size, colour: pen.theme.muted };
  const foot = plot.y + Math.min(plot.height, geometry.corner(end).y);
  const right = plot.x + Math.min(plot.width, geometry.corner(end).x);
  const name = { size: size * 1.2, colour: pen.theme.ink, bold: true };

  const down = labelStride((size * (cell < 9 ? 3 : 1.15)) / cell);
  for (let z = Math.ceil(first.z / down) * down; z < end.z; z += down) {
    const { y } = geometry.onSurface({ y: 0, z });
    if (y >= plot.y && y < foot)
      pen.text(z, plot.x - size / 2, Math.max(y, size / 2), { ...lettering, align: "end" });
  }
  const across = labelStride((size * (0.62 * `${end.y}`.length + (cell < 9 ? 2 : 0.3))) / cell);
  const nameX = Math.min(right + size, geometry.surface.width - size / 2);
  for (let y = Math.ceil(first.y / across) * across; y < end.y; y += across) {
    const { x } = geometry.onSurface({ y, z: 0 });
    if (x >= plot.x && x < nameX - size * (0.5 + 0.32 * `${y}`.length))
      pen.text(y, x, foot + size * 0.9, lettering);
  }
  pen.text("z", size * 0.45, (plot.y + foot) / 2, name);
  pen.text("y", nameX, foot + size * 0.75, name);
}
