import type { Cell } from "../engine/records.ts";
import { columnStrands, rowStrands } from "../engine/table.ts";
import { list, tinted } from "../text/notation.ts";
import { marked } from "../views/scene.ts";
import { example, highest, holes } from "./paper.ts";
import { conclusion } from "./script.ts";

export const example53 = example("5.3", { y: 10, z: 26 }, 26, ({ table, t, analysis, part, tag }) => {
  const diagonal = part("diagonal", 0, 10);
  const threes = part("above", 11, 21, 2);
  const evens = part("above", 23, 25, 2);
  const odds = part("above", 12, 24, 2);
  const rising = part("left", 0, 8, 2);
  const falling = part("left", 1, 9, 2);
  const rowRun = rowStrands(table, 25).threes;
  const ends = { column: columnStrands(table, 10).end as Cell, row: rowRun[rowRun.length - 1] as Cell };
  return [
    {
      name: "diagonal",
      tags: [tag(1, diagonal)],
      cuts: diagonal,
      caption: () => t("example.diagonal", { values: list(diagonal, 7), holes: holes(diagonal) }),
    },
    {
      name: "above",
      tags: [tag(2, threes), tag(7, [...diagonal, ...threes])],
      cuts: threes,
      caption: (top) => t("5.3.above", { values: list(threes, 6), top }),
    },
    {
      name: "above-twos",
      tags: [tag(3, evens)],
      cuts: evens,
      caption: () => t("5.3.above-twos", { last: highest(threes), values: list(evens) }),
    },
    {
      name: "above-even",
      tags: [tag(4, odds), tag(8, [...evens, ...odds], 0, highest(evens))],
      cuts: odds,
      caption: (top) => t("5.3.above-even", { values: list(odds), top }),
    },
    {
      name: "left",
      tags: [tag(5, rising)],
      cuts: rising,
      caption: () => t("5.3.left", { values: list(rising) }),
    },
    {
      name: "join",
      tags: [tag(6, falling), tag(9, [...rising, ...falling])],
      cuts: falling,
      caption: (top) => t("5.3.join", { values: list(falling), top }),
    },
    {
      name: "landmarks",
      tags: [
        { name: t("paper.remark", { number: "5.1" }), text: t("5.3.remark", { ...ends, bar: analysis }) },
      ],
      cuts: threes,
      marks: marked("context", rowRun),
      caption: () =>
        t("5.3.landmarks", {
          column: tinted(highest(threes), "above"),
          row: tinted(ends.row.value, "context"),
          z: ends.row.z,
        }),
      note: t("5.3.slip", ends),
    },
    { name: "gap", caption: () => conclusion(t, analysis) },
  ];
});
