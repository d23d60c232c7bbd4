// The camera under a reader's hand. A gesture only slides the drawn picture; when it rests, it becomes `zoom`.

import type { Bar, Span } from "../engine/records.ts";
import type { Table } from "../engine/table.ts";
import { lastCell } from "../engine/table.ts";
import type { Lens } from "../input/scope.ts";
import type { Layout } from "../layout/brief.ts";
import {
  type Camera,
  cellRect,
  type Geometry,
  inView,
  moved,
  showsCell,
  showsWhole,
  wholeCamera,
} from "../views/camera.ts";
import type { Size } from "../views/shapes.ts";
import { contains, middle, type Point, type Rect, shifted } from "../views/shapes.ts";

/** A wheel has no end, so a pause this long is taken for one. */
const REST_MS = 140;
/** Where a cell is put to be looked at, as shares of the plot: with room above and to the left for its options. */
const CLEAR_SPOT = { x: 0.6, y: 0.65 };

export interface Mount {
  /** As it was last rendered. */
  layout(): Layout | undefined;
  /** Renders whatever has changed since. */
  commit(): void;
  /** The cell to zoom towards. */
  cursor(): Bar | undefined;
  preview(geometry: Geometry): void;
  alarm(delayMs: number, ring?: () => void): void;
  setZoom(zoom: Span): void;
}

export interface Viewfinder extends Lens {
  /** The exact camera that `zoom` was rounded from, while the box and the table are those that it was made in. */
  held(zoom: Span | undefined, box: Size, table: Table): Camera | undefined;
}

/** Whether the camera's buttons lie over this part of the table. */
function isCovered({ tools, table, geometry }: Layout, area: Rect): boolean {
  return !!tools && !!table && !!geometry?.zoomed && contains(tools, middle(shifted(area, table)));
}

export function viewfinder(mount: Mount): Viewfinder {
  let live: Camera | undefined;
  /** `zoom` has only whole cells. With it alone, the picture would jump at the end of a gesture. */
  let held: { camera: Camera; zoom: string; box?: string } | undefined;

  const geometry = (): Geometry | undefined => {
    const laid = mount.layout()?.geometry;
    return laid && live ? { ...laid, camera: live, zoomed: true } : laid;
  };
  const settle = (camera: Camera | undefined): void => {
    const laid = mount.layout()?.geometry;
    live = undefined;
    mount.alarm(0);
    if (!laid || !camera) return;
    const now = { ...laid, camera };
    const zoom: Span = showsWhole(now) ? [{ y: 0, z: 0 }, lastCell(now.table)] : inView(now, 0.5);
    held = showsWhole(now) ? undefined : { camera, zoom: JSON.stringify(zoom) };
    mount.setZoom(zoom);
  };
  const clearSpot = ({ plot }: Geometry): Point => ({
    x: plot.x + plot.width * CLEAR_SPOT.x,
    y: plot.y + plot.height * CLEAR_SPOT.y,
  });

  return {
    geometry,
    held(zoom, { width, height }, { maxZ, k }) {
      const box = [width, height, maxZ, k].join();
      if (held) held.box ??= box;
      if (held?.zoom !== JSON.stringify(zoom) || held?.box !== box) held = undefined;
      return held?.camera;
    },
    move(from, to, factor) {
      const now = geometry();
      if (!now) return;
      live = moved(now, from, to, factor);
      mount.preview({ ...now, camera: live });
      mount.alarm(REST_MS, () => settle(live));
    },
    rest() {
      if (live) settle(live);
    },
    drop: () => settle(undefined),
    zoom(factor) {
      const now = geometry();
      const cursor = mount.cursor();
      if (!now) return;
      const spot = clearSpot(now);
      // Without a cell, towards the lower left, where the triangle is.
      const from =
        cursor && showsCell(now, cursor) ? middle(cellRect(now, cursor)) : { x: spot.x / 2, y: spot.y };
      settle(moved(now, from, cursor ? spot : from, factor));
    },
    showWhole() {
      const now = geometry();
      settle(now && wholeCamera(now));
    },
    follow(bar) {
      mount.commit();
      const layout = mount.layout();
      const now = geometry();
      if (!layout || !now) return;
      const area = cellRect(now, bar);
      if (!showsCell(now, bar) || isCovered(layout, area)) settle(moved(now, middle(area), clearSpot(now)));
    },
  };
}
