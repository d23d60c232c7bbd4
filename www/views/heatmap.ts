// The table's lower layer: colours, numerals and axes.
import { isHidden, type Scene } from "../scene.ts";
import type { Geometry } from "./geometry.ts";
import type { Bitmap, Pen } from "./pen.ts";
import { box, type Shape } from "./shapes.ts";
import { channels, inkOn, ramp, type Theme } from "./theme.ts";

/** Averaged rasters are cut on a grid of this many pixels, so that most pans need no new one. */
const RASTER_GRID = 128;

export class Heatmap {
  private cached: { key: string; table: Scene["table"]; bitmap: Bitmap } | undefined;

  draw(pen: Pen, geometry: Geometry, scene: Scene): void {
    const { block, cell } = geometry;
    const { first, end } = geometry.visible;
    const grid = block === 1 ? 1 : block * RASTER_GRID;
    const start = { y: Math.floor(first.y / grid) * grid, z: Math.floor(first.z / grid) * grid };
    const pixelsTo = (from: number, to: number): number =>
      Math.max(1, (Math.ceil(to / grid) * grid - from) / block);
    const [width, height] = [pixelsTo(start.y, end.y), pixelsTo(start.z, end.z)];
    const bitmap = this.raster(pen.theme, scene, { ...start, width, height, block });

    pen.inside(geometry.plot, () => {
      const rect = { ...geometry.corner(start), width: width * block * cell, height: height * block * cell };
      pen.bitmap(bitmap, rect, block > 1);
      if (cell >= 9) drawGrid(pen, geometry);
      if (geometry.numeralSize) drawNumerals(pen, geometry, scene, bitmap.pixels);
    });
    drawAxes(pen, geometry);
  }

  private raster(
    theme: Theme,
    scene: Scene,
    window: Record<"y" | "z" | "width" | "height" | "block", number>,
  ): Bitmap {
    const { table, shading, hidden } = scene;
    const { y, z, width, height, block } = window;
    const stops = theme[`ramp-${shading}`];
    // An average gives no single value away.
    const blanks = block === 1 && hidden;
    const key = JSON.stringify([window, stops, blanks]);
    if (this.cached?.key === key && this.cached.table === table) return this.cached.bitmap;

    const top = shading === "cases" ? undefined : table.largest;
    const pixels = table.handle.raster([y, z, width, height, block], top, ramp(stops));
    const blank = channels(theme.blank);
    for (let at = 0; blanks && at < width * height; at++) {
      if (isHidden(scene, { y: y + (at % width), z: z + Math.floor(at / width) }))
        pixels.data.set(blank, 4 * at);
    }
    const canvas = Object.assign(this.cached?.bitmap.canvas ?? document.createElement("canvas"), {
      width,
      height,
    });
    canvas.getContext("2d")?.putImageData(pixels, 0, 0);
    this.cached = { key, table, bitmap: { pixels, canvas } };
    return this.cached.bitmap;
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

function drawNumerals(pen: Pen, geometry: Geometry, scene: Scene, pixels: ImageData): void {
  const { first } = geometry.visible;
  const size = geometry.numeralSize;
  scene.table.handle.window(first.y, first.z, pixels.width, pixels.height).forEach((value, at) => {
    const bar = { y: first.y + (at % pixels.width), z: first.z + Math.floor(at / pixels.width) };
    if (!scene.table.has(bar) || isHidden(scene, bar)) return;
    const colour =
      scene.shading === "quiet" ? pen.theme["cell-ink"] : inkOn(pixels.data.subarray(4 * at, 4 * at + 3));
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
