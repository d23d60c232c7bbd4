// What goes in the corner that the triangle leaves empty: the chocolate, and under it the camera's buttons.

import type { Geometry } from "../views/camera.ts";
import { emptyCorner } from "../views/camera.ts";
import type { Rect } from "../views/shapes.ts";
import { rect } from "../views/shapes.ts";
import type { Aim } from "./aim.ts";
import type { Layout, Plan } from "./brief.ts";

/** Lengths in ems. The chocolate's heights include its caption. */
const INSET = { usual: 6.2, small: 4.2 };
const TOOL_ROW = 2.2;
/** The button that frames, and the two that zoom. */
const TOOL_WIDTH = { framing: 5.8, zooming: 4.4 };
/** The chocolate's height as a share of the table's, where that is more than the usual. */
const INSET_SHARE = 0.34;
/** Its least width over its height. */
const INSET_SHAPE = 1.3;

/** The room right of the cells, from `top` down, if it is at least this wide. */
export function roomAt(
  geometry: Geometry,
  area: Rect,
  top: number,
  height: number,
  least: number,
): Rect | undefined {
  const x = emptyCorner(geometry, top + height);
  const width = area.width - x;
  return width >= least && top + height <= area.height
    ? rect(area.x + x, area.y + top, width, height)
    : undefined;
}

/** Room for the buttons that covers no cell: in one row, or with the two that zoom in a second. */
function toolsAt(geometry: Geometry, area: Rect, top: number, em: number, zooms: boolean): Rect | undefined {
  const { framing, zooming } = TOOL_WIDTH;
  const row = Math.round(TOOL_ROW * em);
  const first = roomAt(geometry, area, top, row, framing * em);
  if (!first || !zooms || first.width >= (framing + zooming) * em) return first;
  return roomAt(geometry, area, top, 2 * row, framing * em);
}

export function inCorner(
  plan: Plan,
  area: Rect,
  hasInset: boolean,
  { frame, camera, readable }: Aim,
  seen: Geometry,
): Pick<Layout, "inset" | "tools"> {
  const { em, picture, zoom } = plan;
  const resting = { ...frame, camera };
  const usual = Math.round(INSET.usual * em);
  const heights = [
    Math.max(usual, Math.round(area.height * INSET_SHARE)),
    usual,
    Math.round(INSET.small * em),
  ];
  const toolsUnder = (top: number): Rect | undefined => toolsAt(resting, area, top, em, !readable);
  const insets = heights.map((height) => roomAt(resting, area, 0, height, height * INSET_SHAPE));
  const clear = insets.find((inset) => inset && (readable === "whole" || toolsUnder(inset.height)));
  // A game cannot do without its board, so that takes any corner, and covers cells if it must.
  const isGame = picture === "board";
  const right = area.x + area.width;
  const forced =
    roomAt(resting, area, 0, usual, usual / 2) ?? rect(right - 2 * usual, area.y, 2 * usual, usual);
  const inset = hasInset ? (clear ?? (isGame ? forced : undefined)) : undefined;

  const top = inset?.height ?? 0;
  const width = Math.min(Math.round((TOOL_WIDTH.framing + TOOL_WIDTH.zooming) * em), area.width);
  const overCells = rect(right - width, area.y + top, width, Math.round(TOOL_ROW * em));
  const clearTools = toolsUnder(top);
  const tools = clearTools && (!zoom || clearTools.height > overCells.height) ? clearTools : overCells;
  const givesWay = inset && !isGame && !roomAt(seen, area, 0, top, inset.width);
  return {
    inset: givesWay ? undefined : inset,
    tools: top + tools.height <= area.height ? tools : undefined,
  };
}
