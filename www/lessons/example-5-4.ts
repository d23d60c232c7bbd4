import { equation, list, pair } from "../strings/phrases.ts";
import { example, highest, holes, lowest, marked } from "./paper.ts";

export const example54 = example({ y: 11, z: 26 }, 26, "odd against even", ({ table, analysis, part }) => {
  const diagonal = part("diagonal", 0, 11);
  const [filling, odds, row] = [part("above", 12, 24, 2), part("above", 13, 25, 2), part("left", 0, 10)];
  const cellAt = (y: number, z: number) => ({ y, z, value: table.value({ y, z }) });
  const [neighbour, plug] = [cellAt(10, 26), cellAt(10, 25)];
  return [
    {
      name: "diagonal",
      tags: ["(5.10)"],
      cuts: diagonal,
      caption: () =>
        `The diagonal gives ${list(diagonal, 8)}. **It leaves holes at ${list(holes(diagonal), 6)}.**`,
    },
    {
      name: "above",
      tags: ["(5.11)"],
      cuts: filling,
      caption: (top) =>
        `Every second cell of the column gives ${list(filling, 7)}. **These fill the holes** and go one further, so 0 to ${top} are all taken.`,
      note: `L12 is listed with ${filling.length + odds.length + 1} numbers for its ${filling.length + odds.length} cells. The first, ${highest(diagonal)}, is on the diagonal and belongs to L11.`,
    },
    {
      name: "above-even",
      tags: ["(5.12)"],
      cuts: odds,
      caption: (top) =>
        `The cells in between give ${list(odds)}. The first of them follows on, so **0 to ${top} are all taken**.`,
    },
    {
      name: "parity",
      tags: ["(5.12)"],
      cuts: odds,
      parity: { top: highest(filling), odd: true },
      caption: (top) =>
        `Past ${highest(filling)}, **the column has only odd numbers**. The number after ${top} is even, so the column steps right over it.`,
    },
    {
      name: "left",
      tags: ["(5.13)", "(5.14)"],
      cuts: row,
      caption: (top) =>
        `Can the row help? It has every number from ${lowest(row)} to ${highest(row)}, but **it starts too high** to follow on from ${top}.`,
    },
    {
      name: "neighbour",
      cuts: filling,
      marks: marked("context", [plug]),
      caption: () =>
        `One column to the left, these numbers start a row sooner, so there is room for **one more even number**: the dashed cell. That plugs the hole for ${pair(neighbour)}. Our bar has no cut to it.`,
    },
    {
      name: "gap",
      marks: marked("context", [plug]),
      caption: () =>
        `Count up from 0: the first number that no cut reaches is ${analysis.value}, so **${equation(analysis)}**. Its neighbour ${pair(neighbour)} can reach ${plug.value}, so there the count runs on to ${neighbour.value}.`,
    },
  ];
});
