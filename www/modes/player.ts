// Steps through a lesson. Its owner keeps the step, so that it can live in the address or not.
import { html, nothing, type TemplateResult } from "lit-html";
import type { LiveTable } from "../engine/table.ts";
import type { Step } from "../lessons/script.ts";
import { clamp } from "../motion.ts";
import { button, heading, rich } from "../parts/controls.ts";
import { groupList } from "../parts/groups.ts";
import { player } from "../strings/interface.ts";
import { problems } from "../strings/problems.ts";
import { withBar } from "./boards.ts";
import type { Host, View } from "./mode.ts";

const READING_MS_PER_LETTER = 32;

/** The index of a step given by name, by number from 1, or as `last`. It is -1 if there is none. */
export function findStep(names: string[], step: string | undefined): number {
  if (step === undefined) return 0;
  if (step === "last") return names.length - 1;
  return /^\d+$/.test(step) && Number(step) <= names.length ? Number(step) - 1 : names.indexOf(step);
}

interface Framing {
  subtitle: string;
  /** Above the heading. */
  before?: unknown;
  /** Below the caption, on the last step. */
  afterwards?: unknown;
}

export class Player {
  private script: { table: LiveTable; key: string; steps: Step[] } | undefined;
  private index = 0;

  constructor(
    private readonly host: Host,
    private readonly setStep: (name: string) => void,
  ) {}

  private get steps(): Step[] {
    return this.script?.steps ?? [];
  }

  /** `write` is called only when the table or `key` has changed. */
  view(table: LiveTable, key: string, write: () => Step[], at: string | undefined, framing: Framing): View {
    if (this.script?.table !== table || this.script.key !== key) this.script = { table, key, steps: write() };
    const { host, steps } = this;
    const names = steps.map((step) => step.name);
    const found = findStep(names, at);
    this.index = Math.max(0, found);
    const { picture, analysis, title, caption, tags, aside, note, barOnly } = steps[this.index] as Step;
    const hasContext = picture.marks.some((mark) => mark.kind === "context");
    const counter = player.counter(this.index + 1, steps.length);

    const panel = html`${framing.before}${heading(title, framing.subtitle)}
      <div class="card player">
        ${this.controls(counter)}
        <p class="caption">${rich(caption)}${tags?.map((tag) => html` <small class="tag">${tag}</small>`)}</p>
        ${aside ? html`<p>${rich(aside)}</p>` : nothing}
        ${hasContext ? html`<p class="key"><i class="context"></i>${player.contextKey}</p>` : nothing}
        ${note ? html`<p class="note">${player.inPaper} ${note}</p>` : nothing}
        ${this.index === steps.length - 1 ? framing.afterwards : nothing}
      </div>
      ${picture.line ? groupList(host, analysis, picture.line.placed) : nothing}`;
    return {
      layout: barOnly ? "bar" : "table",
      scene: withBar({ ...picture, table, shading: "quiet", choices: picture.lit }, analysis, host.pointed),
      title,
      panel,
      announcement: `${player.step} ${counter}. ${caption} ${aside ?? ""}`,
      messages:
        found < 0
          ? { step: problems.badSetting("step", at ?? "", problems.noSuchStep(names, steps.length)) }
          : {},
    };
  }

  private controls(counter: string): TemplateResult {
    const { index, steps } = this;
    const scrub = (event: Event): void =>
      this.go((event.target as HTMLInputElement).valueAsNumber - 1, false);
    return html`<div class="row transport">
      ${button(player.back, () => this.go(index - 1, false), { off: index === 0 })}
      ${button(player.next, () => this.go(index + 1, true), { kind: "main", off: index === steps.length - 1 })}
      ${button(this.host.clock.hasAlarm ? player.pause : player.auto, () => this.toggleAuto())}
      <input type="range" min="1" max=${steps.length} .value=${`${index + 1}`} aria-label=${player.step} aria-valuetext=${counter} @input=${scrub}>
      <span class="counter">${counter}</span>
    </div>`;
  }

  /** The state changes at once and the motion follows, so a step can be left at any moment. */
  private go(index: number, animated: boolean, auto = false): void {
    this.index = clamp(index, 0, this.steps.length - 1);
    const { name, picture, caption } = this.steps[this.index] as Step;
    const { clock } = this.host;
    this.setStep(name);
    this.host.point(undefined);
    clock.animate(animated ? durationOf(picture) : 0);
    if (auto && this.index < this.steps.length - 1) {
      clock.after(caption.length * READING_MS_PER_LETTER, () => this.go(this.index + 1, true, true));
    }
  }

  private toggleAuto(): void {
    const { clock } = this.host;
    if (clock.hasAlarm) clock.clearAlarm();
    else this.go(this.index === this.steps.length - 1 ? 0 : this.index && this.index + 1, true, true);
    this.host.update();
  }

  /** Page Up and Page Down are what clickers send. At either end they are left to a host's slides. */
  key(key: string): boolean {
    const { index } = this;
    const last = this.steps.length - 1;
    const to = {
      ArrowLeft: index - 1,
      PageUp: index - 1,
      ArrowRight: index + 1,
      PageDown: index + 1,
      Home: 0,
      End: last,
    }[key];
    if (to === undefined) return false;
    if (to < 0 || to > last) return key.startsWith("Arrow");
    this.go(to, to === index + 1);
    return true;
  }
}

function durationOf({ moving = [], hidden }: Step["picture"]): number {
  const uncovered = hidden?.fromBefore === undefined ? 0 : hidden.from - hidden.fromBefore;
  return Math.min(1100 + 230 * moving.length + 130 * uncovered, 3800);
}
