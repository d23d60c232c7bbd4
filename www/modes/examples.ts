// The lessons.

import { html } from "lit-html";
import type { Bar, Position } from "../engine/records.ts";
import { type Table, tableOf } from "../engine/table.ts";
import { MOVE_MS, moveLeaving, moveTo, winningMoves } from "../lessons/game.ts";
import { LESSONS, stepsOfLesson } from "../lessons/index.ts";
import type { Lesson, Step } from "../lessons/script.ts";
import { withReply } from "../lessons/why.ts";
import { answerBox, button, credit } from "../parts/controls.ts";
import { writtenOut } from "../parts/groups.ts";
import type { Settings } from "../settings/schema.ts";
import type { Problems } from "../settings/text.ts";
import type { ExampleName, ModeName } from "../settings/vocabulary.ts";
import { EXAMPLES } from "../settings/vocabulary.ts";
import type { Action, Change } from "../state/actions.ts";
import { sayIn } from "../text/languages.ts";
import type { Say } from "../text/say.ts";
import { answering, attemptOn } from "./asking.ts";
import { lessonList, lessonName, lessonTabs, openLesson } from "./lesson-list.ts";
import { allows, type Context, type Given, type Mode, type Screen } from "./mode.ts";
import type { Framing } from "./player.ts";
import { findStep, playerScreen } from "./player.ts";
import { moodOf } from "./value-marking.ts";

/** These point into a lesson, and mean nothing outside it. */
const FRESH: Partial<Settings> = { step: undefined, zoom: undefined };

interface Bookmark {
  example: ExampleName;
  table: Table;
  steps: Step[];
  index: number;
  step: Step;
  problems: Problems;
}

/** Where the settings are in their lesson. */
export function placeInLesson(settings: Settings, t: Say = sayIn(settings.lang)): Bookmark {
  const { example = "intro", "max-z": maxZ = 0 } = settings;
  const lesson: Lesson = LESSONS[example];
  const table = tableOf(Math.max(lesson.maxZ, maxZ), 1);
  const steps = stepsOfLesson(lesson, table, t);
  const { index, problems } = findStep(steps, settings.step);
  return { example, table, steps, index, step: steps[index] as Step, problems };
}

/** A step as the reader's answer has left it, and what they answer with. */
function withAnswer(
  context: Context,
  table: Table,
  step: Step,
): Pick<Framing, "task" | "mood"> & { step: Step } {
  const { t, send, work } = context;
  const { answered, scene, turn, name } = step;
  if (turn) {
    const replied = withReply(table, t, step, work.replies[name]);
    const showMe = button(t("lesson.showReply"), () => send({ type: "reveal" }), { kind: "quiet" });
    const task = replied.right ? undefined : html`<div>${showMe}</div>`;
    return { step: replied, mood: moodOf({ correct: replied.right }), task };
  }
  if (!answered || !scene.cell) return { step };
  const { typed, marking, isRevealed } = attemptOn(table, work, scene.cell);
  if (isRevealed) return { step: { ...answered, name }, mood: "right" };
  const [caption = step.caption, aside] = marking?.feedback.map(t.message) ?? [];
  return {
    step: {
      ...step,
      caption,
      aside,
      scene: { ...scene, shown: marking?.cut, focus: marking?.cut && [marking.cut] },
    },
    mood: moodOf(marking),
    task: html`<div class="row">${answerBox(t, send, typed)}</div>`,
  };
}

/** Where a lesson's last step leads: to the next lesson, or else to Practice, as far as the controls allow. */
function onwardsFrom({ t, settings }: Context, example: ExampleName): Framing["onwards"] {
  const next = EXAMPLES[EXAMPLES.indexOf(example) + 1];
  if (next && allows(settings, "examples")) return { label: t("lesson.onwards"), action: openLesson(next) };
  if (!allows(settings, "practice")) return undefined;
  return { label: t("control.practice"), action: { type: "open", mode: "practice" } };
}

/** What a last step offers besides. */
function afterwards({ t, send, settings }: Context, lesson: Lesson, { analysis }: Step): unknown[] {
  const open = (text: string, mode: ModeName, fresh: Partial<Settings> = {}): unknown =>
    allows(settings, mode)
      ? button(text, () => send({ type: "open", mode, settings: fresh }), { kind: "quiet" })
      : undefined;
  return [
    analysis && writtenOut(t, analysis),
    analysis && open(t("lesson.explore"), "explore", { ...FRESH, cell: analysis, k: 1 }),
    lesson.leadsToPlay && open(t("lesson.toPlay"), "play"),
    credit(t),
  ].filter(Boolean);
}

function screen(context: Context): Screen {
  const { t, send, settings, passing, moving } = context;
  const { example, table, steps, index, step: unanswered, problems } = placeInLesson(settings, t);
  const { step, task, mood } = withAnswer(context, table, unanswered);
  const hasChoice = allows(settings, "examples");
  const name = lessonName(t, example);
  const list = (): void => send({ type: "show", passing: { isListing: true, auto: false } });
  const framing = {
    place: example,
    picker: hasChoice ? button(t("lesson.list"), list, { kind: "to-lessons" }) : undefined,
    subtitle: hasChoice ? undefined : name,
    onwards: onwardsFrom(context, example),
    task,
    mood: mood ?? "",
  };
  const told = steps.map((other) => (other === unanswered ? step : other));
  const player = playerScreen(context, told, index, framing);

  const wantsReply = !!step.turn && !!task;
  const isChoosing = wantsReply && !moving;
  return {
    ...player,
    scene: step.turn && !isChoosing ? { ...player.scene, choices: [] } : player.scene,
    tabs: hasChoice ? lessonTabs(context, example) : undefined,
    more: index === steps.length - 1 ? afterwards(context, LESSONS[example], step) : player.more,
    // A zoom belongs to the step that it was made on.
    zoom: settings.step ? settings.zoom : undefined,
    problems,
    // A clicker shows the reply before it goes on.
    keys: wantsReply ? { ...player.keys, PageDown: { type: "reveal" } } : (player.keys ?? {}),
    cells: isChoosing ? "select" : undefined,
    knife: wantsReply ? { label: "break" } : undefined,
    typed: !!step.answered,
    ...(passing.isListing && lessonList(context, example)),
  };
}

function act({ settings, work }: Given, action: Action): Change | undefined {
  const { example, table, step } = placeInLesson(settings);
  const { turn } = step;
  const reply = (move: (Position & { wins?: boolean }) | undefined): Change | undefined => {
    if (!move) return undefined;
    const { x, y, z } = move;
    return {
      work: { replies: { ...work.replies, [step.name]: { x, y, z, shown: action.type === "reveal" } } },
      motionMs: move.wins ? MOVE_MS : 0,
    };
  };
  switch (action.type) {
    case "step": {
      // A step that is come back to asks again.
      const { name, auto = false, motionMs } = action;
      return {
        settings: { example, step: name, zoom: undefined },
        work: { replies: {}, asked: undefined },
        passing: { auto },
        motionMs,
      };
    }
    case "zoom":
      return { settings: { example, step: step.name, zoom: action.zoom } };
    case "select":
      // A cell that no cut leaves is kept too, so that it gets an answer.
      return reply(turn && (moveTo(turn, action.bar) ?? { ...action.bar, x: turn.position.x }));
    case "choose":
      return reply(turn && moveLeaving(turn, action.choice));
    case "reveal":
      return reply(turn && winningMoves(turn)[0]);
    default:
      return step.answered && answering(table, work, step.scene.cell as Bar, action);
  }
}

export const examples: Mode = { screen, act };
