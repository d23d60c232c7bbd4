// The screen for one step of a lesson or of a cell's argument, with Back, Auto and Next.

import type { TemplateResult } from "lit-html";
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { LegendEntry } from "../drawing/views/scene.ts";
import type { Bar } from "../engine/records.ts";
import type { Table } from "../engine/table.ts";
import type { Action } from "../state/actions.ts";
import type { Problems } from "../state/settings/text.ts";
import type { Message, Say } from "../text/say.ts";
import { textLength } from "../text/say.ts";
import { anyCellSteps } from "./lessons/any-cell.ts";
import { MOVE_MS } from "./lessons/game.ts";
import type { Step } from "./lessons/steps.ts";
import type { Context, Screen } from "./mode.ts";
import { actions, button, caption, type HeadingExtras, heading, legendList } from "./panel/controls.ts";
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

function stepIndex(steps: Named[], step: string): number {
  if (step === "last") return steps.length - 1;
  if (/^\d+$/.test(step)) return Number(step) > steps.length ? -1 : Number(step) - 1;
  return steps.findIndex(({ name, formerNames }) => name === step || formerNames?.includes(step));
}

/** The index of a step given by name, by number from 1, or as `last`, and a problem if there is none. */
export function findStep(steps: Named[], step: string | undefined): { index: number; problems: Problems } {
  const index = step === undefined ? 0 : stepIndex(steps, step);
  if (index >= 0) return { index, problems: {} };
  const names = steps.map(({ name }) => name).filter(Boolean);
  const reason: Message = ["problem.noSuchStep", { steps: steps.length, names: { or: [...names, "last"] } }];
  return { index: 0, problems: { step: { given: step ?? "", reason } } };
}

function motionOf({ scene }: Step): number {
  const { moving = [], hidden, board } = scene;
  if (board.played) return board.played.length * 2 * MOVE_MS;
  const uncovered = hidden?.fromAtStart === undefined ? 0 : hidden.from - hidden.fromAtStart;
  const wanted = MOTION_MS.least + MOTION_MS.perCut * moving.length + MOTION_MS.perCell * uncovered;
  return Math.min(wanted, MOTION_MS.most);
}

const readingTime = ({ caption, aside = "" }: Step): number =>
  READING.leastMs + textLength(caption + aside, READING.lettersPerCharacter) * READING.msPerLetter;

const asksReader = ({ question, answered }: Step): boolean => !!(question ?? answered);

/** The action that goes from step `from` to step `to`, if that exists. Only Next and Auto animate. */
function goToStep(steps: Step[], from: number, to: number, auto = false): Action | undefined {
  const step = steps[to];
  if (!step) return undefined;
  const motionMs = auto || to === from + 1 ? motionOf(step) : 0;
  const goesOn = auto && to < steps.length - 1 && !asksReader(step);
  return { type: "step", name: step.name, motionMs, lesson: { isPlaying: goesOn } };
}

export interface PlayerOptions extends HeadingExtras {
  /** The box for a number, in a step that asks for one. */
  answer?: unknown;
  /** Under the caption: a way to be shown the reply. */
  help?: unknown;
  /** What Next does in place of going on, such as checking an answer that has been typed. */
  beforeNext?: Action | undefined;
  /** Where the last step leads. By default, back to the first. */
  onwards?: { label: string; action: Action } | undefined;
  /** A class for the caption. */
  verdict?: string;
}

function controls(context: Context, steps: Step[], index: number, options: PlayerOptions): TemplateResult {
  const { t, send, lesson } = context;
  const isLast = index === steps.length - 1;
  const go = (to: number, auto = false): void => send(goToStep(steps, index, to, auto) as Action);
  const counter = { step: index + 1, steps: steps.length };

  // Auto starts with the present step, so that no caption is skipped. It starts after a question, where it would only
  // stop again.
  const autoFrom = isLast ? 0 : index + Number(asksReader(steps[index] as Step));
  const toggle = (): void =>
    lesson.isPlaying ? send({ type: "show", lesson: { isPlaying: false } }) : go(autoFrom, true);
  const auto = button(t(lesson.isPlaying ? "player.pause" : "player.auto"), toggle, { kind: "auto quiet" });
  const { beforeNext, onwards } = options;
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

const stepLegend = (t: Say, { legend, scene }: Step): LegendEntry[] =>
  legend ?? (scene.marks.some(({ kind }) => kind === "context") ? [["context", t("key.context")]] : []);

/** A step's paragraphs, with an empty one for each line that its answer takes. */
function paragraphsOf(t: Say, step: Step): string[] {
  const { caption, aside, answered, question } = step;
  const blanks = Array<string>((answered ? ANSWER_LINES : 0) + (question ? REPLY_LINES : 0)).fill("");
  return [caption, ...(aside ? [aside] : []), ...stepLegend(t, step).map(([, text]) => text), ...blanks];
}

export function playerScreen(context: Context, steps: Step[], index: number, options: PlayerOptions): Screen {
  const { t, lesson } = context;
  const step = steps[index] as Step;
  const { name, scene, analysis, title, aside } = step;
  const last = steps.length - 1;
  const go = (to: number, auto = false): Action | undefined => goToStep(steps, index, to, auto);
  const legend = stepLegend(t, step);
  // The picture has the three groups in colour. Whoever cannot see it is given their lists.
  const lists = analysis && index === 0 ? spokenGroups(t, analysis) : [];
  const next = lesson.isPlaying && go(index + 1, true);
  const withTable = step.picture === "board-alone" && steps.find(({ picture }) => picture !== "board-alone");

  return {
    picture: step.picture,
    keepsLine: step.picture !== "board" && steps.some((other) => other.scene.line),
    scene,
    title,
    legend,
    step: { name, number: index + 1, total: steps.length },
    stepWithTable: withTable ? { scene: withTable.scene, picture: withTable.picture } : undefined,
    captions: steps.map((other) => paragraphsOf(t, other)),
    topic: `${steps[0]?.title} ${index}`,
    panel: html`${heading(title, { ...options, isQuestion: !!options.answer })}
      ${caption([step.caption, aside], options.verdict)}${options.answer && actions(options.answer)}${options.help}${legendList(legend)}${inThePaper(t, steps.slice(0, index), step)}`,
    foot: controls(context, steps, index, options),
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
      PageDown: options.beforeNext ?? go(index + 1),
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
  // At the last step, Close moves from the heading to the place of Next. A figure of steps has no Close.
  const isLast = index === steps.length - 1;
  const picker = isLast ? undefined : button(label, () => context.send(leave), { kind: "quiet" });
  const { mode, show } = context.settings;
  const onwards = mode === "explore" && show.includes("steps") ? undefined : { label, action: leave };
  const player = playerScreen(context, steps, index, { picker, onwards });
  return { ...player, problems, keys: { ...player.keys, Escape: leave } };
}
