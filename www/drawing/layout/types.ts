// What a layout is worked out from, and what it gives. All lengths are CSS pixels.

import type { Span } from "../../engine/records.ts";
import type { Part } from "../../state/settings/vocabulary.ts";
import type { Geometry } from "../views/camera.ts";
import type { Scene } from "../views/scene.ts";
import type { Rect, Size } from "../views/shapes.ts";

/** The fields of a screen that decide where things go. */
export interface LayoutRequest {
  scene: Scene;
  /**
   * Which pictures are shown. By default: the table, with a small chocolate in its empty corner.
   * - `table-alone`: no chocolate.
   * - `bar`: a large chocolate, in the table's place.
   * - `board`: a chocolate to play on, with its buttons, and the table.
   * - `board-alone`: the same, with no table.
   */
  picture?: "table-alone" | "bar" | "board" | "board-alone" | undefined;
  /** True to reserve room for the number line, so that the table does not move when the line appears. */
  keepsLine?: boolean;
  /** True to show only the top rows of a table that is too large to read. Otherwise all of it is shown. */
  opensOnTopRows?: boolean;
  /** The names on the lessons' tabs, which go under the header if there is room. */
  tabNames?: string[] | undefined;
  /** The cells that the reader or the link has zoomed to. */
  zoom?: Span | undefined;
  /** The parts that a figure shows. Undefined for the whole app. */
  parts?: readonly Part[];
  /** The paragraphs of every step, so that a figure can reserve room for the longest. */
  captions?: string[][];
  /** At a lesson's step that has no table: a step that has one, so that a figure keeps room for it. */
  stepWithTable?: Pick<LayoutRequest, "scene" | "picture"> | undefined;
  /**
   * How the table takes input. Undefined if it takes none.
   * - `select`: a click or Enter picks a cell.
   * - `jump`: the arrow keys pick cells too, as in Explore.
   * - `mark`: a drag marks several cells.
   */
  cells?: "select" | "jump" | "mark" | undefined;
  /** The row of buttons, which stays in view while the panel scrolls. */
  foot?: unknown;
}

/** The app's boxes. No two overlap. */
export interface Areas {
  header: Rect;
  tabs?: Rect | undefined;
  table?: Rect | undefined;
  /** The chocolate's own box. Without one, it goes in the table's empty corner. */
  board?: Rect | undefined;
  /** The buttons that choose a groove and break along it. */
  cutButtons?: Rect | undefined;
  line?: Rect | undefined;
  panel: Rect;
  foot: Rect;
}

/** Which cells are in view, and at what size. */
export interface View {
  geometry: Geometry;
  /** The geometry that there would be with no zoom. */
  resting: Geometry;
  /** What has full-size numerals with no zoom: the whole table, only the selected cell's options, or nothing. */
  readable?: "whole" | "argument" | undefined;
  /** The area of the cells while zoomed. It leaves room at the top for the zoom buttons. */
  zoomPlot: Rect;
}

/** Where the table, the chocolate and the number line are drawn, in the app or in a figure. */
export interface Pictures extends Pick<Areas, "table" | "line"> {
  size: Size;
  /** The font sizes of the captions and of the number line. */
  text: number;
  lineNumeral: number;
  view?: View | undefined;
  /** The chocolate's area, the font size of its labels, and the area of the words under it. */
  bar?: { area: Rect; label: number; caption?: Rect } | undefined;
}

/** The whole app's layout. In a very low box it is taller than the box, and scrolls. */
export interface Layout extends Areas, Pictures {
  /** The area of "Whole table" and, if `zooms` is true, of + and −. */
  tools?: (Rect & { zooms: boolean }) | undefined;
}
