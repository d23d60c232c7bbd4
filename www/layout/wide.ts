// Two columns, as in a course frame or on a projector: the table on the left, and the words on the right.
import { LANES_HEIGHT, ROW_HEIGHT, TITLE_HEIGHT, wrappedWidth } from "../views/number-scale.ts";
import { clamp, type Rect, rect } from "../views/shapes.ts";
import { CONTROL_ROW, GUTTER, HEADER, type Parts, type Plan, PROMISED, roomFor } from "./brief.ts";

/** Lengths in ems. The right column is wider where the header is in it. */
const COLUMN = { least: 18, withHeader: 20.8 };
const ROOMY_GUTTER = 0.7;
/** Shares of the width, or of the column's height. */
const TABLE_SHARE = { usual: 0.57, besideBoard: 0.4 };
const BOARD_SHARE = { tight: 0.34, roomy: 0.42 };
const LINE_SHARE = 0.42;
/** In numerals: a wrapped row, where there is room. */
const ROOMY_ROW = 1.95;
const TEN = 10;

export function wide(plan: Plan): Parts {
  const { size, em, picture, baseNumeral, lineNumeral, whole } = plan;
  const bar = plan.hasHeader ? Math.round(HEADER * em) : 0;
  const controls = Math.round(CONTROL_ROW * em);
  // From the box alone, so that the header and the buttons stay put.
  const promised = roomFor(plan.scene.table, PROMISED, baseNumeral, 0).height;
  const roomyGutter = Math.round(ROOMY_GUTTER * em);
  const lanes = Math.ceil(LANES_HEIGHT * lineNumeral);
  const roomy = size.height - bar - 3 * roomyGutter - LANES_HEIGHT * baseNumeral >= promised;
  const gutter = roomy ? roomyGutter : Math.round(GUTTER * em);
  const headerAcross = size.height - bar - 2 * gutter >= promised;
  const hasBand = roomy && !!plan.keepsLine;

  const top = (headerAcross ? bar : 0) + gutter;
  const bottom = size.height - gutter - (hasBand ? lanes + gutter : 0);
  const widest = size.width - gutter - (headerAcross ? COLUMN.least : COLUMN.withHeader) * em;
  const share = picture === "board" ? TABLE_SHARE.besideBoard : TABLE_SHARE.usual;
  const showsWhole = whole.width <= widest && whole.height <= bottom - top;
  const need = showsWhole
    ? whole.width
    : plan.corner && plan.argument.height <= 2 * size.height
      ? plan.argument.width
      : 0;
  // In a game the argument shrinks with each move, and the columns must not.
  const kept =
    picture === "board" && !showsWhole ? roomFor(plan.scene.table, PROMISED, baseNumeral, 0).width : 0;
  const left = rect(
    gutter,
    top,
    Math.floor(Math.min(Math.max(size.width * share, need, kept), widest)),
    bottom - top,
  );

  const x = left.x + left.width;
  const column = (from: number, height: number): Rect => rect(x, from, size.width - x, height);
  const header = headerAcross ? rect(0, 0, size.width, bar) : column(0, bar);
  const end = hasBand ? bottom : size.height - (roomy ? gutter : 0);
  const foot = column(end - (plan.hasFoot ? controls : 0), plan.hasFoot ? controls : 0);
  const panelFrom = (from: number, to = foot.y): Rect => column(from, to - from);

  if (picture === "board-alone") {
    const board = { ...left, height: left.height - controls };
    return {
      header,
      board,
      knife: { ...left, y: board.y + board.height, height: controls },
      panel: panelFrom(bar),
      foot,
    };
  }
  if (picture === "board") {
    const board = column(bar, Math.floor((foot.y - bar) * BOARD_SHARE[roomy ? "roomy" : "tight"]));
    const knife = column(board.y + board.height, controls);
    return { header, table: left, board, knife, panel: panelFrom(knife.y + knife.height), foot };
  }
  if (hasBand) {
    const line = rect(gutter, bottom + gutter, size.width - 2 * gutter, lanes);
    return { header, table: left, line, panel: panelFrom(bar), foot };
  }
  const { numbers } = plan;
  const width = size.width - x - 2 * roomyGutter;
  const columns = clamp(Math.floor(width / (wrappedWidth(numbers) * baseNumeral)), 1, TEN);
  const rows = Math.ceil(numbers / columns);
  const wanted = Math.max((rows * ROOMY_ROW + TITLE_HEIGHT) * baseNumeral, rows < 2 ? lanes : 0);
  const height = Math.ceil(
    Math.min(wanted, Math.max((foot.y - bar) * LINE_SHARE, 4 * ROW_HEIGHT * baseNumeral)),
  );
  const line = numbers ? rect(x + roomyGutter, foot.y - height, width, height) : undefined;
  return { header, table: left, line, panel: panelFrom(bar, line?.y), foot };
}
