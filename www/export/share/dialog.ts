// The share dialog.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import type { Theme } from "../../drawing/views/theme.ts";
import { screenOf } from "../../modes/index.ts";
import type { Context, Screen } from "../../modes/mode.ts";
import { button, tabs, textBox } from "../../modes/panel/controls.ts";
import { paragraph, words } from "../../modes/panel/words.ts";
import type { Download } from "../../state/actions.ts";
import type { Format } from "../../state/ui.ts";
import { hasTable } from "../print/picture.ts";
import { changeSharing, choices, sharedSettings } from "./choices.ts";
import type { Export, ExportRequest, Source } from "./formats.ts";
import { EXPORTERS } from "./formats.ts";
import { preview } from "./preview.ts";

const PICTURES: Format[] = ["svg", "png"];
const TABLES: Format[] = ["csv", "latex"];

function frame(context: Context, content: unknown): TemplateResult {
  const { t } = context;
  // Its content fills it, so a click on the dialog itself is one on the backdrop.
  const closeOutside = ({ target }: Event): unknown => target instanceof HTMLDialogElement && target.close();
  return html`<dialog aria-label=${t("share.title")} @click=${closeOutside}
    @close=${() => changeSharing(context, { isOpen: false })}><div>
    <div class="row spread">
      <h2 ${words(t("share.title"))}></h2>
      <button type="button" @click=${(event: Event) => (event.target as Element).closest("dialog")?.close()} ${words(t("share.close"))}></button>
    </div>
    ${content}
  </div></dialog>`;
}

/** The formats that this copy can make of this screen, under their headings. */
function formatsOf({ t, source, screen }: ExportRequest): { label: string; formats: Format[] }[] {
  const pictures: Format[] = screen.fullPage ? [] : PICTURES;
  const tables: Format[] = !screen.fullPage && hasTable(screen) ? TABLES : [];
  const groups: ReturnType<typeof formatsOf> = [
    { label: t("share.embed"), formats: source.linkTo ? ["link", "iframe", "script"] : ["script"] },
    { label: t("share.upload"), formats: source.exporters ? ["html", "scorm"] : [] },
    { label: t("share.figure"), formats: [...pictures, ...tables] },
  ];
  return groups.filter(({ formats }) => formats.length > 0);
}

export function shareDialog(context: Context, screen: Screen, theme: Theme, source: Source): TemplateResult {
  const { t, send, share } = context;
  const { notice, uncopied } = context.messages;
  const given = { t, settings: context.settings, screen, theme, source };
  const settings = sharedSettings(context);

  const groups = formatsOf(given);
  const offered = groups.flatMap(({ formats }) => formats);
  const format = offered.find((format) => format === share.format) ?? (offered[0] as Format);
  const pickers = groups.map(({ label, formats }) => {
    const names = formats.map((name) => [name, t(`share.${name}`)] as const);
    const row = tabs(label, names, format, (format) => changeSharing(context, { format }));
    return html`<div><h3 ${words(label)}></h3>${row}</div>`;
  });

  // Nothing else is given out in the place of a list that is waiting to be mended.
  const unmended = settings.mode === "practice" &&
    context.problems.questions && { warning: t("share.unmended") };
  const isPicture = PICTURES.includes(format);
  const pictured =
    isPicture && settings.show.length
      ? screenOf({ ...context, settings: { ...context.settings, show: settings.show } })
      : screen;
  const offer: Export | undefined =
    unmended || { ...EXPORTERS, ...source.exporters }[format]?.({ ...given, settings, screen: pictured });
  const { snippet, file, notes = [], warning } = offer ?? {};
  const isLive = !isPicture && !TABLES.includes(format);
  // A reader's moves and answers are never given out.
  const opens = settings.mode === "play" || settings.mode === "practice" ? settings.mode : "view";
  const copy =
    snippet && button(t("share.copy"), () => send({ type: "copy", text: snippet }), { kind: "main" });
  const kind = copy ? "download" : "download main";
  const download = file && button(t("share.download"), () => send({ type: "download", file }), { kind });
  return frame(
    context,
    html`<div class="formats">${pickers}</div>
      <div>
        ${paragraph(isLive && t(`share.opens.${opens}`))}${paragraph(!(isPicture && pictured.parts) && t(`share.${format}.about`))}${notes.map((note) => paragraph(note))}
      </div>
      ${paragraph(format === "script" && !given.source.linkTo && t("share.noLink"), "note")}
      ${isLive || (isPicture && settings.mode !== "practice") ? choices(context, screen, settings, isPicture) : nothing}
      ${isLive || isPicture ? preview({ ...given, settings, screen: pictured }, isPicture) : nothing}
      ${paragraph(warning, "warning")}${snippet && textBox(t, snippet)}
      <div class="row actions">
        ${copy}${download}
        <span role="status" ${words(notice ? t.message(notice) : "")}></span>
      </div>
      ${uncopied || share.mayBeBlocked ? fallbackForFrames(given, share.mayBeBlocked ? file : undefined) : nothing}`,
  );
}

/** For a frame that blocks the clipboard or a download: a new tab, and the file's content. */
function fallbackForFrames(subject: ExportRequest, file: Download | undefined): TemplateResult {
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
