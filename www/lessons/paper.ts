// What the four worked examples are written with. A lesson names cells; the engine supplies every value.
import type { LiveTable } from "../engine/table.ts";
import type { Analysis, Bar, Cell, Cut, Group } from "../engine/wasm.ts";
import { argumentSteps, type Draft, type Step } from "./script.ts";

export interface Lesson {
  /** The last row that it needs. */
  maxZ: number;
  subtitle: string;
  steps(table: LiveTable): Step[];
}

export interface Example extends Lesson {
  cell: Bar;
}

interface Facts {
  table: LiveTable;
  analysis: Analysis;
  /** The options of a group from one cell to another, by z or along the row by y, taking every `stride`th. */
  part(group: Group, from: number, to: number, stride?: number): Cut[];
}

export function example(
  cell: Bar,
  maxZ: number,
  subtitle: string,
  write: (facts: Facts) => Draft[],
): Example {
  const steps = (table: LiveTable): Step[] => {
    const analysis = table.analyse(cell);
    const part: Facts["part"] = (group, from, to, stride = 1) =>
      analysis.cuts.filter((cut) => {
        const place = group === "left" ? cut.y : cut.z;
        return cut.group === group && place >= from && place <= to && (place - from) % stride === 0;
      });
    return argumentSteps(table, analysis, write({ table, analysis, part }));
  };
  return { cell, maxZ, subtitle, steps };
}

export const lowest = (cells: Cell[]): number => Math.min(...cells.map((cell) => cell.value));
export const highest = (cells: Cell[]): number => Math.max(...cells.map((cell) => cell.value));

/** The numbers below their largest that `cells` leave out. */
export function holes(cells: Cell[], from = 0): { value: number }[] {
  const numbers = Array.from({ length: highest(cells) - from }, (_, index) => ({ value: from + index }));
  return numbers.filter(({ value }) => cells.every((cell) => cell.value !== value));
}
