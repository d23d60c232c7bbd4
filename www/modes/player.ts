// Steps through a lesson. Its owner keeps the step, so that it can live in the address or not.
import { html, nothing, type TemplateResult } from "lit-html";
import { MOVE_MS } from "../lessons/game.ts";
import type { Step, Tag } from "../lessons/script.ts";
import { button, heading, keyEntry, paperLink } from "../parts/controls.ts";
import { groupList } from "../parts/groups.ts";
import { mathematics, paragraph, words } from "../parts/words.ts";
import type { Problems } from "../settings/text.ts";
import type { Action } from "../state/actions.ts";
import { SET_NAMES } from "../text/notation.ts";
import type { Context, Screen } from "./mode.ts";

const MOTION_MS = { least: 1100, perCut: 230, perCell: 130, most: 3800 };
/** About 150 words a minute, after a look at the picture. A Chinese or Japanese character counts as several letters. */
const READING_MS = { least: 2000, perLetter: 70, perCharacter: 180 };
const FIRST_WIDE_CHARACTER = "\u2e80";

/** The index of a step given by name, by number from 1, or as `last`, and a problem if there is none. */
export function findStep(names: string[], step: string | undefined): { index: number; problems: Problems } {
  const number = step === undefined ? 1 : step === "last" ? names.length : Number(/^\d+$/.exec(step));
  const index = number >= 1 && number <= names.length ? number - 1 : names.indexOf(step ?? "");
  if (index >= 0) return { index, problems: {} };
  const blanks = { steps: names.length, names: { or: [...names.filter(Boolean), "last"] } };
  return { index: 0, problems: { step: { given: step ?? "", reason: ["problem.noSuchStep", blanks] } } };
}

function motionOf({ scene }: Step): number {
  const { moving = [], hidden, board } = scene;
  if (board.played) return board.played.length * 2 * MOVE_MS;
  const uncovered = hidden?.fromBefore === undefined ? 0 : hidden.from - hidden.fromBefore;
  return Math.min(
    MOTION_MS.least + MOTION_MS.perCut * moving.length + MOTION_MS.perCell * uncovered,
    MOTION_MS.most,
  );
}

const readingTime = ({ caption, aside = "", note = "" }: Step): number =>
  [...(caption + aside + note)].reduce(
    (time, sign) => time + READING_MS[sign < FIRST_WIDE_CHARACTER ? "perLetter" : "perCharacter"],
    READING_MS.least,
  );

export interface Framing {
  /** Names the lesson. */
  place: string;
  subtitle?: string | undefined;
  /** Beside the heading: a menu of lessons, or a way out. */
  picker?: unknown;
  /** In place of Auto. */
  middle?: unknown;
  /** After the rest of the panel. */
  more?: unknown;
  /** A class for the caption. */
  mood?: string;
}

export function playerScreen(context: Context, steps: Step[], index: number, framing: Framing): Screen {
  const { t, send, passing } = context;
  const step = steps[index] as Step;
  const { scene, analysis, title, caption, tags = [], aside, note } = step;
  const last = steps.length - 1;
  /** The state changes at once and the motion follows, so a step can be left at any moment. */
  const go = (to: number, auto = false): Action | undefined => {
    const next = steps[to];
    const motionMs = next && (to === index + 1 || auto) ? motionOf(next) : 0;
    return next && { type: "step", name: next.name, motionMs, auto: auto && to < last && !next.waits };
  };
  const press =
    (to: number, auto = false) =>
    (): void =>
      send(go(to, auto) as Action);
  const counter = { step: index + 1, steps: steps.length };
  const auto = passing.auto
    ? button(t("player.pause"), () => send({ type: "show", passing: { auto: false } }), { kind: "quiet" })
    : button(t("player.auto"), press(index === last ? 0 : index && index + 1, true), { kind: "quiet" });
  const key = scene.marks.some((mark) => mark.kind === "context")
    ? [["context", t("key.context")] as const]
    : [];

  return {
    picture: step.picture ?? "table",
    keepsLine: step.picture !== "board",
    scene,
    title,
    key,
    place: `${framing.place} ${index}`,
    panel: html`${heading(title, framing.subtitle, framing.picker)}
      ${paragraph(caption, `caption ${framing.mood ?? ""}`)}${paragraph(aside, "aside")}${key.map(keyEntry)}
      ${tags.length ? tagList(context, tags) : nothing}${paragraph(note, "note")}
      ${analysis && groupList(t, analysis, scene.line?.placed ?? (index ? analysis.cuts : []))}${framing.more}`,
    foot: html`${button(t("player.back"), press(index - 1), { kind: "step", off: index === 0 })}
      <span class="middle"><span class="counter" ${words(t("player.counter", counter))}></span>${framing.middle ?? auto}</span>
      ${button(t("player.next"), press(index + 1), { kind: "step main", off: index === last })}`,
    spoken: [t("player.spoken", counter), caption, aside ?? "", note ?? ""],
    // Page Up and Page Down are what clickers send. At either end they are left to a host's slides.
    keys: {
      ArrowLeft: go(index - 1) ?? "ignore",
      ArrowRight: go(index + 1) ?? "ignore",
      PageUp: go(index - 1),
      PageDown: go(index + 1),
      Home: go(0),
      End: go(last),
    },
    auto:
      passing.auto && index < last
        ? { waitMs: readingTime(step), action: go(index + 1, true) as Action }
        : undefined,
  };
}

/** The paper's numbers for what the step says. Each opens its statement. */
function tagList({ t, send, passing }: Context, tags: Tag[]): TemplateResult {
  const open = tags.find((tag) => tag.name === passing.tag);
  const toggle = (tag: Tag): TemplateResult =>
    button(
      tag.name,
      () => send({ type: "show", passing: { tag: tag === open ? undefined : tag.name, auto: false } }),
      {
        kind: "tag",
        pressed: tag === open,
      },
    );
  const said =
    open &&
    ("text" in open
      ? paragraph(open.text)
      : [mathematics(open.statement), paragraph(t("paper.names", SET_NAMES), "note")]);
  return html`<div class="row tags"><span class="note" ${words(t("paper.tags"))}></span>${tags.map(toggle)}</div>
    ${said && html`<div class="card news" role="status">${said}${paperLink(t)}</div>`}`;
}
