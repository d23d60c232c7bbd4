// What the camera looks at.

import type { Bar, Span } from "../engine/records.ts";
import { lastCell, rowWidth } from "../engine/table.ts";
import type { Camera, Frame } from "../views/camera.ts";
import { cameraOn, frameOf, wholeCamera } from "../views/camera.ts";
import type { Size } from "../views/shapes.ts";
import { clamp } from "../views/shapes.ts";
import type { Layout, Plan } from "./brief.ts";

/** In numerals: the largest cell when the camera frames a small argument. A finger can hit it. */
const FRAMED_CELL = 2.7;
/** Of the table's rows. */
const LOST_SHARE = 0.25;
/** In pixels, for the top rows: the least numeral, and the least cell as a number of those. */
const TOP_ROWS = { numeral: 14, cell: 2 };
/** Further cells are taken in only with this much air, in pixels. A large argument gets this share more anyway. */
const SPARE = { air: 1.5, share: 0.03 };
const ORIGIN = { y: 0, z: 0 };

export interface Aim extends Pick<Layout, "readable"> {
  frame: Frame;
  camera: Camera;
}

const fits = (need: Size, { size }: Frame): boolean => need.width <= size.width && need.height <= size.height;

function onZoom(frame: Frame, [from, to]: Span): Aim {
  const last = lastCell(frame.table);
  const end = { y: Math.min(to.y, last.y), z: Math.min(to.z, last.z) };
  return { frame, camera: cameraOn(frame, { y: Math.min(from.y, end.y), z: Math.min(from.z, end.z) }, end) };
}

/** As many whole rows as a finger can pick from, unless the argument goes below them. */
function onTopRows({ scene: { table }, numeral, corner }: Plan, area: Size): Aim | undefined {
  const frame = frameOf(table, area, Math.max(numeral, TOP_ROWS.numeral));
  const cell = TOP_ROWS.cell * frame.numeral;
  let z = clamp(Math.floor(frame.plot.height / cell) - 1, 0, table.maxZ);
  while (z > 0 && rowWidth(table, z) * cell > frame.plot.width) z--;
  if (corner && corner.z > z) return undefined;
  return { frame, camera: cameraOn(frame, ORIGIN, { y: rowWidth(table, z) - 1, z }), readable: "argument" };
}

function onArgument({ argument, scene }: Plan, frame: Frame, corner: Bar): Aim {
  const last = lastCell(frame.table);
  /** Goes on from the corner towards `wanted`, as far as that costs the numerals nothing. */
  const further = (axis: "y" | "z", side: keyof Size, wanted: number): number => {
    const margin = frame.size[side] - frame.plot[side];
    const cell = (argument[side] - margin) / (corner[axis] + 1);
    const fitting = Math.floor(frame.plot[side] / (cell + SPARE.air)) - 1;
    const least = Math.floor(corner[axis] * (1 + SPARE.share));
    return Math.min(Math.max(least, Math.min(fitting, wanted)), last[axis]);
  };
  // With a column and a row to spare, the next cell is a tap away.
  const y = further("y", "width", Math.max(corner.y + 1, scene.glimpse ?? 0));
  const z = further("z", "height", corner.z + 1);
  const camera = cameraOn(frame, ORIGIN, { y, z }, FRAMED_CELL);
  return { frame, camera, readable: fits(argument, frame) ? "argument" : undefined };
}

export function aim(plan: Plan, area: Size): Aim {
  const { corner, zoom, scene } = plan;
  const frame = frameOf(scene.table, area, plan.numeral);
  if (zoom) return onZoom(frame, zoom);
  const whole = { frame, camera: wholeCamera(frame) };
  if (fits(plan.whole, frame)) return { ...whole, readable: "whole" };
  const topRows = plan.opensOnTop && onTopRows(plan, area);
  if (topRows) return topRows;
  if (!corner) return whole;
  // An argument that is too large for numerals is framed only if it would be lost in the table.
  const staysPut = plan.argument.height > 2 * area.height && corner.z > scene.table.maxZ * LOST_SHARE;
  return staysPut ? whole : onArgument(plan, frame, corner);
}
