// The entries of `cmi.interactions`, which a teacher sees in the course's reports: one for each question, in order.

import type { Chocolate } from "../../engine/records.ts";
import type { Item, QuestionSet } from "../../modes/practice/set.ts";
import { itemsOf, tableOfSet } from "../../modes/practice/set.ts";
import { writeQuestions } from "../../state/settings/questions.ts";
import type { Attempt } from "../../state/work.ts";
import type { Values } from "./session.ts";

/** SCORM 1.2's limit, in characters. */
const LONGEST_RESPONSE = 255;

/** Marks are sorted, so that a teacher can compare two answers. */
function written(answer: number | Chocolate[]): string {
  if (typeof answer === "number") return `${answer}`;
  const sorted = [...answer].sort(
    (one, other) => (one.x ?? 0) - (other.x ?? 0) || one.z - other.z || one.y - other.y,
  );
  const text = writeQuestions(sorted) || "none";
  return text.length > LONGEST_RESPONSE ? `${text.slice(0, LONGEST_RESPONSE - 3)}...` : text;
}

/** The first answer, since that is what the score counts. A wrong one from an earlier visit is no longer known. */
function outcomeOf({ result, mistake, wrongAnswer }: Attempt, solution: string): [string, string?] {
  if (result === "first") return ["correct", solution];
  if (mistake) return ["wrong", wrongAnswer === undefined ? undefined : written(wrongAnswer)];
  return result ? ["wrong", "shown"] : ["neutral", "skipped"];
}

/** The questions that the student has answered or gone past. `step` is the number of the one on screen. */
function reached(set: QuestionSet, step: string | undefined): Item[] {
  const { finished, handedIn } = set.work;
  const all = itemsOf(set);
  if (finished || handedIn) return all;
  const lastTried = all.findLast(({ attempt }) => attempt.result ?? attempt.mistake)?.index ?? -1;
  return all.filter(({ index }) => index <= lastTried || index + 1 < Number(step));
}

export function interactionsOf(set: QuestionSet, step: string | undefined): Values {
  const table = tableOfSet(set);
  const values: Values = {};
  for (const [place, { index, question, attempt }] of reached(set, step).entries()) {
    const { x, y, z } = question;
    const id = [`q${index + 1}`, x > 0 && `x${x}`, `y${y}`, `z${z}`];
    const solution = written(set.exercise.solution(table, question));
    const [result, response] = outcomeOf(attempt, solution);
    const entry = `cmi.interactions.${place}`;
    values[`${entry}.id`] = id.filter(Boolean).join("-");
    values[`${entry}.type`] = "fill-in";
    values[`${entry}.correct_responses.0.pattern`] = solution;
    if (response !== undefined) values[`${entry}.student_response`] = response;
    values[`${entry}.result`] = result;
  }
  return values;
}
