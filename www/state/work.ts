// What a reader has done. It is plain data, is never in a link, and can be saved and restored whole.

import type { Bar, Chocolate, Position } from "../engine/records.ts";
import type { Texts } from "../settings/schema.ts";
import type { ModeName } from "../settings/vocabulary.ts";

/** Saved work carries this. Raise it, and read the old shape too, whenever the shape changes. */
export const WORK_VERSION = 2;

/** Events and saved work use these names, and saved work uses their order: add only at the end. */
export const MISTAKES = [
  "taken",
  "not-smallest",
  "largest-plus-one",
  "not-smaller",
  "two-cuts",
  "missed-cut",
  "losing-move",
  "missed-move",
] as const;

export type Mistake = (typeof MISTAKES)[number];

/** What has been typed, or marked, for one question. */
export interface Draft {
  typed?: string;
  marked?: Chocolate[] | undefined;
  /** Whether the feedback on it is showing. */
  checked?: boolean;
}

/** From the least to the best. */
export const RESULTS = ["shown", "later", "first"] as const;

export interface Attempt extends Draft {
  /** The numbers that are ticked off on the scratch line. */
  ticked?: number[];
  /** Once set, it never changes. */
  result?: (typeof RESULTS)[number];
  /** Whether the right answer has been given, even after it was shown. */
  solved?: boolean;
  /** The first one made. */
  mistake?: Mistake | undefined;
}

/** One set of questions. */
export interface SetWork {
  /** A random number that all copies of one student's work on the set share. Only those are ever merged. */
  id?: number | undefined;
  /** From the second run on: its number, and the score of the first. */
  run?: { number: number; firstScore: number } | undefined;
  /** Whether the student has told a course that they have finished, with questions still open. */
  handedIn?: boolean | undefined;
  attempts: Record<number, Attempt>;
  /** The question reached in the triangle to fill. In other exercises that is the setting `step`. */
  at?: number | undefined;
  /** Whether the results are showing. */
  finished?: boolean;
  /** The score that was last announced as complete. */
  reported?: number | undefined;
  /** The step of "Show me why", while that is showing. */
  watching?: string | undefined;
}

/** A move in a lesson, which the reader made or asked to be shown. */
export type Reply = Position & { shown?: boolean };

export interface Work {
  /** The mode that the reader was put in, which is always there to go back to. */
  home?: ModeName | undefined;
  /** How each mode, or exercise, was left. */
  left: Record<string, Texts>;
  /** The cells that were left by following an option, and the one that this led to. */
  trail: Bar[];
  /** The answer to a cell that asks before it tells. */
  asked?: (Draft & { cell: Bar; revealed?: boolean }) | undefined;
  /** The moves since the start that `key` names. */
  game?: { key: string; moves: Position[]; hints: number };
  /** The reader's move at each step of a lesson that asks for one. */
  replies: Record<string, Reply>;
  /** By the key that names the questions. */
  sets: Record<string, SetWork>;
}

export const NO_WORK: Work = { left: {}, trail: [], replies: {}, sets: {} };
