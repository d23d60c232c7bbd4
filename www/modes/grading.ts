// Grades a number that was typed as a cell's value, and chooses the feedback. That never reveals the value.

import type { Bar, Cut, Move } from "../engine/records.ts";
import { analyse, gradeValue, type Table } from "../engine/table.ts";
import { readAnswer } from "../state/settings/typing.ts";
import type { Mistake } from "../state/work.ts";
import { equation, tinted } from "../text/notation.ts";
import type { Message } from "../text/say.ts";

/** The result of checking an answer. */
export interface Grading {
  /** Absent if there was nothing to grade, such as an empty box. That does not count as a mistake. */
  correct?: boolean;
  mistake?: Mistake;
  feedback: Message[];
  /** The number given. */
  number?: number;
  /** For the picture to point out: the cut that leaves the number given, a cell that is no option, or a losing move. */
  cut?: Cut;
  wrongCell?: Bar;
  losingMove?: Move;
}

export function gradeTyped(table: Table, bar: Bar, typed = ""): Grading {
  const numberOrMessage = readAnswer(typed);
  if (typeof numberOrMessage !== "number") return { feedback: [numberOrMessage] };
  const number = numberOrMessage;
  const cell = analyse(table, bar);
  // A verdict's `habit` is the wrong rule that would give this number. That may be chance, so its hint is a question.
  const verdict = gradeValue(table, bar, number);

  // An option already has this value.
  if (verdict.kind === "taken") {
    const cut = cell.cuts[verdict.cut] as Cut;
    const feedback: Message[] = [["hint.taken", { value: tinted(number, cut.group), bar: cut }]];
    if (verdict.habit) feedback.push([`hint.leftOut.${cut.group}`]);
    return { correct: false, mistake: "taken", number, cut, feedback };
  }
  // No option has this value, but the same is true of a smaller one.
  if (verdict.kind === "notSmallest") {
    const isLargestPlusOne = verdict.habit === "largestPlusOne";
    const feedback: Message[] = [["hint.notSmallest"]];
    if (verdict.habit) feedback.push([isLargestPlusOne ? "hint.largestPlusOne" : "hint.xor"]);
    return {
      correct: false,
      mistake: isLargestPlusOne ? "largest-plus-one" : "not-smallest",
      number,
      feedback,
    };
  }
  return { correct: true, number, feedback: [["hint.rightValue", { equation: equation(cell) }]] };
}

export const verdictClass = (grading: { correct?: boolean | undefined } | undefined): string => {
  if (grading?.correct === undefined) return "";
  return grading.correct ? "right" : "wrong";
};
