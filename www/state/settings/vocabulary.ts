// The words that settings take. A new word needs a record elsewhere too, and the compiler says where.

export const MODES = ["explore", "examples", "play", "practice"] as const;
export const OPPONENTS = ["computer", "human"] as const;
export const STARTERS = ["you", "opponent"] as const;
export const HIDEABLE = ["value", "table", "formula"] as const;
export const THEMES = ["page", "auto", "light", "dark"] as const;
export const PARTS = ["table", "bar", "line", "steps"] as const;
export const SWITCH = ["on", "off"] as const;
export const CONTROLS = [...MODES, "settings", "share"] as const;

/** In the order of teaching. Their records are in lessons/index.ts. */
export const EXAMPLES = ["intro", "why", "nim", "patterns", "5.3", "5.4", "5.5", "5.6"] as const;

/** The values of k that each colouring works for. Their records are in modes/colourings.ts. */
const COLOURING_STAIRS = {
  values: "any k",
  cases: "k = 1",
  runs: "k = 1",
  equal: "any k",
  even: "any k",
  odd: "any k",
} as const satisfies Record<string, "any k" | "k = 1">;

/** What a teacher may list for each exercise. Their records are in modes/practice/exercises. */
export const EXERCISE_LISTS = {
  options: "cells",
  value: "cells",
  fill: "nothing",
  moves: "positions",
} as const satisfies Record<string, "cells" | "positions" | "nothing">;

export type ModeName = (typeof MODES)[number];
export type ExampleName = (typeof EXAMPLES)[number];
export type Part = (typeof PARTS)[number];
export type Control = (typeof CONTROLS)[number];
export type ColouringName = keyof typeof COLOURING_STAIRS;
export type ExerciseName = keyof typeof EXERCISE_LISTS;

export const COLOURING_NAMES = Object.keys(COLOURING_STAIRS) as ColouringName[];
export const EXERCISE_NAMES = Object.keys(EXERCISE_LISTS) as ExerciseName[];

export const hasColouring = (k: number, name: ColouringName): boolean =>
  k === 1 || COLOURING_STAIRS[name] === "any k";

/** `chosen`, with `word` added or taken out, in the order of `all`. */
export const toggled = <Word>(all: readonly Word[], chosen: readonly Word[], word: Word): Word[] =>
  all.filter((other) => chosen.includes(other) !== (other === word));
