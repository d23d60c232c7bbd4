// Sets of values, and a cell's whole argument, as they are written on a board.

import { type Analysis, type Cut, type Group, valuesOf } from "../engine/records.ts";
import { groupsFor, progressions } from "../engine/rules.ts";
import { pair, SET_NAMES } from "./notation.ts";

/** A run with fewer terms than this is written in full. */
const DOTTED_TERMS = 6;
/** Fewer terms than this show no pattern, so they join the other loose numbers. */
const RUN_TERMS = 3;

/** Lists such as "1, 4, 7, …, 16", which between them hold each of `values` once. */
export function runsOf(values: number[]): string[] {
  const loose: number[] = [];
  const runs = progressions(values)
    .sort((one, other) => one.first - other.first)
    .flatMap(({ first, last, step }) => {
      const length = (last - first) / step + 1;
      if (length >= DOTTED_TERMS) return [`${first}, ${first + step}, ${first + 2 * step}, …, ${last}`];
      const terms = Array.from({ length }, (_, index) => first + index * step);
      if (length >= RUN_TERMS) return [terms.join(", ")];
      loose.push(...terms);
      return [];
    });
  return loose.length ? [...runs, loose.sort((one, other) => one - other).join(", ")] : runs;
}

const setNotation = (values: number[]): string =>
  runsOf(values)
    .map((run) => `{${run}}`)
    .join(" ∪ ") || "∅";

export const inGroup = (cuts: Cut[], group: Group): Cut[] => cuts.filter((cut) => cut.group === group);

/** Each group's set, their union, and the conclusion. */
export function writtenArgument(cell: Analysis): string[] {
  const groups = groupsFor(cell.k);
  const union = groups.map((group) => SET_NAMES[group]).join(" ∪ ");
  const all = valuesOf(cell.cuts);
  // The values below and above the mex are written as separate sets, so that the gap shows.
  const sides = [all.filter((value) => value < cell.value), all.filter((value) => value > cell.value)];
  const taken = sides.filter((values) => values.length).map(setNotation);
  return [
    ...groups.map((group) => `${SET_NAMES[group]} = ${setNotation(valuesOf(inGroup(cell.cuts, group)))}`),
    `${union} = ${taken.join(" ∪ ") || "∅"}`,
    `G${pair(cell)} = mex(${union}) = ${cell.value}`,
  ];
}
