// Pans and zooms the table. During a drag or a pinch the drawn picture is only transformed. At the end, the setting
// `zoom` changes.

import type { View } from "../../drawing/layout/types.ts";
import {
  cellRect,
  focusPoint,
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
const PAUSE_MS = 140;

export class PanZoom {
  /** The table as the gesture that is under way has made it look. */
  dragged: Geometry | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly view: () => View | undefined,
    private readonly setZoom: (zoom: Span | undefined) => void,
    private readonly showDragged: (dragged: Geometry) => void,
  ) {}

  get geometry(): Geometry | undefined {
    return this.dragged ?? this.view()?.geometry;
  }

  /** Pans so that the point `from` moves to `to`, and zooms by `factor`. */
  move(from: Point, to: Point, factor = 1): void {
    const now = this.geometry;
    if (!now) return;
    this.dragged = { ...now, camera: moved(now, from, to, factor), zoomed: true };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.endGesture(), PAUSE_MS);
    this.showDragged(this.dragged);
  }

  /** Ends the gesture, and saves its result as the zoom. */
  endGesture(): void {
    const { dragged } = this;
    const view = this.view();
    this.dragged = undefined;
    if (!dragged || !view) return;
    if (showsWhole(dragged)) this.showWhole();
    else this.setZoom(zoomOf(dragged, view.zoomPlot));
  }

  cancelGesture(): void {
    this.dragged = undefined;
  }

  showWhole(): void {
    const resting = this.view()?.resting;
    if (resting) this.setZoom(showsWhole(resting) ? undefined : [ORIGIN, lastCell(resting.table)]);
  }

  /** Zooms on `cell` if any of it is in view. Otherwise it zooms towards the lower left, where the triangle is. */
  zoom(factor: number, cell: Bar | undefined): void {
    const now = this.geometry;
    if (!now) return;
    const focus = focusPoint(now);
    const lowerLeft = { x: focus.x / 2, y: focus.y };
    if (cell && showsCell(now, cell, 0)) this.move(middle(cellRect(now, cell)), focus, factor);
    else this.move(lowerLeft, lowerLeft, factor);
    this.endGesture();
  }

  /** Brings a cell into view. */
  follow(cell: Bar): void {
    const now = this.geometry;
    if (!now || showsCell(now, cell)) return;
    this.move(middle(cellRect(now, cell)), focusPoint(now));
    this.endGesture();
  }
}
