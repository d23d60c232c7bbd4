// The mode Examples, which plays one of the lessons.

import { html } from "lit-html";
import { memo } from "../engine/memo.ts";
import type { Bar, Position } from "../engine/records.ts";
import { type Table, tableKey, tableOf } from "../engine/table.ts";
import type { Action, Change } from "../state/actions.ts";
import type { Settings } from "../state/settings/schema.ts";
import type { Problems } from "../state/settings/text.ts";
import type { ExampleName, ModeName } from "../state/settings/vocabulary.ts";
import { EXAMPLES } from "../state/settings/vocabulary.ts";
import type { State } from "../state/state.ts";
import { translatorFor } from "../text/languages.ts";
import type { Say } from "../text/say.ts";
import { answering, attemptOn } from "./asking.ts";
import { verdictClass } from "./grading.ts";
import { lessonList, lessonName, lessonTabs, openLesson } from "./lesson-list.ts";
import { MOVE_MS } from "./lessons/game.ts";
import { LESSONS } from "./lessons/index.ts";
import type { Lesson, Step } from "./lessons/steps.ts";
import { allows, type Context, type Mode, type Screen } from "./mode.ts";
import { answerBox, button, credit } from "./panel/controls.ts";
import type { PlayerOptions } from "./player.ts";
import { findStep, playerScreen } from "./player.ts";

interface LessonPosition {
  example: ExampleName;
  table: Table;
  steps: Step[];
  index: number;
  step: Step;
  problems: Problems;
}

/** An action and the screen after it both need the steps. */
const stepsOf = memo(
  (lesson: Lesson, table: Table, t: Say) => [lesson, tableKey(table), t],
  (lesson, table, t) => lesson.steps(table, t),
);

/** The lesson and the step that the settings name. */
export function lessonPosition(settings: Settings): LessonPosition {
  const { example = "intro", "max-z": maxZ = 0 } = settings;
  const lesson = LESSONS[example];
  const table = tableOf(Math.max(lesson.maxZ, maxZ), lesson.k ?? 1);
  const steps = stepsOf(lesson, table, translatorFor(settings.lang));
  const { index, problems } = findStep(steps, settings.step);
  return { example, table, steps, index, step: steps[index] as Step, problems };
}

type Answered = Pick<PlayerOptions, "answer" | "help" | "verdict" | "beforeNext"> & { step: Step };

/** Applies the reader's reply to a step that asks for a move or a cell. */
function withReply({ t, send, work }: Context, step: Step): Answered {
  if (!step.question) return { step };
  const given = work.replies[step.name];
  const { isRight, ...replied } = (given && step.question.respondTo(given)) ?? { isRight: undefined };
  const showMe = button(t("lesson.showReply"), () => send({ type: "reveal" }), { kind: "quiet" });
  return {
    step: { ...step, ...replied },
    verdict: verdictClass({ correct: isRight }),
    help: isRight ? undefined : html`<div>${showMe}</div>`,
  };
}

/** Applies the reader's answer to a step that asks for a value. */
function withValue({ t, send, work }: Context, table: Table, step: Step, answered: Step): Answered {
  const { scene, name } = step;
  const { typed, grading, revealed } = attemptOn(table, work, scene.cell as Bar);
  if (revealed) return { step: { ...answered, name }, verdict: "right" };
  const [caption = step.caption, aside] = grading?.feedback.map(t.message) ?? [];
  const cut = grading?.cut;
  return {
    step: { ...step, caption, aside, scene: { ...scene, displayedCut: cut, focus: cut && [cut] } },
    verdict: verdictClass(grading),
    answer: answerBox(t, send, typed),
    beforeNext: typed?.trim() && !grading ? { type: "check" } : undefined,
  };
}

/** Where a lesson's last step leads: to the next lesson, or else to Practice, as far as the controls allow. */
function onwardsFrom({ t, settings }: Context, example: ExampleName): PlayerOptions["onwards"] {
  const next = EXAMPLES[EXAMPLES.indexOf(example) + 1];
  if (next && allows(settings, "examples")) return { label: t("lesson.onwards"), action: openLesson(next) };
  if (!allows(settings, "practice")) return undefined;
  return { label: t("control.practice"), action: { type: "open", mode: "practice" } };
}

/** The links under a lesson's last step. */
function closingLinks({ t, send, settings }: Context, lesson: Lesson, { analysis }: Step): unknown[] {
  // With the lesson's k, whatever that mode was left with.
  const open = (text: string, mode: ModeName, fresh: Partial<Settings>): unknown =>
    allows(settings, mode)
      ? button(text, () => send({ type: "open", mode, settings: { ...fresh, k: lesson.k ?? 1 } }), {
          kind: "quiet",
        })
      : undefined;
  const cell = analysis && { y: analysis.y, z: analysis.z };
  return [
    cell && open(t("lesson.explore"), "explore", { cell, step: undefined }),
    lesson.leadsToPlay && open(t("lesson.toPlay"), "play", { cell: undefined, strip: undefined }),
    credit(t),
  ].filter(Boolean);
}

function screen(context: Context): Screen {
  const { t, send, settings, lesson, moving } = context;
  const { example, table, steps, index, step: unanswered, problems } = lessonPosition(settings);
  const { step, ...task } = unanswered.answered
    ? withValue(context, table, unanswered, unanswered.answered)
    : withReply(context, unanswered);
  const hasChoice = allows(settings, "examples");
  const list = (): void => send({ type: "show", lesson: { isListing: true, isPlaying: false } });
  const answeredSteps = steps.map((other) => (other === unanswered ? step : other));
  const player = playerScreen(context, answeredSteps, index, {
    ...task,
    picker: hasChoice ? button(t("lesson.list"), list, { kind: "to-lessons" }) : undefined,
    subtitle: hasChoice ? undefined : lessonName(t, example),
    onwards: onwardsFrom(context, example),
  });

  const wantsReply = !!task.help;
  const isChoosing = wantsReply && !moving;
  return {
    ...player,
    scene: step.question && !isChoosing ? { ...player.scene, choices: [] } : player.scene,
    tabs: hasChoice ? lessonTabs(context, example) : undefined,
    tabNames: hasChoice ? EXAMPLES.map((name) => lessonName(t, name)) : undefined,
    more: index === steps.length - 1 ? closingLinks(context, LESSONS[example], step) : undefined,
    problems,
    // Page Down, which a presenter's remote sends, shows the answer before it goes on.
    keys: wantsReply ? { ...player.keys, PageDown: { type: "reveal" } } : (player.keys ?? {}),
    cells: isChoosing ? "select" : undefined,
    cutAction: wantsReply && step.picture?.startsWith("board") ? "break" : undefined,
    hasAnswerBox: !!task.answer,
    ...(lesson.isListing && lessonList(context, example)),
  };
}

function act({ settings, work }: State, action: Action): Change | undefined {
  const { example, table, step } = lessonPosition(settings);
  const { question } = step;
  const reply = ({ x, y, z }: Position): Change | undefined => {
    const given = { x, y, z, shown: action.type === "reveal" };
    const motionMs = question?.respondTo(given).isRight ? MOVE_MS : 0;
    return { work: { replies: { ...work.replies, [step.name]: given } }, motionMs };
  };
  const strip = step.scene.board.strip ?? 0;
  switch (action.type) {
    case "step":
      // Clearing the replies makes a step ask again when the reader returns to it.
      return { settings: { example, step: action.name }, work: { replies: {}, asked: undefined } };
    case "zoom":
      // In a lesson a zoom belongs to a step, so the link has to name that.
      return { settings: { example, step: step.name, zoom: action.zoom } };
    case "select":
      return question && reply({ ...action.bar, x: strip });
    case "choose":
      return question && reply({ x: strip, ...action.choice });
    case "reveal":
      return question && reply(question.solution);
    default:
      return step.answered && answering(table, work, step.scene.cell as Bar, action);
  }
}

export const examples: Mode = { screen, act };
