// Maps between cells and pixels, and pans and zooms. A length "in numerals" is a multiple of the numerals' font size.

import type { Bar, Span } from "../../engine/records.ts";
import { shapeOf } from "../../engine/rules.ts";
import { hasCell, lastCell, rowWidth, type Table } from "../../engine/table.ts";
import { CHIP_HEIGHT, chipWidth, digitsOf, NUMERAL_LINE_HEIGHT, numeralWidth } from "./pen.ts";
import {
  around,
  bottomOf,
  clamp,
  contains,
  middle,
  type Point,
  type Rect,
  rect,
  type Size,
} from "./shapes.ts";

/** The cell coordinates (y, z) of the plot's top left corner, and the size of a cell in pixels. */
export type Camera = Bar & Size;

/** A table in a box, with its axes. Points are measured from the box's corner. */
export interface Viewport {
  table: Table;
  size: Size;
  /** Where the cells are drawn. */
  plot: Rect;
  /** The numerals' font size, where the cells are large enough. */
  numeral: number;
}

export interface Geometry extends Viewport {
  camera: Camera;
  /** True if the reader has zoomed. Numerals then grow with their cells. */
  zoomed?: boolean;
}

export const ORIGIN: Bar = { y: 0, z: 0 };

/** Lengths in numerals. */
const AXIS_LABEL = 0.82;
export const LARGEST_CELL = 3.4;
const WIDEST_CELL = 5;
const NUMERAL_HEIGHT = 0.72;
/** Limits on a cell's shape: width over height, which k multiplies, and height over width. */
const FLATTEST = 1.7;
export const TALLEST = 1.25;
/** A zoomed numeral's size, as a share of its cell's height. */
const ZOOMED_NUMERAL = 0.5;
/** A numeral may be squeezed to this share of its width. */
const NARROWEST_NUMERAL = 0.87;

/** The room for the letter z and a gap, in multiples of the labels' font size. */
const AXIS_NAME = 1.1;

/** Lengths in pixels. Outlines reach this far past the plot. */
export const OVERHANG = 3;
const LARGEST_AXIS_LABEL = 22;
const SMALLEST_NUMERAL = 7;
/** Smaller cells are not drawn one by one. */
export const SMALLEST_CELL = 4;
/** Smaller cells have no gaps. Their size is rounded to whole pixels, since uneven widths would draw false stripes. */
export const SMALLEST_CELL_WITH_GAPS = 9;

export const labelSize = (numeral: number): number => Math.min(numeral * AXIS_LABEL, LARGEST_AXIS_LABEL);

/** The room that the axes and the overhang take. */
export function margins(table: Table, numeral: number): Size {
  const label = labelSize(numeral);
  const left = Math.ceil(label * (numeralWidth(digitsOf(table.maxZ)) + AXIS_NAME));
  return { width: left + OVERHANG, height: Math.ceil(label * 1.45) + OVERHANG };
}

/** `reserved` is the room to keep free: its height above the cells, and its width to their right. */
export function viewportOf(
  table: Table,
  size: Size,
  numeral: number,
  reserved: Size = { width: 0, height: 0 },
): Viewport {
  const axes = margins(table, numeral);
  const plot = rect(
    axes.width - OVERHANG,
    reserved.height + OVERHANG,
    Math.max(1, size.width - reserved.width - axes.width),
    Math.max(1, size.height - reserved.height - axes.height),
  );
  return { table, size, plot, numeral };
}

const snapped = (side: number): number =>
  side >= SMALLEST_CELL && side < SMALLEST_CELL_WITH_GAPS ? Math.floor(side + 1e-6) : side;

/** The largest cells at which those from `first` to `last` all fit. */
function cellSize({ plot, numeral, table }: Viewport, [first, last]: Span, largest: number): Size {
  const across = plot.width / (last.y - first.y + 1);
  // A square table should not look taller than it is wide.
  const tallest = shapeOf(table.k) === "rectangle" ? 1 : TALLEST;
  const height = Math.min(plot.height / (last.z - first.z + 1), across * tallest, numeral * largest);
  const widest = Math.max(height * FLATTEST * Math.max(1, table.k), numeral * chipWidth(2));
  const width = Math.min(across, widest, numeral * (table.k > 1 ? WIDEST_CELL : largest));
  return { width, height };
}

/** The camera that shows the cells from the top of the table down to `last`. */
export function cameraOn(viewport: Viewport, last: Bar, largest = LARGEST_CELL): Camera {
  const { plot, numeral, table } = viewport;
  const { width, height } = cellSize(viewport, [ORIGIN, last], largest);
  const whole = lastCell(table);
  /**
   * If the table overflows, shrinks the cells so that the last in view is whole, unless they would be under `least`.
   */
  const endingAtEdge = (side: number, room: number, cells: number, least: number): number => {
    const smaller = room / Math.ceil(room / side - 0.01);
    return snapped(side * cells > room && smaller >= least ? smaller : side);
  };
  return {
    ...ORIGIN,
    width: endingAtEdge(width, plot.width, whole.y + 1, numeral * chipWidth(2)),
    height: endingAtEdge(height, plot.height, whole.z + 1, numeral * CHIP_HEIGHT),
  };
}

export const wholeCamera = (viewport: Viewport): Camera => cameraOn(viewport, lastCell(viewport.table));

/** The camera for the setting `zoom`. */
export function zoomedCamera(viewport: Viewport, zoom: Span): Camera {
  const { width, height } = cellSize(viewport, zoom, LARGEST_CELL);
  const whole = wholeCamera(viewport);
  const size = {
    width: snapped(Math.max(width, whole.width)),
    height: snapped(Math.max(height, whole.height)),
  };
  return clampedToTable(viewport, { ...zoom[0], ...size });
}

/** The inverse of `zoomedCamera`. It keeps fractions of cells, so that the picture does not jump. */
export function zoomOf(geometry: Geometry, plot: Rect): Span {
  const end = cellCoordinatesAt(geometry, { x: plot.x + plot.width, y: plot.y + plot.height });
  return [cellCoordinatesAt(geometry, plot), { y: end.y - 1, z: end.z - 1 }];
}

/** Keeps the camera from moving past the table, or into its empty corner. */
function clampedToTable({ table, plot }: Viewport, camera: Camera): Camera {
  const columns = plot.width / camera.width;
  const rows = plot.height / camera.height;
  const z = clamp(camera.z, 0, table.maxZ + 1 - rows);
  const widest = rowWidth(table, Math.min(table.maxZ, Math.floor(z + rows)));
  const lastY = Math.min(lastCell(table).y + 1 - columns, widest - Math.min(columns, 2));
  return { ...camera, y: clamp(camera.y, 0, lastY), z };
}

export function cellRect({ plot, camera }: Geometry, { y, z }: Bar): Rect {
  const { width, height } = camera;
  return rect(plot.x + (y - camera.y) * width, plot.y + (z - camera.z) * height, width, height);
}

/** The place in the table under a point, in cells and fractions of them. */
const cellCoordinatesAt = ({ plot, camera }: Geometry, { x, y }: Point): Bar => ({
  y: camera.y + (x - plot.x) / camera.width,
  z: camera.z + (y - plot.y) / camera.height,
});

/** The cell under a point, or else the nearest within `reach` pixels. */
export function barAt(geometry: Geometry, point: Point, reach = 0): Bar | undefined {
  const { table, plot } = geometry;
  const inside = {
    x: clamp(point.x, plot.x, plot.x + plot.width - 1e-6),
    y: clamp(point.y, plot.y, plot.y + plot.height - 1e-6),
  };
  const place = cellCoordinatesAt(geometry, inside);
  const z = clamp(Math.floor(place.z), 0, table.maxZ);
  const bar = { y: clamp(Math.floor(place.y), 0, rowWidth(table, z) - 1), z };
  const { x, y, width, height } = cellRect(geometry, bar);
  const near = contains(rect(x - reach, y - reach, width + 2 * reach, height + 2 * reach), point);
  return near && hasCell(table, bar) ? bar : undefined;
}

/** The first and the last cell in view. One at the edge counts if at least `share` of it shows. */
export function visibleCells({ table, plot, camera }: Geometry, share = 0.01): [Bar, Bar] {
  const last = lastCell(table);
  const first = { y: Math.floor(camera.y + share), z: Math.floor(camera.z + share) };
  const y = clamp(Math.floor(camera.y + plot.width / camera.width - share), first.y, last.y);
  const z = clamp(Math.floor(camera.z + plot.height / camera.height - share), first.z, last.z);
  return [first, { y, z }];
}

/** Whether at least `share` of a cell is in view. By default all of it must be. */
export function showsCell(geometry: Geometry, { y, z }: Bar, share = 0.99): boolean {
  const [first, last] = visibleCells(geometry, share);
  return y >= first.y && y <= last.y && z >= first.z && z <= last.z;
}

export const showsWhole = (geometry: Geometry): boolean =>
  showsCell(geometry, ORIGIN) && showsCell(geometry, lastCell(geometry.table));

/** The camera after zooming by `factor`, with the place under `from` moved to `to`. */
export function moved(geometry: Geometry, from: Point, to: Point, factor = 1): Camera {
  const { camera, plot, numeral } = geometry;
  const place = cellCoordinatesAt(geometry, from);
  const whole = wholeCamera(geometry);
  const zoomed = (side: keyof Size): number =>
    clamp(camera[side] * factor, whole[side], Math.max(camera[side], numeral * LARGEST_CELL));
  const width = zoomed("width");
  const height = zoomed("height");
  return clampedToTable(geometry, {
    y: place.y - (to.x - plot.x) / width,
    z: place.z - (to.y - plot.y) / height,
    width,
    height,
  });
}

/** Where a cell is put to be looked at: with room above and to the left for its options. */
export const focusPoint = ({ plot }: Viewport): Point => ({
  x: plot.x + plot.width * 0.6,
  y: plot.y + plot.height * 0.65,
});

/** The camera, panned so that it shows `cell`. */
export const cameraShowing = (geometry: Geometry, cell: Bar): Camera =>
  moved(geometry, middle(cellRect(geometry, cell)), focusPoint(geometry));

/** The size at which numerals of this many digits are drawn, or 0 if they would be too small to read. */
export function numeralSize(geometry: Geometry, digits: number): number {
  const { camera, numeral, zoomed } = geometry;
  const wanted = Math.max(numeral, zoomed ? camera.height * ZOOMED_NUMERAL : 0);
  const across = camera.width / numeralWidth(digits);
  // If a cell's options almost fit at full size, their numerals are squeezed and keep their height.
  const narrowed = across >= numeral * NARROWEST_NUMERAL && !zoomed && !showsWhole(geometry);
  const size = Math.min(wanted, camera.height / NUMERAL_LINE_HEIGHT, narrowed ? wanted : across);
  return size < SMALLEST_NUMERAL ? 0 : Math.floor(size * 4) / 4;
}

/** False if the plot's edge would cut a cell's numeral, so that 1248 might be read as 248. */
export function isNumeralWhole(geometry: Geometry, cell: Bar, value: number, size: number): boolean {
  const { plot } = geometry;
  const area = cellRect(geometry, cell);
  const width = Math.min(area.width, size * numeralWidth(`${value}`.length));
  const numeral = around(middle(area), width - 1, size * NUMERAL_HEIGHT);
  return contains(plot, numeral) && contains(plot, { x: numeral.x + numeral.width, y: bottomOf(numeral) });
}

/** The x from which the plot is empty, from its top down to the height `bottom`. */
export function emptyCornerX(geometry: Geometry, bottom: number): number {
  const { table, plot } = geometry;
  if (bottom < plot.y) return plot.x;
  const z = Math.min(Math.floor(cellCoordinatesAt(geometry, { x: 0, y: bottom }).z), table.maxZ);
  return Math.ceil(
    clamp(cellRect(geometry, { y: rowWidth(table, z), z }).x, plot.x, plot.x + plot.width) + OVERHANG,
  );
}
