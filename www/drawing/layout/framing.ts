// What the camera looks at, unless there is a `zoom`.

import type { Bar, Span } from "../../engine/records.ts";
import { lastCell, rowWidth } from "../../engine/table.ts";
import type { Frame } from "../views/camera.ts";
import { cameraOn, frameOf, wholeCamera, zoomedCamera } from "../views/camera.ts";
import type { Size } from "../views/shapes.ts";
import { clamp } from "../views/shapes.ts";
import type { Plan, View } from "./types.ts";

/** In numerals: the largest cell when the camera frames a small argument. A finger can hit it. */
const FRAMED_CELL = 2.7;
/** Of the table's rows. */
const LOST_SHARE = 0.25;
/** In pixels, for the top rows: the least numeral, and the least cell as a number of those. */
const TOP_ROWS = { numeral: 14, cell: 2 };
/** Further cells are taken in only with this much air, in pixels. A large argument gets this share more anyway. */
const SPARE = { air: 1.5, share: 0.03 };

type Aim = Pick<View, "resting" | "readable">;

const fits = (need: Size, { size }: Frame): boolean => need.width <= size.width && need.height <= size.height;

/** As many whole rows as a finger can pick from, unless the argument goes below them. */
function onTopRows({ scene: { table }, numeral, corner }: Plan, area: Size): Aim | undefined {
  const frame = frameOf(table, area, Math.max(numeral, TOP_ROWS.numeral));
  const cell = TOP_ROWS.cell * frame.numeral;
  let z = clamp(Math.floor(frame.plot.height / cell) - 1, 0, table.maxZ);
  while (z > 0 && rowWidth(table, z) * cell > frame.plot.width) z--;
  if (corner && corner.z > z) return undefined;
  return { resting: { ...frame, camera: cameraOn(frame, lastCell(table, z)) }, readable: "argument" };
}

function onArgument({ argument }: Plan, frame: Frame, corner: Bar): Aim {
  const last = lastCell(frame.table);
  /** Takes in one more column or row, so that the next cell is a tap away, if that costs the numerals nothing. */
  const further = (axis: "y" | "z", side: keyof Size): number => {
    const margin = frame.size[side] - frame.plot[side];
    const cell = (argument[side] - margin) / (corner[axis] + 1);
    const fitting = Math.floor(frame.plot[side] / (cell + SPARE.air)) - 1;
    const least = Math.floor(corner[axis] * (1 + SPARE.share));
    return Math.min(Math.max(least, Math.min(fitting, corner[axis] + 1)), last[axis]);
  };
  const camera = cameraOn(frame, { y: further("y", "width"), z: further("z", "height") }, FRAMED_CELL);
  return { resting: { ...frame, camera }, readable: fits(argument, frame) ? "argument" : undefined };
}

export function aim(plan: Plan, area: Size): Aim {
  const { corner, scene } = plan;
  const frame = frameOf(scene.table, area, plan.numeral);
  const whole = { resting: { ...frame, camera: wholeCamera(frame) } };
  if (fits(plan.whole, frame)) return { ...whole, readable: "whole" };
  const topRows = plan.opensOnTop && onTopRows(plan, area);
  if (topRows) return topRows;
  if (!corner) return whole;
  // An argument that is too large for numerals is framed only if it would be lost in the table.
  const staysPut = plan.argument.height > 2 * area.height && corner.z > scene.table.maxZ * LOST_SHARE;
  return staysPut ? whole : onArgument(plan, frame, corner);
}

/** While there is a zoom, `top` pixels are kept clear above the cells. */
export function viewOf({ resting, readable }: Aim, zoom?: Span, top = 0): View {
  const frame = frameOf(resting.table, resting.size, resting.numeral, top);
  const geometry = zoom ? { ...frame, camera: zoomedCamera(frame, zoom), zoomed: true } : resting;
  return { geometry, resting, readable, zoomPlot: frame.plot };
}
