// The engine's argument for a cell, put into words. No caption before the last gives the value away.

import { type Analysis, type Bar, barKey, type Claim, type Cut, pick } from "../../engine/records.ts";
import { analyse, argue, type Table } from "../../engine/table.ts";
import { list, tinted } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import { argumentSteps, conclusion, type Step, type StepDraft } from "./steps.ts";

/** More values than this are not listed. */
const LONGEST_LIST = 8;
const LONGEST_DIAGONAL = 12;
/** A row or a column with no more options than this is told in one step, and not as two strands. */
const FEW = 6;
/** Below this the diagonal has skipped only one number. */
const SECOND_SKIP = 5;

function caption(t: Say, cell: Analysis, claim: Claim, cuts: Cut[]): string {
  const count = cuts.length;
  switch (claim.kind) {
    case "skipsThirds":
      if (count === 1) return t("argument.diagonal.bitter");
      return t(`argument.diagonal.${claim.high < SECOND_SKIP ? "short" : "long"}`, {
        values: list(cuts, LONGEST_DIAGONAL),
      });
    case "strand": {
      const place = claim.group === "left" ? "row" : "column";
      const values = claim.runs.map((run) => list(pick(cell.cuts, run.cuts))).join("; ");
      return t(`argument.${place}.${count === 1 ? "single" : claim.odd ? "odd" : "even"}`, { values });
    }
    case "spans":
      return count > LONGEST_LIST
        ? t(`argument.${claim.group}.span`, {
            low: tinted(claim.low, claim.group),
            high: tinted(claim.high, claim.group),
          })
        : t(`argument.${claim.group}.list`, { count, values: list(cuts, LONGEST_LIST) });
    case "block":
      return count === 1
        ? t("argument.left.list", { count, values: list(cuts) })
        : t("argument.block", { low: tinted(claim.low, "left"), high: tinted(claim.high, "left") });
    case "covers":
      return t(claim.top ? "argument.covers" : "argument.covers.zero", claim);
    case "parity":
      return t(`argument.parity.${claim.odd ? "odd" : "even"}`, { count, top: claim.top });
    case "runStops":
      return claim.last === undefined
        ? t("argument.run.none")
        : t("argument.run", { last: tinted(claim.last, "above") });
    case "beyond":
      return t(`argument.beyond.${cuts.some((cut) => cut.group === "above") ? "both" : "row"}`, claim);
    case "gap":
      return conclusion(t, cell);
  }
}

/** Merges `next` into `draft` if it says too little for a step of its own. Undefined otherwise. */
function mergedWithNext(t: Say, draft: StepDraft, next: StepDraft, claim: Claim): StepDraft | undefined {
  const formerNames = [...(draft.formerNames ?? []), next.name];
  if (claim.kind === "covers") return { ...draft, formerNames, aside: next.caption(claim.top) };
  if (claim.kind !== "strand" || draft.cuts?.[0]?.group !== claim.group) return undefined;
  const cuts = [...draft.cuts, ...(next.cuts ?? [])].sort((one, other) => barKey(one) - barKey(other));
  if (cuts.length > FEW) return undefined;
  const said = t(`argument.${claim.group}.list`, { count: cuts.length, values: list(cuts, FEW) });
  return { ...draft, formerNames, cuts, caption: () => said };
}

export function anyCellSteps(table: Table, t: Say, bar: Bar): Step[] {
  const analysis = analyse(table, bar);
  const drafts: StepDraft[] = [];
  for (const { name, claim, cuts: indices } of argue(table, bar)) {
    const cuts = pick(analysis.cuts, indices);
    const parity = claim.kind === "parity" ? claim : undefined;
    const draft = { name, cuts, parity, caption: () => caption(t, analysis, claim, cuts) };
    const previous = drafts[drafts.length - 1];
    const merged = previous && mergedWithNext(t, previous, draft, claim);
    if (merged) drafts[drafts.length - 1] = merged;
    else drafts.push(draft);
  }
  return argumentSteps(table, t, analysis, drafts);
}
