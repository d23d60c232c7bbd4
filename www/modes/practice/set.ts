// A set of questions, and how far a student has got with it.

import { type Position, sameBar } from "../../engine/records.ts";
import { limits, seededQuestions } from "../../engine/rules.ts";
import { analyse, tableOf } from "../../engine/table.ts";
import type { Settings } from "../../settings/schema.ts";
import { type Problems, spell } from "../../settings/text.ts";
import { hasProgress } from "../../state/merge.ts";
import type { Attempt, SetWork } from "../../state/work.ts";
import { clamp } from "../../views/shapes.ts";
import type { Given } from "../mode.ts";
import { findStep } from "../player.ts";
import type { Asked, Exercise } from "./exercises/exercise.ts";
import { EXERCISES } from "./exercises/index.ts";

const DEFAULT_FILL_TO = 7;

export interface QuestionSet {
  /** Names the questions, so that work on other sets is kept apart. Saved work has it too. */
  key: string;
  exercise: Exercise;
  questions: Position[];
  /** The first question that counts. A link may start the triangle part of the way down. */
  first: number;
  /** The question on screen. */
  index: number;
  fillTo: number;
  work: SetWork;
  problems: Problems;
}

export function setOf({ settings, work }: Pick<Given, "settings" | "work">): QuestionSet {
  const { seed, k, cell, step, "max-z": maxZ = DEFAULT_FILL_TO } = settings;
  const exercise = EXERCISES[settings.exercise];
  const { isTriangle, series } = exercise;
  const limit = limits().practice;
  const fillTo = maxZ > limit ? DEFAULT_FILL_TO : maxZ;
  const questions =
    settings.questions?.map(({ x = 0, y, z }) => ({ x, y, z })) ?? seededQuestions(series, seed, k, fillTo);
  const { index, problems } = findStep(
    questions.map(() => ({ name: "" })),
    step,
  );
  if (isTriangle && maxZ > limit)
    problems["max-z"] = { given: `${maxZ}`, reason: ["problem.fillTooLarge", { limit }] };
  if (cell) problems.cell = { given: spell("cell", cell), reason: ["problem.cellInPractice"] };

  const which = isTriangle ? `${fillTo} ${index}` : spell("questions", settings.questions) || seed;
  const key = `${settings.exercise} ${k} ${which}`;
  const own = work.sets[key] ?? { attempts: {} };
  const at = isTriangle ? clamp(own.at ?? index, index, questions.length - 1) : index;
  return { key, exercise, questions, first: isTriangle ? index : 0, index: at, fillTo, work: own, problems };
}

/** Whether the student has neither done anything on a set, nor chosen to start it afresh. */
export const isUntouched = (work: SetWork): boolean => work.id === undefined && !hasProgress(work);

export const attemptAt = ({ work }: QuestionSet, index: number): Attempt => work.attempts[index] ?? {};

/** The numbers, from 0, of the questions that count. */
export const indicesOf = ({ questions, first }: QuestionSet): number[] => [...questions.keys()].slice(first);

export function scoreOf(set: QuestionSet): { score: number; total: number; complete: boolean } {
  const results = indicesOf(set).map((index) => attemptAt(set, index).result);
  return {
    score: results.filter((result) => result === "first").length,
    total: results.length,
    complete: !!set.work.finished || set.work.reported !== undefined || results.every(Boolean),
  };
}

/** The questions that have been neither answered nor shown. */
export const openIndices = (set: QuestionSet): number[] =>
  indicesOf(set).filter((index) => !attemptAt(set, index).result);

/** The other open questions, where their answers are cells of the table. The triangle is hidden in order anyway. */
export const withheld = (set: QuestionSet): number[] =>
  set.exercise.withholds ? openIndices(set).filter((index) => index !== set.index) : [];

export function askedOf(settings: Settings, set: QuestionSet): Asked {
  const { isTriangle, spareRows = 0 } = set.exercise;
  const question = set.questions[set.index] as Position;
  const table = tableOf(isTriangle ? set.fillTo : question.z + spareRows, settings.k);
  const attempt = attemptAt(set, set.index);
  // In the triangle even a number that was shown has to be written in.
  const answered = !!attempt.solved || (attempt.result === "shown" && !isTriangle);
  const { cuts } = analyse(table, question);
  const needed = withheld(set).filter((index) => cuts.some((cut) => sameBar(cut, set.questions[index])));
  return { table, question, attempt, answered, needed };
}
