// The canvas's counterpart for screen readers: the cells round the cursor, however large the table is.
import { html, type TemplateResult } from "lit-html";
import { sameBar } from "../engine/table.ts";
import type { Bar } from "../engine/wasm.ts";
import { isHidden, type Scene } from "../scene.ts";
import { views } from "../strings/interface.ts";

export const cellId = ({ y, z }: Bar): string => `cell-${y}-${z}`;

export function gridRows(scene: Scene, cursor: Bar): TemplateResult[] {
  const { table } = scene;
  const around = (middle: number): number[] => [middle - 1, middle, middle + 1];
  const near = <Item extends Bar>(items: Item[]): Item[] =>
    items.filter(({ y, z }) => Math.abs(y - cursor.y) <= 1 && Math.abs(z - cursor.z) <= 1);
  const [options, marks] = [near(scene.lit), near(scene.marks)];

  const cell = (bar: Bar): TemplateResult => {
    const notes = [
      ...options.filter((cut) => sameBar(cut, bar)).map((cut) => views.option(cut.group)),
      ...marks.filter((mark) => sameBar(mark, bar)).map((mark) => views.marks[mark.kind]),
    ];
    const text = views.cell(bar, isHidden(scene, bar) ? undefined : table.value(bar), notes);
    return html`<div role="gridcell" id=${cellId(bar)} aria-colindex=${bar.y + 1} aria-selected=${sameBar(bar, scene.cell)}>${text}</div>`;
  };
  return around(cursor.z)
    .map((z) => ({
      z,
      bars: around(cursor.y)
        .map((y) => ({ y, z }))
        .filter((bar) => table.has(bar)),
    }))
    .filter(({ bars }) => bars.length > 0)
    .map(
      ({ z, bars }) => html`<div class="unseen" role="row" aria-rowindex=${z + 1}>${bars.map(cell)}</div>`,
    );
}
