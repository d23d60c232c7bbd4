// A teacher sets their own questions by clicking cells.

import { html, nothing } from "lit-html";
import { type Mark, sceneOf } from "../../drawing/views/scene.ts";
import type { Chocolate } from "../../engine/records.ts";
import { type Bar, sameChocolate } from "../../engine/records.ts";
import { lastRowFor, limits } from "../../engine/rules.ts";
import { tableOf } from "../../engine/table.ts";
import type { Change } from "../../state/actions.ts";
import { MOST_QUESTIONS } from "../../state/settings/questions.ts";
import type { State } from "../../state/state.ts";
import { pair } from "../../text/notation.ts";
import type { Context, Screen } from "../mode.ts";
import { button, heading } from "../panel/controls.ts";
import { field, fields } from "../panel/fields.ts";
import { paragraph } from "../panel/words.ts";
import { hasStrip } from "./exercises/index.ts";
import { questionsField } from "./question-list.ts";

const DEFAULT_STRIP = 5;

/** Adds a cell to the teacher's questions, or takes it out. */
export function picked({ settings, problems, practice }: State, { y, z }: Bar): Change {
  // A click would replace the list that is waiting to be mended.
  if (problems.questions) return {};
  const { questions = [], exercise } = settings;
  const question: Chocolate = hasStrip(exercise)
    ? { x: practice.pickedStrip ?? DEFAULT_STRIP, y, z }
    : { y, z };
  const others = questions.filter((other) => !sameChocolate(other, question));
  if (others.length === MOST_QUESTIONS) {
    return {
      messages: { notice: ["problem.questionsTooMany", { limit: MOST_QUESTIONS, cells: pair(question) }] },
    };
  }
  const next = others.length < questions.length ? others : [...others, question];
  return { settings: { questions: next.length ? next : undefined } };
}

export function pickerScreen(context: Context): Screen {
  const { settings, practice, t, send } = context;
  const { questions = [], exercise, k } = settings;
  const table = tableOf(Math.max(limits().practice, ...questions.map(lastRowFor)), k);
  const marks = questions.map(({ y, z }, index): Mark => ({ y, z, kind: "picked", label: `${index + 1}` }));
  const board = { bar: questions[questions.length - 1] ?? { y: 0, z: 0 }, followsPointer: true };
  const strip = field(context, "strip", t("field.strip"), {
    value: practice.pickedStrip ?? DEFAULT_STRIP,
    apply: (x = DEFAULT_STRIP) =>
      send({ type: "show", practice: { pickedStrip: x }, messages: { refused: undefined } }),
  });
  const title = t("picker.title");
  const count = t("picker.count", { count: questions.length });
  return {
    scene: sceneOf(table, { marks, board }),
    title,
    topic: "picker",
    panel: html`${heading(title, { subtitle: count })}${paragraph(t("picker.how", { limit: MOST_QUESTIONS }), "caption")}
      ${fields(hasStrip(exercise) ? strip : nothing, questionsField(context))}`,
    foot: button(t("picker.done"), () => send({ type: "show", practice: { teacherView: undefined } }), {
      kind: "main",
    }),
    spoken: [title, count],
    cells: "select",
    toggles: true,
  };
}
