// The row of modes, and the messages about settings.

import { html, nothing, type TemplateResult } from "lit-html";
import { changeSharing } from "../../export/share/choices.ts";
import { problemsOf } from "../../modes/index.ts";
import { allows, type Context } from "../../modes/mode.ts";
import { button, menu, tabs } from "../../modes/panel/controls.ts";
import { problemText } from "../../modes/panel/fields.ts";
import { icon, iconButton } from "../../modes/panel/icons.ts";
import { paragraph, words } from "../../modes/panel/words.ts";
import type { Name } from "../../state/settings/schema.ts";
import type { ModeName } from "../../state/settings/vocabulary.ts";
import { MODES } from "../../state/settings/vocabulary.ts";
import { translatorFor } from "../../text/languages.ts";
import type { Say } from "../../text/say.ts";
import type { ShellContext } from "./boxes.ts";
import type { Host } from "./host.ts";

const modesOf = ({ settings, work }: Context): ModeName[] =>
  MODES.filter((name) => allows(settings, name) || name === settings.mode || name === work.home);

export const hasHeader = (context: Context): boolean =>
  modesOf(context).length > 1 || allows(context.settings, "share");

export function fullScreenButton(t: Say, { root }: Host): TemplateResult | undefined {
  const { host, ownerDocument: page } = root;
  if (!page.fullscreenEnabled) return undefined;
  const isOn = (host.getRootNode() as Document | ShadowRoot).fullscreenElement === host;
  // A refusal leaves things as they are, which the reader can see.
  const toggle = (): unknown =>
    (isOn ? page.exitFullscreen() : host.requestFullscreen()).catch(() => undefined);
  const label = t(isOn ? "control.leaveFullScreen" : "control.fullScreen");
  return iconButton("fullScreen", label, toggle, "expand");
}

function languageMenu({ t, send }: Context, languages: string[]): TemplateResult {
  const names = languages.map((lang) => [lang, translatorFor(lang)("language.name")] as const);
  const choice = menu(t("language.menu"), names, t.lang, (lang) => send({ type: "set", settings: { lang } }));
  return html`<span class="language" translate="no">${icon("language")}${choice}</span>`;
}

function shareButton(context: Context): TemplateResult {
  const label = context.t("control.share");
  return html`<button type="button" class="share" aria-haspopup="dialog" aria-label=${label} title=${label}
    @click=${() => changeSharing(context, { isOpen: true })}>${icon("share")}<span ${words(label)}></span></button>`;
}

export function header(context: Context, host: Host): TemplateResult {
  const { settings, t, send } = context;
  const modes = modesOf(context).map((name) => [name, t(`control.${name}`)] as const);
  const open = (mode: ModeName): void => send({ type: "open", mode });
  return html`<strong ${words(t("page.title"))}></strong>
    ${modes.length > 1 ? tabs(t("control.modes"), modes, settings.mode, open) : nothing}
    <span class="extras">
      ${host.languageMenu.length ? languageMenu(context, host.languageMenu) : nothing}${fullScreenButton(t, host)}
      ${allows(settings, "share") ? shareButton(context) : nothing}
    </span>`;
}

export function notices({ context, screen }: ShellContext): TemplateResult | undefined {
  const { settings, share, t, send } = context;
  const { notice, warning, fault, refused } = context.messages;
  // The dialog has a place of its own for a notice.
  const messages = [share.isOpen ? undefined : notice, warning, fault].filter(
    (message) => message !== undefined,
  );
  const problems = problemsOf(context, screen);
  // A field shows its own message.
  const entries = Object.entries(problems).filter(([name]) => name !== refused?.name);
  if (entries.length + messages.length === 0) return undefined;
  // Dismissing would delete a teacher's faulty list, so its message stays until the list is mended.
  const isKept = (name: Name): boolean =>
    name === "questions" && settings.mode === "practice" && allows(settings, "settings");
  const names = entries.map(([name]) => name as Name).filter((name) => !isKept(name));
  const dismiss = button("×", () => send({ type: "dismiss", names }), {
    label: t("problem.dismiss"),
    kind: "quiet",
  });
  return html`<div class="notices news screen-only">
    <div role="alert">
      ${entries.map(([name, problem]) => problemText(t, name, problem))}
      ${messages.map((message) => paragraph(t.message(message)))}
    </div>
    ${names.length + messages.length ? dismiss : nothing}
  </div>`;
}
