// What the four worked examples are written with. A lesson names cells; the engine supplies every value.

import { type Analysis, type Bar, type Cell, type Cut, type Group, valuesOf } from "../engine/records.ts";
import { analyse, type Table } from "../engine/table.ts";
import { list } from "../text/notation.ts";
import type { Say } from "../text/say.ts";
import { statement } from "../text/sets.ts";
import { argumentSteps, type Lesson, type Outline, type Step, type Tag } from "./script.ts";

export interface Example extends Lesson {
  cell: Bar;
}

interface Facts {
  table: Table;
  t: Say;
  analysis: Analysis;
  /** The options of a group from one cell to another, by z or along the row by y, taking every `stride`th. */
  part(group: Group, from: number, to: number, stride?: number): Cut[];
  /** The paper's statement (5.`number`), which is about these options, or those of them from `low` to `high`. */
  tag(number: number, cuts: Cut[], low?: number, high?: number): Tag;
}

export function example(
  number: "5.3" | "5.4" | "5.5" | "5.6",
  cell: Bar,
  maxZ: number,
  write: (facts: Facts) => Outline[],
): Example {
  const steps = (table: Table, t: Say): Step[] => {
    const analysis = analyse(table, cell);
    const part: Facts["part"] = (group, from, to, stride = 1) =>
      analysis.cuts.filter((cut) => {
        const place = group === "left" ? cut.y : cut.z;
        return cut.group === group && place >= from && place <= to && (place - from) % stride === 0;
      });
    const tag: Facts["tag"] = (number, cuts, low = 0, high = table.largest) => {
      const meant = cuts.filter(({ value }) => value >= low && value <= high);
      return { name: `(5.${number})`, statement: statement(analysis, meant) };
    };
    return argumentSteps(table, t, analysis, write({ table, t, analysis, part, tag }));
  };
  return {
    cell,
    maxZ,
    number,
    emblem: cell,
    name: (t) => t(`lesson.${number}`),
    about: (t) => t("lesson.example", { number, bar: cell }),
    steps,
  };
}

export const lowest = (cells: Cell[]): number => Math.min(...valuesOf(cells));
export const highest = (cells: Cell[]): number => Math.max(...valuesOf(cells));

/** The numbers from `from` up to their largest that `cells` leave out, as a list of at most `longest`. */
export function holes(cells: Cell[], from = 0, longest = 5): string {
  const numbers = Array.from({ length: highest(cells) - from }, (_, index) => ({ value: from + index }));
  const missing = numbers.filter(({ value }) => cells.every((cell) => cell.value !== value));
  return list(missing, longest, "hole");
}
