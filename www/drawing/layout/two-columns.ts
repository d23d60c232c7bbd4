// The arrangement for a course's frame, a laptop or a projector: the picture on the left, and the words on the right.
//
//     Roomy                  Low                       A game
//   +------------------+   +-------+-------------+   +---------------------+
//   | header           |   |       | header      |   | header              |
//   | tabs             |   |       | panel       |   +-------+-------------+
//   +-------+----------+   | table | number line |   |       | chocolate   |
//   | table | panel    |   |       | foot        |   | table | cut buttons |
//   |       | foot     |   +-------+-------------+   |       | panel       |
//   +-------+----------+                             |       | foot        |
//   | number line      |                             +-------+-------------+
//   +------------------+

import { LINE_HEIGHT } from "../views/number-scale.ts";
import { bottomOf, fitsIn, type Rect, rect, type Size } from "../views/shapes.ts";
import {
  BUTTON_ROW,
  canShowArgument,
  GUTTER,
  HEADER,
  type Plan,
  promisedHeight,
  tabsHeight,
} from "./sizes.ts";
import type { Areas } from "./types.ts";

/** Lengths in ems. */
const RIGHT_COLUMN = { least: 18, leastWithHeader: 21.6 };
const ROOMY_GUTTER = 0.7;
/** The table's share of the width, and the chocolate's share of the right column's height. */
const TABLE_SHARE = { usual: 0.61, inGame: 0.4 };
const CHOCOLATE_SHARE = { low: 0.34, roomy: 0.42 };

/** The table gets its share of the width, or more if that gives it full-size numerals. */
function tableWidth(plan: Plan, most: Size): number {
  const { size, whole, argument, picture } = plan;
  const share = plan.isGame ? TABLE_SHARE.inGame : TABLE_SHARE.usual;
  // A lesson of tables alone changes to a larger one midway. It keeps its share, so that Back and Next do not move.
  const showsWhole = picture !== "table-alone" && fitsIn(whole, most);
  const argumentNeeds = canShowArgument(plan, size.height) ? argument.width : 0;
  const needs = showsWhole ? whole.width : argumentNeeds;
  return Math.floor(Math.min(Math.max(size.width * share + plan.reserved.width / 2, needs), most.width));
}

export function twoColumns(plan: Plan): Areas {
  const { size, em, picture } = plan;
  const headerHeight = plan.hasHeader ? Math.round(HEADER * em) : 0;
  const buttonsHeight = Math.round(BUTTON_ROW * em);
  const lineHeight = Math.ceil(LINE_HEIGHT.full * plan.lineNumeral);
  const roomyGutter = Math.round(ROOMY_GUTTER * em);

  // The header, the number line and the tabs go across both columns only if the table keeps its promised height.
  const spareWithHeader = size.height - headerHeight - promisedHeight(plan);
  const spareWithLine = spareWithHeader - 3 * roomyGutter - LINE_HEIGHT.full * plan.baseNumeral;
  const isRoomy = spareWithLine >= 0;
  const gutter = isRoomy ? roomyGutter : Math.round(GUTTER * em);
  const isHeaderAcross = spareWithHeader >= 2 * gutter;
  const isLineAcross = isRoomy && !!plan.keepsLine;
  const tabsRow = rect(0, headerHeight, size.width, tabsHeight(plan, spareWithLine));

  const leftTop = (isHeaderAcross ? bottomOf(tabsRow) : 0) + gutter;
  const leftBottom = size.height - gutter - (isLineAcross ? lineHeight + gutter : 0);
  const leastRight = (isHeaderAcross ? RIGHT_COLUMN.least : RIGHT_COLUMN.leastWithHeader) * em;
  const largestLeft = { width: size.width - gutter - leastRight, height: leftBottom - leftTop };
  const left = rect(gutter, leftTop, tableWidth(plan, largestLeft), largestLeft.height);

  const rightX = left.x + left.width;
  const inRightColumn = (top: number, bottom: number): Rect =>
    rect(rightX, top, size.width - rightX, bottom - top);
  const rightTop = bottomOf(tabsRow);
  const rightBottom = isRoomy ? leftBottom : size.height;
  const foot = inRightColumn(rightBottom - (plan.foot ? buttonsHeight : 0), rightBottom);
  const common = {
    header: isHeaderAcross ? rect(0, 0, size.width, headerHeight) : inRightColumn(0, headerHeight),
    tabs: tabsRow.height ? tabsRow : undefined,
    panel: inRightColumn(rightTop, foot.y),
    foot,
  };

  if (picture === "board-alone") {
    const board = { ...left, height: left.height - buttonsHeight };
    return { ...common, board, cutButtons: { ...left, y: bottomOf(board), height: buttonsHeight } };
  }
  if (picture === "board") {
    const share = isRoomy ? CHOCOLATE_SHARE.roomy : CHOCOLATE_SHARE.low;
    const board = inRightColumn(rightTop, rightTop + Math.floor(common.panel.height * share));
    const cutButtons = inRightColumn(bottomOf(board), bottomOf(board) + buttonsHeight);
    return { ...common, table: left, board, cutButtons, panel: inRightColumn(bottomOf(cutButtons), foot.y) };
  }
  if (!plan.keepsLine) return { ...common, table: left };
  if (isLineAcross) {
    const line = rect(gutter, leftBottom + gutter, size.width - 2 * gutter, lineHeight);
    return { ...common, table: left, line };
  }
  const line = rect(rightX + roomyGutter, foot.y - lineHeight, foot.width - 2 * roomyGutter, lineHeight);
  return { ...common, table: left, line, panel: inRightColumn(rightTop, line.y) };
}
