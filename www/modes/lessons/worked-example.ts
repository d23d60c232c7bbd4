// Helpers for writing the paper's four worked examples. A lesson names cells, and the engine supplies every value.

import { type Analysis, type Cell, type Cut, type Group, groupsIn, valuesOf } from "../../engine/records.ts";
import { analyse, type Table } from "../../engine/table.ts";
import { list, SET_NAMES } from "../../text/notation.ts";
import type { KeyWith, Say } from "../../text/say.ts";
import type { PaperLine } from "../panel/in-the-paper.ts";
import { CELL_OF } from "./cases.ts";
import { argumentSteps, conclusion, type Lesson, type Step, type StepDraft } from "./steps.ts";

const LONGEST_LIST = 7;

/** How the paper prints a list. */
interface Printed {
  /** It writes this many values, then dots, then this many more. */
  dots?: [before: number, after: number];
  /** True if it sorts the values, which otherwise stand as in the table. */
  isSorted?: boolean;
  /** True if it writes ⊃ even though the list is complete. */
  isLoose?: boolean;
}

interface Facts {
  table: Table;
  t: Say;
  analysis: Analysis;
  /**
   * The options of `group` in rows `from` to `to`, or for the left group in those columns, taking every `stride`th.
   */
  part(group: Group, from: number, to: number, stride?: number): Cut[];
  /** The paper's line (5.`number`), which lists these options. */
  line(number: number, cuts: Cut[], printed?: Printed): PaperLine;
  /** A step that places `cuts`. Its caption can list their values and the holes that they leave. */
  step(
    name: string,
    caption: KeyWith<"values" | "holes" | "top">,
    cuts: Cut[],
    lines: PaperLine[],
  ): StepDraft;
  /** The last step. */
  gap: StepDraft;
}

function statement(cell: Analysis, cuts: Cut[], { dots, isSorted, isLoose }: Printed): string {
  const groups = groupsIn(cuts);
  const isWhole = !isLoose && cell.cuts.filter((cut) => groups.includes(cut.group)).length === cuts.length;
  const values = isSorted ? valuesOf(cuts).sort((one, other) => one - other) : valuesOf(cuts);
  const shown = dots ? [...values.slice(0, dots[0]), "…", ...values.slice(-dots[1])] : values;
  return `${groups.map((group) => SET_NAMES[group]).join(" ∪ ")} ${isWhole ? "=" : "⊃"} {${shown.join(", ")}}`;
}

export function example(
  number: keyof typeof CELL_OF,
  maxZ: number,
  write: (facts: Facts) => StepDraft[],
): Lesson {
  const cell = CELL_OF[number];
  const steps = (table: Table, t: Say): Step[] => {
    const analysis = analyse(table, cell);
    const part: Facts["part"] = (group, from, to, stride = 1) =>
      analysis.cuts.filter((cut) => {
        const place = group === "left" ? cut.y : cut.z;
        return cut.group === group && place >= from && place <= to && (place - from) % stride === 0;
      });
    const line: Facts["line"] = (number, cuts, printed = {}) => ({
      number,
      statement: statement(analysis, cuts, printed),
    });
    const step: Facts["step"] = (name, key, cuts, lines) => {
      const values = list(cuts, LONGEST_LIST);
      return { name, cuts, lines, caption: (top) => t(key, { values, holes: holes(cuts, top + 1), top }) };
    };
    const gap = { name: "gap", caption: () => conclusion(t, analysis) };
    return argumentSteps(table, t, analysis, write({ table, t, analysis, part, line, step, gap }));
  };
  const about = (t: Say): string => t("lesson.example", { number, bar: cell });
  return { maxZ, emblem: cell, about, steps };
}

export const lowest = (cells: Cell[]): number => Math.min(...valuesOf(cells));
export const highest = (cells: Cell[]): number => Math.max(...valuesOf(cells));

/** The numbers from `from` up to their largest that `cells` leave out. */
function holes(cells: Cell[], from: number): string {
  const numbers = Array.from({ length: highest(cells) - from }, (_, index) => ({ value: from + index }));
  const missing = numbers.filter(({ value }) => cells.every((cell) => cell.value !== value));
  return list(missing, LONGEST_LIST, "hole");
}
