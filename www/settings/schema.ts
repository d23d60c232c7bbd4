// Every setting: what a teacher sets and a link carries. Nothing that a reader has done is here.

import type { Bar, Chocolate, Span } from "../engine/records.ts";
import { limits } from "../engine/rules.ts";
import type { Highlight } from "./highlights.ts";
import { readHighlights, writeHighlights } from "./highlights.ts";
import { readQuestions, writeQuestions } from "./questions.ts";
import type { Reader } from "./readers.ts";
import {
  between,
  oneOf,
  readCell,
  readColouring,
  readExample,
  readLanguage,
  readStep,
  readSwitch,
  readZoom,
  someOf,
} from "./readers.ts";
import type { ColouringName, Control, ExampleName, ExerciseName, ModeName, Part } from "./vocabulary.ts";
import {
  CONTROLS,
  EXERCISE_NAMES,
  HIDEABLE,
  MODES,
  OPPONENTS,
  PARTS,
  STARTERS,
  type SWITCH,
  THEMES,
} from "./vocabulary.ts";

/**
 * What a setting belongs to, which says when it is put aside.
 * - `element`: never.
 * - `carried`: it goes along to a mode or exercise that is new, and stays behind in the one that is left.
 * - `mode`: each mode has its own. A new exercise starts with that of the last.
 * - `exercise`: each mode and each exercise has its own.
 * - `subject`: like `exercise`, and it also ends when the host picks another subject.
 */
export type Owner = "element" | "carried" | "mode" | "exercise" | "subject";

export interface Setting<Value> {
  /** `undefined` leaves the choice to the mode. */
  initial: Value;
  read: Reader<NonNullable<Value>>;
  /** By default, as a template literal would. */
  write?(value: NonNullable<Value>): string;
  owner: Owner;
  /** Whether it says what the screen is about. */
  picksSubject?: boolean;
  /** The mode that it is meant for, and opens if nothing else says what to open. */
  implies?: ModeName;
  /** Whether `example` makes it meaningless, since a lesson has its own. */
  yieldsToLesson?: boolean;
  /** Whether a link may give it more than once, and mean all of them. */
  isList?: boolean;
  /** Whether bad text is passed over without a message. */
  isLenient?: boolean;
}

const setting = <Value>(record: Setting<Value>): Setting<Value> => record;

const MAX_SEED = 2 ** 32 - 1;

/** In the order of reading: a setting may depend on those before it. */
const TABLE = {
  mode: setting<ModeName>({ initial: "explore", read: oneOf(MODES), owner: "element", picksSubject: true }),
  example: setting<ExampleName | undefined>({
    initial: undefined,
    read: readExample,
    owner: "mode",
    picksSubject: true,
  }),
  k: setting<number>({
    initial: 1,
    read: between(() => limits().k),
    owner: "carried",
    picksSubject: true,
    yieldsToLesson: true,
  }),
  "max-z": setting<number | undefined>({
    initial: undefined,
    read: between(() => ({ max: limits().z })),
    owner: "mode",
  }),
  cell: setting<Bar | undefined>({
    initial: undefined,
    read: readCell,
    write: ({ y, z }) => `${y},${z}`,
    owner: "mode",
    picksSubject: true,
    yieldsToLesson: true,
  }),
  step: setting<string | undefined>({ initial: undefined, read: readStep, owner: "subject" }),
  view: setting<ColouringName>({ initial: "values", read: readColouring, implies: "explore", owner: "mode" }),
  zoom: setting<Span | undefined>({
    initial: undefined,
    read: readZoom,
    write: (corners) => corners.flatMap(({ y, z }) => [y, z]).join(),
    owner: "subject",
  }),
  strip: setting<number | undefined>({
    initial: undefined,
    read: between(() => ({ max: limits().x })),
    implies: "play",
    owner: "mode",
  }),
  opponent: setting<(typeof OPPONENTS)[number]>({
    initial: "computer",
    read: oneOf(OPPONENTS),
    owner: "element",
  }),
  first: setting<(typeof STARTERS)[number]>({ initial: "you", read: oneOf(STARTERS), owner: "element" }),
  exercise: setting<ExerciseName>({
    initial: "options",
    read: oneOf(EXERCISE_NAMES),
    implies: "practice",
    owner: "element",
    picksSubject: true,
  }),
  seed: setting<number>({
    initial: 1,
    read: between(() => ({ max: MAX_SEED })),
    owner: "carried",
    picksSubject: true,
  }),
  questions: setting<Chocolate[] | undefined>({
    initial: undefined,
    read: readQuestions,
    write: writeQuestions,
    implies: "practice",
    isList: true,
    owner: "exercise",
    picksSubject: true,
  }),
  hide: setting<readonly (typeof HIDEABLE)[number][]>({
    initial: [],
    read: someOf(HIDEABLE),
    isList: true,
    write: (words) => words.join(" "),
    owner: "element",
  }),
  show: setting<readonly Part[]>({
    initial: [],
    read: someOf(PARTS),
    isList: true,
    write: (parts) => parts.join(" "),
    owner: "element",
  }),
  highlight: setting<Highlight[]>({
    initial: [],
    read: readHighlights,
    isList: true,
    write: writeHighlights,
    owner: "mode",
  }),
  theme: setting<(typeof THEMES)[number]>({ initial: "page", read: oneOf(THEMES), owner: "element" }),
  remember: setting<(typeof SWITCH)[number] | undefined>({
    initial: undefined,
    read: readSwitch,
    owner: "element",
  }),
  // Lenient, since hosts add `lang` themselves.
  lang: setting<string>({ initial: "en", read: readLanguage, owner: "element", isLenient: true }),
  controls: setting<readonly Control[]>({
    initial: CONTROLS,
    read: someOf(CONTROLS),
    isList: true,
    write: (words) => (words.length === CONTROLS.length ? "all" : words.join(" ") || "none"),
    owner: "element",
  }),
};

export type Name = keyof typeof TABLE;
export type Settings = { [Key in Name]: (typeof TABLE)[Key]["initial"] };
export type Texts = { [Key in Name]?: string };

/** The table again, typed so that a record is known to fit its own setting. */
export const SETTINGS: { [Key in Name]: Setting<Settings[Key]> } = TABLE;
export const NAMES = Object.keys(SETTINGS) as Name[];
export const DEFAULTS = Object.fromEntries(NAMES.map((name) => [name, SETTINGS[name].initial])) as Settings;

export const ownedBy = (...owners: Owner[]): Name[] =>
  NAMES.filter((name) => owners.includes(SETTINGS[name].owner));
