// What a reader has done. It is plain data, is never in a link, and can be saved and restored whole.

import type { Bar, Chocolate, Position, Span } from "../engine/records.ts";
import type { Texts } from "../settings/schema.ts";
import type { ModeName } from "../settings/vocabulary.ts";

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
  typed?: string | undefined;
  marked?: Chocolate[] | undefined;
  /** True while the feedback on it is showing. */
  checked?: boolean | undefined;
}

/** From the worst to the best. */
export const RESULTS = ["shown", "later", "first"] as const;

/** The work on one question. It is open until it has a `result`. */
export interface Attempt extends Draft {
  /** The numbers that are ticked off on the scratch line. */
  ticked?: number[] | undefined;
  /** How often it has been changed. Of two copies, the one with more edits has the newer draft. */
  edits?: number | undefined;
  result?: (typeof RESULTS)[number] | undefined;
  /** True once the right answer has been given, even after it was shown. */
  solved?: boolean | undefined;
  /** The first mistake, and the answer that had it. */
  mistake?: Mistake | undefined;
  wrongAnswer?: number | Chocolate[] | undefined;
}

/** One student's work on one set of questions. */
export interface SetWork {
  /** A random number that all its copies share. Only copies with the same id are merged. */
  id?: number | undefined;
  /** Once the student has started again: which round this is, and what the first one scored. */
  round?: { number: number; firstScore: number } | undefined;
  /** True if the student has pressed Hand in, with questions still open. */
  handedIn?: boolean | undefined;
  attempts: Record<number, Attempt>;
  /** The cell reached in Fill in. The other exercises keep their question in the setting `step`. */
  at?: number | undefined;
  /** True while the results are showing. */
  finished?: boolean | undefined;
  /** The score of the last `grundy-complete` event. */
  reported?: number | undefined;
  /** The step of "Show me why", while that is showing. */
  watching?: string | undefined;
}

/** A move or a cell that the reader gave in a lesson, or asked to be shown. */
export type Reply = Position & { shown?: boolean | undefined };

export interface Game {
  /** Names the starting position and the players, so that moves are never replayed in another game. */
  key: string;
  moves: Position[];
  hints: number;
}

export interface Work {
  /** The mode that the author opened, which stays on offer whatever the controls are. */
  home?: ModeName | undefined;
  /** The settings that each mode, or exercise, had when the reader left it. */
  left: Record<string, Texts>;
  /** The cells picked in Explore, up to the selected one, each with the zoom that Back restores. */
  trail: (Bar & { zoom?: Span | undefined })[];
  /** The answer to a cell that asks before it tells. */
  asked?: (Draft & { cell: Bar; revealed?: boolean | undefined }) | undefined;
  game?: Game | undefined;
  /** By the name of the step that asked. */
  replies: Record<string, Reply>;
  /** By the key that names the questions. */
  sets: Record<string, SetWork>;
}

export const NO_WORK: Work = { left: {}, trail: [], replies: {}, sets: {} };

export const roundOf = (set: SetWork): number => set.round?.number ?? 1;

/** True if anything in it has been marked, so that there is something to lose. */
export const hasProgress = (set: SetWork): boolean =>
  !!set.round || Object.values(set.attempts).some(({ result, mistake }) => result ?? mistake);

export const withSet = (work: Work, key: string, set: SetWork): Work => ({
  ...work,
  sets: { ...work.sets, [key]: set },
});
