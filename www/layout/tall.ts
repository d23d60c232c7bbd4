// One column, as on a phone: the picture, the caption, and the buttons at the foot.
import { lastCell } from "../engine/table.ts";
import { LARGEST_CELL, labelSize, margins, TALLEST } from "../views/camera.ts";
import { extentOf, slabMargins } from "../views/chocolate.ts";
import { LANES_HEIGHT, ROW_HEIGHT, slotWidth, TITLE_HEIGHT, wrappedWidth } from "../views/number-scale.ts";
import { clamp, type Rect, rect } from "../views/shapes.ts";
import { CONTROL_ROW, GUTTER, HEADER, INSET, type Parts, type Plan, TOOLS } from "./brief.ts";

/** Lengths in ems. A narrower box has two rows in its header, and in each row of buttons. */
export const NARROW = 20;
const PANEL = { least: 7, easy: 10.6 };
const BOARD = { least: 5, most: 15 };
/** Lengths in numerals. */
const ROOMY_TILE = { width: 1.95, height: 1.9 };
const TALLEST_BAND = 9.3;
/** In pixels, between the table and a number line under it. */
const BAND_GAP = 4;
const BESIDE_COLUMNS = { fewest: 3, most: 5 };

export function tall(plan: Plan): Parts {
  const { size, em, picture } = plan;
  const rows = size.width < NARROW * em ? 2 : 1;
  const header = rect(0, 0, size.width, plan.hasHeader ? Math.round(HEADER * em) * rows : 0);
  const controls = Math.round(CONTROL_ROW * em) * rows;
  const foot = rect(0, size.height - (plan.hasFoot ? controls : 0), size.width, plan.hasFoot ? controls : 0);
  const gutter = Math.round(GUTTER * em);
  // The picture is the same whether or not there are buttons.
  const body = rect(
    gutter,
    header.height + 2,
    size.width - 2 * gutter,
    size.height - header.height - 2 - controls,
  );

  const parts = picture.startsWith("board") ? withBoard(plan, body, controls) : withLine(plan, body);
  const { table, line, board, knife } = parts;
  const knifeAtFoot = knife && !board;
  const above = [table, line, board, knifeAtFoot ? undefined : knife];
  const top = Math.max(...above.map((part) => (part ? part.y + part.height : 0)));
  const panel = rect(0, top, size.width, (knifeAtFoot ? knife.y : foot.y) - top);
  return { ...parts, header, panel, foot };
}

type Picture = Pick<Parts, "table" | "line" | "board" | "knife">;

/** The table's height: what the argument needs, and more as far as `spare` allows and the table can use it. */
function tableHeight(plan: Plan, width: number, need: number, spare: number, most: number): number {
  const { table } = plan.scene;
  const last = lastCell(table);
  const axes = margins(table, plan.numeral);
  const row = Math.min(((width - axes.width) / (last.y + 1)) * TALLEST, LARGEST_CELL * plan.numeral);
  const useful = plan.corner && plan.whole.width > width ? spare : axes.height + row * (last.z + 1);
  return Math.floor(Math.min(Math.max(need, Math.min(spare, useful)), most));
}

function withLine(plan: Plan, body: Rect): Picture {
  const { em, lineNumeral: numeral, baseNumeral, whole } = plan;
  const least = body.height - PANEL.least * em;
  const easy = body.height - PANEL.easy * em;

  const below = (need: number, band: number): Picture => {
    const table = { ...body, height: tableHeight(plan, body.width, need, easy - band, least - band) };
    return {
      table,
      line: band ? rect(body.x, table.y + table.height + BAND_GAP, body.width, band - BAND_GAP) : undefined,
    };
  };
  const wrappedBand = (numbers: number, titled: boolean): number => {
    const rows = Math.ceil(numbers / Math.floor(body.width / (wrappedWidth(numbers) * baseNumeral)));
    const lengths = titled ? rows * ROOMY_TILE.height + TITLE_HEIGHT : rows * ROW_HEIGHT;
    return BAND_GAP + Math.ceil(Math.min(lengths, TALLEST_BAND) * baseNumeral);
  };
  const bands = (numbers: number): number[] => {
    const lanes =
      numbers * slotWidth(numbers) * numeral <= body.width
        ? [BAND_GAP + Math.ceil(LANES_HEIGHT * numeral)]
        : [];
    return numbers ? [...lanes, wrappedBand(numbers, true)] : [0];
  };
  const beside = (need: number, width: number, numbers: number): Picture | undefined => {
    const tile = ROOMY_TILE.width * baseNumeral;
    const columns = Math.min(Math.floor((body.width - width) / tile), BESIDE_COLUMNS.most);
    const across = Math.floor(columns * tile);
    const table = {
      ...body,
      width: body.width - across,
      height: Math.floor(Math.min(Math.max(need, easy), least)),
    };
    const top = Math.round(INSET * em) + Math.round(TOOLS * em);
    const fits =
      (Math.ceil(numbers / columns) * ROW_HEIGHT + TITLE_HEIGHT) * baseNumeral <= table.height - top;
    if (columns < BESIDE_COLUMNS.fewest || !fits) return undefined;
    return { table, line: rect(table.x + table.width, table.y + top, across, table.height - top) };
  };

  // Where the whole table fits, nothing here depends on the cell, so a click moves nothing.
  if (whole.width <= body.width) {
    const most = plan.mostNumbers;
    const band = [...bands(most), most && wrappedBand(most, false)].find(
      (band) => whole.height + band <= least,
    );
    if (band !== undefined) return below(whole.height, band);
  }
  const { argument, numbers } = plan;
  const need = plan.corner ? argument.height : 0;
  const roomy = bands(numbers).find((band) => need + band <= easy);
  if (roomy !== undefined || !numbers) return below(need, roomy ?? 0);
  // An argument that is too tall for its numerals anyway leaves the caption its room.
  const tight = wrappedBand(numbers, false);
  const hopeless = need > 2 * body.height;
  return (
    (!plan.zoom && !hopeless && beside(need, argument.width, numbers)) ||
    below(hopeless ? 0 : need, hopeless ? wrappedBand(numbers, true) : tight)
  );
}

function withBoard(plan: Plan, body: Rect, controls: number): Picture {
  const { em, scene } = plan;
  const { bar, strip, room = { ...bar, x: strip } } = scene.board;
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
