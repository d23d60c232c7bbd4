// Each answer as an entry of `cmi.interactions`, which a teacher sees in the course's reports.

import type { Position } from "../engine/records.ts";
import type { QuestionSet } from "../modes/practice/set.ts";
import { writeQuestions } from "../settings/questions.ts";
import { runOf } from "../state/merge.ts";
import type { GrundyEvents } from "../types.ts";
import type { Values } from "./scorm.ts";

/** SCORM 1.2 allows no more characters in a response. */
const LONGEST_RESPONSE = 255;

/** The values for entry number `index`. Its id names the question and its cell, as in "q2-y3-z8" or "q2-y3-z8-run2". */
export function interaction(
  index: number,
  set: QuestionSet,
  detail: GrundyEvents["grundy-answer"]["detail"],
): Values {
  const { question, answer, correct } = detail;
  const { x, y, z } = set.questions[question - 1] as Position;
  const id = [`q${question}`, x > 0 && `x${x}`, `y${y}`, `z${z}`, set.work.run && `run${runOf(set.work)}`];
  const response = typeof answer === "number" ? `${answer}` : writeQuestions(answer) || "none";
  const entry = `cmi.interactions.${index}`;
  return {
    [`${entry}.id`]: id.filter(Boolean).join("-"),
    [`${entry}.type`]: "fill-in",
    [`${entry}.student_response`]:
      response.length > LONGEST_RESPONSE ? `${response.slice(0, LONGEST_RESPONSE - 3)}...` : response,
    [`${entry}.result`]: correct ? "correct" : "wrong",
  };
}
