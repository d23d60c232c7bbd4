// The share dialog. It covers the element and nothing else, so a host page stays usable.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import type { Context } from "../modes/mode.ts";
import { button, tabs, textBox } from "../parts/controls.ts";
import { useKey } from "../parts/keys.ts";
import { paragraph, words } from "../parts/words.ts";
import type { Download, Format } from "../state/actions.ts";
import { effect } from "../state/actions.ts";
import { hasTable } from "../views/plate.ts";
import { changeSharing, choices, sharedSettings } from "./choices.ts";
import type { Offer, Subject } from "./formats.ts";
import { offersOf } from "./formats.ts";

/** The formats that are still pictures or text, and not the app. */
const EXPORTS: Format[] = ["svg", "png", "csv", "latex"];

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
    { label: t("share.embed"), formats: source.linkTo ? ["link", "iframe", "script"] : ["script"] },
    { label: t("share.upload"), formats: source.offers ? ["html", "scorm"] : [] },
    { label: t("share.figure"), formats: [...pictures, ...tables] },
  ];
  return groups.filter(({ formats }) => formats.length > 0);
}

export function shareDialog(context: Context, given: Subject): TemplateResult {
  const { t, send, passing } = context;
  const { sharing = {}, notice, uncopied, isUnsure } = passing;
  const settings = sharedSettings(context);

  const groups = formatsOf(given);
  const offered = groups.flatMap(({ formats }) => formats);
  const format = offered.find((format) => format === sharing.format) ?? (offered[0] as Format);
  const pickers = groups.map(({ label, formats }) => {
    const names = formats.map((name) => [name, t(`share.${name}`)] as const);
    const row = tabs(label, names, format, (format) => changeSharing(context, { format }));
    return html`<div><h3 ${words(label)}></h3>${row}</div>`;
  });

  // Nothing else is given out in the place of a list that is waiting to be mended.
  const unmended = settings.mode === "practice" &&
    context.problems.questions && { warning: t("share.unmended") };
  const offer: Offer | undefined = unmended || offersOf(given.source)[format]?.({ ...given, settings });
  const { snippet, file, note, warning } = offer ?? {};
  const isLive = !EXPORTS.includes(format);
  // A reader's moves and answers are never given out.
  const opens = settings.mode === "play" || settings.mode === "practice" ? settings.mode : "view";
  const copy =
    snippet && button(t("share.copy"), () => send(effect({ type: "copy", text: snippet })), { kind: "main" });
  const download =
    file &&
    button(t("share.download"), () => send(effect({ type: "download", file })), {
      kind: copy ? "download" : "download main",
    });
  return frame(
    context,
    html`<div class="formats">${pickers}</div>
      <div>
        ${paragraph(isLive && t(`share.opens.${opens}`))}${paragraph(t(`share.${format}.about`))}${paragraph(note)}
      </div>
      ${paragraph(format === "script" && !given.source.linkTo && t("share.noLink"), "note")}
      ${isLive ? choices(context, settings) : nothing}
      ${paragraph(warning, "warning")}${snippet && textBox(t, snippet)}
      <div class="row">
        ${copy}${download}
        <span role="status" ${words(notice ? t.message(notice) : "")}></span>
      </div>
      ${uncopied || isUnsure ? wayRound(given, isUnsure ? file : undefined) : nothing}`,
  );
}

/** For a frame that blocks the clipboard or a download: a new tab, and the file's content. */
function wayRound(subject: Subject, file: Download | undefined): TemplateResult {
  const { t } = subject;
  const address = subject.source.linkTo?.(subject.settings);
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
