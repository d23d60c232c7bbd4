// Give the value of a hidden cell.

import type { Mark } from "../../../drawing/views/scene.ts";
import { onlyHidden, sceneOf } from "../../../drawing/views/scene.ts";
import { analyse, cellAt, orderOf } from "../../../engine/table.ts";
import { equation, pair } from "../../../text/notation.ts";
import { gradeTyped } from "../../grading.ts";
import { QUESTION_LIST } from "../question-flow.ts";
import type { Exercise } from "./exercise.ts";

const letter = (index: number): string => String.fromCharCode("A".charCodeAt(0) + index);

export const value: Exercise = {
  series: "Value",
  flow: QUESTION_LIST,
  withholdsOtherAnswers: true,
  showWhy: "steps",
  grade: ({ table, question, attempt }) => gradeTyped(table, question, attempt.typed),
  solution: (table, question) => cellAt(table, question).value,
  // The table is filled in only as far as the cell, so that no pattern gives it away.
  prompt(t, { table, question, answered }, grading) {
    const index = orderOf(table, question);
    const hidden = { from: answered ? index + 1 : index };
    const { cuts } = analyse(table, question);
    // If the student's number is an option's value, only that option is lit.
    const refutingCut = grading?.cut;
    const allOrNone = answered || grading?.mistake ? cuts : [];
    const lit = refutingCut ? [refutingCut] : allOrNone;
    return {
      scene: sceneOf(table, { cell: question, asks: true, hidden, lit, displayedCut: refutingCut }),
      title: t("cell.question", { bar: question }),
      instruction: t("task.value"),
      hasAnswerBox: true,
    };
  },
  worksheet: {
    nameOf: letter,
    blank({ table, questions }) {
      const marks = questions.map(({ y, z }, index): Mark => ({ y, z, kind: "blank", label: letter(index) }));
      return {
        table: sceneOf(table, { marks, hidden: onlyHidden(questions) }),
        list: questions.map((cell) => `G${pair(cell)} =`),
      };
    },
    solved: ({ table, questions }) => ({ list: questions.map((cell) => equation(cellAt(table, cell))) }),
  },
};
