// From a box, a font size and a screen to rectangles. It measures nothing and keeps nothing.
import { lastCell } from "../engine/table.ts";
import {
  type Camera,
  cameraOn,
  emptyCorner,
  type Frame,
  frameOf,
  type Geometry,
  SMALLEST_CELL,
  wholeCamera,
} from "../views/camera.ts";
import { type Rect, rect, type Size } from "../views/shapes.ts";
import {
  ALL_TOOLS,
  type Brief,
  INSET,
  type Layout,
  type Parts,
  type Plan,
  planOf,
  sizesFor,
  TOOLS,
} from "./brief.ts";
import { NARROW, tall } from "./tall.ts";
import { wide } from "./wide.ts";

/** Lengths in ems. A shorter box scrolls. */
const LEAST_HEIGHT = { wide: 21, tall: 34, narrow: 45, narrowGame: 60 };
const LEAST_WIDE = 34;
const WIDE_ENOUGH = 42;
/** From this height a single column holds the promised arguments. */
const TALL_ENOUGH = 42.6;
const LEGEND = { width: 9.5, height: 4.6 };
const SMALL_INSET = 4.2;
const ONE_TOOL = 5.6;
/** Of the table's rows. */
const LOST_SHARE = 0.25;
/** The chocolate's height as a share of the table's, where that is more than the least. */
const INSET_SHARE = 0.34;
/** Its least width over its height. */
const INSET_SHAPE = 1.3;
/** In numerals: the largest cell when the camera frames a small argument. A finger can hit it. */
const FRAMED_CELL = 2.7;

/** `held` is a camera that the reader has moved by hand, and is used in place of the screen's zoom. */
export function layOut(box: Size, fontSize: number, brief: Brief, held?: Camera): Layout {
  const { text: em, numeral } = sizesFor(box, fontSize);
  const isWide =
    box.width >= LEAST_WIDE * em &&
    (box.height < TALL_ENOUGH * em || (box.width >= box.height && box.width >= WIDE_ENOUGH * em));
  const narrow = brief.picture === "board" ? "narrowGame" : "narrow";
  const least = LEAST_HEIGHT[isWide ? "wide" : box.width < NARROW * em ? narrow : "tall"] * em;
  const size = { width: box.width, height: Math.max(box.height, Math.ceil(least)) };
  const plan = planOf(brief, size, em, numeral);
  const parts = (isWide ? wide : tall)(plan);
  const layout = { ...parts, size, text: em, lineNumeral: plan.lineNumeral };
  if (brief.picture === "bar" && parts.table) {
    const height = isWide ? parts.table.height : parts.panel.y - parts.table.y;
    return { ...layout, table: undefined, line: undefined, board: { ...parts.table, height } };
  }
  return parts.table ? { ...layout, ...overTable(plan, parts, parts.table, held) } : layout;
}

function aim(plan: Plan, frame: Frame): Pick<Layout, "readable"> & { camera: Camera } {
  const fits = (need: Size): boolean => need.width <= frame.size.width && need.height <= frame.size.height;
  const { corner, zoom } = plan;
  const last = lastCell(frame.table);
  if (zoom) {
    const to = { y: Math.min(zoom[1].y, last.y), z: Math.min(zoom[1].z, last.z) };
    return { camera: cameraOn(frame, { y: Math.min(zoom[0].y, to.y), z: Math.min(zoom[0].z, to.z) }, to) };
  }
  // An argument that is too large for numerals is framed only if it would be lost in the table.
  const staysPut = corner && plan.argument.height > 2 * frame.size.height && corner.z > last.z * LOST_SHARE;
  if (fits(plan.whole) || !corner || staysPut)
    return { camera: wholeCamera(frame), readable: fits(plan.whole) ? "whole" : undefined };
  // With a column and a row to spare if they cost nothing, so that the next cell is a tap away.
  const origin = { y: 0, z: 0 };
  const spare = (axis: "y" | "z", side: keyof Size): number => {
    const more = Math.min(corner[axis] + 1, last[axis]);
    const room = (plan.argument[side] * (more + 1)) / (corner[axis] + 1);
    return room <= frame.size[side] ? more : corner[axis];
  };
  const camera = cameraOn(frame, origin, { y: spare("y", "width"), z: spare("z", "height") }, FRAMED_CELL);
  return { camera, readable: fits(plan.argument) ? "argument" : undefined };
}

/** The camera, and what goes in the corner that the triangle leaves empty. */
function overTable(plan: Plan, parts: Parts, area: Rect, held: Camera | undefined): Partial<Layout> {
  const { em, scene } = plan;
  const frame = frameOf(scene.table, area, plan.numeral);
  const { camera, readable } = aim(plan, frame);
  // The buttons are placed for the camera's own choice, so that they stay under the finger that is zooming.
  const resting: Geometry = {
    ...frame,
    camera: plan.zoom ? aim({ ...plan, zoom: undefined }, frame).camera : camera,
  };
  const geometry: Geometry = { ...frame, camera: held ?? camera, zoomed: !!plan.zoom };
  const beside =
    parts.line && parts.line.y < area.y + area.height && parts.line.x + parts.line.width <= parts.panel.width;
  const right = beside && parts.line ? parts.line.x + parts.line.width : area.x + area.width;

  /** The room right of the cells, from `top` down, if it is this wide. */
  const corner = (top: number, height: number, leastWidth: number, seen = resting): Rect | undefined => {
    const x = area.x + emptyCorner(seen, top + height);
    return right - x >= leastWidth && top + height <= area.height
      ? rect(x, area.y + top, right - x, height)
      : undefined;
  };
  const least = Math.round(INSET * em);
  const roomy = beside ? [] : [Math.max(least, Math.round(area.height * INSET_SHARE))];
  const heights = [...roomy, least, Math.round(SMALL_INSET * em)];
  const row = Math.round(TOOLS * em);
  const leavesTools = (height: number): boolean =>
    readable === "whole" || !!corner(height, row, ONE_TOOL * em);
  const clear = heights
    .filter(leavesTools)
    .map((height) => corner(0, height, height * INSET_SHAPE))
    .find(Boolean);
  // A game cannot do without its board, so that takes any corner, and covers cells if it must.
  const needed = corner(0, least, least / 2) ?? rect(right - 2 * least, area.y, 2 * least, least);
  const place = parts.board ? undefined : (clear ?? (plan.picture === "board" ? needed : undefined));
  const top = place?.height ?? 0;
  const covers = place && plan.picture !== "board" && !corner(0, top, place.width, geometry);
  const width = Math.min(Math.round(ALL_TOOLS * em), right - area.x);
  const tools =
    (!plan.zoom && corner(top, row, ONE_TOOL * em)) || rect(right - width, area.y + top, width, row);
  const under = tools.y + tools.height - area.y;
  const legend =
    parts.line && !plan.numbers
      ? parts.line
      : !beside && corner(under, LEGEND.height * em, LEGEND.width * em, geometry);
  // A picture that averages has to say so, even over cells.
  const averages =
    geometry.camera.height < SMALLEST_CELL && under + LEGEND.height * em <= area.height && !beside;
  const covering = averages ? rect(right - width, area.y + under, width, LEGEND.height * em) : undefined;
  return {
    geometry,
    readable,
    inset: covers ? undefined : place,
    tools: under <= area.height ? tools : undefined,
    legend: legend || covering,
  };
}
