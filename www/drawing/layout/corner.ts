// Places a small chocolate and the zoom buttons in the corner that the triangle leaves empty.
// A square table has room reserved for them instead.
//
//     With + and −              Without them
//   +--------------------+    +--------------------+
//   |#           [-] [+] |    |#         chocolate |
//   |###       chocolate |    |###   [Whole table] |
//   |#####               |    |#####               |
//   +--------------------+    +--------------------+

import { emptyCornerX } from "../views/camera.ts";
import { type Rect, rect } from "../views/shapes.ts";
import { type Plan, TOOL_ROW } from "./sizes.ts";
import type { Layout, View } from "./types.ts";

/** Lengths in ems. The chocolate's heights include its caption. */
const CHOCOLATE_HEIGHT = { usual: 6.2, small: 4.2 };
const BUTTONS_WIDTH = { wholeTable: 5.8, all: 10.4 };
/** In a tall table the chocolate takes this share of the height. */
const CHOCOLATE_SHARE = 0.34;
/** The chocolate's least width, divided by its height. */
const LEAST_ASPECT = 1.3;
/** In numerals: a lower row is hard to mark with a finger. */
const LEAST_ROW_FOR_FINGER = 2;

function needsZoomButtons({ cells }: Plan, { geometry, readable }: View): boolean {
  const isHardToMark = cells === "mark" && geometry.camera.height < LEAST_ROW_FOR_FINGER * geometry.numeral;
  return !!geometry.zoomed || !readable || isHardToMark;
}

/** `area` is the table's. */
export function cornerAreas(
  plan: Plan,
  area: Rect,
  view: View,
): { chocolate: Rect | undefined; tools: Layout["tools"] } {
  const { em, picture } = plan;
  /** The empty room to the right of the cells, in a band of this height. Undefined if it is too narrow. */
  const emptyBand = (top: number, height: number, leastWidth: number): Rect | undefined => {
    const x = emptyCornerX(view.geometry, top + height);
    const fits = area.width - x >= leastWidth && top + height <= area.height;
    return fits ? rect(area.x + x, area.y + top, area.width - x, height) : undefined;
  };
  const atRightEdge = (top: number, width: number, height: number): Rect =>
    rect(area.x + area.width - width, area.y + top, width, height);

  const zooms = needsZoomButtons(plan, view);
  const buttonsHeight = Math.round(TOOL_ROW * em);
  const wholeTableButtonAt = (top: number): Rect | undefined =>
    emptyBand(top, buttonsHeight, BUTTONS_WIDTH.wholeTable * em);
  const needsButtonBelow = !zooms && view.readable !== "whole";

  const top = zooms ? buttonsHeight : 0;
  const reservedWidth = plan.reserved.width ? plan.reserved.width - 1 : Number.POSITIVE_INFINITY;
  const usual = Math.round(CHOCOLATE_HEIGHT.usual * em);
  const large = Math.max(usual, Math.round(area.height * CHOCOLATE_SHARE));
  const largestThatFits = [large, usual, Math.round(CHOCOLATE_HEIGHT.small * em)]
    .map((height) => emptyBand(top, height, Math.min(height * LEAST_ASPECT, reservedWidth)))
    .find((band) => band && (!needsButtonBelow || wholeTableButtonAt(band.height)));
  // A game cannot do without its chocolate, which then takes a narrow corner, or even covers cells.
  const lastResort =
    picture === "board"
      ? (emptyBand(top, usual, usual / 2) ?? atRightEdge(top, 2 * usual, usual))
      : undefined;
  const chocolate = picture === "table-alone" ? undefined : (largestThatFits ?? lastResort);

  const tools = zooms
    ? atRightEdge(0, Math.min(BUTTONS_WIDTH.all * em, area.width), buttonsHeight)
    : wholeTableButtonAt(chocolate?.height ?? 0);
  return { chocolate, tools: tools && { ...tools, zooms } };
}
