// Steps through a lesson or a cell's argument. The mode that uses it says which step is showing.

import type { TemplateResult } from "lit-html";
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { KeyEntry } from "../drawing/views/scene.ts";
import type { Bar } from "../engine/records.ts";
import type { Table } from "../engine/table.ts";
import type { Action } from "../state/actions.ts";
import type { Problems } from "../state/settings/text.ts";
import type { Message, Say } from "../text/say.ts";
import { lettersIn } from "../text/say.ts";
import { anyCellSteps } from "./lessons/any-cell.ts";
import { MOVE_MS } from "./lessons/game.ts";
import type { Step } from "./lessons/steps.ts";
import type { Context, Screen } from "./mode.ts";
import { type Beside, button, caption, heading, keyList } from "./panel/controls.ts";
import { spokenGroups } from "./panel/groups.ts";
import { iconButton } from "./panel/icons.ts";
import { inThePaper } from "./panel/in-the-paper.ts";
import { words } from "./panel/words.ts";

const MOTION_MS = { least: 1100, perCut: 230, perCell: 130, most: 3800 };
/** About 150 words a minute, after a look at the picture. A Chinese or Japanese character counts as several letters. */
const READING = { leastMs: 2000, msPerLetter: 70, lettersPerCharacter: 2.6 };

/** The lines that a figure keeps for a step's question, besides its caption. */
const ANSWER_LINES = 3;
const REPLY_LINES = 2;

type Named = Pick<Step, "name" | "formerNames">;

function indexOf(steps: Named[], step: string): number {
  if (step === "last") return steps.length - 1;
  if (/^\d+$/.test(step)) return Number(step) > steps.length ? -1 : Number(step) - 1;
  return steps.findIndex(({ name, formerNames }) => name === step || formerNames?.includes(step));
}

/** The index of a step given by name, by number from 1, or as `last`, and a problem if there is none. */
export function findStep(steps: Named[], step: string | undefined): { index: number; problems: Problems } {
  const index = step === undefined ? 0 : indexOf(steps, step);
  if (index >= 0) return { index, problems: {} };
  const names = steps.map(({ name }) => name).filter(Boolean);
  const reason: Message = ["problem.noSuchStep", { steps: steps.length, names: { or: [...names, "last"] } }];
  return { index: 0, problems: { step: { given: step ?? "", reason } } };
}

function motionOf({ scene }: Step): number {
  const { moving = [], hidden, board } = scene;
  if (board.played) return board.played.length * 2 * MOVE_MS;
  const uncovered = hidden?.fromBefore === undefined ? 0 : hidden.from - hidden.fromBefore;
  const wanted = MOTION_MS.least + MOTION_MS.perCut * moving.length + MOTION_MS.perCell * uncovered;
  return Math.min(wanted, MOTION_MS.most);
}

const readingTime = ({ caption, aside = "" }: Step): number =>
  READING.leastMs + lettersIn(caption + aside, READING.lettersPerCharacter) * READING.msPerLetter;

const asks = ({ question, answered }: Step): boolean => !!(question ?? answered);

/** The action that shows step number `to`, if there is one. Only going forwards by one, or Auto, has any motion. */
function going(steps: Step[], from: number, to: number, auto = false): Action | undefined {
  const step = steps[to];
  if (!step) return undefined;
  const motionMs = auto || to === from + 1 ? motionOf(step) : 0;
  const goesOn = auto && to < steps.length - 1 && !asks(step);
  return { type: "step", name: step.name, motionMs, lesson: { isPlaying: goesOn } };
}

export interface Framing extends Beside {
  /** Under the caption: a way to be shown the reply. */
  help?: unknown;
  /** What Next does in place of going on, such as checking an answer that has been typed. */
  beforeNext?: Action | undefined;
  /** Where the last step leads. By default, back to the first. */
  onwards?: { label: string; action: Action } | undefined;
  /** A class for the caption. */
  mood?: string;
}

function controls(context: Context, steps: Step[], index: number, framing: Framing): TemplateResult {
  const { t, send, lesson } = context;
  const isLast = index === steps.length - 1;
  const go = (to: number, auto = false): void => send(going(steps, index, to, auto) as Action);
  const counter = { step: index + 1, steps: steps.length };

  // Auto starts with the present step, so that no caption is skipped, unless it would only stop there again.
  const autoFrom = isLast ? 0 : index + Number(asks(steps[index] as Step));
  const toggle = (): void =>
    lesson.isPlaying ? send({ type: "show", lesson: { isPlaying: false } }) : go(autoFrom, true);
  const auto = button(t(lesson.isPlaying ? "player.pause" : "player.auto"), toggle, { kind: "auto quiet" });
  const { beforeNext, onwards } = framing;
  const next = isLast
    ? button(onwards?.label ?? t("player.again"), () => (onwards ? send(onwards.action) : go(0)), {
        kind: "step main",
      })
    : button(t("player.next"), () => (beforeNext ? send(beforeNext) : go(index + 1)), {
        kind: "step main repeats",
      });
  const slide = (event: Event): void => go(Number((event.target as HTMLInputElement).value) - 1);

  return html`${iconButton("back", t("player.back"), () => go(index - 1), "step repeats", index === 0)}${auto}
    <span class="progress" .style=${`--steps:${counter.steps};--step:${counter.step}`}>
      <span class="counter" aria-hidden="true" ${words(t("player.counter", counter))}></span>
      <input type="range" min="1" max=${counter.steps} .value=${live(`${counter.step}`)} @input=${slide}
        aria-label=${t("player.steps")} aria-valuetext=${t("player.counter", counter)}>
    </span>${next}`;
}

const keyOf = (t: Say, { key, scene }: Step): KeyEntry[] =>
  key ?? (scene.marks.some(({ kind }) => kind === "context") ? [["context", t("key.context")]] : []);

/** A step's paragraphs, with an empty one for each line that its answer takes. */
function wordsOf(t: Say, step: Step): string[] {
  const { caption, aside, answered, question } = step;
  const blanks = Array<string>((answered ? ANSWER_LINES : 0) + (question ? REPLY_LINES : 0)).fill("");
  return [caption, ...(aside ? [aside] : []), ...keyOf(t, step).map(([, text]) => text), ...blanks];
}

export function playerScreen(context: Context, steps: Step[], index: number, framing: Framing): Screen {
  const { t, lesson } = context;
  const step = steps[index] as Step;
  const { name, scene, analysis, title, aside } = step;
  const last = steps.length - 1;
  const go = (to: number, auto = false): Action | undefined => going(steps, index, to, auto);
  const key = keyOf(t, step);
  // The picture has the three groups in colour. Whoever cannot see it is given their lists.
  const lists = analysis && index === 0 ? spokenGroups(t, analysis) : [];
  const next = lesson.isPlaying && go(index + 1, true);

  return {
    picture: step.picture,
    keepsLine: step.picture !== "board" && steps.some((other) => other.scene.line && !other.scene.board.xor),
    scene,
    title,
    key,
    step: { name, number: index + 1, total: steps.length },
    captions: steps.map((other) => wordsOf(t, other)),
    topic: `${steps[0]?.title} ${index}`,
    panel: html`${heading(title, framing)}
      ${caption([step.caption, aside], framing.mood)}${framing.help}${keyList(key)}${inThePaper(t, steps.slice(0, index), step)}`,
    foot: controls(context, steps, index, framing),
    spoken: [
      t("player.spoken", { step: index + 1, steps: steps.length }),
      step.caption,
      aside ?? "",
      ...lists,
    ],
    // Page Up and Page Down are what clickers send. At either end they are left to a host's slides.
    keys: {
      ArrowLeft: go(index - 1) ?? "ignore",
      ArrowRight: go(index + 1) ?? "ignore",
      PageUp: go(index - 1),
      PageDown: framing.beforeNext ?? go(index + 1),
      Home: go(0),
      End: go(last),
    },
    auto: next ? { waitMs: readingTime(step), action: next } : undefined,
  };
}

/** The argument for a cell, at the step `name`. `label` is on the buttons that close it. */
export function argumentScreen(
  context: Context,
  table: Table,
  cell: Bar,
  name: string | undefined,
  label: string,
): Screen {
  const steps = anyCellSteps(table, context.t, cell);
  const { index, problems } = findStep(steps, name);
  const leave: Action = { type: "step", name: undefined };
  // At the end the way out comes down to where the reader has been pressing. A figure has nothing to close to.
  const isLast = index === steps.length - 1;
  const picker = isLast ? undefined : button(label, () => context.send(leave), { kind: "quiet" });
  const { mode, show } = context.settings;
  const onwards = mode === "explore" && show.includes("steps") ? undefined : { label, action: leave };
  const player = playerScreen(context, steps, index, { picker, onwards });
  return { ...player, problems, keys: { ...player.keys, Escape: leave } };
}
