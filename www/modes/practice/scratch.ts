// An empty number line, on which a student ticks off the values that they find. It is not graded.

import type { TemplateResult } from "lit-html";
import { html } from "lit-html";
import type { Context } from "../mode.ts";
import { claimKey } from "../panel/keys.ts";
import type { Asked } from "./exercises/exercise.ts";

const SHORTEST_LINE = 10;

/** The arrow keys go along the line, which is one stop for Tab. */
function moveAlong(event: KeyboardEvent): void {
  const { nextElementSibling, previousElementSibling } = event.target as Element;
  claimKey(event, (key) => {
    const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[key];
    (next as HTMLElement | null | undefined)?.focus();
    return next !== undefined;
  });
}

export function scratchLine({ t, send }: Context, { question: { y, z }, attempt }: Asked): TemplateResult {
  // No value exceeds the number of cuts, so the line's end gives nothing away.
  const numbers = Array.from({ length: Math.max(y + z + 1, SHORTEST_LINE) }, (_, number) => {
    const isTicked = !!attempt.ticked?.includes(number);
    return html`<button type="button" class="repeats" tabindex=${number ? -1 : 0} aria-pressed=${isTicked}
      .textContent=${number} @click=${() => send({ type: "tick", number })}></button>`;
  });
  const kind = numbers.length === SHORTEST_LINE ? "shortest" : "";
  return html`<div class="scratch ${kind}" role="toolbar" translate="no" aria-label=${t("practice.scratch")}
    @keydown=${moveAlong}>${numbers}</div>`;
}
