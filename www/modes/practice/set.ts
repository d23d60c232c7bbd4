// A set of questions, and how far a student has got with it.

import { type Position, sameBar } from "../../engine/records.ts";
import { lastRowFor } from "../../engine/rules.ts";
import { analyse, type Table, tableOf } from "../../engine/table.ts";
import type { State } from "../../state/state.ts";
import type { Attempt, SetWork } from "../../state/work.ts";
import { roundOf } from "../../state/work.ts";
import type { Asked, Exercise } from "./exercises/exercise.ts";
import { EXERCISES } from "./exercises/index.ts";
import type { Selection } from "./question-flow.ts";

export interface QuestionSet extends Selection {
  /** Names the questions in saved work, such as "value 1 (3,8),(10,17)". */
  key: string;
  exercise: Exercise;
  k: number;
  hidesTable: boolean;
  work: SetWork;
  /** The question on screen. */
  index: number;
}

export function setOf({ settings, work }: Pick<State, "settings" | "work">): QuestionSet {
  const { k } = settings;
  const exercise = EXERCISES[settings.exercise];
  const selection = exercise.flow.select(settings, exercise.series);
  const key = `${settings.exercise} ${k} ${selection.name}`;
  const own = work.sets[key] ?? { attempts: {} };
  return {
    ...selection,
    key,
    exercise,
    k,
    hidesTable: settings.hide.includes("table"),
    work: own,
    index: selection.indexIn(own),
  };
}

/** True in a course, for a later round or for other questions than the package's own. */
export const isUngraded = (
  { saving: { graded } }: Pick<State, "saving">,
  { key, work }: QuestionSet,
): boolean => !!graded && (key !== graded.key || roundOf(work) > graded.round);

/** A course takes a set as finished once no question is open. Before that, it is the student's choice. */
export const isHandedIn = (set: QuestionSet): boolean => !!set.work.handedIn || openIndices(set).length === 0;

export const attemptAt = ({ work }: QuestionSet, index: number): Attempt => work.attempts[index] ?? {};

/** A question, its index, and the work on it. */
export interface Item {
  index: number;
  question: Position;
  attempt: Attempt;
}

/** The questions that are asked. */
export const itemsOf = (set: QuestionSet): Item[] =>
  set.questions
    .map((question, index) => ({ index, question, attempt: attemptAt(set, index) }))
    .slice(set.first);

export function scoreOf(set: QuestionSet): { score: number; total: number; complete: boolean } {
  const results = itemsOf(set).map(({ attempt }) => attempt.result);
  return {
    score: results.filter((result) => result === "first").length,
    total: results.length,
    complete: !!set.work.finished || set.work.reported !== undefined || results.every(Boolean),
  };
}

/** The questions that have been neither answered nor shown. */
export const openIndices = (set: QuestionSet): number[] =>
  itemsOf(set).flatMap(({ index, attempt }) => (attempt.result ? [] : index));

/** The other open questions whose answers must be hidden in the table. */
export const withheld = (set: QuestionSet): number[] =>
  set.exercise.withholdsOtherAnswers ? openIndices(set).filter((index) => index !== set.index) : [];

export function askedOf(set: QuestionSet): Asked {
  const { flow, spareRows = 0 } = set.exercise;
  const question = set.questions[set.index] as Position;
  const table = tableOf(set.lastRow ?? lastRowFor(question) + spareRows, set.k);
  const attempt = attemptAt(set, set.index);
  const answered = flow.isAnswered(attempt);
  const { cuts } = analyse(table, question);
  const needed = withheld(set).filter((index) => cuts.some((cut) => sameBar(cut, set.questions[index])));
  return { table, question, attempt, answered, needed, hidesTable: set.hidesTable };
}

/** The smallest table that has every question. */
export const tableOfSet = ({ questions, k }: QuestionSet): Table =>
  tableOf(Math.max(...questions.map(lastRowFor)), k);
