// Give the value of a hidden cell.

import type { Mark } from "../../../drawing/views/scene.ts";
import { sceneOf } from "../../../drawing/views/scene.ts";
import { analyse, cellAt, orderOf } from "../../../engine/table.ts";
import { equation, pair } from "../../../text/notation.ts";
import { gradeTyped } from "../../grading.ts";
import { QUESTION_LIST } from "../question-flow.ts";
import type { Exercise } from "./exercise.ts";

const letter = (index: number): string => String.fromCharCode("A".charCodeAt(0) + index);

export const value: Exercise = {
  series: "Value",
  flow: QUESTION_LIST,
  withholds: true,
  showWhy: "steps",
  grade: ({ table, question, attempt }) => gradeTyped(table, question, attempt.typed),
  solution: (table, question) => cellAt(table, question).value,
  // The table is filled in only as far as the cell, so that no pattern gives it away.
  prompt(t, { table, question, answered }, grading) {
    const hidden = { from: orderOf(table, question) + Number(answered) };
    const { cuts } = analyse(table, question);
    const shownCuts = answered || grading?.mistake ? cuts : [];
    const lit = grading?.cut ? [grading.cut] : shownCuts;
    return {
      scene: sceneOf(table, { cell: question, asks: true, hidden, lit, displayedCut: grading?.cut }),
      title: t("cell.question", { bar: question }),
      instruction: t("task.value"),
      typed: true,
    };
  },
  worksheet: {
    nameOf: letter,
    blank({ table, questions }) {
      const marks = questions.map(({ y, z }, index): Mark => ({ y, z, kind: "blank", label: letter(index) }));
      return {
        table: sceneOf(table, { marks, hidden: { from: 0, to: 0, also: questions } }),
        list: questions.map((cell) => `G${pair(cell)} =`),
      };
    },
    solved: ({ table, questions }) => ({ list: questions.map((cell) => equation(cellAt(table, cell))) }),
  },
};
