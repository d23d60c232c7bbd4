// Form fields for settings. They accept the same text as links do. Bad text stays in its box, and changes nothing.

import { html, nothing, type TemplateResult } from "lit-html";
import { lastY, limits, shapeOf } from "../../engine/rules.ts";
import type { Send } from "../../state/actions.ts";
import type { Name, Settings } from "../../state/settings/schema.ts";
import { type Problem, readSettings, settingText } from "../../state/settings/text.ts";
import { hasColouring } from "../../state/settings/vocabulary.ts";
import type { State } from "../../state/state.ts";
import type { Messages } from "../../state/ui.ts";
import type { Message, Say } from "../../text/say.ts";
import { type Choices, menu } from "./controls.ts";
import { claimKey } from "./keys.ts";
import { words } from "./words.ts";

export type Form = Pick<State, "settings" | "messages"> & { t: Say; send: Send };

const LONGEST_QUOTE = 40;

/** `name` is the setting's name, or the field's label. */
export function problemText(t: Say, name: string, { given, reason }: Problem): TemplateResult {
  const quoted = given.length > LONGEST_QUOTE ? `${given.slice(0, LONGEST_QUOTE)}…` : given;
  return html`<p><span .textContent=${t("problem.setting", { name, given: quoted })}></span>
    <span .textContent=${t.message(reason)}></span></p>`;
}

interface FieldOptions<Key extends Name> {
  /** What to show, where that is not the setting itself. */
  value?: Settings[Key];
  /** An example, such as "2, 5". A box without one takes a single number, and gets a phone's numeric keyboard. */
  placeholder?: string;
  /** A menu, in place of a text box. */
  choices?: Choices;
  /** A further check, which returns the reason for refusing a value. */
  objection?: (value: Settings[Key]) => Message | undefined;
  apply?: (value: Settings[Key]) => void;
}

/** The message under the field for `name`, if its text has just been refused. */
export const fieldProblem = (t: Say, { refused }: Messages, name: Name, label: string): unknown =>
  refused?.name === name
    ? html`<div class="problem news" role="alert">${problemText(t, label, refused)}</div>`
    : undefined;

export function field<Key extends Name>(
  { settings, messages, t, send }: Form,
  name: Key,
  label: string,
  options: FieldOptions<Key> = {},
): TemplateResult {
  const { value = settings[name], placeholder, choices, objection } = options;
  const { apply = (value) => send({ type: "set", settings: { [name]: value } }) } = options;
  const refused = messages.refused?.name === name ? messages.refused : undefined;
  const shown = refused?.given ?? settingText(name, value as Settings[Key]).replaceAll(",", ", ");
  const commit = (given: string): void => {
    // What is valid depends on k and on the exercise.
    const read = readSettings({ k: `${settings.k}`, exercise: settings.exercise, [name]: given });
    const reason = read.problems[name]?.reason ?? objection?.(read.settings[name]);
    if (reason) send({ type: "show", messages: { refused: { name, given, reason } } });
    else apply(read.settings[name]);
  };
  const change = (event: Event): void => commit((event.target as HTMLInputElement).value);
  // There is no `change` event if the text is the same, but typing the selected cell again should bring it into view.
  const commitUnchanged = (event: KeyboardEvent): void =>
    claimKey(event, (key) => {
      if (key === "Enter" && (event.target as HTMLInputElement).value === shown) commit(shown);
      // The key goes on to the browser, which sends `change` if the text is new.
      return false;
    });
  const box = html`<input .value=${shown} placeholder=${placeholder ?? nothing} autocomplete="off"
    inputmode=${placeholder ? "text" : "numeric"} aria-invalid=${!!refused} @change=${change} @keydown=${commitUnchanged}>`;
  return html`<label class="field ${name}">
      <span ${words(label)}></span>${choices ? menu(label, choices, shown, commit) : box}
    </label>
    ${fieldProblem(t, messages, name, label)}`;
}

export const fields = (...controls: unknown[]): TemplateResult => html`<div class="fields">${controls}</div>`;

/** The menu for k. If the new k lacks the selected cell or the colouring, it changes those too. */
export function stairField(form: Form): TemplateResult {
  const { min, max } = limits().k;
  const values = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const choices = values.map((k) => [`${k}`, form.t(`field.k.${shapeOf(k)}`, { k })] as const);
  const apply = (k: number): void => {
    const { cell, view } = form.settings;
    const fitted = cell && { y: Math.min(cell.y, lastY(cell.z, k)), z: cell.z };
    const notice: Message | undefined =
      cell && fitted && fitted.y < cell.y ? ["problem.cellMoved", { k, from: cell, to: fitted }] : undefined;
    const settings = { k, cell: fitted, view: hasColouring(k, view) ? view : "values" };
    form.send({ type: "set", settings, messages: { notice } });
  };
  return field(form, "k", form.t("field.k"), { choices, apply });
}
