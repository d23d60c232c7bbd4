// The share dialog. It covers the element and nothing else, so a host page stays usable.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import type { Context } from "../modes/mode.ts";
import { EXERCISES } from "../modes/practice/exercises/index.ts";
import { button, checkbox, tabs, textBox } from "../parts/controls.ts";
import { useKey } from "../parts/keys.ts";
import { paragraph, words } from "../parts/words.ts";
import type { Settings } from "../settings/schema.ts";
import type { Control } from "../settings/vocabulary.ts";
import { CONTROLS } from "../settings/vocabulary.ts";
import type { Download, Effect, Format, Sharing } from "../state/actions.ts";
import { effect } from "../state/actions.ts";
import type { Say } from "../text/say.ts";
import { hasTable } from "../views/plate.ts";
import type { Subject } from "./formats.ts";
import { FROM_START, linkTo, offer } from "./formats.ts";

/** Changes the dialog, and clears its word about the last copy or download. */
export function changeSharing({ passing, send }: Context, change: Sharing): void {
  const sharing = { ...passing.sharing, ...change };
  send({ type: "show", passing: { sharing, auto: false, notice: undefined, blocked: undefined } });
}

/** Sends Tab round inside the dialog. Returns whether it had come to an end. */
function wrapFocus({ target, currentTarget, shiftKey }: KeyboardEvent): boolean {
  const stops = [...(currentTarget as Element).querySelectorAll<HTMLElement>("button, input, textarea, a")];
  if (!shiftKey) stops.reverse();
  const isAtEnd = target === stops[0] || (shiftKey && target === currentTarget);
  if (isAtEnd) stops.pop()?.focus();
  return isAtEnd;
}

function frame(context: Context, content: unknown): TemplateResult {
  const { t } = context;
  const close = (): void => changeSharing(context, { isOpen: false });
  const onKey = (event: KeyboardEvent): void =>
    useKey(event, (key) => {
      if (key === "Escape") close();
      return key === "Escape" || (key === "Tab" && wrapFocus(event));
    });
  return html`<div class="backdrop" @click=${(event: Event) => event.target === event.currentTarget && close()}>
    <div class="dialog" role="dialog" tabindex="-1" aria-label=${t("share.title")} @keydown=${onKey}>
      <div class="row spread"><h2 ${words(t("share.title"))}></h2>${button(t("share.close"), close)}</div>
      ${content}
    </div>
  </div>`;
}

/** The formats that this copy can make of this screen, under their headings. */
function formatsOf({ t, source, plate }: Subject): { label: string; formats: Format[] }[] {
  const pictures: Format[] = plate ? ["svg", "png"] : [];
  const tables: Format[] = plate && hasTable(plate) ? ["csv", "latex"] : [];
  const groups: ReturnType<typeof formatsOf> = [
    { label: t("share.embed"), formats: source.page ? ["link", "iframe", "script"] : ["script"] },
    { label: t("share.upload"), formats: source.files ? ["html", "scorm"] : [] },
    { label: t("share.figure"), formats: [...pictures, ...tables] },
  ];
  return groups.filter(({ formats }) => formats.length > 0);
}

export function shareDialog(context: Context, given: Subject): TemplateResult {
  const { t, send, passing } = context;
  const { sharing = {}, notice, blocked } = passing;
  const isHomework = given.settings.mode === "practice";
  const controls = isHomework
    ? (sharing.homeworkControls ?? [])
    : (sharing.controls ?? given.settings.controls);
  const choose = (controls: readonly Control[]): void =>
    changeSharing(context, isHomework ? { homeworkControls: controls } : { controls });
  // Students begin at question 1, wherever the teacher is. In the triangle, `step` says how much is given.
  const isList = isHomework && !EXERCISES[given.settings.exercise].isTriangle;
  const settings: Settings = { ...given.settings, ...(isList && FROM_START), controls, lang: t.lang };

  const groups = formatsOf(given);
  const offered = groups.flatMap(({ formats }) => formats);
  const format = offered.find((format) => format === sharing.format) ?? (offered[0] as Format);
  const pickers = groups.map(({ label, formats }) => {
    const choices = formats.map((name) => [name, t(`share.${name}`)] as const);
    const row = tabs(label, choices, format, (format) => changeSharing(context, { format }));
    return html`<div><h3 ${words(label)}></h3>${row}</div>`;
  });

  const { snippet, file, warning } = offer({ ...given, settings }, format);
  const hasControls = snippet || format === "html" || format === "scorm";
  const main = (text: string, asked: Effect): TemplateResult =>
    button(text, () => send(effect(asked)), { kind: "main" });
  return frame(
    context,
    html`<div class="formats">${pickers}</div>
      ${paragraph(t(`share.${format}.about`))}
      ${paragraph(format === "script" && !given.source.page && t("share.noLink"), "note")}
      ${hasControls ? controlChoice(t, controls, choose, isHomework) : nothing}
      ${paragraph(warning, "warning")}${snippet && textBox(t, snippet)}
      <div class="row">
        ${snippet && main(t("share.copy"), { type: "copy", text: snippet })}
        ${file && main(t("share.download"), { type: "download", file })}
        <span role="status" ${words(notice ? t.message(notice) : "")}></span>
      </div>
      ${blocked && wayRound(given, blocked === "download" ? file : undefined)}`,
  );
}

/** For a frame that blocks the clipboard or a download: a new tab, and the file's content. */
function wayRound(subject: Subject, file: Download | undefined): TemplateResult {
  const { t } = subject;
  const address = linkTo(subject);
  const content = file?.make();
  const picture =
    content instanceof HTMLCanvasElement &&
    html`<div role="img" aria-label=${t("share.picture")}>${content}</div>`;
  // A zip has no text, so it gets the address, for a frame that blocks new tabs too.
  const text = typeof content === "string" ? content : content && address;
  return html`${paragraph(file && t("share.maybeBlocked"))}
    ${address && html`<a href=${address} target="_blank" rel="noopener" ${words(t("share.newTab"))}></a>`}
    ${picture || (text && textBox(t, text))}`;
}

function controlChoice(
  t: Say,
  controls: readonly Control[],
  choose: (controls: readonly Control[]) => void,
  isHomework: boolean,
): TemplateResult {
  const tick = (control: Control): TemplateResult =>
    checkbox(t(`control.${control}`), controls.includes(control), (on) =>
      choose(CONTROLS.filter((other) => (other === control ? on : controls.includes(other)))),
    );
  return html`<div role="group" aria-label=${t("share.students")}>
    <div class="row">
      <h3 ${words(t("share.students"))}></h3>
      ${button(t("share.all"), () => choose(CONTROLS), { kind: "quiet" })}
      ${button(t("share.none"), () => choose([]), { kind: "quiet" })}
    </div>
    <div class="row">${CONTROLS.map(tick)}</div>
    ${paragraph(isHomework && controls.length > 0 && t("share.showsAnswers"), "note")}
  </div>`;
}
