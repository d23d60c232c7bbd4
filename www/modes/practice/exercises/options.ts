// The exercise `options`, which is titled Cuts: the student marks every bar that one cut leaves.

import type { Mark, Scene } from "../../../drawing/views/scene.ts";
import { ALL_HIDDEN, sceneOf } from "../../../drawing/views/scene.ts";
import type { Bar } from "../../../engine/records.ts";
import { sameBar } from "../../../engine/records.ts";
import { lastRowFor, shapeOf } from "../../../engine/rules.ts";
import { analyse, gradeOptions, tableOf } from "../../../engine/table.ts";
import { cellsBetween } from "../cells-between.ts";
import { QUESTION_LIST } from "../question-flow.ts";
import type { Exercise, Page, Printing } from "./exercise.ts";

/** How long the options of a cell take to light up, one after another. */
const LIGHTING_MS = 3500;
/** A spare row gives a wrong mark somewhere to go. */
const SPARE_ROWS = 1;

function page({ questions, table: { k } }: Printing, solved: boolean): Page {
  const tables = questions.map((cell) => {
    const table = tableOf(lastRowFor(cell) + SPARE_ROWS, k);
    const lit = solved ? analyse(table, cell).cuts : [];
    return sceneOf(table, { cell, hidden: ALL_HIDDEN, lit });
  });
  return { tables };
}

export const options: Exercise = {
  series: "Options",
  flow: QUESTION_LIST,
  spareRows: SPARE_ROWS,
  showWhy: { motionMs: LIGHTING_MS },
  marksOf({ table, question }, action) {
    const markableBetween = (from: Bar, to: Bar): Bar[] =>
      cellsBetween(table, from, to).filter((bar) => !sameBar(bar, question));
    if (action.type === "select") return markableBetween(action.bar, action.bar);
    return action.type === "markRange" ? markableBetween(action.from, action.to) : undefined;
  },
  grade({ table, question, attempt: { marked = [] } }) {
    const count = analyse(table, question).cuts.length;
    if (count && !marked.length) return { feedback: [["practice.needCells"]] };
    const verdict = gradeOptions(table, question, marked);
    if (verdict.kind === "notSmaller" || verdict.kind === "twoCuts") {
      const mistake = verdict.kind === "twoCuts" ? "two-cuts" : "not-smaller";
      return {
        correct: false,
        mistake,
        wrongCell: verdict.bar,
        feedback: [[`hint.${verdict.kind}`, verdict]],
      };
    }
    if (verdict.kind === "missedCut") {
      const { group, whole: isWholeGroup, missing } = verdict;
      const where = isWholeGroup ? (`hint.leftOut.${group}` as const) : (`hint.more.${group}` as const);
      return {
        correct: false,
        mistake: "missed-cut",
        feedback: [["hint.missing", { count: missing }], [where]],
      };
    }
    return { correct: true, feedback: [["hint.rightOptions", { count }]] };
  },
  solution: (table, question) => analyse(table, question).cuts,
  prompt(t, { table, question, attempt, answered }, grading) {
    const { cuts } = analyse(table, question);
    const tickOrCross = ({ y, z }: Bar): Mark =>
      sameBar(grading?.wrongCell, { y, z }) ? { y, z, kind: "wrong" } : { y, z, kind: "picked", label: "✓" };
    const picture: Partial<Scene> = answered
      ? { lit: cuts, moving: cuts }
      : { marks: attempt.marked?.map(tickOrCross) ?? [] };
    return {
      scene: sceneOf(table, { cell: question, hidden: ALL_HIDDEN, ...picture }),
      title: t("task.options.title", { bar: question }),
      instruction: t("task.options"),
      explanation: [t(`task.options.answer.${shapeOf(table.k)}`)],
      cells: answered ? undefined : "mark",
    };
  },
  worksheet: {
    rule: "worksheet.cutRule",
    blank: (printing) => page(printing, false),
    solved: (printing) => page(printing, true),
  },
};
