// The cells that a drag across the table marks.

import type { Bar } from "../../engine/records.ts";
import { hasCell, rowWidth, type Table } from "../../engine/table.ts";

/**
 * A straight run of cells from `from` towards `to`: along the row, the column or the diagonal, whichever ends nearest
 * to `to`.
 */
export function cellsBetween(table: Table, from: Bar, to: Bar): Bar[] {
  const across = to.y - from.y;
  const down = to.z - from.z;
  const lines: [number, (step: number) => Bar][] = [
    [across, (step) => ({ y: from.y + step, z: from.z })],
    [down, (step) => ({ y: from.y, z: from.z + step })],
    [
      down,
      (step) => ({ y: from.y + rowWidth(table, from.z + step) - rowWidth(table, from.z), z: from.z + step }),
    ],
  ];
  const miss = ([length, at]: (typeof lines)[number]): number =>
    Math.abs(at(length).y - to.y) + Math.abs(at(length).z - to.z);
  const [length, at] = lines.reduce((best, line) => (miss(line) < miss(best) ? line : best));
  return Array.from({ length: Math.abs(length) + 1 }, (_, step) => at(step * Math.sign(length))).filter(
    (bar) => hasCell(table, bar),
  );
}
