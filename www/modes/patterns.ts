// Explore's colourings: what each adds to the table, and its key.
import { html, nothing, type TemplateResult } from "lit-html";
import type { LiveTable } from "../engine/table.ts";
import type { Analysis, Case } from "../engine/wasm.ts";
import { EXAMPLE_OF, LESSONS } from "../lessons/index.ts";
import { type Mark, marked } from "../scene.ts";
import type { Settings } from "../settings/schema.ts";
import { explore } from "../strings/interface.ts";

export interface Pattern {
  marks: Mark[];
  key: unknown;
}

const entry = (swatch: string, text: string): TemplateResult =>
  html`<p class="key"><i class=${swatch}></i>${text}</p>`;

export function pattern(view: Settings["view"], table: LiveTable, cell: Analysis | undefined): Pattern {
  if (view === "values") return { marks: [], key: nothing };
  if (view === "cases") {
    const cases = Object.entries(EXAMPLE_OF);
    const examples = cases
      .map(([, label]) => ({ ...LESSONS[label].cell, label }))
      .filter((bar) => table.has(bar));
    return {
      marks: examples.map((bar) => ({ ...bar, value: table.value(bar), kind: "example" })),
      key: html`${cases.map(([kind, name]) => entry(kind, explore.caseKey(kind as Case, name)))}<p class="key">${explore.near}</p>`,
    };
  }
  if (!cell) return { marks: [], key: html`<p class="key">${explore.selectFirst}</p>` };
  if (view === "equal") {
    const cells = table.equalCells(cell.value);
    return { marks: marked("match", cells), key: entry("match", explore.equalKey(cell.value, cells.length)) };
  }
  const lines = [table.handle.columnStrands(cell.y), table.handle.rowStrands(cell.z)];
  return {
    marks: lines.flatMap(({ even, threes, odd, end }) => [
      ...marked("even", even),
      ...marked("threes", threes),
      ...marked("odd", odd),
      ...marked("landmark", end && table.has(end) ? [end] : []),
    ]),
    key: Object.entries(explore.strandKey).map(([swatch, text]) => entry(swatch, text)),
  };
}
