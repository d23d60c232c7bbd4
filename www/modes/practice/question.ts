// The screen of one question: its picture, what is said about it, and the buttons.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Mark } from "../../drawing/views/scene.ts";
import type { Position } from "../../engine/records.ts";
import { cellAt } from "../../engine/table.ts";
import type { Action } from "../../state/actions.ts";
import type { ExerciseName } from "../../state/settings/vocabulary.ts";
import { EXERCISE_NAMES } from "../../state/settings/vocabulary.ts";
import { equation } from "../../text/notation.ts";
import { verdictClass } from "../grading.ts";
import { allows, type Context, type Screen } from "../mode.ts";
import { actions, answerBox, button, caption, heading, menu } from "../panel/controls.ts";
import { iconButton } from "../panel/icons.ts";
import { paragraph } from "../panel/words.ts";
import type { Asked, Prompt } from "./exercises/exercise.ts";
import { handOverFold } from "./saved-work.ts";
import { scratchLine } from "./scratch.ts";
import { attemptAt, isUngraded, openIndices, type QuestionSet } from "./set.ts";
import { teacherTools } from "./teacher.ts";

/** A prompt, with the words and buttons for its present state: waiting for another question, open, or answered. */
interface Posed extends Prompt {
  /** Feedback, the answer, or else what to do. */
  said: string[];
  verdict?: string;
  /** The quiet button that explains, or gives up. */
  help?: unknown;
  /** The box for a number with its button, or else the main buttons. */
  buttons?: unknown;
}

const press = ({ send }: Context, text: string, action: Action, kind: string): TemplateResult =>
  button(text, () => send(action), { kind });

/** The quiet line above a question: which exercise it is in, and how far on. */
function whereabouts(context: Context, { exercise, index }: QuestionSet, progress: string): TemplateResult {
  const { settings, t, send } = context;
  const choices = EXERCISE_NAMES.map((name) => [name, t(`exercise.${name}`)] as const);
  const pick = (name: ExerciseName): void =>
    send({ type: "open", mode: "practice", settings: { exercise: name } });
  const picker = allows(settings, "practice")
    ? menu(t("exercise.menu"), choices, settings.exercise, pick)
    : paragraph(t(`exercise.${settings.exercise}`));
  const previous =
    exercise.flow.canSkip && index > 0
      ? iconButton("back", t("practice.previous"), () => send({ type: "question", index: index - 1 }))
      : nothing;
  return html`<div class="whereabouts">${picker}${previous}${paragraph(progress, "subtitle")}</div>`;
}

export function questionScreen(context: Context, set: QuestionSet, asked: Asked): Screen {
  const { settings, t } = context;
  const { index, questions } = set;
  const { attempt, answered, needed } = asked;
  const { flow } = set.exercise;
  const pose = needed.length ? waiting : answering;
  const { said, verdict, help, buttons, ...prompt } = pose(context, set, asked);

  const progress = t(flow.counter, { number: index + 1, total: questions.length });
  const leave = flow.canSkip
    ? press(context, t("practice.skip"), onwards(set, false), "quiet last")
    : press(context, t("practice.results"), { type: "finish" }, "quiet last");
  const isDone = answered && !needed.length;

  return {
    ...prompt,
    toggles: true,
    topic: `${settings.exercise} ${index} ${attempt.checked}`,
    panel: html`${whereabouts(context, set, progress)}
      ${heading(prompt.title, { isQuestion: true })}
      ${caption(said, verdict)}
      ${prompt.hasAnswerBox ? scratchLine(context, asked) : nothing}
      ${actions(buttons, help, isDone ? nothing : leave)}
      ${paragraph(isUngraded(context, set) && t("course.practice"), "note")}`,
    more: [teacherTools(context, set), handOverFold(context, set)],
    spoken: attempt.checked ? said : [progress, prompt.title, ...said],
  };
}

/**
 * Goes to the next open question. After an answer it wraps round to earlier ones, so that none is left out by
 * accident.
 */
function onwards(set: QuestionSet, answered: boolean): Action {
  const open = openIndices(set);
  const goesRound = answered && set.work.reported === undefined;
  const index = open.find((other) => other > set.index) ?? (goesRound ? open[0] : undefined);
  return index === undefined ? { type: "finish" } : { type: "question", index };
}

/** A question that needs other questions' answers. Their cells are marked, with no values. */
function waiting(context: Context, { exercise, questions }: QuestionSet, asked: Asked): Posed {
  const { t } = context;
  const { needed } = asked;
  const count = needed.length;
  const [index = 0] = needed;
  const prompt = exercise.prompt(t, asked, undefined);
  const marks = needed.map(
    (other): Mark => ({ ...(questions[other] as Position), kind: "blank", label: `#${other + 1}` }),
  );
  return {
    ...prompt,
    scene: { ...prompt.scene, marks, lit: [], choices: [] },
    hasAnswerBox: false,
    said: [t("practice.needs", { count, numbers: { and: needed.map((other) => other + 1) } })],
    help: press(context, t("practice.concede", { count }), { type: "concede" }, "quiet"),
    buttons: press(context, t("practice.goTo", { number: index + 1 }), { type: "question", index }, "main"),
  };
}

function answering(context: Context, set: QuestionSet, asked: Asked): Posed {
  const { t, send } = context;
  const { exercise } = set;
  const { table, question, attempt, answered } = asked;
  const grading = attempt.checked ? exercise.grade(asked) : undefined;
  const prompt = exercise.prompt(t, asked, grading);
  const { instruction, explanation } = prompt;
  const feedback = grading?.feedback.map(t.message);
  const verdict = verdictClass(grading);
  const fact = (key: "hint.rightValue" | "practice.shown", cell: Position): string =>
    t(key, { equation: equation(cellAt(table, cell)) });
  const why = press(context, t("practice.explain"), { type: "reveal" }, "quiet");

  if (answered) {
    const next = onwards(set, true);
    const said = explanation
      ? [...(feedback ?? []), ...explanation]
      : [fact(attempt.solved ? "hint.rightValue" : "practice.shown", question)];
    const label = t(next.type === "finish" ? "practice.results" : "practice.next");
    if (explanation) return { ...prompt, said, verdict, buttons: press(context, label, next, "main") };
    // The box stays, so that a phone's keyboard does too.
    const answer = answerBox(t, send, attempt.typed, { label, action: next });
    return { ...prompt, said, verdict, help: why, buttons: answer };
  }

  const isUntried = !attempt.result && !attempt.mistake;
  // Where a right answer leads straight on, it is confirmed here, in place of the instruction.
  const before = !exercise.flow.canSkip && isUntried && attemptAt(set, set.index - 1).solved;
  const confirmed = before ? [fact("hint.rightValue", set.questions[set.index - 1] as Position)] : undefined;
  const reminder = attempt.result ? [fact("practice.shown", question)] : [];
  const open = {
    ...prompt,
    said: feedback ?? confirmed ?? [...reminder, instruction],
    verdict,
    help: attempt.mistake ? why : nothing,
  };
  if (!explanation) return { ...open, buttons: answerBox(t, send, attempt.typed) };
  // Away from Check, so that a double click on "Next question" cannot land on it.
  const none = exercise.allowsNone
    ? press(context, t("practice.none"), { type: "check", none: true }, "last")
    : nothing;
  return { ...open, buttons: [press(context, t("practice.check"), { type: "check" }, "main"), none] };
}
