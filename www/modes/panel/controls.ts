// The small pieces that every panel is made of.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { LegendEntry } from "../../drawing/views/scene.ts";
import type { Action, Send } from "../../state/actions.ts";
import type { Say } from "../../text/say.ts";
import { claimKey } from "./keys.ts";
import { whenOpen } from "./when-open.ts";
import { paragraph, words } from "./words.ts";

interface ButtonStyle {
  /**
   * Classes. `main` is the filled one, which also takes the focus when that has nowhere else to go.
   * `repeats` is one that people press quickly on purpose, so that a second tap counts.
   */
  kind?: string;
  /** Disables it. It stays focusable, so that the keyboard does not lose its place. */
  off?: boolean;
  label?: string;
  pressed?: boolean;
}

export function button(text: string, press: () => void, style: ButtonStyle = {}): TemplateResult {
  const { kind = "", off, label, pressed } = style;
  return html`<button type="button" class=${kind} aria-disabled=${off ? "true" : nothing}
    aria-pressed=${pressed ?? nothing} aria-label=${label ?? nothing} title=${label ?? nothing}
    @click=${() => off || press()} ${words(text)}></button>`;
}

/** Values, each with its label. */
export type Choices<Value extends string = string> = (readonly [Value, string])[];

/** A row of buttons of which one is current. */
export function tabs<Value extends string>(
  label: string,
  choices: Choices<Value>,
  current: string,
  go: (value: Value) => void,
): TemplateResult {
  const all = choices.map(([value, name]) =>
    button(name, () => value === current || go(value), { pressed: value === current }),
  );
  return html`<div class="tabs" role="group" aria-label=${label}>${all}</div>`;
}

export function menu<Value extends string>(
  label: string,
  choices: Choices<Value>,
  current: string,
  go: (value: Value) => void,
): TemplateResult {
  const options = choices.map(
    ([value, name]) =>
      html`<option value=${value} .selected=${live(value === current)} .textContent=${name}></option>`,
  );
  const change = (event: Event): void => go((event.target as HTMLSelectElement).value as Value);
  return html`<select aria-label=${label} @change=${change}>${options}</select>`;
}

export function checkbox(label: string, checked: boolean, set: (checked: boolean) => void): TemplateResult {
  const change = (event: Event): void => set((event.target as HTMLInputElement).checked);
  return html`<label class="tick">
    <input type="checkbox" .checked=${live(checked)} @change=${change}><span ${words(label)}></span>
  </label>`;
}

export interface HeadingExtras {
  subtitle?: string | undefined;
  /** A menu of lessons or exercises, or a way back. */
  picker?: unknown;
  /** True if the title is a question, which a figure then shows too. */
  isQuestion?: boolean;
  /** True at the top of a page of its own, which a screen reader should read from the start. */
  takesFocus?: boolean;
}

export const heading = (
  title: string,
  { subtitle, picker, isQuestion, takesFocus }: HeadingExtras = {},
): TemplateResult =>
  html`<div class="heading ${isQuestion ? "asks" : ""}">
    ${picker}<h2 tabindex=${takesFocus ? -1 : nothing} class=${takesFocus ? "main" : ""} ${words(title)}></h2>
    ${paragraph(subtitle, "subtitle")}
  </div>`;

/** `content` is made only while the fold is open. */
export const folded = (summary: string, content: () => unknown): TemplateResult =>
  html`<details ${whenOpen(content)}><summary ${words(summary)}></summary></details>`;

/** The main text of a screen. `verdict` is "right" or "wrong" after an answer. */
export const caption = (said: (string | undefined)[], verdict = ""): TemplateResult =>
  html`<div class="caption ${verdict}">${said.map((text) => paragraph(text))}</div>`;

/**
 * The row with the answer's box and its buttons. It comes after the caption, since a phone's keyboard hides whatever
 * is under the box.
 */
export const actions = (...content: unknown[]): TemplateResult => html`<div class="actions">${content}</div>`;

const legendEntry = ([swatch, text]: LegendEntry): unknown =>
  swatch ? html`<p class="key"><i class=${swatch}></i><span ${words(text)}></span></p>` : paragraph(text);

export const legendList = (legend: LegendEntry[]): unknown =>
  legend.length ? html`<div>${legend.map(legendEntry)}</div>` : undefined;

/**
 * A box for a number, with a Check button. With `onwards`, the question is answered, and the button and Enter go on.
 */
export function answerBox(
  t: Say,
  send: Send,
  typed = "",
  onwards?: { label: string; action: Action },
): TemplateResult {
  const submit = ({ target }: Event): void => {
    const box = (target as Element).parentElement?.querySelector("input");
    send(onwards?.action ?? { type: "check" });
    // So that typing replaces a wrong answer.
    if (onwards || !box?.isConnected) return;
    box.focus({ preventScroll: true });
    box.select();
  };
  const enter = (event: KeyboardEvent): void =>
    claimKey(event, (key) => {
      if (key === "Enter" && !event.repeat) submit(event);
      return key === "Enter";
    });
  return html`<span class="answering"><input class="answer main" .value=${live(typed)} aria-label=${t("practice.answer")}
      placeholder="?" inputmode="numeric" autocomplete="off" maxlength="40" @keydown=${enter}
      @beforeinput=${(event: Event) => onwards && event.preventDefault()}
      @input=${(event: Event) => send({ type: "type", text: (event.target as HTMLInputElement).value })}>
    <button type="button" class="main" @click=${submit} ${words(onwards?.label ?? t("practice.check"))}></button></span>`;
}

const PAPER = "https://geodesic.mathdoc.fr/item/VM_2013_15_1_a2";

export const credit = (t: Say): TemplateResult =>
  folded(t("paper.source"), () => [
    paragraph(t("paper.credit"), "note"),
    html`<a href=${PAPER} target="_blank" rel="noopener" ${words(t("paper.link"))}></a>`,
  ]);

export const textBox = (t: Say, text: string): TemplateResult =>
  html`<textarea readonly rows="3" translate="no" aria-label=${t("share.text")} .value=${text}
    @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>`;
