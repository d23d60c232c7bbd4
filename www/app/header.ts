// The row of modes, and the messages about settings.

import { html, nothing, type TemplateResult } from "lit-html";
import { allows, type Context } from "../modes/mode.ts";
import { button, menu, tabs } from "../parts/controls.ts";
import { problemText } from "../parts/fields.ts";
import { paragraph, words } from "../parts/words.ts";
import type { Name } from "../settings/schema.ts";
import type { Problems } from "../settings/text.ts";
import type { ModeName } from "../settings/vocabulary.ts";
import { MODES } from "../settings/vocabulary.ts";
import { sayIn } from "../text/languages.ts";
import type { Message } from "../text/say.ts";

const ICONS = {
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  language: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
};

const icon = (name: keyof typeof ICONS): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]}></path></svg>`;

const modesOf = ({ settings, work }: Context): ModeName[] =>
  MODES.filter((name) => allows(settings, name) || name === settings.mode || name === work.home);

export const hasHeader = (context: Context): boolean =>
  modesOf(context).length > 1 || allows(context.settings, "share");

/** `languages` are those to offer, if any. */
export function header(context: Context, languages: string[], share: () => void): TemplateResult {
  const { settings, t, send } = context;
  const modes = modesOf(context).map((name) => [name, t(`control.${name}`)] as const);
  const names = languages.map((lang) => [lang, sayIn(lang)("language.name")] as const);
  return html`<strong ${words(t("page.title"))}></strong>
    ${modes.length > 1 ? tabs(t("control.modes"), modes, settings.mode, (mode) => send({ type: "open", mode })) : nothing}
    <span class="extras">
      ${names.length ? html`<span class="language" translate="no">${icon("language")}${menu(t("language.menu"), names, t.lang, (lang) => send({ type: "set", settings: { lang } }))}</span>` : nothing}
      ${allows(settings, "share") ? html`<button type="button" class="share" aria-haspopup="dialog" aria-label=${t("control.share")} title=${t("control.share")} @click=${share}>${icon("share")}<span ${words(t("control.share"))}></span></button>` : nothing}
    </span>`;
}

export function notices(
  { t, send }: Context,
  problems: Problems,
  given: (Message | undefined)[],
): TemplateResult | undefined {
  const messages = given.filter((message) => message !== undefined);
  const entries = Object.entries(problems);
  if (entries.length + messages.length === 0) return undefined;
  const names = entries.map(([name]) => name as Name);
  return html`<div class="notices news on-screen">
    <div role="alert">${entries.map(([name, problem]) => problemText(t, name, problem))}${messages.map((message) => paragraph(t.message(message)))}</div>
    ${button("×", () => send({ type: "dismiss", names }), { label: t("problem.dismiss"), kind: "quiet" })}
  </div>`;
}
