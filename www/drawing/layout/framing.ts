// Chooses which cells are in view. With no zoom that is the first of these that applies:
// the whole table if it is readable, its top rows, the selected cell's options, or the whole table anyway.

import type { Bar, Span } from "../../engine/records.ts";
import { lastRowFor } from "../../engine/rules.ts";
import { lastCell } from "../../engine/table.ts";
import { cameraOn, OVERHANG, type Viewport, viewportOf, wholeCamera, zoomedCamera } from "../views/camera.ts";
import { bottomOf, clamp, fitsIn, type Size } from "../views/shapes.ts";
import { canShowArgument, numeralForWhole, type Plan } from "./sizes.ts";
import type { View } from "./types.ts";

/** In numerals: the largest cell when only a cell's options are in view. It is large enough for a finger. */
const LARGEST_FRAMED_CELL = 2.7;
/** Options within this share of the table's rows are too small to find in the whole table. */
const TOO_SMALL_TO_FIND = 0.25;
/** The top rows have numerals of at least this many pixels, in cells of at least this many numerals. */
const TOP_ROWS = { numeral: 14, cell: 2 };
/** A further row or column is shown only if every cell keeps this many pixels to spare. */
const SPARE_PIXELS = 1.5;
/** A cell far down the table always gets this share of its rows and columns as a margin. */
const MARGIN_SHARE = 0.03;

type RestingView = Pick<View, "resting" | "readable">;

/** As many whole rows as have cells large enough for a finger. Undefined if the selected cell is below them. */
function topRowsView(
  { scene: { table }, numeral, corner, reserved }: Plan,
  area: Size,
): RestingView | undefined {
  const viewport = viewportOf(table, area, Math.max(numeral, TOP_ROWS.numeral), reserved);
  const cellSide = TOP_ROWS.cell * viewport.numeral;
  let lastRow = clamp(Math.floor(viewport.plot.height / cellSide) - 1, 0, table.maxZ);
  while (lastRow > 0 && (lastCell(table, lastRow).y + 1) * cellSide > viewport.plot.width) lastRow--;
  if (corner && lastRowFor(corner) > lastRow) return undefined;
  return {
    resting: { ...viewport, camera: cameraOn(viewport, lastCell(table, lastRow)) },
    readable: "argument",
  };
}

/** The cells up to `corner`, and one more row and column if there is room, so that the next cell can be tapped. */
function argumentView({ argument }: Plan, viewport: Viewport, corner: Bar): RestingView {
  const lastInView = (axis: "y" | "z", side: keyof Size): number => {
    const axisMargin = viewport.size[side] - viewport.plot[side];
    const readableCell = (argument[side] - axisMargin) / (corner[axis] + 1);
    const lastThatFits = Math.floor(viewport.plot[side] / (readableCell + SPARE_PIXELS)) - 1;
    const withOneMore = Math.min(corner[axis] + 1, lastThatFits);
    const withMargin = Math.floor(corner[axis] * (1 + MARGIN_SHARE));
    return Math.min(Math.max(withOneMore, withMargin), lastCell(viewport.table)[axis]);
  };
  const last = { y: lastInView("y", "width"), z: lastInView("z", "height") };
  return {
    resting: { ...viewport, camera: cameraOn(viewport, last, LARGEST_FRAMED_CELL) },
    readable: fitsIn(argument, viewport.size) ? "argument" : undefined,
  };
}

/** The view with no zoom. */
export function restingView(plan: Plan, area: Size): RestingView {
  const { corner, scene } = plan;
  const wholeNumeral = numeralForWhole(plan, area);
  const viewport = viewportOf(scene.table, area, wholeNumeral ?? plan.numeral, plan.reserved);
  const wholeTable = { resting: { ...viewport, camera: wholeCamera(viewport) } };
  if (wholeNumeral) return { ...wholeTable, readable: "whole" };
  const topRows = plan.opensOnTopRows && topRowsView(plan, area);
  if (topRows) return topRows;
  if (!corner) return wholeTable;
  const isHardToFind = lastRowFor(corner) <= scene.table.maxZ * TOO_SMALL_TO_FIND;
  return canShowArgument(plan, area.height) || isHardToFind
    ? argumentView(plan, viewport, corner)
    : wholeTable;
}

/** The view with any `zoom` applied. A zoomed table leaves `buttonsHeight` pixels free at the top. */
export function viewOf({ resting, readable }: RestingView, zoom?: Span, buttonsHeight = 0): View {
  const { table, size, numeral, plot } = resting;
  const top = Math.max(plot.y, buttonsHeight + OVERHANG);
  const viewport = {
    table,
    size,
    numeral,
    plot: { ...plot, y: top, height: Math.max(1, bottomOf(plot) - top) },
  };
  const geometry = zoom ? { ...viewport, camera: zoomedCamera(viewport, zoom), zoomed: true } : resting;
  return { geometry, resting, readable, zoomPlot: viewport.plot };
}
