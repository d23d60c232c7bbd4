import { type LiveTable, pick } from "../engine/table.ts";
import type { Bar } from "../engine/wasm.ts";
import { caption } from "../strings/argument.ts";
import { argumentSteps, type Draft, type Step } from "./script.ts";

/** The engine's argument for a cell, put into words. */
export function anyCellSteps(table: LiveTable, bar: Bar): Step[] {
  const analysis = table.analyse(bar);
  const drafts = table.handle.argue(bar.y, bar.z).map(({ name, claim, cuts: indices }): Draft => {
    const cuts = pick(analysis.cuts, indices);
    return {
      name,
      cuts: claim.kind === "covers" ? undefined : cuts,
      caption: () => caption(analysis, claim, cuts),
      parity: claim.kind === "parity" ? claim : undefined,
    };
  });
  return argumentSteps(table, analysis, drafts);
}
