// The one mapping between cells and pixels.
import type { LiveTable } from "../engine/table.ts";
import type { Bar } from "../engine/wasm.ts";
import { clamp } from "../motion.ts";
import type { Surface } from "./measure.ts";
import { contains, type Point, type Rect, type Size } from "./shapes.ts";

/** `zoom` is 1 when the whole table fits. `y` and `z` are the corner of the view, in cells. */
export interface Camera {
  zoom: number;
  y: number;
  z: number;
}

export const FITTED: Camera = { zoom: 1, y: 0, z: 0 };

/** Cells of at least this many device pixels are drawn one by one. Smaller ones are averaged. */
const SHARP_PIXELS = 4;
const LARGEST_CELL_EMS = 5;
/** The height of the legend and the zoom buttons. */
const CORNER_EMS = 5;
/** In CSS pixels, on a plain screen and on a sharp one. */
const SMALLEST_NUMERAL = { plain: 6.8, sharp: 6 };

export class Geometry {
  /** Where the cells are drawn, inside the axes. Other points are measured from its corner. */
  readonly plot: Rect;
  readonly camera: Camera;
  readonly cell: number;
  /** How many cells along a side are averaged into one. */
  readonly block: number;
  readonly labelSize: number;
  readonly maxZoom: number;
  private readonly fittedCell: number;
  private readonly origin: Point;

  constructor(
    readonly table: LiveTable,
    readonly surface: Surface,
    private readonly fontSize: number,
    camera: Camera,
  ) {
    const [columns, rows] = [table.width(table.maxZ), table.maxZ + 1];
    this.labelSize = clamp(
      Math.min(surface.width, surface.height) / Math.min(rows * 1.9, 44),
      9,
      fontSize * 0.9,
    );
    const x = this.snap(this.labelSize * (1.7 + 0.62 * `${table.maxZ}`.length));
    const y = this.snap(3);
    const room = { width: surface.width - x - 3, height: surface.height - y - this.labelSize * 1.7 };
    this.plot = { x, y, width: Math.max(1, room.width), height: Math.max(1, room.height) };

    const largest = fontSize * LARGEST_CELL_EMS;
    this.fittedCell = Math.min(this.plot.width / columns, this.plot.height / rows, largest);
    this.maxZoom = largest / this.fittedCell;
    const zoom = clamp(camera.zoom, 1, this.maxZoom);
    this.cell = this.cellAt(zoom);
    const sharp = this.cell * surface.ratio > SHARP_PIXELS - 0.01;
    this.block = sharp ? 1 : Math.max(2, 2 ** Math.ceil(Math.log2(1.5 / this.cell)));

    this.camera = {
      zoom,
      y: clamp(camera.y, 0, columns - this.plot.width / this.cell),
      z: clamp(camera.z, 0, rows - this.plot.height / this.cell),
    };
    this.origin = { x: this.snap(-this.camera.y * this.cell), y: this.snap(-this.camera.z * this.cell) };
  }

  private snap(length: number): number {
    return Math.round(length * this.surface.ratio) / this.surface.ratio;
  }

  /** Whole device pixels: cells of uneven width would beat against the alternating values. */
  private cellAt(zoom: number): number {
    const pixels = this.fittedCell * zoom * this.surface.ratio;
    return (pixels < SHARP_PIXELS ? pixels : Math.floor(pixels + 1e-6)) / this.surface.ratio;
  }

  with(camera: Camera): Geometry {
    return new Geometry(this.table, this.surface, this.fontSize, camera);
  }

  /** The size that the table's numerals fit at, or 0 if they would be too small to read. */
  get numeralSize(): number {
    const digits = Math.max(2, `${this.table.largest}`.length);
    const size = Math.min(this.cell * 0.36 + 4, (this.cell * 1.38) / digits);
    return size < SMALLEST_NUMERAL[this.surface.ratio < 2 ? "plain" : "sharp"] ? 0 : Math.round(size * 4) / 4;
  }

  corner({ y, z }: Bar): Point {
    return { x: this.origin.x + y * this.cell, y: this.origin.y + z * this.cell };
  }

  centre({ y, z }: Bar): Point {
    return this.corner({ y: y + 0.5, z: z + 0.5 });
  }

  /** A cell's centre, measured from the surface's corner. */
  onSurface(bar: Bar): Point {
    const { x, y } = this.centre(bar);
    return { x: x + this.plot.x, y: y + this.plot.y };
  }

  /** The place in the table under a point of the surface, in cells and fractions of them. */
  private placeAt({ x, y }: Point): Bar {
    return {
      y: (x - this.plot.x - this.origin.x) / this.cell,
      z: (y - this.plot.y - this.origin.y) / this.cell,
    };
  }

  barAt(point: Point): Bar | undefined {
    const place = this.placeAt(point);
    const bar = { y: Math.floor(place.y), z: Math.floor(place.z) };
    return contains(this.plot, point) && this.table.has(bar) ? bar : undefined;
  }

  /** The cells in view: from `first`, up to but not including `end`. */
  get visible(): { first: Bar; end: Bar } {
    const { x, y, width, height } = this.plot;
    const [near, far] = [this.placeAt(this.plot), this.placeAt({ x: x + width, y: y + height })];
    const endZ = Math.min(this.table.maxZ + 1, Math.ceil(far.z));
    const endY = Math.min(this.table.width(this.table.maxZ), Math.ceil(far.y));
    return { first: { y: Math.floor(near.y), z: Math.floor(near.z) }, end: { y: endY, z: endZ } };
  }

  /** The camera after zooming by `factor`, with the place under `from` moved to `to`. */
  moved(from: Point, to: Point, factor = 1): Camera {
    const zoom = clamp(this.camera.zoom * factor, 1, this.maxZoom);
    const [place, cell] = [this.placeAt(from), this.cellAt(zoom)];
    return this.with({
      zoom,
      y: place.y - (to.x - this.plot.x) / cell,
      z: place.z - (to.y - this.plot.y) / cell,
    }).camera;
  }

  /** Whether all of a cell is in the plot, and not under the chocolate, the legend or the buttons. */
  showsWhole(bar: Bar): boolean {
    const { plot, inset, cell } = this;
    const { x, y } = this.corner(bar);
    const inPlot = x > -1 && y > -1 && x + cell < plot.width + 1 && y + cell < plot.height + 1;
    const coveredTo = this.camera.zoom > 1 ? inset.height + CORNER_EMS * this.fontSize : 0;
    return inPlot && (x + cell < plot.width - inset.width || y >= coveredTo - 1);
  }

  /** A point well clear of the chocolate, with room above and to the left for a cell's options. */
  get clearSpot(): Point {
    return { x: this.plot.x + this.plot.width * 0.4, y: this.plot.y + this.plot.height * 0.6 };
  }

  /** The room for the chocolate in the top right corner, which the fitted triangle leaves empty. */
  get inset(): Size {
    const height = Math.round(Math.min(this.plot.height * 0.42, this.plot.width * 0.4));
    const cell = this.cellAt(1);
    const taken = this.table.width(Math.min(this.table.maxZ, Math.floor(height / cell))) * cell;
    // Zoomed in, it covers cells, so it keeps to the edge.
    const widest = height * (this.camera.zoom > 1 ? 0.9 : 2.2);
    return { width: Math.round(Math.min(this.plot.width - taken - 6, widest)), height };
  }
}
