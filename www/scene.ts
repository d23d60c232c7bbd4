// What a mode asks the views to show. A frame is a pure function of a scene and its progress, from 0 to 1.
import type { LiveTable } from "./engine/table.ts";
import type { Analysis, Bar, Cell, Cut, Group, Move } from "./engine/wasm.ts";

/** A cut of the bar, or a move of the full game: both are named by what they leave. */
export type Break = Cell & { x?: number; group: Group | undefined };

/** A cell that is pointed out for some reason other than being an option. */
export interface Mark extends Cell {
  kind:
    | "context"
    | "landmark"
    | "example"
    | "even"
    | "threes"
    | "odd"
    | "match"
    | "picked"
    | "wrong"
    | "blank";
  label?: string;
}

export const marked = (kind: Mark["kind"], cells: Cell[]): Mark[] =>
  cells.map(({ y, z, value }) => ({ y, z, value, kind }));

/** Cells whose values are kept back, as a range in reading order. */
interface Hidden {
  from: number;
  to: number;
  /** Where the range starts when the animation begins. */
  fromBefore?: number;
}

export interface NumberLine {
  analysis: Analysis;
  placed: Cut[];
  /** Every number below this is taken. */
  covered: number;
  coveredBefore?: number;
  /** Whether `covered` is known to be the mex. */
  gap?: boolean;
  /** Shades the odd or the even numbers past `top`. */
  parity?: { top: number; odd: boolean };
  /** A student's answer. */
  probe?: number;
}

export interface Board {
  bar: Bar;
  strip?: number;
  /** The position that the drawing leaves room for, so that squares stay put during a game. */
  room?: Move;
  cut?: Break | undefined;
  /** The groove that the knife is sliding from, and how far it has come. */
  slide?: { from: Break; share: number };
  /** How far the eaten piece has gone. */
  bite?: number;
  picked?: Break[];
  caption: string;
}

export interface Scene {
  table: LiveTable;
  shading: "values" | "quiet" | "cases";
  hidden?: Hidden | undefined;
  cell?: Bar | undefined;
  /** Whether a hidden `cell` shows a question mark. */
  asks?: boolean;
  /** The options that are lit in the table. */
  lit: Cut[];
  /** If given, options outside it are pale. */
  focus?: Set<Cut> | undefined;
  /** The options that light up one after another, and travel if they are on the number line. */
  moving?: Cut[];
  marks: Mark[];
  line?: NumberLine | undefined;
  /** What the pointer may pick, in any view. */
  choices: Break[];
  /** The option that is outlined when the pointer is on none. */
  shown?: Break | undefined;
  board(progress: number): Board;
}

export function isHidden({ table, hidden }: Scene, bar: Bar): boolean {
  return hidden !== undefined && table.order(bar) >= hidden.from && table.order(bar) < hidden.to;
}
