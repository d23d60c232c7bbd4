// The share dialog. It covers the element and nothing else, so a host page stays usable.
import { html, nothing, type TemplateResult } from "lit-html";
import type { App } from "../app.ts";
import { engine } from "../engine/wasm.ts";
import { button, checkbox, tabs } from "../parts/controls.ts";
import { useKey } from "../parts/keys.ts";
import { CONTROLS, type Control } from "../settings/schema.ts";
import { frame } from "../strings/interface.ts";
import { share } from "../strings/share.ts";
import { type Content, type Format, linkTo, type Offer, offer } from "./formats.ts";

export class ShareDialog {
  isOpen = false;
  private format: Format = "link";
  private controls: readonly Control[] = [];
  private status = "";
  /** What was last downloaded inside a frame, which may have blocked it without a word. */
  private spare: Content | undefined;

  constructor(private readonly app: App) {}

  open(): void {
    this.isOpen = true;
    this.set({ format: "link", controls: this.app.settings.controls });
    this.app.clock.animate(0);
    this.focusSoon("dialog");
  }

  private close(): void {
    this.isOpen = false;
    this.set({});
    this.focusSoon(".share");
  }

  /** After the render that is already queued. */
  private focusSoon(selector: string): void {
    queueMicrotask(() => this.app.root.querySelector<HTMLElement>(selector)?.focus());
  }

  private set(changes: {
    format?: Format;
    controls?: readonly Control[];
    status?: string;
    spare?: Content | undefined;
  }): void {
    Object.assign(this, { status: "", spare: undefined }, changes);
    this.app.update();
  }

  private async copy(text: string): Promise<void> {
    this.app.root.querySelector("textarea")?.select();
    try {
      await navigator.clipboard.writeText(text);
      this.set({ status: share.copied });
    } catch {
      this.set({ status: share.copyBlocked });
    }
  }

  private async download({ name, type, make }: NonNullable<Offer["file"]>): Promise<void> {
    const content = make();
    const blob =
      content instanceof HTMLCanvasElement
        ? await new Promise<Blob | null>((resolve) => content.toBlob(resolve))
        : new Blob([content], { type });
    const href = URL.createObjectURL(blob as Blob);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // Safari reads the address only after it has asked the user.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    this.set({ status: share.saved(name), spare: window.parent === window ? undefined : content });
  }

  /** Escape closes it, and Tab goes round inside it. */
  private key(key: string, { target, currentTarget, shiftKey }: KeyboardEvent): boolean {
    if (key === "Escape") this.close();
    const stops = [...(currentTarget as Element).querySelectorAll<HTMLElement>("button, input, textarea, a")];
    const [from, to] = shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
    const wraps = key === "Tab" && (target === from || (shiftKey && target === currentTarget));
    if (wraps) to?.focus();
    return wraps || key === "Escape";
  }

  render(): TemplateResult {
    const { app, format, controls } = this;
    const { files } = app.surroundings;
    const { snippet, file, warning } = offer(app, format, { ...app.linkSettings, controls });
    const picker = (label: string, formats: Format[]): TemplateResult =>
      html`<div><h3>${label}</h3>${tabs(
        label,
        formats,
        format,
        (name) => share.names[name],
        (format) => this.set({ format }),
      )}</div>`;
    const cure = files
      ? button(share.offerFile, () => this.set({ format: "html" }), { kind: "quiet" })
      : share.useHosted;

    return html`<div class="backdrop" @click=${(event: Event) => event.target === event.currentTarget && this.close()}>
      <dialog open tabindex="-1" aria-label=${share.title} @keydown=${(event: KeyboardEvent) => useKey(event, (key) => this.key(key, event))}>
        <div class="row spread"><h2>${share.title}</h2>${button(share.close, () => this.close())}</div>
        <div class="formats">
          ${picker(share.groups.embed, ["link", "iframe", "script"])}
          ${files ? picker(share.groups.upload, ["html", "scorm"]) : nothing}
          ${app.view.sheet ? nothing : picker(share.groups.figure, ["svg", "png", "csv", "latex"])}
        </div>
        <p>${share.about(engine().limits())[format]}</p>
        ${snippet || format === "html" || format === "scorm" ? this.controlChoice() : nothing}
        ${warning ? html`<p class="warning">${warning} ${warning === share.local ? cure : nothing}</p>` : nothing}
        ${snippet ? textBox(snippet) : nothing}
        <div class="row">
          ${snippet ? button(share.copy, () => this.copy(snippet), { kind: "main" }) : nothing}
          ${file ? button(share.download, () => this.download(file), { kind: "main" }) : nothing}
          <span role="status">${this.status}</span>
        </div>
        ${this.spare || this.status === share.copyBlocked ? this.wayRound() : nothing}
      </dialog>
    </div>`;
  }

  private controlChoice(): TemplateResult {
    const { controls } = this;
    const tick = (control: Control): TemplateResult =>
      checkbox(frame.controls[control], controls.includes(control), (on) =>
        this.set({
          controls: CONTROLS.filter((other) => (other === control ? on : controls.includes(other))),
        }),
      );
    return html`<div role="group" aria-label=${share.students}>
      <div class="row">
        <h3>${share.students}</h3>
        ${button(share.all, () => this.set({ controls: CONTROLS }), { kind: "quiet" })}
        ${button(share.none, () => this.set({ controls: [] }), { kind: "quiet" })}
      </div>
      <div class="row">${CONTROLS.map(tick)}</div>
    </div>`;
  }

  private wayRound(): TemplateResult {
    const { app, spare } = this;
    const address = linkTo(app, app.linkSettings);
    if (spare instanceof HTMLCanvasElement) Object.assign(spare, { role: "img", ariaLabel: share.picture });
    const newTab = html`<a href=${address} target="_blank" rel="noopener">${share.newTab}</a>`;
    // A zip has no text, so it gets the address, for a frame that blocks new tabs too.
    const shown =
      spare instanceof HTMLCanvasElement
        ? spare
        : spare && textBox(typeof spare === "string" ? spare : address);
    return html`<p>${spare ? share.maybeBlocked : nothing} ${app.surroundings.addresses() ? newTab : nothing}</p>${shown}`;
  }
}

function textBox(text: string): TemplateResult {
  return html`<textarea readonly rows="3" aria-label=${share.text} .value=${text} @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>`;
}
