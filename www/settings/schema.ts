// Every setting, and how its text is read. Attributes, links, fields and the share dialog all use this.
import { type Bar, engine } from "../engine/wasm.ts";
import { problems } from "../strings/problems.ts";

export const MODES = ["explore", "examples", "play", "practice"] as const;
export const EXAMPLES = ["intro", "5.3", "5.4", "5.5", "5.6"] as const;
export const VIEWS = ["values", "cases", "runs", "equal"] as const;
export const EXERCISES = ["options", "value", "fill", "moves"] as const;
const OPPONENTS = ["computer", "human"] as const;
export const STARTERS = ["you", "opponent"] as const;
export const CONTROLS = [...MODES, "settings", "share"] as const;
export const MAX_SEED = 2 ** 32 - 1;

export type ModeName = (typeof MODES)[number];
export type ExampleName = (typeof EXAMPLES)[number];
export type Exercise = (typeof EXERCISES)[number];
export type Control = (typeof CONTROLS)[number];

/** `undefined` leaves the choice to the mode. */
export interface Settings {
  mode: ModeName;
  example: ExampleName | undefined;
  k: number;
  "max-z": number | undefined;
  cell: Bar | undefined;
  step: string | undefined;
  view: (typeof VIEWS)[number];
  strip: number | undefined;
  opponent: (typeof OPPONENTS)[number];
  first: (typeof STARTERS)[number];
  exercise: Exercise;
  seed: number;
  theme: "auto" | "light" | "dark";
  controls: readonly Control[];
}

export type Name = keyof Settings;
export type Texts = { [Key in Name]?: string };

export const DEFAULTS: Settings = {
  mode: "explore",
  example: undefined,
  k: 1,
  "max-z": undefined,
  cell: undefined,
  step: undefined,
  view: "values",
  strip: undefined,
  opponent: "computer",
  first: "you",
  exercise: "options",
  seed: 1,
  theme: "auto",
  controls: CONTROLS,
};

export const NAMES = Object.keys(DEFAULTS) as Name[];

/** Reads tidied text, given the settings before it in NAMES. For bad text it calls `refuse` with the reason. */
type Reader<Value> = (
  text: string,
  refuse: (reason: string) => undefined,
  earlier: Settings,
) => Value | undefined;

function oneOf<Word extends string>(words: readonly Word[]): Reader<Word> {
  // A missing or extra plural s is forgiven: "value" for "values".
  const stem = (word: string): string => word.replace(/s$/, "");
  return (text, refuse) => words.find((word) => stem(word) === stem(text)) ?? refuse(problems.oneOf(words));
}

/** A whole number as people type one: 1024, +1024, 1,024, 1 024 or 1024.0. */
export function wholeNumber(text: string): number | undefined {
  const digits = /^\+?(\d+|[1-9]\d{0,2}(?:[, '_]\d{3})+)(?:[.,]0{1,2})?$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ""));
}

function between(range: () => { min?: number; max: number }): Reader<number> {
  return (text, refuse) => {
    const { min = 0, max } = range();
    const number = wholeNumber(text);
    return number !== undefined && number >= min && number <= max ? number : refuse(problems.whole(min, max));
  };
}

const readCell: Reader<Bar> = (text, refuse, { k }) => {
  const bare = text.replace(/^g(1r)?|[()[\]{}]/g, " ").trim();
  const match = /^(?:y ?[=:] ?)?(\d+)(?: ?[,;] ?| )(?:z ?[=:] ?)?(\d+)$/.exec(bare);
  if (!match) return refuse(problems.cellShape);
  const [y, z] = [Number(match[1]), Number(match[2])];
  const limit = engine().limits().z;
  const exists = (y: number, z: number): boolean => z <= limit && y <= engine().lastY(z, k);
  if (exists(y, z)) return { y, z };
  if (z > limit) return refuse(problems.cellTooLarge(limit));
  return refuse(problems.cellOutside(k, exists(z, y) ? { y: z, z: y } : { y: engine().lastY(z, k), z }));
};

const readControls: Reader<readonly Control[]> = (text, refuse) => {
  const words = text.split(/[ ,;|]+/).filter(Boolean);
  const known: readonly string[] = ["all", "none", ...CONTROLS];
  // The good words still count: a slip must not hand students the controls a teacher took away.
  if (!words.every((word) => known.includes(word))) refuse(problems.controls(CONTROLS));
  return CONTROLS.filter((control) => words.includes(control) || words.includes("all"));
};

export const READERS: { [Key in Name]: Reader<Settings[Key]> } = {
  mode: oneOf(MODES),
  example: (text, ...rest) =>
    oneOf(EXAMPLES)(text.replace(/^ex(ample|\.)?[ -]?|duction$/g, "").replace(/ ?[,_-] ?/, "."), ...rest),
  k: between(() => engine().limits().k),
  "max-z": between(() => ({ max: engine().limits().z })),
  cell: readCell,
  // Which steps exist depends on the lesson, so its mode checks this.
  step: (text, refuse) => (/^[a-z\d-]+$/.test(text) ? text : refuse(problems.stepShape)),
  view: (text, refuse, earlier) => {
    const view = oneOf(VIEWS)(text, refuse, earlier);
    return view && !hasView(earlier.k, view) ? refuse(problems.viewNeedsKOne) : view;
  },
  strip: between(() => ({ max: engine().limits().x })),
  opponent: oneOf(OPPONENTS),
  first: oneOf(STARTERS),
  exercise: oneOf(EXERCISES),
  seed: between(() => ({ max: MAX_SEED })),
  theme: oneOf(["auto", "light", "dark"] as const),
  controls: readControls,
};

export function hasView(k: number, view: Settings["view"]): boolean {
  return k === 1 || view === "values" || view === "equal";
}
