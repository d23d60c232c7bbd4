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

export function inThePaper(t: Say, earlier: Citation[], now: Citation): TemplateResult | undefined {
  const own = now.lines ?? [];
  const all = [...earlier.flatMap(({ lines = [] }) => lines), ...own];
  const lines = [...new Map(all.map((line) => [line.number, line])).values()];
  if (!lines.length) return undefined;
  const entry = ({ number, statement }: PaperLine): TemplateResult => {
    const isPast = own.length > 0 && !own.some((line) => line.number === number);
    return html`<p class="mathematics ${isPast ? "past" : ""}" translate="no">
      <span ${words(statement)}></span> <span .textContent=${`(5.${number})`}></span></p>`;
  };
  return html`<section class="in-the-paper">
    <h3 ${words(t("paper.tags"))}></h3>
    ${lines.sort((one, other) => one.number - other.number).map(entry)}
    ${now.notes?.map((note) => paragraph(note, "note"))}
    ${paragraph(earlier.length === 1 && t("paper.names.stairs", SET_NAMES), "note")}
  </section>`;
}
