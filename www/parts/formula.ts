import { html, nothing, type TemplateResult } from "lit-html";
import type { Analysis } from "../engine/wasm.ts";
import { explore } from "../strings/interface.ts";
import { rich } from "./controls.ts";

export function formulaNote(cell: Analysis): TemplateResult {
  const digits = Math.max(cell.z, cell.value).toString(2).length;
  const line = (name: string, number: number): string =>
    `${name} ${number.toString(2).padStart(digits, "0")} = ${number}`;
  const binary = [line("y", cell.y), line("z", cell.z), line("G", cell.value)].join("\n");
  return html`<details class="formula">
    <summary>${explore.formulaTitle}</summary>
    <p>${explore.formulaRule(cell.k)}</p>
    <p>${rich(explore.formulaWorked(cell))}</p>
    ${cell.formula.kind === "xor" ? html`<pre>${binary}</pre>` : nothing}
  </details>`;
}
