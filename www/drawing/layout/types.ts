// What a layout is worked out from, and what it comes to.

import type { Bar, Span } from "../../engine/records.ts";
import { lastCell, type Table } from "../../engine/table.ts";
import type { Part } from "../../state/settings/vocabulary.ts";
import { type Geometry, margins } from "../views/camera.ts";
import { CHIP_HEIGHT, chipWidth, digitsOf } from "../views/pen.ts";
import type { Scene } from "../views/scene.ts";
import { clamp, type Rect, type Size } from "../views/shapes.ts";

/** The part of a screen that decides where things go. */
export interface Brief {
  scene: Scene;
  /** By default a table with the chocolate in its corner. `bar` is the chocolate, and a board the full game. */
  picture?: "table-alone" | "bar" | "board" | "board-alone" | undefined;
  /** Whether a number line may come and go. Room is kept for it, so that the table holds still. */
  keepsLine?: boolean;
  /** Whether a table that is too large to read opens on its top rows, and not whole. */
  opensOnTop?: boolean;
  /** The lessons' names, which get a row under the header where there is room. */
  tabs?: unknown;
  /** The cells that the reader or the link has asked for. */
  zoom?: Span | undefined;
  /** Only in a figure: all that is laid out. */
  parts?: readonly Part[];
  /** The paragraphs of every step, so that a figure can keep room for the longest. */
  captions?: string[][];
  /** What a click on a cell does. With `jump` the arrow keys do the same, and with `mark` a drag marks several. */
  cells?: "select" | "jump" | "mark" | undefined;
  /** The buttons, which stay in view while the panel scrolls. */
  foot?: unknown;
}

/** The boxes of the parts. No two overlap. */
export interface Parts {
  header: Rect;
  tabs?: Rect | undefined;
  table?: Rect | undefined;
  /** If absent, the chocolate goes in the table's empty corner. */
  board?: Rect | undefined;
  /** The controls that pick a groove. */
  knife?: Rect | undefined;
  line?: Rect | undefined;
  panel: Rect;
  foot: Rect;
}

/** How the table is seen. */
export interface View {
  geometry: Geometry;
  /** The same without any `zoom`. */
  resting: Geometry;
  /** Whether at rest the whole table, or else the argument, has numerals of full size. */
  readable?: "whole" | "argument" | undefined;
  /** Where the cells go while there is a `zoom`. */
  zoomPlot: Rect;
}

/** Where the three views are drawn, in the app and in a figure alike. */
export interface Pictures extends Pick<Parts, "table" | "line"> {
  size: Size;
  /** In pixels: the captions, and the number line's numerals. */
  text: number;
  lineNumeral: number;
  view?: View | undefined;
  /** The chocolate, the size of the y and z on it, and the line of words under it. */
  bar?: { area: Rect; label: number; caption?: Rect } | undefined;
}

/** The app's layout. It is taller than its box only where that is too small for anything but scrolling. */
export interface Layout extends Parts, Pictures {
  /** The camera's buttons, and whether those that zoom are among them. */
  tools?: (Rect & { zooms: boolean }) | undefined;
}

/** The browser's font size, unless the reader has changed it. */
const USUAL_FONT = 16;
/** In pixels. */
const LEAST = { text: 14, phoneText: 15, numeral: 12 };
/** How many captions' and numerals' heights fit across and down a phone, a screen on its side, and an upright one. */
const TEXT_GRID = { phone: [24, 42.6], level: [60, 45], upright: [44, 56] } as const;
const NUMERAL_GRID = { level: [64, 48], upright: [52, 68] } as const;
/** A table with fewer rows than this has room for larger numerals, up to the given factor. */
const SMALL_TABLE = { rows: 14, factor: 2, lesserFactor: 1.4 };

/** The arguments that every box from a phone's or a course frame's upwards shows at full size. */
const SMALLEST_BOX = { phone: { width: 360, height: 640 }, frame: { width: 600, height: 420 } };
export const PROMISED: Bar = { y: 13, z: 26 };

/** Sizes that depend on the box alone, and never shrink as it grows. */
export function sizesFor(box: Size, fontSize: number): { text: number; numeral: number } {
  const fit = ([across, down]: readonly [number, number]): number =>
    Math.min(box.width / across, box.height / down);
  const floor = clamp(fit(TEXT_GRID.phone), LEAST.text, LEAST.phoneText) * Math.max(1, fontSize / USUAL_FONT);
  const quarter = (size: number): number => Math.floor(size * 4) / 4;
  return {
    text: quarter(Math.max(floor, fit(TEXT_GRID.level), fit(TEXT_GRID.upright))),
    numeral: quarter(Math.max(LEAST.numeral, fit(NUMERAL_GRID.level), fit(NUMERAL_GRID.upright))),
  };
}

/** The XOR of a game is laid out as the game is, so that Back and Next stay put between them. */
export const isGame = ({ picture, scene }: Brief): boolean => picture === "board" || !!scene.board.xor;

/** What the two arrangements work from. Lengths are in pixels. */
export interface Plan extends Brief {
  size: Size;
  hasHeader: boolean;
  em: number;
  /** The box's own size of numeral, and this table's and its number line's. */
  baseNumeral: number;
  numeral: number;
  lineNumeral: number;
  /** The table's box that shows all of it, and the argument, at full size. */
  whole: Size;
  argument: Size;
  /** The far corner of the argument, if there is one. */
  corner: Bar | undefined;
}

/** The table's box that shows the cells up to `corner` with numerals of this size. */
export function roomFor(table: Table, corner: Bar, numeral: number, largest: number): Size {
  const { width, height } = margins(table, numeral);
  return {
    width: Math.ceil(width + (corner.y + 1) * chipWidth(digitsOf(largest)) * numeral),
    height: Math.ceil(height + (corner.z + 1) * CHIP_HEIGHT * numeral),
  };
}

export function planOf(brief: Brief, size: Size, em: number, baseNumeral: number, hasHeader: boolean): Plan {
  const { table, frame, cell } = brief.scene;
  // In a game the chocolate leads, and not the table.
  const most = isGame(brief) ? SMALL_TABLE.lesserFactor : SMALL_TABLE.factor;
  const { phone, frame: course } = SMALLEST_BOX;
  const room = Math.max(
    Math.min(size.width / phone.width, size.height / phone.height),
    Math.min((2 * size.width) / course.width - 1, size.height / course.height),
  );
  const factor = Math.max(1, Math.min(SMALL_TABLE.rows / (table.maxZ + 1), most) * Math.min(room, 1));
  const numeral = Math.floor(baseNumeral * factor * 4) / 4;
  const lineNumeral = Math.min(numeral, Math.floor(baseNumeral * SMALL_TABLE.lesserFactor));
  const corner = frame ?? cell;
  const whole = roomFor(table, lastCell(table), numeral, table.largest);
  // No value exceeds its cell's number of options. That bound stays the same through a game.
  const argument = corner
    ? roomFor(table, corner, numeral, Math.min(table.largest, corner.y + corner.z))
    : whole;
  return { ...brief, size, hasHeader, em, baseNumeral, numeral, lineNumeral, whole, argument, corner };
}

/** Lengths in ems, which both arrangements use. */
export const HEADER = 2.6;
export const CONTROL_ROW = 3.1;
export const GUTTER = 0.35;
/** The line of words under the chocolate. */
export const BAR_CAPTION = 1.15;
const TABS = { row: 2.35, margin: 0.4, oneRow: 62, twoRows: 34 };

/** The height of the lessons' tabs, or 0 if they do not fit in `spare` pixels. */
export function tabsHeight({ tabs, size, em }: Plan, spare: number): number {
  if (!tabs || size.width < TABS.twoRows * em) return 0;
  const rows = size.width < TABS.oneRow * em ? 2 : 1;
  const height = Math.round((rows * TABS.row + TABS.margin) * em);
  return height <= spare ? height : 0;
}

/** The chocolate in `area`, with its caption at the foot of that. */
export function withCaption(area: Rect, label: number, em: number): NonNullable<Pictures["bar"]> {
  const height = Math.round(BAR_CAPTION * em);
  const caption = { ...area, y: area.y + area.height - height, height };
  return { area: { ...area, height: area.height - height }, label, caption };
}
