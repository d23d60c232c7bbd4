import { cellAt, columnStrands } from "../engine/table.ts";
import { equation, list, tinted } from "../text/notation.ts";
import { marked } from "../views/scene.ts";
import { example, highest, holes, lowest } from "./paper.ts";
import { conclusion } from "./script.ts";

export const example54 = example("5.4", 26, ({ table, t, analysis, part, line }) => {
  const diagonal = part("diagonal", 0, 11);
  const filling = part("above", 12, 24, 2);
  const odds = part("above", 13, 25, 2);
  const row = part("left", 0, 10);
  const neighbour = cellAt(table, { y: 10, z: 26 });
  const { threes, odd } = columnStrands(table, neighbour.y);
  const nextDoor = [...threes, ...odd].filter((cell) => cell.z < neighbour.z);
  const cells = filling.length + odds.length;
  return [
    {
      name: "diagonal",
      lines: [line(10, diagonal, { dots: [4, 3] })],
      cuts: diagonal,
      caption: () => t("example.diagonal", { values: list(diagonal, 7), holes: holes(diagonal, 0, 6) }),
    },
    {
      name: "above",
      lines: [line(11, filling)],
      cuts: filling,
      caption: (top) => t("5.4.above", { values: list(filling, 7), top }),
      notes: [t("5.4.slip", { listed: cells + 1, cells, first: highest(diagonal) })],
    },
    {
      name: "above-even",
      lines: [line(12, odds)],
      cuts: odds,
      caption: (top) => t("5.4.above-even", { values: list(odds), top }),
    },
    {
      name: "parity",
      lines: [line(12, odds)],
      cuts: odds,
      parity: { top: highest(filling), odd: true },
      caption: (top) => t("5.4.parity", { last: highest(filling), top }),
    },
    {
      name: "left",
      lines: [line(13, part("left", 0, 10, 2)), line(14, part("left", 1, 9, 2))],
      cuts: row,
      caption: (top) =>
        t("5.4.left", { low: tinted(lowest(row), "left"), high: tinted(highest(row), "left"), top }),
    },
    {
      name: "gap",
      marks: marked("context", nextDoor),
      caption: () => conclusion(t, analysis),
      aside: t("5.4.neighbour", {
        equation: equation(neighbour),
        value: tinted(highest(nextDoor), "context"),
      }),
    },
  ];
});
