// Mark every bar that one cut leaves. On screen this is Cuts.

import type { Mark, Scene } from "../../../drawing/views/scene.ts";
import { sceneOf } from "../../../drawing/views/scene.ts";
import type { Bar } from "../../../engine/records.ts";
import { sameBar } from "../../../engine/records.ts";
import { lastRowFor, shapeOf } from "../../../engine/rules.ts";
import { analyse, markOptions, tableOf } from "../../../engine/table.ts";
import { cellsBetween } from "../cells-between.ts";
import { LIST } from "../question-flow.ts";
import type { Exercise, Page, Printing } from "./exercise.ts";

/** How long the options of a cell take to light up, one after another. */
const LIGHTING_MS = 3500;
/** A spare row gives a wrong mark somewhere to go. */
const SPARE_ROWS = 1;

function page({ questions, table: { k } }: Printing, solved: boolean): Page {
  const tables = questions.map((cell) => {
    const table = tableOf(lastRowFor(cell) + SPARE_ROWS, k);
    const lit = solved ? analyse(table, cell).cuts : [];
    return sceneOf(table, { cell, hidden: { from: 0 }, lit });
  });
  return { tables };
}

export const options: Exercise = {
  series: "Options",
  flow: LIST,
  spareRows: SPARE_ROWS,
  shows: { motionMs: LIGHTING_MS },
  marksOf({ table, question }, action) {
    const draggedOver = (from: Bar, to: Bar): Bar[] =>
      cellsBetween(table, from, to).filter((bar) => !sameBar(bar, question));
    if (action.type === "select") return draggedOver(action.bar, action.bar);
    return action.type === "markRange" ? draggedOver(action.from, action.to) : undefined;
  },
  mark({ table, question, attempt: { marked = [] } }) {
    const count = analyse(table, question).cuts.length;
    if (count && !marked.length) return { feedback: [["practice.needCells"]] };
    const verdict = markOptions(table, question, marked);
    if (verdict.kind === "notSmaller" || verdict.kind === "twoCuts") {
      const mistake = verdict.kind === "twoCuts" ? "two-cuts" : "not-smaller";
      return { correct: false, mistake, wrong: verdict.bar, feedback: [[`hint.${verdict.kind}`, verdict]] };
    }
    if (verdict.kind !== "missedCut") return { correct: true, feedback: [["hint.rightOptions", { count }]] };
    const { group, whole, missing } = verdict;
    return {
      correct: false,
      mistake: "missed-cut",
      feedback: [
        ["hint.missing", { count: missing }],
        [whole ? `hint.leftOut.${group}` : `hint.more.${group}`],
      ],
    };
  },
  solution: (table, question) => analyse(table, question).cuts,
  prompt(t, { table, question, attempt, answered }, marking) {
    const { cuts } = analyse(table, question);
    const mark = ({ y, z }: Bar): Mark =>
      sameBar(marking?.wrong, { y, z }) ? { y, z, kind: "wrong" } : { y, z, kind: "picked", label: "✓" };
    const picture: Partial<Scene> = answered
      ? { lit: cuts, moving: cuts }
      : { marks: attempt.marked?.map(mark) ?? [] };
    return {
      scene: sceneOf(table, { cell: question, hidden: { from: 0 }, ...picture }),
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
