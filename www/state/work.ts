// What a reader has done. It is plain data, and is never in a link.
// It is saved whole, so each type is written as the schema that checks it when it is read back.
// The names of the fields are part of the saved format, and so cannot change.

import * as v from "valibot";
import { limits } from "../engine/rules.ts";
import { MODES } from "./settings/vocabulary.ts";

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

/** The answer was shown, was right after a mistake, or was right at the first try. */
export const RESULTS_WORST_FIRST = ["shown", "later", "first"] as const;

const Finite = v.pipe(v.number(), v.finite());
export const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
/** A coordinate, index or score. The engine's largest limit serves as a ceiling, to refuse damaged work. */
const Count = v.pipe(
  Whole,
  v.check((count) => count <= limits().x),
);
/** The last moment that a Date can hold. */
const LATEST_TIME = 8.64e15;
/** Settings as a link writes them, such as `{ cell: "2,5" }`. */
const TextsShape = v.record(v.string(), v.string());
const Flag = v.optional(v.boolean());
const BAR = { y: Count, z: Count };
const POSITION = { ...BAR, x: Count };
const Marks = v.array(v.object({ ...BAR, x: v.exactOptional(Count) }));
const Corner = v.object({ y: Finite, z: Finite });
const Round = v.optional(v.object({ number: Count, firstScore: Count }));

/** An answer in progress. `checked` is true while the feedback on it is showing. */
const DRAFT = { typed: v.optional(v.string()), marked: v.optional(Marks), checked: Flag };

/** The work on one question. It is open until it has a `result`. */
const AttemptShape = v.object({
  ...DRAFT,
  /** The numbers that are ticked off on the scratch line. */
  ticked: v.optional(v.array(Count)),
  /** How often it has been changed. Of two copies, the one with more edits has the newer draft. */
  edits: v.optional(Whole),
  result: v.optional(v.picklist(RESULTS_WORST_FIRST)),
  /** True once the right answer has been given, even after it was shown. */
  solved: Flag,
  /** The first mistake, and the answer that had it. */
  mistake: v.optional(v.picklist(MISTAKES)),
  wrongAnswer: v.optional(v.union([Finite, Marks])),
});

/** One student's work on one set of questions. */
const SetFields = v.object({
  /** The `student` number of whoever began it. Only copies with the same id are merged. */
  id: v.optional(Finite),
  /** Once the student has started again: which round this is, and what the first one scored. */
  round: Round,
  /** True if the student has pressed Hand in, with questions still open. */
  handedIn: Flag,
  attempts: v.record(v.string(), AttemptShape),
  /** The index of the question reached in Fill in. The other exercises keep their question in the setting `step`. */
  at: v.optional(Count),
  /** True while the results are showing. */
  finished: Flag,
  /** The score of the last `grundy-complete` event. */
  reported: v.optional(Count),
  /** The step of "Show me why", while that is showing. */
  watching: v.optional(v.string()),
});

/** Earlier versions called a round a run. */
export const SetShape = v.pipe(
  v.object({ ...SetFields.entries, run: Round }),
  v.transform(({ run, round = run, ...set }): SetWork => ({ ...set, round })),
);

/** A saved copy of someone's work on a set. `savedAt` is in milliseconds since 1970. */
export const CopyShape = v.object({
  key: v.string(),
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_TIME)),
  set: SetShape,
});

/** `key` names the starting position and the players, so that moves are never replayed in another game. */
const GameShape = v.object({ key: v.string(), moves: v.array(v.object(POSITION)), hints: Count });

export const WorkShape = v.object({
  /** The mode that the author opened, which stays on offer whatever the controls are. */
  home: v.optional(v.picklist(MODES)),
  /** The settings that each mode, or exercise, had when the reader left it. */
  left: v.record(v.string(), TextsShape),
  /** The cells picked in Explore, up to the selected one, each with the zoom that Back restores. */
  trail: v.array(v.object({ ...BAR, zoom: v.optional(v.tuple([Corner, Corner])) })),
  /** With `hide=value`: the guess at the selected cell, whose value is hidden until then. */
  asked: v.optional(v.object({ ...DRAFT, cell: v.object(BAR), revealed: Flag })),
  game: v.optional(GameShape),
  /** The game that Restart or Set up replaced, with its settings, for Undo to bring back. */
  replacedGame: v.optional(v.object({ settings: TextsShape, game: GameShape })),
  /** The move or cell that the reader gave at each step of a lesson. `shown` is true if they asked to see it. */
  replies: v.record(v.string(), v.object({ ...POSITION, shown: Flag })),
  /** The work on each set, by a key made from its exercise, k and questions. */
  sets: v.record(v.string(), SetShape),
  /** A random number for the student at this tab. It becomes the `id` of each set that they begin. */
  student: v.optional(Finite),
  /** The ids of saved work that this student has said is not theirs. */
  declined: v.optional(v.array(Finite)),
  /** Opening a link anew may mean a new student. So earlier work moves here, and the reader is asked if it is theirs. */
  setAside: v.optional(v.array(CopyShape)),
  /** True if a teacher has chosen to print worksheets without their key. */
  withoutKey: Flag,
});

export type Mistake = (typeof MISTAKES)[number];
export type Attempt = v.InferOutput<typeof AttemptShape>;
export type SetWork = v.InferOutput<typeof SetFields>;
export type Work = v.InferOutput<typeof WorkShape>;
export type Copy = v.InferOutput<typeof CopyShape>;
export type Reply = Work["replies"][string];

export const NO_WORK: Work = { left: {}, trail: [], replies: {}, sets: {} };

export const roundOf = (set: SetWork): number => set.round?.number ?? 1;

/** True if an answer has been graded, in this round or an earlier one. */
export const hasProgress = (set: SetWork): boolean =>
  !!set.round || Object.values(set.attempts).some(({ result, mistake }) => result ?? mistake);

/** True if it has an answer, or marks that took some effort. */
export const isWorthKeeping = (set: SetWork): boolean =>
  hasProgress(set) || Object.values(set.attempts).some(({ marked, ticked }) => marked ?? ticked);

/** True if `copy` is the work of the student at this tab. */
export const isOwnCopy = ({ sets, student }: Work, { key, set }: Copy): boolean =>
  set.id === (sets[key]?.id ?? student);

export const withSet = (work: Work, key: string, set: SetWork): Work => ({
  ...work,
  sets: { ...work.sets, [key]: set },
});
