// What goes in the corner that the triangle leaves empty: the chocolate, and the camera's buttons.

import { emptyCorner } from "../views/camera.ts";
import type { Rect } from "../views/shapes.ts";
import { rect } from "../views/shapes.ts";
import type { Layout, Plan, View } from "./types.ts";

/** Lengths in ems. The chocolate's heights include its caption. */
const INSET = { usual: 6.2, small: 4.2 };
export const TOOL_ROW = 2.2;
const BUTTONS = { framing: 5.8, all: 10.4 };
/** The chocolate's height as a share of the table's, where that is more than the usual. */
const INSET_SHARE = 0.34;
/** Its least width over its height. */
const INSET_SHAPE = 1.3;
/** In numerals: a lower row is hard to mark with a finger. */
const FIDDLY_ROW = 2;

export function inCorner(
  { em, picture, cells }: Plan,
  area: Rect,
  { geometry, readable }: View,
  hasInset: boolean,
): { inset: Rect | undefined; tools: Layout["tools"] } {
  /** The room right of the cells, from `top` down, if it is at least this wide. */
  const roomAt = (top: number, height: number, least: number): Rect | undefined => {
    const x = emptyCorner(geometry, top + height);
    const fits = area.width - x >= least && top + height <= area.height;
    return fits ? rect(area.x + x, area.y + top, area.width - x, height) : undefined;
  };
  const row = Math.round(TOOL_ROW * em);
  const isFiddly = cells === "mark" && geometry.camera.height < FIDDLY_ROW * geometry.numeral;
  // Buttons that zoom stand at the top, which a zoom keeps clear. So they stay under the finger, and cover no cell.
  const zooms = !!geometry.zoomed || !readable || isFiddly;
  const top = zooms ? row : 0;
  const buttonUnder = (height: number): Rect | undefined => roomAt(height, row, BUTTONS.framing * em);

  const usual = Math.round(INSET.usual * em);
  const heights = [
    Math.max(usual, Math.round(area.height * INSET_SHARE)),
    usual,
    Math.round(INSET.small * em),
  ];
  const clear = heights
    .map((height) => roomAt(top, height, height * INSET_SHAPE))
    .find((inset) => inset && (zooms || readable === "whole" || buttonUnder(inset.height)));
  // A game cannot do without its board, so that takes any corner, and covers cells if it must.
  const forced =
    roomAt(top, usual, usual / 2) ?? rect(area.x + area.width - 2 * usual, area.y + top, 2 * usual, usual);
  const inset = hasInset ? (clear ?? (picture === "board" ? forced : undefined)) : undefined;
  const all = Math.min(BUTTONS.all * em, area.width);
  const tools = zooms ? rect(area.x + area.width - all, area.y, all, row) : buttonUnder(inset?.height ?? 0);
  return { inset, tools: tools && { ...tools, zooms } };
}
