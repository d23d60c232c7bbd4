// The paper's Example 5.3, G(10, 26) = 31: the options leave no hole.

import { marked } from "../../drawing/views/scene.ts";
import type { Cell } from "../../engine/records.ts";
import { columnStrands, rowStrands } from "../../engine/table.ts";
import { list, tinted } from "../../text/notation.ts";
import { example, highest } from "./worked-example.ts";

export const example53 = example("5.3", 26, ({ table, t, analysis, part, line, step, gap }) => {
  const diagonal = part("diagonal", 0, 10);
  const threes = part("above", 11, 21, 2);
  const evens = part("above", 23, 25, 2);
  const odds = part("above", 12, 24, 2);
  const rising = part("left", 0, 8, 2);
  const falling = part("left", 1, 9, 2);
  const rowRun = rowStrands(table, 25).threes;
  const ends = { column: columnStrands(table, 10).end as Cell, row: rowRun[rowRun.length - 1] as Cell };
  return [
    step("diagonal", "example.diagonal", diagonal, [line(1, diagonal, { dots: [4, 3] })]),
    step("above", "5.3.above", threes, [
      line(2, threes, { dots: [2, 1] }),
      line(7, [...diagonal, ...threes], { isSorted: true, dots: [4, 1] }),
    ]),
    {
      name: "above-twos",
      lines: [line(3, evens)],
      cuts: evens,
      caption: () => t("5.3.above-twos", { last: highest(threes), values: list(evens) }),
    },
    step("above-even", "5.3.above-even", odds, [
      line(4, odds, { dots: [2, 1] }),
      line(8, [...evens, ...part("above", 12, 14, 2)], { isSorted: true }),
    ]),
    step("left", "5.3.left", rising, [line(5, rising)]),
    step("join", "5.3.join", falling, [
      line(6, falling),
      line(9, [...rising, ...falling], { isSorted: true }),
    ]),
    {
      name: "landmarks",
      notes: [t("5.3.remark", { ...ends, bar: analysis }), t("5.3.slip", ends)],
      cuts: threes,
      marks: marked("context", [ends.row]),
      named: [ends.row.value],
      caption: () =>
        t("5.3.landmarks", {
          column: tinted(highest(threes), "above"),
          row: tinted(ends.row.value, "context"),
          z: ends.row.z,
        }),
    },
    gap,
  ];
});
