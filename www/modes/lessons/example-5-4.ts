// The paper's Example 5.4, G(11, 26) = 20: parity leaves a gap.

import { marked } from "../../drawing/views/scene.ts";
import { cellAt, columnStrands } from "../../engine/table.ts";
import { equation, tinted } from "../../text/notation.ts";
import { example, highest, lowest } from "./worked-example.ts";

export const example54 = example("5.4", 26, ({ table, t, part, line, step, gap }) => {
  const diagonal = part("diagonal", 0, 11);
  const filling = part("above", 12, 24, 2);
  const odds = part("above", 13, 25, 2);
  const row = part("left", 0, 10);
  const neighbour = cellAt(table, { y: 10, z: 26 });
  const { threes, odd } = columnStrands(table, neighbour.y);
  const nextDoor = [...threes, ...odd].filter((cell) => cell.z < neighbour.z);
  const cells = filling.length + odds.length;
  return [
    step("diagonal", "example.diagonal", diagonal, [line(10, diagonal, { dots: [4, 3] })]),
    {
      ...step("above", "5.4.above", filling, [line(11, filling)]),
      notes: [t("5.4.slip", { listed: cells + 1, cells, first: highest(diagonal) })],
    },
    step("above-even", "5.4.above-even", odds, [line(12, odds)]),
    {
      name: "parity",
      lines: [line(12, odds)],
      cuts: odds,
      named: [highest(filling)],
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
      ...gap,
      marks: marked("context", nextDoor),
      named: [neighbour.value],
      aside: t("5.4.neighbour", {
        equation: equation(neighbour),
        value: tinted(highest(nextDoor), "context"),
      }),
    },
  ];
});
