// The camera under a reader's hand. A gesture only slides the drawn picture; when it rests, it becomes `zoom`.
import type { Bar, Span } from "../engine/records.ts";
import { lastCell } from "../engine/table.ts";
import type { Lens } from "../input/scope.ts";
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
import { middle, type Point, type Rect } from "../views/shapes.ts";

/** A wheel has no end, so a pause this long is taken for one. */
const REST_MS = 140;
/** Where a cell is put to be looked at, as shares of the plot: with room above and to the left for its options. */
const CLEAR_SPOT = { x: 0.6, y: 0.65 };

export interface Mount {
  /** As it was last laid out. */
  geometry(): Geometry | undefined;
  /** The cell to zoom towards. */
  cursor(): Bar | undefined;
  /** Whether the camera's buttons lie over this part of the table. */
  covers(area: Rect): boolean;
  preview(geometry: Geometry): void;
  alarm(delayMs: number, ring?: () => void): void;
  setZoom(zoom: Span): void;
}

export function viewfinder(
  mount: Mount,
): Lens & { held(zoom: Span | undefined, box: string): Camera | undefined } {
  let live: Camera | undefined;
  /** `zoom` has only whole cells. This is the exact camera that it was rounded from, while it still applies. */
  let held: { camera: Camera; zoom: string; box?: string } | undefined;

  const geometry = (): Geometry | undefined => {
    const laid = mount.geometry();
    return laid && live ? { ...laid, camera: live } : laid;
  };
  const settle = (camera: Camera | undefined): void => {
    const laid = mount.geometry();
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
    held(zoom, box) {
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
    rest: () => settle(live),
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
      const now = geometry();
      if (now && (!showsCell(now, bar) || mount.covers(cellRect(now, bar))))
        settle(moved(now, middle(cellRect(now, bar)), clearSpot(now)));
    },
  };
}
