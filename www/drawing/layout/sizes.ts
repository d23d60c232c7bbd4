// Font sizes for a box, and the room that a table needs. Both arrangements start from these.

import type { Bar } from "../../engine/records.ts";
import { shapeOf } from "../../engine/rules.ts";
import { lastCell, type Table } from "../../engine/table.ts";
import { textLength } from "../../text/say.ts";
import { margins } from "../views/camera.ts";
import { CHIP_HEIGHT, chipWidth, digitsOf } from "../views/pen.ts";
import { clamp, type Rect, type Size } from "../views/shapes.ts";
import type { LayoutRequest, Pictures } from "./types.ts";

/** Lengths in ems. */
export const HEADER = 2.6;
export const BUTTON_ROW = 3.1;
export const GUTTER = 0.35;
export const TOOL_ROW = 2.2;
export const BAR_CAPTION = 1.15;
/** The room for a chocolate beside a square table, in a box that is wide enough, or else above the table. */
const BY_SQUARE = { beside: 12, widthForBeside: 56, above: 6.5 };
const WIDTH_FOR_TABLE_AND_BLOCKS = 56;
/** `letter` and `padding` estimate the width of a tab, and `sides` is the margin of a row. */
const TABS = { rowHeight: 2.35, margin: 0.4, letter: 0.45, padding: 1.8, sides: 1.4, mostRows: 2 };

/** Font sizes in pixels. */
const BROWSER_DEFAULT_FONT = 16;
const SMALLEST = { text: 14, phoneText: 15, numeral: 12 };

/** A font grows with the box: its size is the largest at which the box is this many ems wide and high. */
const EMS_OF_TEXT = {
  phone: { width: 24, height: 42.6 },
  landscape: { width: 60, height: 45 },
  portrait: { width: 44, height: 56 },
};
const EMS_OF_NUMERAL = { landscape: { width: 64, height: 48 }, portrait: { width: 52, height: 68 } };

/** A square table with more rows than this has no height to spare for a chocolate above it. */
const MOST_ROWS_UNDER_CHOCOLATE = 17;
/** A table with fewer rows than this gets larger numerals, by at most these factors. */
const SMALL_TABLE_ROWS = 14;
const MOST_ENLARGED = { table: 2, gameTable: 1.4, line: 1.4 };

/** The smallest boxes that we support fully. In each, the options of any cell up to `PROMISED_CELL` are readable. */
const PHONE = { width: 360, height: 640 };
const COURSE_FRAME = { width: 600, height: 420 };
const PROMISED_CELL: Bar = { y: 13, z: 26 };

/** A request, with the sizes that follow from it. Lengths are in pixels. */
export interface Plan extends LayoutRequest {
  size: Size;
  hasHeader: boolean;
  /** True for a game that has a table, even if there is no room for that. The columns keep their widths either way. */
  isGame: boolean;
  /** The font size of the text. */
  em: number;
  /** The numerals' font size: for this box, for this table, and for its number line. */
  baseNumeral: number;
  numeral: number;
  lineNumeral: number;
  /** The bottom right cell of what must be in view, which is usually the selected cell. */
  corner: Bar | undefined;
  /** The room that a square table leaves free above its cells, and to their right. */
  reserved: Size;
  /** The box that the table needs for full-size numerals: in every cell, and in those up to `corner`. */
  whole: Size;
  argument: Size;
}

const toQuarterPixel = (size: number): number => Math.floor(size * 4) / 4;

/** How many times `unit` fits in `box`, in the tighter direction. */
const timesFitting = (box: Size, unit: Size): number =>
  Math.min(box.width / unit.width, box.height / unit.height);

/** The font sizes for a box. They never shrink as it grows. `fontSize` is the browser's own. */
export function sizesFor(box: Size, fontSize: number): { text: number; numeral: number } {
  const fit = (ems: Size): number => timesFitting(box, ems);
  const readersEnlargement = Math.max(1, fontSize / BROWSER_DEFAULT_FONT);
  const smallestText = clamp(fit(EMS_OF_TEXT.phone), SMALLEST.text, SMALLEST.phoneText) * readersEnlargement;
  const text = Math.max(smallestText, fit(EMS_OF_TEXT.landscape), fit(EMS_OF_TEXT.portrait));
  const numeral = Math.max(SMALLEST.numeral, fit(EMS_OF_NUMERAL.landscape), fit(EMS_OF_NUMERAL.portrait));
  return { text: toQuarterPixel(text), numeral: toQuarterPixel(numeral) };
}

/** The box, with its axes, for the cells up to `corner`. `largest` is the largest value that they may hold. */
function boxForCells(table: Table, corner: Bar, numeral: number, largest: number): Size {
  const axes = margins(table, numeral);
  return {
    width: Math.ceil(axes.width + (corner.y + 1) * chipWidth(digitsOf(largest)) * numeral),
    height: Math.ceil(axes.height + (corner.z + 1) * CHIP_HEIGHT * numeral),
  };
}

/** The table's height for the promised cell. It ignores the selected cell, so that a click moves no other box. */
export const promisedHeight = ({ scene, baseNumeral }: Plan): number =>
  boxForCells(scene.table, PROMISED_CELL, baseNumeral, 0).height;

/** The factor by which a table with few rows gets larger numerals. */
function enlargement(request: LayoutRequest, size: Size): number {
  const most = request.picture === "board" ? MOST_ENLARGED.gameTable : MOST_ENLARGED.table;
  const wanted = Math.min(SMALL_TABLE_ROWS / (request.scene.table.maxZ + 1), most);
  // A box below the supported sizes gets less. In two columns the table alone loses the width, so that counts twice.
  const widthLost = 1 - size.width / COURSE_FRAME.width;
  const shareOfFrame = Math.min(1 - 2 * widthLost, size.height / COURSE_FRAME.height);
  const shareOfSupported = Math.min(1, Math.max(timesFitting(size, PHONE), shareOfFrame));
  return Math.max(1, wanted * shareOfSupported);
}

/** A square table has no empty corner, so the chocolate and the zoom buttons need room of their own. */
function reservedRoom({ scene: { table }, picture }: LayoutRequest, size: Size, em: number): Size {
  if (shapeOf(table.k) === "stairs") return { width: 0, height: 0 };
  const hasChocolate = !picture;
  const isWide = size.width >= BY_SQUARE.widthForBeside * em;
  if (hasChocolate && isWide) return { width: Math.round(BY_SQUARE.beside * em), height: 0 };
  if (table.maxZ >= MOST_ROWS_UNDER_CHOCOLATE) return { width: 0, height: Math.round(TOOL_ROW * em) };
  return { width: 0, height: hasChocolate ? Math.round(BY_SQUARE.above * em) : 0 };
}

export function planOf(
  request: LayoutRequest,
  size: Size,
  em: number,
  baseNumeral: number,
  hasHeader: boolean,
): Plan {
  const { table, cell, farCorner: corner = cell } = request.scene;
  const numeral = toQuarterPixel(baseNumeral * enlargement(request, size));
  const lineNumeral = Math.min(numeral, Math.floor(baseNumeral * MOST_ENLARGED.line));
  const reserved = reservedRoom(request, size, em);
  const boxFor = (last: Bar, largest: number): Size => {
    const { width, height } = boxForCells(table, last, numeral, largest);
    return { width: width + reserved.width, height: height + reserved.height };
  };
  const whole = boxFor(lastCell(table), table.largest);
  // No value exceeds y + z. Unlike the true largest value, that bound stays the same throughout a game.
  const argument = corner ? boxFor(corner, Math.min(table.largest, corner.y + corner.z)) : whole;
  const isGame = request.picture === "board";
  // The blocks are what a player of Nim needs, so the table gives way to them.
  const isTableCrowdedOut =
    isGame && !!request.scene.board.blocks && size.width < WIDTH_FOR_TABLE_AND_BLOCKS * em;
  const picture = isTableCrowdedOut ? "board-alone" : request.picture;
  return {
    ...request,
    picture,
    isGame,
    size,
    hasHeader,
    em,
    baseNumeral,
    numeral,
    lineNumeral,
    reserved,
    whole,
    argument,
    corner,
  };
}

/** The numerals' size at which the whole table is readable in `area`, if any. A small table gives up its enlargement. */
export function numeralForWhole(
  { whole, reserved, numeral, baseNumeral }: Plan,
  area: Size,
): number | undefined {
  const forCells = ({ width, height }: Size): Size => ({
    width: width - reserved.width,
    height: height - reserved.height,
  });
  const fitting = toQuarterPixel(numeral * timesFitting(forCells(area), forCells(whole)));
  return fitting >= baseNumeral ? Math.min(fitting, numeral) : undefined;
}

/** False if the cell's options need more than twice `height`. They get no numerals then, so they claim no room. */
export const canShowArgument = ({ corner, argument }: Plan, height: number): boolean =>
  !!corner && argument.height <= 2 * height;

/** The height of the lessons' tabs, or 0 if they need too many rows, or more than `spare` pixels. */
export function tabsHeight({ tabNames = [], size, em }: Plan, spare: number): number {
  const rowWidth = size.width / em - TABS.sides;
  let rows = 0;
  let used = Number.POSITIVE_INFINITY;
  for (const name of tabNames) {
    const width = textLength(name) * TABS.letter + TABS.padding;
    const startsRow = used + width > rowWidth;
    if (startsRow) rows++;
    used = startsRow ? width : used + width;
  }
  const height = Math.round((rows * TABS.rowHeight + TABS.margin) * em);
  return rows > 0 && rows <= TABS.mostRows && height <= spare ? height : 0;
}

/** Splits `area` between the chocolate and a line of words under it. */
export function withCaption(area: Rect, label: number, em: number): NonNullable<Pictures["bar"]> {
  const height = Math.round(BAR_CAPTION * em);
  const caption = { ...area, y: area.y + area.height - height, height };
  return { area: { ...area, height: area.height - height }, label, caption };
}
