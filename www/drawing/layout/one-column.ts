// The arrangement for a phone. The picture takes the height that it needs, and the panel gets the rest.
//
//     A table            A game             A game with a tall table
//   +-------------+    +-------------+    +-------------+
//   | header      |    | header      |    | header      |
//   | tabs        |    | chocolate   |    | table, with |
//   | table       |    | cut buttons |    | chocolate   |
//   | number line |    | table       |    | panel       |
//   | panel       |    | panel       |    | cut buttons |
//   | foot        |    | foot        |    | foot        |
//   +-------------+    +-------------+    +-------------+

import { lastCell } from "../../engine/table.ts";
import { LARGEST_CELL, labelSize, margins, TALLEST } from "../views/camera.ts";
import { chocolateHeight } from "../views/chocolate.ts";
import { LINE_HEIGHT } from "../views/number-scale.ts";
import { bottomOf, clamp, fitsIn, type Rect, rect } from "../views/shapes.ts";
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

/** In ems. A narrower box has two rows in its header, and in each row of buttons. */
export const NARROW = 20;
/** Heights in ems. */
const PANEL = { least: 7, comfortable: 10.6 };
const CHOCOLATE = { least: 5, most: 15, mostAlone: 26 };
/** Gaps in pixels. */
const GAP_ABOVE_LINE = { low: 3, full: 9 };
const GAP_UNDER_HEADER = 2;
/** Numerals can be narrowed, so options that need this much more width than there is still fit. */
const MOST_SQUEEZE = 1.15;

type PictureAreas = Pick<Areas, "table" | "line" | "board" | "cutButtons">;

/** The height that the picture may take: `comfortable` leaves a roomy panel, and `most` leaves the least one. */
interface Budget {
  comfortable: number;
  most: number;
}

const reducedBy = (height: number, { comfortable, most }: Budget): Budget => ({
  comfortable: comfortable - height,
  most: most - height,
});

export function oneColumn(plan: Plan): Areas {
  const { size, em, picture } = plan;
  const rows = size.width < NARROW * em ? 2 : 1;
  const header = rect(0, 0, size.width, plan.hasHeader ? Math.round(HEADER * em) * rows : 0);
  const buttonsHeight = Math.round(BUTTON_ROW * em) * rows;
  const footHeight = plan.foot ? buttonsHeight : 0;
  const foot = rect(0, size.height - footHeight, size.width, footHeight);

  // The foot is counted even when it is empty, so that the picture does not move when buttons appear.
  const underHeader = size.height - header.height - GAP_UNDER_HEADER - buttonsHeight;
  const neededByLesson = promisedHeight(plan) + LINE_HEIGHT.full * plan.baseNumeral + PANEL.comfortable * em;
  const tabsRow = rect(0, header.height, size.width, tabsHeight(plan, underHeader - neededByLesson));
  const gutter = Math.round(GUTTER * em);
  const body = rect(
    gutter,
    bottomOf(tabsRow) + GAP_UNDER_HEADER,
    size.width - 2 * gutter,
    underHeader - tabsRow.height,
  );
  const budget = { comfortable: body.height - PANEL.comfortable * em, most: body.height - PANEL.least * em };

  const hasBoard = picture === "board" || picture === "board-alone";
  const areas = hasBoard ? gameAreas(plan, body, budget, buttonsHeight) : tableAndLine(plan, body, budget);
  const { table, line, board, cutButtons } = areas;
  const areCutButtonsLast = cutButtons && !board;
  const abovePanel = areCutButtonsLast ? [table] : [table, line, board, cutButtons];
  const panelTop = Math.max(...abovePanel.map((area) => (area ? bottomOf(area) : 0)));
  const panelBottom = areCutButtonsLast ? cutButtons.y : foot.y;
  const panel = rect(0, panelTop, size.width, panelBottom - panelTop);
  return { ...areas, header, tabs: tabsRow.height ? tabsRow : undefined, panel, foot };
}

/** The table gets the height that it `needs`, and more if it can use that and the panel stays comfortable. */
function tableHeight(plan: Plan, width: number, needs: number, budget: Budget): number {
  const { table } = plan.scene;
  const last = lastCell(table);
  const axes = margins(table, plan.numeral);
  const cellWidth = (width - axes.width) / (last.y + 1);
  const tallestRow = Math.min(cellWidth * TALLEST, LARGEST_CELL * plan.numeral);
  // A table that is shown only in part can fill any height with more rows.
  const isShownInPart = (plan.corner || plan.opensOnTopRows) && plan.whole.width > width;
  const usable = isShownInPart
    ? Number.POSITIVE_INFINITY
    : plan.reserved.height + axes.height + tallestRow * (last.z + 1);
  const wanted = Math.max(needs, Math.min(usable, budget.comfortable));
  return Math.floor(Math.min(wanted, budget.most));
}

/** The height that gives full-size numerals to the whole table, or else to the cell's options, or else 0. */
function heightForNumerals(plan: Plan, body: Rect, most: number): number {
  const { whole, argument } = plan;
  if (fitsIn(whole, { width: body.width, height: most })) return whole.height;
  const fitsAcross = argument.width <= MOST_SQUEEZE * body.width;
  return fitsAcross && canShowArgument(plan, body.height) ? argument.height : 0;
}

function tableAndLine(plan: Plan, body: Rect, budget: Budget): PictureAreas {
  const lineWithGap = (kind: "low" | "full"): number =>
    plan.keepsLine ? GAP_ABOVE_LINE[kind] + Math.ceil(LINE_HEIGHT[kind] * plan.lineNumeral) : 0;
  const needs = heightForNumerals(plan, body, budget.most - lineWithGap("low"));
  const kind = needs + lineWithGap("full") <= budget.comfortable ? "full" : "low";
  const table = {
    ...body,
    height: tableHeight(plan, body.width, needs, reducedBy(lineWithGap(kind), budget)),
  };
  if (!plan.keepsLine) return { table };
  const gap = GAP_ABOVE_LINE[kind];
  return { table, line: rect(body.x, bottomOf(table) + gap, body.width, lineWithGap(kind) - gap) };
}

/** The chocolate's height if it fills `width` at the start of the game. */
function naturalChocolateHeight({ scene, baseNumeral }: Plan, width: number): number {
  const { bar, strip, start, roomFor } = scene.board;
  return chocolateHeight(roomFor ?? start ?? { ...bar, x: strip }, width, labelSize(baseNumeral));
}

function gameAreas(plan: Plan, body: Rect, withButtons: Budget, buttonsHeight: number): PictureAreas {
  const { em, whole, argument } = plan;
  const budget = reducedBy(buttonsHeight, withButtons);
  const buttonsAt = (top: number): Rect => rect(0, top, plan.size.width, buttonsHeight);
  if (plan.picture === "board-alone") {
    const board = { ...body, height: Math.floor(Math.min(budget.comfortable, CHOCOLATE.mostAlone * em)) };
    return { board, cutButtons: buttonsAt(bottomOf(board)) };
  }

  const leastChocolate = CHOCOLATE.least * em;
  const showsWhole = fitsIn(whole, { width: body.width, height: budget.comfortable - leastChocolate });
  const tableNeeds = showsWhole ? whole.height : argument.height;
  const crowdsOutChocolate = tableNeeds + leastChocolate > budget.most;
  if (crowdsOutChocolate && canShowArgument(plan, body.height)) {
    const table = { ...body, height: Math.floor(Math.min(tableNeeds, budget.most)) };
    return { table, cutButtons: buttonsAt(bottomOf(body) - buttonsHeight) };
  }

  // The chocolate may take half of what the panel can spare.
  const leftForChocolate = (budget.comfortable + budget.most) / 2 - tableNeeds;
  const wanted = Math.min(naturalChocolateHeight(plan, body.width), leftForChocolate);
  const board = { ...body, height: Math.floor(clamp(wanted, leastChocolate, CHOCOLATE.most * em)) };
  const cutButtons = buttonsAt(bottomOf(board));
  const height = tableHeight(
    plan,
    body.width,
    crowdsOutChocolate ? 0 : tableNeeds,
    reducedBy(board.height, budget),
  );
  return { board, cutButtons, table: rect(body.x, bottomOf(cutButtons), body.width, height) };
}
