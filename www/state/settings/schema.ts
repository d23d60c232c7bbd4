// Every setting: what a teacher sets and a link carries. Nothing that a reader has done is here.

import type { Bar, Chocolate, Span } from "../../engine/records.ts";
import { limits } from "../../engine/rules.ts";
import type { Highlight } from "./highlights.ts";
import { readHighlights, writeHighlights } from "./highlights.ts";
import { isInMode, PART_FACTS } from "./parts.ts";
import { readQuestions, writeQuestions } from "./questions.ts";
import type { Syntax } from "./readers.ts";
import {
  between,
  oneOf,
  readCell,
  readColouring,
  readLanguage,
  readStep,
  readZoom,
  respellExample,
  respellSwitch,
  someOf,
} from "./readers.ts";
import type { ColouringName, Control, ExampleName, ExerciseName, ModeName, Part } from "./vocabulary.ts";
import {
  COLOURING_NAMES,
  CONTROLS,
  EXAMPLES,
  EXERCISE_LISTS,
  EXERCISE_NAMES,
  HIDEABLE,
  MODES,
  OPPONENTS,
  PARTS,
  STARTERS,
  SWITCH,
  THEMES,
} from "./vocabulary.ts";

/**
 * How long a setting lasts as the reader moves about.
 * - `carried`: a mode that is opened for the first time inherits it, and then keeps its own, like `k`.
 * - `mode`: each mode has its own, like `cell`.
 * - `exercise`: each mode and each exercise has its own, like `questions`.
 * - `subject`: the same, and it is also cleared when the host sets another cell or lesson, like `step`.
 */
export type Lifetime = "carried" | "mode" | "exercise" | "subject";

/** What a set of settings opens. This decides which of them have an effect. */
export interface Situation {
  mode: ModeName;
  exercise: ExerciseName;
  hasCell: boolean;
  hasStep: boolean;
  hasQuestions: boolean;
  /** Empty for the whole app. */
  parts: readonly Part[];
  /** The opening mode, and any others that the controls lead to. */
  modes: ModeName[];
}

export interface Setting<Value> extends Syntax<NonNullable<Value>> {
  initial: Value;
  /** Turns a value into text. By default a list is joined with spaces. */
  write?(value: NonNullable<Value>): string;
  /** If absent, it lasts as long as the element, like `theme`. */
  lifetime?: Lifetime;
  /** True if it says what the screen is about, as `cell` does and `theme` does not. */
  picksSubject?: boolean;
  /** The mode that it opens when `mode` is not given. */
  implies?: ModeName;
  /** True if `example` overrules it, since a lesson has its own. */
  isOverriddenByLesson?: boolean;
  /** Whether it does anything in this situation. If not, its author is told, with the message `unused.NAME`. */
  hasEffect?(situation: Situation, value: NonNullable<Value>): boolean;
}

const setting = <Value>(record: Setting<Value>): Setting<Value> => record;
/** A setting that has no value until it is given one. */
const optional = <Value>(record: Omit<Setting<Value | undefined>, "initial">): Setting<Value | undefined> =>
  setting({ ...record, initial: undefined });

const MAX_SEED = 2 ** 32 - 1;

const showsTable = ({ parts }: Situation): boolean => parts.length === 0 || parts.includes("table");
const showsSteps = ({ hasStep, parts }: Situation): boolean => hasStep || parts.includes("steps");
const reaches =
  (mode: ModeName) =>
  ({ modes }: Situation): boolean =>
    modes.includes(mode);

function hidesAnything(situation: Situation, what: (typeof HIDEABLE)[number]): boolean {
  const asksMoves = situation.modes.includes("practice") && situation.exercise === "moves";
  if (what === "table") return asksMoves || situation.modes.includes("play");
  // A lesson always shows its values, which the author of such a link would not expect.
  return situation.modes.includes("explore") && (what === "formula" || situation.mode !== "examples");
}

const isHighlightShown = ({ parts }: Situation, { kind }: Highlight): boolean =>
  parts.length === 0 || parts.some((part) => PART_FACTS[part].highlights.includes(kind));

/** In the order of reading: a setting may depend on those before it. */
const TABLE = {
  mode: setting<ModeName>({
    initial: "explore",
    ...oneOf(MODES),
    picksSubject: true,
  }),
  example: optional<ExampleName>({
    ...oneOf(EXAMPLES, respellExample),
    lifetime: "mode",
    picksSubject: true,
  }),
  k: setting<number>({
    initial: 1,
    read: between(() => limits().k),
    lifetime: "carried",
    picksSubject: true,
    isOverriddenByLesson: true,
    hasEffect: ({ mode }) => mode !== "examples",
  }),
  "max-z": optional<number>({
    read: between(() => ({ max: limits().z })),
    lifetime: "mode",
    hasEffect: ({ mode, exercise }) => mode !== "practice" || exercise === "fill",
  }),
  cell: optional<Bar>({
    read: readCell,
    write: ({ y, z }) => `${y},${z}`,
    lifetime: "mode",
    picksSubject: true,
    isOverriddenByLesson: true,
    hasEffect: ({ mode }) => mode === "explore" || mode === "play",
  }),
  step: optional<string>({
    read: readStep,
    lifetime: "subject",
    hasEffect: ({ mode, hasCell }) => (mode === "explore" ? hasCell : mode !== "play"),
  }),
  view: setting<ColouringName>({
    initial: "values",
    read: readColouring,
    words: COLOURING_NAMES,
    implies: "explore",
    lifetime: "mode",
    hasEffect: (situation) => situation.mode === "explore" && showsTable(situation) && !showsSteps(situation),
  }),
  zoom: optional<Span>({
    read: readZoom,
    // A zoom made by hand has fractions of cells. A link rounds them.
    write: (corners) => corners.flatMap(({ y, z }) => [y, z].map(wholeCell)).join(),
    lifetime: "subject",
    hasEffect: (situation) => showsTable(situation) && (situation.mode !== "examples" || situation.hasStep),
  }),
  strip: optional<number>({
    read: between(() => ({ max: limits().x })),
    implies: "play",
    lifetime: "mode",
    hasEffect: ({ mode, parts }) => mode === "play" || (mode === "explore" && parts.includes("bar")),
  }),
  opponent: setting<(typeof OPPONENTS)[number]>({
    initial: "computer",
    ...oneOf(OPPONENTS),
    hasEffect: reaches("play"),
  }),
  first: setting<(typeof STARTERS)[number]>({
    initial: "you",
    ...oneOf(STARTERS),
    hasEffect: reaches("play"),
  }),
  exercise: setting<ExerciseName>({
    initial: "options",
    ...oneOf(EXERCISE_NAMES),
    implies: "practice",
    picksSubject: true,
    hasEffect: reaches("practice"),
  }),
  seed: setting<number>({
    initial: 1,
    read: between(() => ({ max: MAX_SEED })),
    lifetime: "carried",
    picksSubject: true,
    hasEffect: ({ mode, modes, exercise, hasQuestions }) =>
      mode === "practice"
        ? !hasQuestions && EXERCISE_LISTS[exercise] !== "nothing"
        : modes.includes("practice"),
  }),
  questions: optional<Chocolate[]>({
    read: readQuestions,
    write: writeQuestions,
    implies: "practice",
    isList: true,
    lifetime: "exercise",
    picksSubject: true,
    hasEffect: ({ mode }) => mode === "practice",
  }),
  hide: setting<readonly (typeof HIDEABLE)[number][]>({
    initial: [],
    ...someOf(HIDEABLE),
    hasEffect: (situation, words) => words.every((what) => hidesAnything(situation, what)),
  }),
  show: setting<readonly Part[]>({
    initial: [],
    ...someOf(PARTS),
    hasEffect: ({ mode }, parts) => parts.every((part) => isInMode(part, mode)),
  }),
  highlight: setting<Highlight[]>({
    initial: [],
    read: readHighlights,
    isList: true,
    write: writeHighlights,
    lifetime: "mode",
    hasEffect: (situation, items) => items.every((item) => isHighlightShown(situation, item)),
  }),
  theme: setting<(typeof THEMES)[number]>({ initial: "page", ...oneOf(THEMES) }),
  remember: optional<(typeof SWITCH)[number]>({
    ...oneOf(SWITCH, respellSwitch),
    hasEffect: (situation, value) => value === "off" || situation.modes.includes("practice"),
  }),
  // Its reader refuses nothing, since hosts add `lang` themselves.
  lang: setting<string>({ initial: "en", read: readLanguage }),
  controls: setting<readonly Control[]>({
    initial: CONTROLS,
    ...someOf(CONTROLS),
    write: (words) => (words.length === CONTROLS.length ? "all" : words.join(" ") || "none"),
  }),
};

function wholeCell(place: number): number {
  return Math.min(Math.max(Math.round(place), 0), limits().z);
}

export type Name = keyof typeof TABLE;
export type Settings = { [Key in Name]: (typeof TABLE)[Key]["initial"] };
export type Texts = { [Key in Name]?: string };

/** `TABLE`, typed so that `SETTINGS[name]` is known to go with `settings[name]`. */
export const SETTINGS: { [Key in Name]: Setting<Settings[Key]> } = TABLE;
export const NAMES = Object.keys(SETTINGS) as Name[];
export const DEFAULTS = Object.fromEntries(NAMES.map((name) => [name, SETTINGS[name].initial])) as Settings;

export const settingsLasting = (...lifetimes: Lifetime[]): Name[] =>
  NAMES.filter((name) => lifetimes.some((lifetime) => lifetime === SETTINGS[name].lifetime));

/** True for a figure in someone's prose, and false for the whole app. */
export const isFigure = ({ show, mode }: Settings): boolean => show.length > 0 && mode !== "practice";

/** The settings that a phrase in the host's prose may carry. */
export const PHRASE_SETTINGS = ["cell", "step", "highlight", "view", "zoom"] as const satisfies Name[];
