// Pan and zoom. During a drag or a pinch the drawn picture only slides. When that ends, it becomes the setting `zoom`.

import type { View } from "../../drawing/layout/types.ts";
import {
  cellRect,
  type Geometry,
  moved,
  ORIGIN,
  showsCell,
  showsWhole,
  zoomOf,
} from "../../drawing/views/camera.ts";
import { middle, type Point } from "../../drawing/views/shapes.ts";
import type { Bar, Span } from "../../engine/records.ts";
import { lastCell } from "../../engine/table.ts";

/** A pause this long ends a drag, a pinch or the turning of a wheel. */
const REST_MS = 140;

/** Where a cell is put to be looked at: with room above and to the left for its options. */
const clearSpot = ({ plot }: Geometry): Point => ({
  x: plot.x + plot.width * 0.6,
  y: plot.y + plot.height * 0.65,
});

export class Lens {
  /** The table as the gesture that is under way has made it look. */
  sliding: Geometry | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly view: () => View | undefined,
    private readonly setZoom: (zoom: Span | undefined) => void,
    private readonly repaint: () => void,
  ) {}

  get geometry(): Geometry | undefined {
    return this.sliding ?? this.view()?.geometry;
  }

  /** Carries the place under `from` to `to`, zoomed by `factor`. */
  move(from: Point, to: Point, factor = 1): void {
    const now = this.geometry;
    if (!now) return;
    this.sliding = { ...now, camera: moved(now, from, to, factor), zoomed: true };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.rest(), REST_MS);
    this.repaint();
  }

  /** Ends the gesture where it is. */
  rest(): void {
    const { sliding } = this;
    const view = this.view();
    this.sliding = undefined;
    if (!sliding || !view) return;
    if (showsWhole(sliding)) this.showWhole();
    else this.setZoom(zoomOf(sliding, view.zoomPlot));
  }

  showWhole(): void {
    const resting = this.view()?.resting;
    if (resting) this.setZoom(showsWhole(resting) ? undefined : [ORIGIN, lastCell(resting.table)]);
  }

  /** Zooms towards `cell`, or without one towards the lower left, where the triangle is. */
  zoom(factor: number, cell: Bar | undefined): void {
    const now = this.geometry;
    if (!now) return;
    const spot = clearSpot(now);
    const from = cell && showsCell(now, cell) ? middle(cellRect(now, cell)) : { x: spot.x / 2, y: spot.y };
    this.move(from, cell ? spot : from, factor);
    this.rest();
  }

  /** Brings a cell into view. */
  follow(cell: Bar): void {
    const now = this.geometry;
    if (!now || showsCell(now, cell)) return;
    this.move(middle(cellRect(now, cell)), clearSpot(now));
    this.rest();
  }
}
