// A cell's options in words: as three groups, as mathematics, and by formula.

import { html, type TemplateResult } from "lit-html";
import { memo } from "../../engine/memo.ts";
import { type Analysis, groupsIn, valuesOf } from "../../engine/records.ts";
import { groupsFor, shapeOf } from "../../engine/rules.ts";
import { inBinary, pair, SET_NAMES } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import { inGroup, runsOf, writtenArgument } from "../../text/sets.ts";
import { folded } from "./controls.ts";
import { mathematics, paragraph } from "./words.ts";

/** A longer group is given as its runs, which leave nothing out either. */
const LONGEST_LIST = 26;

/** Names the colours of the groups that a cell has, and says what kind of bar each holds. */
export function groupLegend(t: Say, { cuts }: Analysis): TemplateResult {
  const groups = groupsIn(cuts);
  return html`<div class="groups note">${groups.map((group) => paragraph(t(`group.${group}.key`)))}</div>`;
}

export const spokenGroups = memo(
  (t: Say, cell: Analysis) => [t, cell],
  (t, { cuts, k }): string[] =>
    groupsFor(k).map((group) => {
      const all = valuesOf(inGroup(cuts, group));
      const values = all.length > LONGEST_LIST ? runsOf(all).join("; ") : all.join(", ");
      return values ? t(`group.${group}.spoken`, { values }) : t(`group.${group}.none`);
    }),
);

export const writtenOut = (t: Say, cell: Analysis): TemplateResult =>
  folded(t("written.title"), () => [
    writtenArgument(cell).map(mathematics),
    paragraph(t(`paper.names.${shapeOf(cell.k)}`, SET_NAMES), "note"),
  ]);

export function formulaNote(t: Say, cell: Analysis): TemplateResult {
  const { y, z, k, value, formula } = cell;
  if (formula.kind === "xor") {
    const bits = inBinary(y, z, value);
    const sum = Object.entries({ y, z, G: value })
      .map(([name, number], row) => `${name} ${bits[row]} = ${number}`)
      .join("\n");
    return folded(t("formula.title"), () => [
      paragraph(t("formula.xor")),
      html`<pre translate="no" .textContent=${sum}></pre>`,
    ]);
  }
  const [general, worked] =
    formula.kind === "sum"
      ? ["z + ⌈y/2⌉", `${z} + ${formula.half}`]
      : [
          `z − max(⌈y/2⌉, y − ⌊(z − y)/${2 * k}⌋)`,
          `${z} − max(${formula.half}, ${formula.rival})`.replace("-", "−"),
        ];
  return folded(t("formula.title"), () => [
    paragraph(t(`formula.${formula.kind}`)),
    mathematics(`G(y, z) = ${general}`),
    mathematics(`G${pair(cell)} = ${worked} = ${value}`),
  ]);
}
