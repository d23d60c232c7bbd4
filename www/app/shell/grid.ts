// The table for screen readers. Only the cells round the cursor are in the DOM, however large the table is.
import { html, type TemplateResult } from "lit-html";
import { isHidden, marksAt, type Scene } from "../../drawing/views/scene.ts";
import { type Bar, sameBar } from "../../engine/records.ts";
import { cellAt, hasCell } from "../../engine/table.ts";
import type { Say } from "../../text/say.ts";

export const cellId = ({ y, z }: Bar): string => `cell-${y}-${z}`;

export function gridRows(t: Say, scene: Scene, cursor: Bar): TemplateResult[] {
  const around = (middle: number): number[] => [middle - 1, middle, middle + 1];
  const isNear = ({ y, z }: Bar): boolean => Math.abs(y - cursor.y) <= 1 && Math.abs(z - cursor.z) <= 1;
  // A large cell has thousands of options, so they are searched once.
  const lit = scene.lit.filter(isNear);
  const cell = (bar: Bar): TemplateResult => {
    const name = isHidden(scene, bar) ? t("table.hidden", bar) : t("table.cell", cellAt(scene.table, bar));
    const groups = lit.filter((cut) => sameBar(cut, bar)).map(({ group }) => group);
    const marks = marksAt({ ...scene, lit }, bar).map(({ kind }) => kind);
    const facts = [name, ...[...groups, ...marks].map((kind) => t(`mark.${kind}`))];
    return html`<div role="gridcell" id=${cellId(bar)} aria-colindex=${bar.y + 1}
      aria-selected=${sameBar(bar, scene.cell)} .textContent=${facts.join(", ")}></div>`;
  };
  return around(cursor.z).flatMap((z) => {
    const bars = around(cursor.y)
      .map((y) => ({ y, z }))
      .filter((bar) => hasCell(scene.table, bar));
    return bars.length
      ? html`<div class="unseen" role="row" aria-rowindex=${z + 1}>${bars.map(cell)}</div>`
      : [];
  });
}
