// The share dialog. It covers the element and nothing else, so a host page stays usable.

import { html, nothing, type TemplateResult } from "lit-html";
import { EXERCISES } from "../modes/practice/exercises/index.ts";
import { button, checkbox, tabs, textBox } from "../parts/controls.ts";
import { useKey } from "../parts/keys.ts";
import { paragraph, words } from "../parts/words.ts";
import type { Settings } from "../settings/schema.ts";
import type { Control } from "../settings/vocabulary.ts";
import { CONTROLS } from "../settings/vocabulary.ts";
import type { Message, Say } from "../text/say.ts";
import { hasTable } from "../views/plate.ts";
import { type Content, type Format, FROM_START, linkTo, type Offer, offer, type Subject } from "./formats.ts";

/** Safari reads a download's address only after it has asked the user. */
const DOWNLOAD_PATIENCE_MS = 60_000;

/** What the dialog needs of the window that it is in. */
export interface Desk {
  refresh(): void;
  /** Resolves to whether the clipboard took the text. */
  copy(text: string): Promise<boolean>;
  isFramed(): boolean;
}

export class ShareDialog {
  isOpen = false;
  private format: Format | undefined;
  /** What the teacher last chose. Homework has its own, since the other modes show its answers. */
  private readonly chosen: { practice?: readonly Control[]; other?: readonly Control[] } = {};
  private status: Message | undefined;
  /** What was last downloaded inside a frame, which may have blocked it without a word. */
  private spare: Content | undefined;

  constructor(private readonly desk: Desk) {}

  show(isOpen: boolean): void {
    this.isOpen = isOpen;
    this.tell();
  }

  private tell(status?: Message, spare?: Content): void {
    this.status = status;
    this.spare = spare;
    this.desk.refresh();
  }

  private async download({ name, type, make }: NonNullable<Offer["file"]>): Promise<void> {
    const content = make();
    const blob =
      content instanceof HTMLCanvasElement
        ? await new Promise<Blob | null>((resolve) => content.toBlob(resolve))
        : new Blob([content], { type });
    if (!blob) return this.tell(["failure.memory"]);
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
    this.tell(["share.saved", { name }], this.desk.isFramed() ? content : undefined);
  }

  /** Escape closes it, and Tab goes round inside it. */
  private key(key: string, { target, currentTarget, shiftKey }: KeyboardEvent): boolean {
    if (key === "Escape") this.show(false);
    const stops = [...(currentTarget as Element).querySelectorAll<HTMLElement>("button, input, textarea, a")];
    if (!shiftKey) stops.reverse();
    const wraps = key === "Tab" && (target === stops[0] || (shiftKey && target === currentTarget));
    if (wraps) stops.pop()?.focus();
    return wraps || key === "Escape";
  }

  render(given: Subject): TemplateResult {
    const { t, source, plate } = given;
    const kind = given.settings.mode === "practice" ? "practice" : "other";
    const controls = this.chosen[kind] ?? (kind === "practice" ? [] : given.settings.controls);
    // Students begin at question 1, wherever the teacher is. In the triangle, `step` says how much is given.
    const isSet = kind === "practice" && !EXERCISES[given.settings.exercise].isTriangle;
    const settings: Settings = { ...given.settings, ...(isSet && FROM_START), controls, lang: t.lang };
    const groups: [string, Format[]][] = [
      [t("share.embed"), source.page ? ["link", "iframe", "script"] : ["script"]],
      [t("share.upload"), source.files ? ["html", "scorm"] : []],
      [t("share.figure"), !plate ? [] : hasTable(plate) ? ["svg", "png", "csv", "latex"] : ["svg", "png"]],
    ];
    const offered = groups.flatMap(([, formats]) => formats);
    const format = offered.find((format) => format === this.format) ?? (offered[0] as Format);
    const { snippet, file, warning } = offer({ ...given, settings }, format);
    const pick = (format: Format): void => {
      this.format = format;
      this.tell();
    };
    const choose = (controls: readonly Control[]): void => {
      this.chosen[kind] = controls;
      this.tell();
    };
    const copy = async (text: string): Promise<void> =>
      this.tell([(await this.desk.copy(text)) ? "share.copied" : "share.copyBlocked"]);
    const picker = ([label, formats]: (typeof groups)[number]): TemplateResult =>
      html`<div><h3 ${words(label)}></h3>${tabs(
        label,
        formats.map((name) => [name, t(`share.${name}`)]),
        format,
        pick,
      )}</div>`;

    return html`<div class="backdrop" @click=${(event: Event) => event.target === event.currentTarget && this.show(false)}>
      <div class="dialog" role="dialog" tabindex="-1" aria-label=${t("share.title")} @keydown=${(event: KeyboardEvent) => useKey(event, (key) => this.key(key, event))}>
        <div class="row spread"><h2 ${words(t("share.title"))}></h2>${button(t("share.close"), () => this.show(false))}</div>
        <div class="formats">${groups.filter(([, formats]) => formats.length).map(picker)}</div>
        ${paragraph(t(`share.${format}.about`))}${paragraph(format === "script" && !source.page && t("share.noLink"), "note")}
        ${snippet || format === "html" || format === "scorm" ? controlChoice(t, controls, choose, kind === "practice") : nothing}
        ${paragraph(warning, "warning")}${snippet && textBox(t, snippet)}
        <div class="row">
          ${snippet && button(t("share.copy"), () => copy(snippet), { kind: "main" })}
          ${file && button(t("share.download"), () => this.download(file), { kind: "main" })}
          <span role="status" ${words(this.status ? t.message(this.status) : "")}></span>
        </div>
        ${this.spare || this.status?.[0] === "share.copyBlocked" ? this.wayRound(given) : nothing}
      </div>
    </div>`;
  }

  private wayRound(subject: Subject): TemplateResult {
    const { t } = subject;
    const { spare } = this;
    const address = linkTo(subject);
    const picture =
      spare instanceof HTMLCanvasElement &&
      html`<div role="img" aria-label=${t("share.picture")}>${spare}</div>`;
    // A zip has no text, so it gets the address, for a frame that blocks new tabs too.
    const text = typeof spare === "string" ? spare : spare && address;
    return html`${paragraph(spare && t("share.maybeBlocked"))}
      ${address && html`<a href=${address} target="_blank" rel="noopener" ${words(t("share.newTab"))}></a>`}
      ${picture || (text && textBox(t, text))}`;
  }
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
      ${button(t("share.all"), () => choose(CONTROLS), { kind: "quiet" })}${button(t("share.none"), () => choose([]), { kind: "quiet" })}
    </div>
    <div class="row">${CONTROLS.map(tick)}</div>
    ${paragraph(isHomework && controls.length > 0 && t("share.showsAnswers"), "note")}
  </div>`;
}
