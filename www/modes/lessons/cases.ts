// The four kinds of cell, and the paper's example for each.

import { type LegendEntry, type Mark, marked } from "../../drawing/views/scene.ts";
import type { Bar, Case } from "../../engine/records.ts";
import { hasCell, type Table } from "../../engine/table.ts";
import type { Say } from "../../text/say.ts";

export const EXAMPLE_OF = {
  evenFar: "5.3",
  oddFar: "5.4",
  oddNear: "5.5",
  evenNear: "5.6",
} as const satisfies Record<Case, string>;

export const CELL_OF: Record<(typeof EXAMPLE_OF)[Case], Bar> = {
  "5.3": { y: 10, z: 26 },
  "5.4": { y: 11, z: 26 },
  "5.5": { y: 10, z: 17 },
  "5.6": { y: 13, z: 19 },
};

/** The colouring of the four cases. The examples' cells are outlined, and the key names them. */
export function fourCases(t: Say, table: Table): { shading: "cases"; marks: Mark[]; legend: LegendEntry[] } {
  const cases = Object.keys(EXAMPLE_OF) as Case[];
  const entry = (name: Case): LegendEntry => [
    name,
    t(`key.${name}`, { number: EXAMPLE_OF[name], bar: CELL_OF[EXAMPLE_OF[name]] }),
  ];
  const cells = Object.values(CELL_OF).filter((cell) => hasCell(table, cell));
  return {
    shading: "cases",
    marks: marked("example", cells),
    legend: [...cases.map(entry), ["", t("key.near")]],
  };
}
