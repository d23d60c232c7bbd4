// Marks a number that was typed as a cell's value, and chooses the feedback. No feedback gives the value away.

import type { Bar, Cut, Move } from "../engine/records.ts";
import { analyse, markValue, type Table } from "../engine/table.ts";
import { readAnswer } from "../state/settings/typing.ts";
import type { Mistake } from "../state/work.ts";
import { equation, tinted } from "../text/notation.ts";
import type { Message } from "../text/say.ts";

/** The result of checking an answer. */
export interface Marking {
  /** Absent if there was nothing to mark, such as an empty box. That does not count as a mistake. */
  correct?: boolean;
  mistake?: Mistake;
  feedback: Message[];
  /** The number given. */
  number?: number;
  /** What the picture should point out. */
  cut?: Cut;
  wrong?: Bar;
  loses?: Move;
}

export function markTyped(table: Table, bar: Bar, typed = ""): Marking {
  const number = readAnswer(typed);
  if (typeof number !== "number") return { feedback: [number] };
  const verdict = markValue(table, bar, number);
  const cell = analyse(table, bar);
  if (verdict.kind === "taken") {
    const cut = cell.cuts[verdict.cut] as Cut;
    // The engine guesses which wrong rule was used. That may be chance, so the feedback puts it as a question.
    const habit: Message[] = verdict.habit ? [[`hint.leftOut.${cut.group}`]] : [];
    return {
      correct: false,
      mistake: "taken",
      number,
      cut,
      feedback: [["hint.taken", { value: tinted(number, cut.group), bar: cut }], ...habit],
    };
  }
  if (verdict.kind !== "skipped")
    return { correct: true, number, feedback: [["hint.rightValue", { equation: equation(cell) }]] };
  const largest = verdict.habit === "largestPlusOne";
  const habit: Message[] = verdict.habit ? [[largest ? "hint.largestPlusOne" : "hint.xor"]] : [];
  return {
    correct: false,
    mistake: largest ? "largest-plus-one" : "not-smallest",
    number,
    feedback: [["hint.notSmallest"], ...habit],
  };
}

export const verdictClass = (marking: { correct?: boolean | undefined } | undefined): string => {
  if (marking?.correct === undefined) return "";
  return marking.correct ? "right" : "wrong";
};
