// The panel's list of options: three groups, each as its runs.
import { html, nothing, type TemplateResult } from "lit-html";
import { pick } from "../engine/table.ts";
import type { Analysis, Cut, Group } from "../engine/wasm.ts";
import type { Host } from "../modes/mode.ts";
import { groups, views } from "../strings/interface.ts";
import { signed } from "../strings/phrases.ts";
import { GROUPS } from "../views/chips.ts";
import { useKey } from "./keys.ts";

const LONGEST_RUN = 8;
const LONGEST_LIST = 14;

/** `placed` limits the list to the options that a lesson has come to. */
export function groupList(host: Host, analysis: Analysis, placed?: Cut[]): TemplateResult {
  const shown = placed && new Set(placed);
  const only = (cuts: Cut[]): Cut[] => (shown ? cuts.filter((cut) => shown.has(cut)) : cuts);

  const section = (group: Group): TemplateResult => {
    const all = analysis.cuts.filter((cut) => cut.group === group);
    const runs = analysis.runs.filter((run) => analysis.cuts[run.cuts[0] as number]?.group === group);
    // A short diagonal reads better whole, since its gaps are what matter.
    const whole = runs.length === 0 || all.length < 3 || (group === "diagonal" && all.length <= LONGEST_LIST);
    const parts = whole
      ? [{ cuts: only(all), step: 0 }]
      : runs.map(({ cuts, step }) => ({ cuts: only(pick(analysis.cuts, cuts)), step }));
    const visible = parts.filter((part) => part.cuts.length > 0);
    const { name, paper, how, none } = groups[group];
    return html`<div class="group ${group}" role="group" aria-label=${name}>
      <h3><i></i>${name} <small>${paper} · ${how}</small></h3>
      <p @keydown=${walk}>${
        visible.length
          ? visible.map(({ cuts, step }, index) => run(host, cuts, step, index === 0))
          : html`<span class="muted">${all.length ? views.notYet : none}</span>`
      }</p>
    </div>`;
  };
  return html`<div class="groups">${GROUPS.map(section)}</div>`;
}

/** A long run shows its ends. A long list with no step shows its start. */
function run(host: Host, cuts: Cut[], step: number, leads: boolean): TemplateResult {
  const chip = (cut: Cut): TemplateResult =>
    html`<button type="button" class=${cut === host.pointed ? "pointed" : ""} tabindex=${leads && cut === cuts[0] ? 0 : -1} aria-label=${views.chip(cut)}
      @pointermove=${(event: PointerEvent) => event.pointerType === "touch" || host.point(cut)}
      @pointerleave=${(event: PointerEvent) => event.pointerType === "touch" || host.point(undefined)}
      @focus=${(event: Event) => (event.target as Element).matches(":focus-visible") && host.point(cut)}
      @click=${(event: MouseEvent) => {
        // A click with no pointer comes from a key or a screen reader, and means it.
        if (event.detail === 0) host.point(cut);
        host.activate(cut);
      }}>${cut.value}</button>`;
  const members = step
    ? cuts.length > LONGEST_RUN
      ? html`${cuts.slice(0, 3).map(chip)}<span>…</span>${chip(cuts.at(-1) as Cut)}`
      : cuts.map(chip)
    : cuts.slice(0, LONGEST_LIST).map(chip);
  const rest = !step && cuts.length > LONGEST_LIST && views.more(cuts.length - LONGEST_LIST);
  const note = step && cuts.length > 1 ? `(${signed(step)})` : rest;
  return html`<span class="run">${members}${note ? html`<small>${note}</small>` : nothing}</span>`;
}

/** A group is one tab stop, and the arrow keys go along it. */
function walk(event: KeyboardEvent): void {
  const chips = [...(event.currentTarget as Element).querySelectorAll("button")];
  useKey(event, (key) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (direction) chips[chips.indexOf(event.target as HTMLButtonElement) + direction]?.focus();
    return direction !== undefined;
  });
}
