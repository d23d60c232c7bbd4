// A caption for each kind of claim that the engine makes. None before the last gives the value away.
import { pick } from "../engine/table.ts";
import type { Analysis, Claim, Cut, Group, Run } from "../engine/wasm.ts";
import { count, equation, joined, list, pair, parity, stretch } from "./phrases.ts";

const places: Record<Group, string> = { diagonal: "diagonal", above: "column", left: "row" };

export function opening(cell: Analysis): string {
  const cuts = cell.cuts.length;
  const goal = "This bar’s value is **the smallest number that no cut reaches**.";
  if (cuts === 0) return `The bar ${pair(cell)} is the bitter square alone, and cannot be cut. ${goal}`;
  const leads = cuts === 1 ? "That leaves a smaller bar" : "Each leaves a smaller bar";
  return `The bar ${pair(cell)} allows ${count(cuts, "cut")}. ${leads}, whose value is already in the table. ${goal}`;
}

export function conclusion(cell: Analysis, larger: boolean): string {
  const ending = `so **${equation(cell)}**.`;
  if (cell.value === 0) return `No number is taken. The search stops at once, ${ending}`;
  return larger
    ? `Count up from 0: the first number that no cut reaches is ${cell.value}, ${ending} The larger values do not matter.`
    : `Count up from 0: there is no hole, and no cut reaches ${cell.value}, ${ending}`;
}

function describeRun(cell: Analysis, { cuts, step }: Run): string {
  const values = list(pick(cell.cuts, cuts));
  return cuts.length < 3 ? values : `${values} (${step < 0 ? "down" : "up"} by ${Math.abs(step)})`;
}

export function caption(cell: Analysis, claim: Claim, cuts: Cut[]): string {
  const one = cuts.length === 1;
  switch (claim.kind) {
    case "skipsThirds": {
      if (one) return "The diagonal gives just **0**: that cut leaves only the bitter square.";
      const skips = claim.high < 5 ? "It skips 1." : "It skips every third number, starting with 1.";
      return `The diagonal gives **${list(cuts, 12)}**. ${skips}`;
    }
    case "strand": {
      const runs = `**${claim.runs.map((run) => describeRun(cell, run)).join("**, then **")}**`;
      const place = places[claim.group];
      if (one) return `In the ${place}, one cell gives ${runs}.`;
      return claim.odd
        ? `Every second cell of the ${place} gives ${runs}.`
        : `The ${place}’s other cells give ${runs}.`;
    }
    case "spans": {
      const values =
        cuts.length > 8 ? `values between **${claim.low} and ${claim.high}**` : `**${list(cuts, 8)}**`;
      return `The ${claim.group === "diagonal" ? "diagonal (the table’s stepped edge)" : places[claim.group]} has ${count(cuts.length, "option")}, with ${cuts.length > 8 ? "" : one ? "value " : "values "}${values}.`;
    }
    case "block":
      return one
        ? `The row has one option, with value **${claim.low}**.`
        : `The row’s values make one solid block: **${stretch(claim.low, claim.high)}**.`;
    case "covers": {
      const used = joined([...new Set(cuts.map((cut) => `the ${places[cut.group]}`))]);
      return claim.top === 0
        ? "So far **0 is taken**, but the next number is not."
        : `So far there is **no hole from 0 to ${claim.top}**, thanks to ${used}.`;
    }
    case "parity":
      return `Past ${claim.top}, ${one ? "the only value so far is" : "all the values so far are"} **${parity(claim.odd)}**. The number needed next is **${parity(!claim.odd)}**, so ${one ? "that value is no help" : "they step over it"}.`;
    case "runStops":
      return claim.last === undefined
        ? "The number needed next is one that the diagonal always skips. The column would supply it, but **the only cell above is on the diagonal**."
        : `The number needed next is one that the diagonal always skips. The column supplies those in turn, but **has only got as far as ${claim.last}**.`;
    case "beyond": {
      const rest = cuts.some((cut) => cut.group === "above")
        ? "the row and the rest of the column"
        : "the row";
      return `That leaves ${rest}, where the ${one ? "only" : "smallest"} value is **${claim.low}**: too high to follow on from ${claim.top}.`;
    }
    case "gap":
      return conclusion(cell, cuts.length > 0);
  }
}
