// Explore's colourings, which the setting `view` chooses from. Each gives a shading, marks and a legend.

import type { LegendEntry, Mark } from "../drawing/views/scene.ts";
import { marked } from "../drawing/views/scene.ts";
import type { ShadingName } from "../drawing/views/shadings.ts";
import type { Cell } from "../engine/records.ts";
import type { Table } from "../engine/table.ts";
import { columnStrands, equalCells, hasCell, rowStrands } from "../engine/table.ts";
import type { ColouringName } from "../state/settings/vocabulary.ts";
import type { Say } from "../text/say.ts";
import { fourCases } from "./lessons/cases.ts";

interface Coloured {
  /** By default the values, which turn pale once a cell is selected. */
  shading?: ShadingName;
  marks?: Mark[];
  legend?: LegendEntry[];
  /** Whether its marks take the place of the selected cell's options. */
  replacesOptions?: boolean;
}

type Colouring = (t: Say, table: Table, cell: Cell | undefined) => Coloured;

/** A colouring that is about the selected cell. */
const ofCell =
  (colour: (t: Say, table: Table, cell: Cell) => Coloured): Colouring =>
  (t, table, cell) =>
    cell ? colour(t, table, cell) : { legend: [["", t("key.pickFirst")]] };

const sheet =
  (parity: "even" | "odd"): Colouring =>
  (t, { k }) => ({ shading: parity, legend: [["", t(`key.${parity}Sheet.${k % 2 ? "oddK" : "evenK"}`)]] });

const runs = ofCell((t, table, { y, z }) => ({
  marks: [columnStrands(table, y), rowStrands(table, z)].flatMap(({ even, threes, odd, end }) => [
    ...marked("even", even),
    ...marked("threes", threes),
    ...marked("odd", odd),
    ...marked("landmark", end && hasCell(table, end) ? [end] : []),
  ]),
  legend: (["even", "threes", "odd", "landmark"] as const).map((kind) => [kind, t(`key.${kind}`)]),
  replacesOptions: true,
}));

const equal = ofCell((t, table, { value }) => {
  const cells = equalCells(table, value);
  return {
    marks: marked("match", cells),
    legend: [["match", t("key.match", { count: cells.length, value })]],
  };
});

const COLOURINGS: Record<ColouringName, Colouring> = {
  values: () => ({}),
  cases: fourCases,
  runs,
  equal,
  even: sheet("even"),
  odd: sheet("odd"),
};

export const coloured = (t: Say, name: ColouringName, table: Table, cell?: Cell): Required<Coloured> => ({
  shading: cell ? "faint" : "values",
  marks: [],
  legend: [],
  replacesOptions: false,
  ...COLOURINGS[name](t, table, cell),
});
