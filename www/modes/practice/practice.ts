// A set of questions. `step` is the number of the one on screen.

import { nothing } from "lit-html";
import type { Position } from "../../engine/records.ts";
import { sizeOf } from "../../engine/table.ts";
import { anyCellSteps } from "../../lessons/any-cell.ts";
import { button } from "../../parts/controls.ts";
import type { Action } from "../../state/actions.ts";
import type { Scene } from "../../views/scene.ts";
import type { Context, Mode, Screen } from "../mode.ts";
import { findStep, playerScreen } from "../player.ts";
import { act } from "./act.ts";
import { earlierWork } from "./earlier.ts";
import type { Asked } from "./exercises/exercise.ts";
import { pickerScreen } from "./picker.ts";
import { questionScreen } from "./question.ts";
import { results } from "./results.ts";
import { askedOf, type QuestionSet, setOf, withheld } from "./set.ts";
import { worksheet } from "./worksheet.ts";

function screen(context: Context): Screen {
  const { settings, passing } = context;
  if (passing.desk === "picker") return pickerScreen(context);
  const set = setOf(context);
  const asked = askedOf(settings, set);
  const shown = (set.work.watching && asked.attempt.result ? explanation : questionScreen)(
    context,
    set,
    asked,
  );
  // Whatever is on show, the answers to the questions that are still open stay out of it.
  const { hidden } = shown.scene;
  const also = withheld(set).map((index) => set.questions[index] as Position);
  const scene: Scene = hidden
    ? { ...shown.scene, hidden: { ...hidden, to: sizeOf(asked.table), also } }
    : shown.scene;
  const finished = set.work.finished ? results(context, set) : undefined;
  const sheet = passing.desk ? worksheet(context, set) : (earlierWork(context, set) ?? finished);
  const own = { ...shown, scene, zoom: settings.zoom, problems: set.problems };
  return sheet
    ? {
        ...own,
        ...sheet,
        place: "sheet",
        panel: nothing,
        more: undefined,
        scratch: undefined,
        typed: false,
        foot: undefined,
        cells: undefined,
        keys: {},
      }
    : own;
}

function explanation(context: Context, set: QuestionSet, { table, question }: Asked): Screen {
  const { t, send } = context;
  const steps = anyCellSteps(table, t, question);
  const { index } = findStep(steps, set.work.watching);
  const leave: Action = { type: "step", name: undefined };
  const label = t("practice.backToQuestion");
  // At the end the way out comes down to where the student has been pressing.
  const picker = index < steps.length - 1 ? button(label, () => send(leave), { kind: "quiet" }) : undefined;
  const player = playerScreen(context, steps, index, {
    place: "why",
    picker,
    onwards: { label, action: leave },
  });
  return { ...player, keys: { ...player.keys, Escape: leave } };
}

export const practice: Mode = { screen, act };
