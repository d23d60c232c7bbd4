// The lessons.

import { html } from "lit-html";
import type { Move } from "../engine/records.ts";
import { type Table, tableOf } from "../engine/table.ts";
import { MOVE_MS, moveLeaving, moveTo, winningMoves } from "../lessons/game.ts";
import { LESSONS, stepsOfLesson } from "../lessons/index.ts";
import type { Lesson, Step } from "../lessons/script.ts";
import { withReply } from "../lessons/why.ts";
import { button, credit, menu } from "../parts/controls.ts";
import { writtenOut } from "../parts/groups.ts";
import type { Settings } from "../settings/schema.ts";
import type { Problems } from "../settings/text.ts";
import type { ExampleName } from "../settings/vocabulary.ts";
import { EXAMPLES } from "../settings/vocabulary.ts";
import type { Action, Change } from "../state/actions.ts";
import { sayIn } from "../text/languages.ts";
import type { Say } from "../text/say.ts";
import { allows, type Context, type Given, type Mode, type Screen } from "./mode.ts";
import { findStep, playerScreen } from "./player.ts";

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
  const { index, problems } = findStep(
    steps.map((step) => step.name),
    settings.step,
  );
  return { example, table, steps, index, step: steps[index] as Step, problems };
}

function screen(context: Context): Screen {
  const { t, send, settings, work, moving } = context;
  const { example, table, steps, index, step: asked, problems } = placeInLesson(settings, t);
  const step = withReply(table, t, asked, work.replies[asked.name]);
  const open = step.turn && !step.right;
  const isLast = index === steps.length - 1;
  const show = (example: ExampleName): void => send({ type: "set", settings: { example, ...FRESH } });
  const name = (example: ExampleName): string => LESSONS[example].name(t);

  const next = allows(settings, "examples") ? EXAMPLES[EXAMPLES.indexOf(example) + 1] : undefined;
  const onwards =
    LESSONS[example].leadsToPlay && allows(settings, "play")
      ? button(t("lesson.toPlay"), () => send({ type: "open", mode: "play" }), { kind: "quiet onwards" })
      : next && button(t("lesson.onwards"), () => show(next), { kind: "quiet onwards" });
  const { analysis } = step;
  const explore = (): void =>
    send({ type: "open", mode: "explore", settings: { ...FRESH, cell: step.scene.cell, k: 1 } });
  const choices = EXAMPLES.map((example) => [example, name(example)] as const);

  const screen = playerScreen(
    context,
    steps.map((other) => (other === asked ? step : other)),
    index,
    {
      place: example,
      picker: allows(settings, "examples") ? menu(t("lesson.menu"), choices, example, show) : undefined,
      subtitle: allows(settings, "examples") ? undefined : name(example),
      middle: open
        ? button(t("lesson.showReply"), () => send({ type: "reveal" }), { kind: "quiet" })
        : isLast
          ? onwards
          : undefined,
      mood: step.right === undefined ? "" : step.right ? "right" : "wrong",
      more: html`<div class="more">
      ${isLast && analysis ? writtenOut(t, analysis) : undefined}${credit(t)}
      ${isLast && analysis && allows(settings, "explore") ? button(t("lesson.explore"), explore, { kind: "quiet" }) : undefined}
    </div>`,
    },
  );
  const choosing = open && !moving;
  return {
    ...screen,
    scene: step.turn && !choosing ? { ...screen.scene, choices: [] } : screen.scene,
    // A zoom belongs to the step that it was made on.
    zoom: settings.step ? settings.zoom : undefined,
    problems,
    // A clicker shows the reply before it goes on.
    keys: open ? { ...screen.keys, PageDown: { type: "reveal" } } : (screen.keys ?? {}),
    cells: choosing ? "select" : undefined,
    knife: open ? { label: "break" } : undefined,
  };
}

function act({ settings, work }: Given, action: Action): Change | undefined {
  const { example, step } = placeInLesson(settings);
  const { turn } = step;
  const reply = (move: Move | undefined): Change | undefined => {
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
        work: { replies: {} },
        passing: { auto },
        motionMs,
      };
    }
    case "zoom":
      return { settings: { example, step: step.name, zoom: action.zoom } };
    case "select":
      return reply(turn && moveTo(turn, action.bar));
    case "choose":
      return reply(turn && moveLeaving(turn, action.choice));
    case "reveal":
      return reply(turn && winningMoves(turn)[0]);
    default:
      return undefined;
  }
}

export const examples: Mode = { screen, act };
