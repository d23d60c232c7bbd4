// Quotes the published paper's numbered equations beside a worked example. They add up step by step.

import type { TemplateResult } from "lit-html";
import { html } from "lit-html";
import { SET_NAMES } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import { paragraph, words } from "./words.ts";

/** A numbered line of the paper, such as (5.17). */
export interface PaperLine {
  number: number;
  statement: string;
}

/** What the paper has for one step. */
export interface Citation {
  lines?: PaperLine[] | undefined;
  /** Its remarks, in our words, and any slip that it makes there. */
  notes?: string[] | undefined;
}

const byNumber = (one: PaperLine, other: PaperLine): number => one.number - other.number;

const equationLine = ({ number, statement }: PaperLine, kind: string): TemplateResult =>
  html`<p class="mathematics ${kind}" translate="no">
    <span ${words(statement)}></span> <span .textContent=${`(5.${number})`}></span></p>`;

/** This step's lines and notes come first, so that a small panel shows them. The earlier steps' lines follow. */
export function inThePaper(
  t: Say,
  earlier: Citation[],
  { lines: own = [], notes = [] }: Citation,
): TemplateResult | undefined {
  const past = new Map(earlier.flatMap(({ lines = [] }) => lines).map((line) => [line.number, line]));
  for (const { number } of own) past.delete(number);
  // A step that is only a remark needs none of the earlier lines, and they would not fit under it.
  if (notes.length && !own.length) past.clear();
  if (!own.length && !past.size && !notes.length) return undefined;
  return html`<section class="in-the-paper">
    <h3 ${words(t("paper.tags"))}></h3>
    ${own.map((line) => equationLine(line, "present"))}
    ${notes.map((note) => paragraph(note, "note"))}
    ${paragraph(earlier.length === 1 && t("paper.names.stairs", SET_NAMES), "note")}
    ${[...past.values()].sort(byNumber).map((line) => equationLine(line, own.length ? "past" : ""))}
  </section>`;
}
