// Steps through a lesson. Its owner keeps the step, so that it can live in the address or not.

import type { TemplateResult } from "lit-html";
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { MOVE_MS } from "../lessons/game.ts";
import type { Step, Tag } from "../lessons/script.ts";
import { button, creditText, folded, heading, keyEntry } from "../parts/controls.ts";
import { spokenGroups } from "../parts/groups.ts";
import { iconButton } from "../parts/icons.ts";
import { mathematics, paragraph, words } from "../parts/words.ts";
import type { Problems } from "../settings/text.ts";
import type { Action } from "../state/actions.ts";
import { SET_NAMES } from "../text/notation.ts";
import type { Message, Say } from "../text/say.ts";
import { signsIn } from "../text/say.ts";
import type { Context, Screen } from "./mode.ts";

const MOTION_MS = { least: 1100, perCut: 230, perCell: 130, most: 3800 };
/** About 150 words a minute, after a look at the picture. A Chinese or Japanese character counts as several letters. */
const READING_MS = { least: 2000, perLetter: 70, perCharacter: 180 };

const ANSWER_LINES = 3;
const REPLY_LINES = 2;

type Named = Pick<Step, "name" | "formerNames">;

function indexOf(steps: Named[], step: string): number {
  const last = steps.length - 1;
  if (step === "last") return last;
  if (!/^\d+$/.test(step))
    return steps.findIndex(({ name, formerNames }) => name === step || formerNames?.includes(step));
  // A link may number the steps as they were before some were merged.
  const formerCount = steps.flatMap(({ name, formerNames = [] }) => [name, ...formerNames]).length;
  return Number(step) > formerCount ? -1 : Math.min(Number(step) - 1, last);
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

function readingTime({ caption, aside = "" }: Step): number {
  const { letters, characters } = signsIn(caption + aside);
  return READING_MS.least + letters * READING_MS.perLetter + characters * READING_MS.perCharacter;
}

/** The action that shows step number `to`, if there is one. Only going forwards by one, or Auto, has any motion. */
function going(steps: Step[], from: number, to: number, auto = false): Action | undefined {
  const step = steps[to];
  if (!step) return undefined;
  const motionMs = auto || to === from + 1 ? motionOf(step) : 0;
  const goesOn = auto && to < steps.length - 1 && !step.waits;
  return { type: "step", name: step.name, motionMs, auto: goesOn };
}

export interface Framing {
  /** Names the lesson. */
  place: string;
  subtitle?: string | undefined;
  /** Beside the heading: the way to the list of lessons, or a way out. */
  picker?: unknown;
  /** Under the caption: what the reader answers with. */
  task?: unknown;
  /** Where the last step leads. By default, back to the first. */
  onwards?: { label: string; action: Action } | undefined;
  /** A class for the caption. */
  mood?: string;
}

function controls(
  { t, send, passing }: Context,
  steps: Step[],
  index: number,
  framing: Framing,
): TemplateResult {
  const isLast = index === steps.length - 1;
  const go = (to: number, auto = false): void => send(going(steps, index, to, auto) as Action);
  const counter = { step: index + 1, steps: steps.length };

  // From the first step, Auto shows that step's own motion before it goes on.
  const autoFrom = isLast || index === 0 ? 0 : index + 1;
  const auto = passing.auto
    ? iconButton("pause", t("player.pause"), () => send({ type: "show", passing: { auto: false } }))
    : iconButton("play", t("player.auto"), () => go(autoFrom, true));
  const { label, action } = framing.onwards ?? {
    label: t("player.again"),
    action: going(steps, index, 0) as Action,
  };
  const next = isLast
    ? button(label, () => send(action), { kind: "step main" })
    : button(t("player.next"), () => go(index + 1), { kind: "step main repeats" });
  const slide = (event: Event): void => go(Number((event.target as HTMLInputElement).value) - 1);

  return html`${iconButton("back", t("player.back"), () => go(index - 1), "step repeats", index === 0)}${auto}
    <span class="progress" .style=${`--steps:${counter.steps};--step:${counter.step}`}>
      <span class="counter" aria-hidden="true" ${words(t("player.counter", counter))}></span>
      <input type="range" min="1" max=${counter.steps} .value=${live(`${counter.step}`)} @input=${slide}
        aria-label=${t("player.steps")} aria-valuetext=${t("player.counter", counter)}>
    </span>${next}`;
}

/** The paper's numbers for what a step says, with their statements, and any slip that it makes there. */
function inThePaper(t: Say, { tags = [], note }: Step): TemplateResult {
  const entry = (tag: Tag): unknown =>
    "text" in tag ? paragraph(t("paper.entry", tag)) : mathematics(`${tag.name} ${tag.statement}`);
  const hasSets = tags.some((tag) => "statement" in tag);
  return folded(t("paper.tags"), () => [
    tags.map(entry),
    paragraph(note),
    paragraph(hasSets && t("paper.names", SET_NAMES), "note"),
    creditText(t),
  ]);
}

/** A step's paragraphs, with an empty one for each line that its key or its answer takes. */
function wordsOf({ caption, aside, scene, answered, turn }: Step): string[] {
  const hasKey = scene.marks.length > 0;
  const lines = (answered ? ANSWER_LINES : 0) + (turn ? REPLY_LINES : 0) + Number(hasKey);
  return [caption, ...(aside ? [aside] : []), ...Array<string>(lines).fill("")];
}

export function playerScreen(context: Context, steps: Step[], index: number, framing: Framing): Screen {
  const { t, passing } = context;
  const step = steps[index] as Step;
  const { name, scene, analysis, title, caption, aside } = step;
  const last = steps.length - 1;
  const go = (to: number, auto = false): Action | undefined => going(steps, index, to, auto);
  const hasContext = scene.marks.some((mark) => mark.kind === "context");
  const key = hasContext ? [["context", t("key.context")] as const] : [];
  // The picture has the three groups in colour. Whoever cannot see it is given their lists.
  const lists = analysis && index === 0 ? spokenGroups(t, analysis) : [];
  const next = passing.auto && go(index + 1, true);

  return {
    picture: step.picture ?? "table",
    keepsLine: step.picture !== "board",
    scene,
    title,
    key,
    step: { name, number: index + 1, total: steps.length },
    captions: steps.map(wordsOf),
    place: `${framing.place} ${index}`,
    panel: html`${heading(title, framing.subtitle, framing.picker)}
      <div class="caption ${framing.mood ?? ""}">${paragraph(caption)}${paragraph(aside)}</div>
      ${framing.task}${key.map(keyEntry)}`,
    more: step.tags ? inThePaper(t, step) : undefined,
    foot: controls(context, steps, index, framing),
    spoken: [t("player.spoken", { step: index + 1, steps: steps.length }), caption, aside ?? "", ...lists],
    // Page Up and Page Down are what clickers send. At either end they are left to a host's slides.
    keys: {
      ArrowLeft: go(index - 1) ?? "ignore",
      ArrowRight: go(index + 1) ?? "ignore",
      PageUp: go(index - 1),
      PageDown: go(index + 1),
      Home: go(0),
      End: go(last),
    },
    auto: next ? { waitMs: readingTime(step), action: next } : undefined,
  };
}
