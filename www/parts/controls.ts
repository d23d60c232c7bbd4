// The small pieces that every panel is made of.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Host } from "../modes/mode.ts";
import type { Name, Settings } from "../settings/schema.ts";
import { readSettings, writeSettings } from "../settings/text.ts";

/** Catalogue text, with **stars** as bold. It becomes text nodes, never markup. */
export function rich(text: string): unknown[] {
  return text.split("**").map((part, index) => (index % 2 ? html`<strong>${part}</strong>` : part));
}

export const plain = (text: string): string => text.replaceAll("**", "");

interface ButtonStyle {
  /** `main` is the filled one, which also takes the focus when that has nowhere else to go. */
  kind?: "main" | "quiet" | "";
  /** It stays focusable, so that the keyboard does not lose its place. */
  off?: boolean;
  label?: string;
}

export function button(
  text: string,
  press: () => void,
  { kind = "", off, label }: ButtonStyle = {},
): TemplateResult {
  return html`<button type="button" class=${kind} aria-disabled=${off ? "true" : nothing} aria-label=${label ?? nothing} title=${label ?? nothing} @click=${() => off || press()}>${text}</button>`;
}

/** A row of buttons of which one is current. */
export function tabs<Key extends string>(
  label: string,
  keys: readonly Key[],
  current: string,
  name: (key: Key) => string,
  go: (key: Key) => void,
): TemplateResult {
  const tab = (key: Key): TemplateResult =>
    html`<button type="button" aria-pressed=${key === current} @click=${() => key === current || go(key)}>${name(key)}</button>`;
  return html`<div class="tabs" role="group" aria-label=${label}>${keys.map(tab)}</div>`;
}

export function checkbox(label: string, checked: boolean, set: (checked: boolean) => void): TemplateResult {
  return html`<label class="tick"><input type="checkbox" .checked=${checked} @change=${(event: Event) => set((event.target as HTMLInputElement).checked)}>${label}</label>`;
}

export function heading(title: string, subtitle: string): TemplateResult {
  return html`<div class="heading"><h2>${title}</h2>${subtitle ? html`<p class="muted">${subtitle}</p>` : nothing}</div>`;
}

interface FieldOptions<Key extends Name> {
  /** What to show, where that is not the setting itself. */
  value?: Settings[Key];
  placeholder?: string;
  /** A menu of texts and their names, in place of a text box. */
  choices?: [string, string][];
  apply?: (value: Settings[Key]) => void;
}

/** A field for a setting. It reads text as links do. Bad text stays in the box, and changes nothing. */
export function field<Key extends Name>(
  host: Host,
  name: Key,
  label: string,
  options: FieldOptions<Key> = {},
): TemplateResult {
  const {
    value = host.settings[name],
    placeholder,
    choices,
    apply = (value) => host.change({ [name]: value }),
  } = options;
  const refused = host.refused?.name === name ? host.refused : undefined;
  const shown = refused?.text ?? writeSettings({ [name]: value })[name]?.replace(",", ", ");
  const commit = (event: Event): void => {
    const text = (event.target as HTMLInputElement).value;
    const { settings, messages } = readSettings({ k: `${host.settings.k}`, [name]: text });
    const message = messages[name];
    if (message) host.refused = { name, text, message };
    else apply(settings[name]);
    host.update();
  };
  const option = ([text, title]: [string, string]): TemplateResult =>
    html`<option value=${text} .selected=${text === shown}>${title}</option>`;
  const control = choices
    ? html`<select @change=${commit}>${choices.map(option)}</select>`
    : html`<input .value=${shown} placeholder=${placeholder ?? nothing} inputmode=${name === "cell" ? "text" : "numeric"} autocomplete="off" aria-invalid=${!!refused} @change=${commit}>`;
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

export function fields(host: Host, ...controls: unknown[]): TemplateResult {
  return html`<div class="fields">${controls}${host.refused ? html`<p class="problem news" role="alert">${host.refused.message}</p>` : nothing}</div>`;
}
