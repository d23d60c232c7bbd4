// Two columns, as in a course frame or on a projector: the table on the left, and the words on the right.

import { LINE_HEIGHT } from "../views/number-scale.ts";
import type { Rect } from "../views/shapes.ts";
import { rect } from "../views/shapes.ts";
import type { Parts, Plan } from "./types.ts";
import { CONTROL_ROW, GUTTER, HEADER, isGame, PROMISED, roomFor, tabsHeight } from "./types.ts";

/** Lengths in ems. The right column is wider where the header is in it. */
const COLUMN = { least: 18, withHeader: 21.6 };
const ROOMY_GUTTER = 0.7;
/** Shares of the width, or of the column's height. */
const TABLE_SHARE = { usual: 0.61, besideBoard: 0.4 };
const BOARD_SHARE = { tight: 0.34, roomy: 0.42 };

/** The table's width: its share, or more if that shows all of it, or the argument, at full size. */
function tableWidth(plan: Plan, widest: number, height: number): number {
  const { size, whole, argument, corner, picture } = plan;
  const share = isGame(plan) ? TABLE_SHARE.besideBoard : TABLE_SHARE.usual;
  // The sieve's lesson changes to a larger table. Its share stays, so that Back and Next stay put.
  const showsWhole = picture !== "table-alone" && whole.width <= widest && whole.height <= height;
  const argued = corner && argument.height <= 2 * size.height ? argument.width : 0;
  return Math.floor(Math.min(Math.max(size.width * share, showsWhole ? whole.width : argued), widest));
}

export function wide(plan: Plan): Parts {
  const { size, em, picture, baseNumeral } = plan;
  const bar = plan.hasHeader ? Math.round(HEADER * em) : 0;
  const controls = Math.round(CONTROL_ROW * em);
  const roomyGutter = Math.round(ROOMY_GUTTER * em);
  const lineHeight = Math.ceil(LINE_HEIGHT.full * plan.lineNumeral);

  // From the box alone, so that the header and the buttons stay put.
  const spare = size.height - bar - roomFor(plan.scene.table, PROMISED, baseNumeral, 0).height;
  const spareWithLine = spare - 3 * roomyGutter - LINE_HEIGHT.full * baseNumeral;
  const isRoomy = spareWithLine >= 0;
  const gutter = isRoomy ? roomyGutter : Math.round(GUTTER * em);
  const headerAcross = spare >= 2 * gutter;
  const tabs = tabsHeight(plan, spareWithLine);
  const hasBand = isRoomy && !!plan.keepsLine;

  const under = bar + tabs;
  const top = (headerAcross ? under : 0) + gutter;
  const bottom = size.height - gutter - (hasBand ? lineHeight + gutter : 0);
  const widest = size.width - gutter - (headerAcross ? COLUMN.least : COLUMN.withHeader) * em;
  const left = rect(gutter, top, tableWidth(plan, widest, bottom - top), bottom - top);

  const x = left.x + left.width;
  const column = (from: number, to: number): Rect => rect(x, from, size.width - x, to - from);
  const end = hasBand ? bottom : size.height - (isRoomy ? gutter : 0);
  const foot = column(end - (plan.foot ? controls : 0), end);
  const common = {
    header: headerAcross ? rect(0, 0, size.width, bar) : column(0, bar),
    tabs: tabs ? rect(0, bar, size.width, tabs) : undefined,
    panel: column(under, foot.y),
    foot,
  };

  if (picture === "board-alone") {
    const board = { ...left, height: left.height - controls };
    return { ...common, board, knife: { ...left, y: board.y + board.height, height: controls } };
  }
  if (picture === "board") {
    const knifeTop = under + Math.floor((foot.y - under) * BOARD_SHARE[isRoomy ? "roomy" : "tight"]);
    const knife = column(knifeTop, knifeTop + controls);
    const board = column(under, knifeTop);
    return { ...common, table: left, board, knife, panel: column(knifeTop + controls, foot.y) };
  }
  if (!plan.keepsLine) return { ...common, table: left };
  const band = rect(gutter, bottom + gutter, size.width - 2 * gutter, lineHeight);
  if (hasBand) return { ...common, table: left, line: band };
  const line = rect(x + roomyGutter, foot.y - lineHeight, size.width - x - 2 * roomyGutter, lineHeight);
  return { ...common, table: left, line, panel: column(under, line.y) };
}
