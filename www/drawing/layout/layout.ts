// From a box, a font size and a screen to rectangles. It measures nothing and keeps nothing.

import { labelSize } from "../views/camera.ts";
import type { Rect, Size } from "../views/shapes.ts";
import { inCorner, TOOL_ROW } from "./corner.ts";
import { aim, viewOf } from "./framing.ts";
import { NARROW, tall } from "./one-column.ts";
import { wide } from "./two-columns.ts";
import { type Brief, isGame, type Layout, planOf, sizesFor, withCaption } from "./types.ts";

/** Lengths in ems. A shorter box scrolls. */
const LEAST_HEIGHT = { wide: 21, tall: 34, narrow: 45, narrowGame: 60 };
const LEAST_WIDE = 34;
const WIDE_ENOUGH = 42;
/** From this height a single column holds the promised arguments. */
const TALL_ENOUGH = 42.6;
/** The y and z on a chocolate that has a box of its own, and the lowest corner that has room for a caption too. */
const BOARD_LABEL = 0.92;
const CAPTIONED_CORNER = 5;
/** In pixels. */
const SMALLEST_LABEL = 11.5;

export function layOut(box: Size, fontSize: number, brief: Brief, hasHeader: boolean): Layout {
  const { text: em, numeral } = sizesFor(box, fontSize);
  const isWide =
    box.width >= LEAST_WIDE * em &&
    (box.height < TALL_ENOUGH * em || (box.width >= box.height && box.width >= WIDE_ENOUGH * em));
  const narrow = isGame(brief) ? "narrowGame" : "narrow";
  const least = LEAST_HEIGHT[isWide ? "wide" : box.width < NARROW * em ? narrow : "tall"] * em;
  const size = { width: box.width, height: Math.max(box.height, Math.ceil(least)) };
  const plan = planOf(brief, size, em, numeral, hasHeader);
  const parts = (isWide ? wide : tall)(plan);
  const layout = { ...parts, size, text: em, lineNumeral: plan.lineNumeral };
  const barIn = (area: Rect, wanted = BOARD_LABEL * em): Layout["bar"] => {
    const label = Math.max(SMALLEST_LABEL, wanted);
    // Beside the knife's buttons the caption has a place of its own.
    return parts.knife || area.height < CAPTIONED_CORNER * em
      ? { area, label }
      : withCaption(area, label, em);
  };
  const { table, board } = parts;
  if (brief.picture === "bar" && table) {
    const height = isWide ? table.height : parts.panel.y - table.y;
    return { ...layout, table: undefined, line: undefined, bar: barIn({ ...table, height }) };
  }
  const bar = board && barIn(board);
  if (!table) return { ...layout, bar };

  const view = viewOf(aim(plan, table), brief.zoom, Math.round(TOOL_ROW * em));
  const { inset, tools } = inCorner(plan, table, view, !board && brief.picture !== "table-alone");
  return { ...layout, view, tools, bar: bar ?? (inset && barIn(inset, labelSize(em))) };
}
