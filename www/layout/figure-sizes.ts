// The room that each part of a figure needs, at the size of the host's text.

import type { Bar } from "../engine/records.ts";
import { lastCell } from "../engine/table.ts";
import type { Part } from "../settings/vocabulary.ts";
import { signsIn } from "../text/say.ts";
import type { Geometry } from "../views/camera.ts";
import { margins } from "../views/camera.ts";
import { extentOf, slabMargins } from "../views/chocolate.ts";
import { LINE_HEIGHT } from "../views/number-scale.ts";
import { CHIP_HEIGHT, chipWidth, digitsOf } from "../views/pen.ts";
import type { Rect, Size } from "../views/shapes.ts";
import { clamp } from "../views/shapes.ts";
import { aim } from "./aim.ts";
import type { Brief, Plan } from "./brief.ts";
import { CONTROL_ROW, needsOf, roomFor } from "./brief.ts";
import { roomAt } from "./corner.ts";
import { NARROW } from "./tall.ts";

/** In pixels. */
export const LEAST_TEXT = 12;
/** Lengths in ems, which are the host's. */
export const GAP = 0.6;
const SQUARE = 2.1;
const BAR = { widest: 20, tallest: 9, least: 11, stacked: 6.5, caption: 1.15 };
export const WORDS = { widest: 36, line: 1.42, letter: 0.55, padding: 0.7 };
const LARGEST_TABLE = 30;
/** In numerals: a cell of a small table, and of one with more rows than that. */
const CELL = { small: 2.05, smallRows: 12, width: 1.9, height: 1.45 };
const NUMERAL_SHARE = 0.95;

/** The sizes that the figure keeps, whatever a reader does with it. */
export interface Sizes {
  em: number;
  numeral: number;
  table?: Size | undefined;
  bar?: (Size & { place: "beside" | "corner" | "above" }) | undefined;
  line: number;
  words: number;
  controls: number;
}

/** The last cell that the table shows: a lesson's argument, or the whole of it if that can be read in this width. */
function extentIn({ scene, zoom, captions }: Brief, width: number): Bar {
  const { table, frame, cell, glimpse = 0 } = scene;
  const last = lastCell(table);
  if (zoom) return { y: Math.min(zoom[1].y, last.y) - zoom[0].y, z: Math.min(zoom[1].z, last.z) - zoom[0].z };
  const corner = cell && (frame ?? cell);
  const fits = (bar: Bar): boolean => roomFor(table, bar, LEAST_TEXT, table.largest).width <= width;
  const isArgument = captions && table.maxZ >= CELL.smallRows;
  if (!corner || (fits(last) && !isArgument)) return last;
  const wider = { y: Math.min(Math.max(corner.y + 1, glimpse), last.y), z: corner.z };
  return fits(wider) ? wider : corner;
}

function tableSize(brief: Brief, width: number, em: number): Pick<Sizes, "numeral" | "table"> {
  const { table } = brief.scene;
  const extent = extentIn(brief, width);
  const columns = Math.max(extent.y + 1, 1);
  const rows = Math.max(extent.z + 1, 1);
  const wanted = Math.max(em * NUMERAL_SHARE, LEAST_TEXT);
  const chip = chipWidth(digitsOf(table.largest));
  const isSmall = rows <= CELL.smallRows;
  const roomy = wanted * Math.max(isSmall ? CELL.small : CELL.width, chip + 0.3);
  const across = Math.min(roomy, (width - margins(table, wanted).width) / columns);
  const numeral = Math.floor(clamp(across / chip, LEAST_TEXT, wanted) * 4) / 4;
  const axes = margins(table, numeral);
  if (across < chip * LEAST_TEXT * 0.8) {
    // Too large for numerals, so it is a square of colour.
    const side = Math.min(width, LARGEST_TABLE * em);
    return { numeral, table: { width: side, height: side } };
  }
  const down = isSmall
    ? Math.min(across, wanted * CELL.small)
    : clamp(across, CHIP_HEIGHT * numeral, CELL.height * numeral);
  return {
    numeral,
    table: { width: Math.ceil(axes.width + columns * across), height: Math.ceil(axes.height + rows * down) },
  };
}

function barSize({ scene: { board } }: Brief, most: Size, em: number): Size {
  const room = board.room ?? { ...board.bar, x: board.strip ?? 0 };
  const extent = extentOf(room);
  const marks = slabMargins(room.y, em);
  const side = Math.min(
    SQUARE * em,
    (most.width - marks.width) / extent.width,
    (most.height - marks.height) / extent.height,
  );
  return {
    width: Math.ceil(clamp(marks.width + side * extent.width, BAR.least * em, most.width)),
    height: Math.ceil(marks.height + side * extent.height + BAR.caption * em),
  };
}

/** The height of the longest step's words. It is an estimate, and a longer caption scrolls. */
function wordsHeight({ captions = [] }: Brief, width: number, em: number): number {
  const across = Math.min(width / em, WORDS.widest) - 2 * WORDS.padding;
  const linesOf = (text: string): number => {
    const { letters, characters } = signsIn(text);
    return Math.max(1, Math.ceil((letters * WORDS.letter + characters * 1.05 + 2) / across));
  };
  const lines = captions.map((paragraphs) => paragraphs.reduce((sum, text) => sum + linesOf(text), 0));
  return Math.ceil((Math.max(...lines, 1) * WORDS.line + GAP) * em);
}

export const planIn = (brief: Brief, { em, numeral }: Sizes, size: Size): Plan => ({
  ...brief,
  ...needsOf(brief, numeral),
  opensOnTop: false,
  size,
  em,
  baseNumeral: numeral,
  lineNumeral: numeral,
});

/** The chocolate's room in the corner that the triangle leaves empty, if it has any. */
export function cornerOf(geometry: Geometry, table: Rect, em: number): Rect | undefined {
  const height = Math.round(BAR.stacked * em);
  return roomAt(geometry, table, 0, height, height * 1.3);
}

export function sizesOf(given: Brief, width: number, em: number): Sizes {
  const has = (part: Part): boolean => !!given.parts?.includes(part);
  const { table, numeral } = has("table")
    ? tableSize(given, width, em)
    : { table: undefined, numeral: em * NUMERAL_SHARE };
  const sizes: Sizes = {
    em,
    numeral,
    table,
    line: has("line")
      ? Math.ceil(LINE_HEIGHT.full * numeral + (given.parts?.length === 1 ? 0 : GAP * em))
      : 0,
    words: has("steps") ? wordsHeight(given, width, em) : 0,
    controls: has("steps") ? Math.round(CONTROL_ROW * em) * (width < NARROW * em ? 2 : 1) : 0,
  };
  if (!has("bar")) return sizes;

  const beside = width - (table ? table.width + GAP * em : 0);
  if (beside >= BAR.least * em || !table) {
    const most = { width: Math.min(beside, BAR.widest * em), height: BAR.tallest * em };
    return { ...sizes, bar: { ...barSize(given, most, em), place: table ? "beside" : "above" } };
  }
  const { frame, camera } = aim(planIn(given, sizes, table), table);
  const isInCorner =
    given.picture !== "board" && cornerOf({ ...frame, camera }, { ...table, x: 0, y: 0 }, em);
  return {
    ...sizes,
    bar: {
      ...barSize(given, { width, height: BAR.stacked * em }, em),
      place: isInCorner ? "corner" : "above",
    },
  };
}

export function picturesHeight({ table, bar }: Sizes): number {
  const tableHeight = table?.height ?? 0;
  if (bar?.place === "above") return tableHeight + bar.height;
  return Math.max(tableHeight, bar?.place === "beside" ? bar.height : 0);
}

export const heightOf = (sizes: Sizes): number =>
  picturesHeight(sizes) + sizes.line + sizes.words + sizes.controls;

/** Smaller text, and at the last smaller pictures, until the figure fits the height that its host has given it. */
export function fitted(given: Brief, box: Size, fontSize: number): Sizes {
  let sizes = sizesOf(given, box.width, fontSize);
  while (heightOf(sizes) > box.height && sizes.em > LEAST_TEXT)
    sizes = sizesOf(given, box.width, sizes.em - 1);
  const excess = heightOf(sizes) - box.height;
  if (excess <= 0) return sizes;
  const share = Math.max(1 - excess / picturesHeight(sizes), 0.1);
  const lower = <Box extends Size>(part: Box | undefined): Box | undefined =>
    part && { ...part, height: Math.floor(part.height * share) };
  return { ...sizes, table: lower(sizes.table), bar: lower(sizes.bar) };
}
