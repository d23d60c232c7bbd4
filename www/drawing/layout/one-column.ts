// One column, as on a phone: the picture, the caption, and the buttons at the foot.

import { lastCell } from "../../engine/table.ts";
import { LARGEST_CELL, labelSize, margins, TALLEST } from "../views/camera.ts";
import { extentOf, slabMargins } from "../views/chocolate.ts";
import { LINE_HEIGHT } from "../views/number-scale.ts";
import { clamp, type Rect, rect } from "../views/shapes.ts";
import {
  CONTROL_ROW,
  GUTTER,
  HEADER,
  type Parts,
  type Plan,
  PROMISED,
  roomFor,
  tabsHeight,
} from "./types.ts";

/** Lengths in ems. A narrower box has two rows in its header, and in each row of buttons. */
export const NARROW = 20;
const PANEL = { least: 7, easy: 10.6 };
const BOARD = { least: 5, most: 15 };
/** In pixels, under the table and under the header. */
const BAND_GAP = { low: 3, full: 9 };
const HEADER_GAP = 2;

export function tall(plan: Plan): Parts {
  const { size, em, picture } = plan;
  const rows = size.width < NARROW * em ? 2 : 1;
  const header = rect(0, 0, size.width, plan.hasHeader ? Math.round(HEADER * em) * rows : 0);
  const controls = Math.round(CONTROL_ROW * em) * rows;
  const foot = rect(0, size.height - (plan.foot ? controls : 0), size.width, plan.foot ? controls : 0);
  const gutter = Math.round(GUTTER * em);
  // The picture is the same whether or not there are buttons.
  const below = size.height - header.height - HEADER_GAP - controls;
  const promised = roomFor(plan.scene.table, PROMISED, plan.baseNumeral, 0).height;
  const tabs = tabsHeight(plan, below - promised - LINE_HEIGHT.full * plan.baseNumeral - PANEL.easy * em);
  const body = rect(gutter, header.height + tabs + HEADER_GAP, size.width - 2 * gutter, below - tabs);

  const parts = picture?.startsWith("board") ? withBoard(plan, body, controls) : withLine(plan, body);
  const { table, line, board, knife } = parts;
  const knifeAtFoot = knife && !board;
  const above = [table, line, board, knifeAtFoot ? undefined : knife];
  const top = Math.max(...above.map((part) => (part ? part.y + part.height : 0)));
  const panel = rect(0, top, size.width, (knifeAtFoot ? knife.y : foot.y) - top);
  return { ...parts, header, tabs: tabs ? rect(0, header.height, size.width, tabs) : undefined, panel, foot };
}

type Picture = Pick<Parts, "table" | "line" | "board" | "knife">;

/** The table's height: what the argument needs, and more as far as `spare` allows and the table can use it. */
function tableHeight(plan: Plan, width: number, need: number, spare: number, most: number): number {
  const { table } = plan.scene;
  const last = lastCell(table);
  const axes = margins(table, plan.numeral);
  const row = Math.min(((width - axes.width) / (last.y + 1)) * TALLEST, LARGEST_CELL * plan.numeral);
  const showsPart = (plan.corner || plan.opensOnTop) && plan.whole.width > width;
  const useful = showsPart ? spare : axes.height + row * (last.z + 1);
  return Math.floor(Math.min(Math.max(need, Math.min(spare, useful)), most));
}

function withLine(plan: Plan, body: Rect): Picture {
  const { em, whole, argument } = plan;
  const bandOf = (kind: "low" | "full"): number =>
    plan.keepsLine ? BAND_GAP[kind] + Math.ceil(LINE_HEIGHT[kind] * plan.lineNumeral) : 0;
  const least = body.height - PANEL.least * em;
  const easy = body.height - PANEL.easy * em;
  // Where the whole table fits, nothing here depends on the cell, so a click moves nothing.
  const showsWhole = whole.width <= body.width && whole.height + bandOf("low") <= least;
  // An argument that is too large for its numerals anyway leaves the caption its room.
  const showsArgument =
    plan.corner && argument.height <= 2 * body.height && argument.width <= 1.15 * body.width;
  const argued = showsArgument ? argument.height : 0;
  const need = showsWhole ? whole.height : argued;

  const kind = need + bandOf("full") <= easy ? "full" : "low";
  const band = bandOf(kind);
  const table = { ...body, height: tableHeight(plan, body.width, need, easy - band, least - band) };
  const line = rect(body.x, table.y + table.height + BAND_GAP[kind], body.width, band - BAND_GAP[kind]);
  return { table, line: band ? line : undefined };
}

function withBoard(plan: Plan, body: Rect, controls: number): Picture {
  const { em, scene } = plan;
  const { bar, strip, start, room = start ?? { ...bar, x: strip } } = scene.board;
  const extent = extentOf(room);
  const marks = slabMargins(room.y, labelSize(plan.baseNumeral));
  const natural = marks.height + ((body.width - marks.width) * extent.height) / extent.width;
  const shared = body.height - controls - PANEL.easy * em;
  const stacked = (height: number): Picture => {
    const board = { ...body, height: Math.floor(height) };
    return { board, knife: rect(0, board.y + board.height, plan.size.width, controls) };
  };
  if (plan.picture === "board-alone") return stacked(Math.min(shared, BOARD.most * 1.3 * em));

  const need = (
    plan.whole.width <= body.width && plan.whole.height + BOARD.least * em <= shared
      ? plan.whole
      : plan.argument
  ).height;
  const tightest = shared + (PANEL.easy - PANEL.least) * em;
  if (need + BOARD.least * em > tightest && need <= 2 * body.height) {
    const knife = rect(0, body.y + body.height - controls, plan.size.width, controls);
    return { table: { ...body, height: Math.floor(Math.min(need, tightest)) }, knife };
  }
  const height = clamp(Math.min(natural, (shared + tightest) / 2 - need), BOARD.least * em, BOARD.most * em);
  const parts = stacked(height);
  const fitting = need > tightest - height ? 0 : need;
  const rest = tableHeight(plan, body.width, fitting, shared - height, tightest - height);
  return { ...parts, table: rect(body.x, body.y + Math.floor(height) + controls, body.width, rest) };
}
