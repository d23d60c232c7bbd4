// A scene is everything that is drawn, as plain data. A frame depends only on the scene and the progress of its
// animation.

import {
  among,
  type Bar,
  barKey,
  type Choice,
  type Cut,
  isBarCut,
  type Move,
  type Played,
  type Position,
  type Span,
  sameBar,
} from "../../engine/records.ts";
import { orderOf, sizeOf, type Table } from "../../engine/table.ts";
import type { Blocks } from "./blocks.ts";
import type { ShadingName } from "./shadings.ts";
import type { MARKS } from "./tiles.ts";

/** A cell that is pointed out for some reason other than being an option. */
export interface Mark extends Bar {
  kind: keyof typeof MARKS;
  label?: string;
  /** A mark along a row or a column ends at this cell. It lies under any options there. */
  to?: Bar;
}

/** A line of a legend: the name of its swatch's mark or colour, or "" for none, and its text. */
export type LegendEntry = readonly [swatch: string, text: string];

export const marked = (kind: Mark["kind"], bars: readonly Bar[]): Mark[] =>
  bars.map(({ y, z }) => ({ y, z, kind }));

const covers = ({ y, z, to }: Mark, bar: Bar): boolean =>
  bar.y >= y && bar.y <= (to?.y ?? y) && bar.z >= z && bar.z <= (to?.z ?? z);

/** The marks that show on a cell. */
export function marksAt({ marks, lit }: Scene, bar: Bar): Mark[] {
  const isOption = (): boolean => lit.some((cut) => sameBar(cut, bar));
  return marks.filter((mark) => covers(mark, bar) && !(mark.to && isOption()));
}

/** The marks, with one for each cell of a marked row or column that is in `span`. */
export function cellMarks({ marks, lit }: Scene, [first, last]: Span): Mark[] {
  const isOption = among(marks.some(({ to }) => to) ? lit : []);
  return marks.flatMap((mark) => {
    const { kind, to } = mark;
    if (!to) return mark;
    const cells: Mark[] = [];
    for (let z = Math.max(mark.z, first.z); z <= Math.min(to.z, last.z); z++)
      for (let y = Math.max(mark.y, first.y); y <= Math.min(to.y, last.y); y++) cells.push({ y, z, kind });
    return cells.filter((cell) => !isOption(cell));
  });
}

/** The cells whose values are hidden: those from index `from` up to `to` in reading order, and those in `also`. */
export interface HiddenCells {
  from: number;
  /** By default the end of the table. */
  to?: number | undefined;
  /** Where the range starts when the animation begins. */
  fromAtStart?: number;
  also?: Bar[];
  /** The only cells of the range that show, by their `barKey`. */
  except?: Record<number, boolean>;
}

export interface NumberLine {
  /** It runs from 0 to one less than this. */
  count: number;
  /** The options whose values are on it. */
  placed: Cut[];
  /** Every number below this is taken. */
  covered: number;
  /** `covered` when the animation begins. */
  coveredAtStart?: number;
  /** Numbers that the caption names, besides the values in focus. They keep their numerals in a narrow box. */
  named?: number[] | undefined;
  /** Whether `covered` is known to be the mex. */
  gap?: boolean;
  /** The values past `top` are all odd, or all even. The holes that they step over stand out. */
  parity?: { top: number; odd: boolean } | undefined;
}

const ROUND_LENGTH = 5;

/** A number line with all of `cuts` on it. Its length is rounded up, so that it does not give the mex away. */
export function lineOf(cuts: Cut[], parts: Partial<NumberLine> = {}): NumberLine {
  const largest = cuts.reduce((most, cut) => Math.max(most, cut.value), 0);
  return {
    count: Math.ceil((largest + 2) / ROUND_LENGTH) * ROUND_LENGTH,
    placed: cuts,
    covered: 0,
    ...parts,
  };
}

/** The chocolate. */
export interface Board {
  bar: Bar;
  /** Only in the full game. */
  strip?: number;
  /** The position that the drawing leaves room for, so that squares stay put during a game. */
  roomFor?: Position | undefined;
  /** Where a game began, which the layout keeps room for. */
  start?: Position;
  /** The moves whose grooves are marked. */
  picked?: Move[];
  /** The moves that the animation shows, on the way to this position. */
  played?: (Played & { caption: string; showsCutFirst: boolean })[];
  /**
   * In a figure, the chocolate has a caption only while a cut is pointed at. "values" adds the value that it leaves.
   */
  captions?: "cuts" | "values";
  /** The XOR of the position's parts, drawn beside the chocolate or under it. */
  blocks?: Blocks | undefined;
  /** Whether it becomes the bar of the cell under the pointer. */
  followsPointer?: boolean;
}

export interface Scene {
  table: Table;
  shading: ShadingName;
  hidden?: HiddenCells | undefined;
  cell?: Bar | undefined;
  /** Whether a hidden `cell` shows a question mark. */
  asks?: boolean;
  /** The view must hold every cell above and to the left of this one. By default it is `cell`. */
  farCorner?: Bar | undefined;
  /** True if each cell holds a small drawing of its bar. */
  showsBars?: boolean;
  /** The options that are lit in the table. */
  lit: Cut[];
  /** If given, options outside it are pale. */
  focus?: Cut[] | undefined;
  /** The options that light up one after another, and travel if they are on the number line. */
  moving?: Cut[];
  marks: Mark[];
  line?: NumberLine | undefined;
  /** What the pointer may pick, in any view. */
  choices: Choice[];
  /** The cut that the chocolate shows while the pointer is on none. */
  displayedCut?: Choice | undefined;
  board: Board;
}

/** A scene with pale colours and the chocolate of its `cell`. `parts` overrides any field. */
export function sceneOf(table: Table, parts: Partial<Scene> = {}): Scene {
  const { lit = [], cell = { y: 0, z: 0 } } = parts;
  return { table, shading: "quiet", lit, marks: [], choices: lit, board: { bar: cell }, ...parts };
}

export const ALL_HIDDEN: HiddenCells = { from: 0 };

/** Hides these cells, and no range. */
export const onlyHidden = (bars: Bar[]): HiddenCells => ({ from: 0, to: 0, also: bars });

/** Hides the whole table, but for these cells. */
export const allHiddenBut = (bars: Bar[]): HiddenCells => ({
  from: 0,
  except: Object.fromEntries(bars.map((bar) => [barKey(bar), true])),
});

/** The choice that leaves this bar. A cut of the strip has no cell. */
export const optionAt = ({ choices }: Scene, bar: Bar | undefined): Choice | undefined =>
  bar && choices.find((choice) => isBarCut(choice) && sameBar(choice, bar));

export function isHidden({ table, hidden }: Scene, bar: Bar): boolean {
  if (!hidden || hidden.except?.[barKey(bar)]) return false;
  const order = orderOf(table, bar);
  return (
    (order >= hidden.from && order < (hidden.to ?? sizeOf(table))) ||
    !!hidden.also?.some((other) => sameBar(other, bar))
  );
}
