// The two ways of going through questions: a list in which any can be skipped, and a whole table that is filled in
// order.

import { clamp } from "../../drawing/views/shapes.ts";
import type { Position } from "../../engine/records.ts";
import type { Series } from "../../engine/rules.ts";
import { limits, seededQuestions } from "../../engine/rules.ts";
import type { Settings } from "../../state/settings/schema.ts";
import type { Problems } from "../../state/settings/text.ts";
import { settingText } from "../../state/settings/text.ts";
import type { Attempt, SetWork } from "../../state/work.ts";
import { findStep } from "../player.ts";

const DEFAULT_LAST_ROW = 7;

/** The questions that some settings ask. */
export interface Selection {
  /** Identifies them among this exercise's sets: a seed, or the teacher's list. */
  name: string;
  questions: Position[];
  /** The index of the first question that is asked. In Fill in, the cells before it are given. */
  first: number;
  /** The set's number, if its questions come from one. */
  seed?: number | undefined;
  /** The table's last row, if that is the same for every question. */
  lastRow?: number;
  problems: Problems;
  /** The question on screen. */
  indexIn(work: SetWork): number;
}

export interface QuestionFlow {
  select(settings: Settings, series: Series): Selection;
  /** What to change so that this question is on screen. */
  goTo(index: number): { settings: Partial<Settings>; work: Partial<SetWork> };
  isAnswered(attempt: Attempt): boolean;
  /** If false, a right answer leads straight to the next question, and there is no Skip or Previous. */
  canSkip: boolean;
  counter: "practice.question" | "practice.cell";
}

/** In Practice, `step` is a question's number. */
const questionAt = (questions: Position[], step: string | undefined): ReturnType<typeof findStep> =>
  findStep(
    questions.map(() => ({ name: "" })),
    step,
  );

export const QUESTION_LIST: QuestionFlow = {
  select({ questions: own, seed, k, step }, series) {
    const questions = own?.map(({ x = 0, y, z }) => ({ x, y, z })) ?? seededQuestions(series, seed, k, 0);
    const { index, problems } = questionAt(questions, step);
    const name = own ? settingText("questions", own) : `${seed}`;
    return { name, questions, first: 0, seed: own ? undefined : seed, problems, indexIn: () => index };
  },
  goTo: (index) => ({ settings: { step: index ? `${index + 1}` : undefined }, work: {} }),
  isAnswered: ({ solved, result }) => !!solved || result === "shown",
  canSkip: true,
  counter: "practice.question",
};

/** `step` is the first cell that is asked, and those before it are given. So the student's place is in their work. */
export const WHOLE_TABLE: QuestionFlow = {
  select({ "max-z": maxZ = DEFAULT_LAST_ROW, k, step }, series) {
    const limit = limits().practice;
    const lastRow = maxZ > limit ? DEFAULT_LAST_ROW : maxZ;
    const questions = seededQuestions(series, 0, k, lastRow);
    const { index: first, problems } = questionAt(questions, step);
    if (maxZ > limit) problems["max-z"] = { given: `${maxZ}`, reason: ["problem.fillTooLarge", { limit }] };
    const indexIn = ({ at = first }: SetWork): number => clamp(at, first, questions.length - 1);
    return { name: `${lastRow} ${first}`, questions, first, lastRow, problems, indexIn };
  },
  goTo: (at) => ({ settings: {}, work: { at } }),
  // Even a number that was shown has to be written in.
  isAnswered: ({ solved }) => !!solved,
  canSkip: false,
  counter: "practice.cell",
};
