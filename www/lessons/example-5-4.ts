import { marked } from "../scene.ts";
import { conclusion } from "../strings/argument.ts";
import { list, pair } from "../strings/phrases.ts";
import { example, highest, holes, lowest } from "./paper.ts";

export const example54 = example({ y: 11, z: 26 }, 26, "odd against even", ({ table, analysis, part }) => {
  const diagonal = part("diagonal", 0, 11);
  const [filling, odds, row] = [part("above", 12, 24, 2), part("above", 13, 25, 2), part("left", 0, 10)];
  const neighbour = { y: 10, z: 26 };
  const { threes, odd } = table.handle.columnStrands(neighbour.y);
  const nextDoor = [...threes, ...odd].filter((cell) => cell.z < neighbour.z);
  return [
    {
      name: "diagonal",
      tags: ["(5.10)"],
      cuts: diagonal,
      caption: () =>
        `The diagonal gives ${list(diagonal, 12)}. **It leaves holes at ${list(holes(diagonal), 6)}.**`,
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
      name: "gap",
      marks: marked("context", nextDoor),
      caption: () => conclusion(analysis, true),
      aside: `Why is its neighbour ${pair(neighbour)} worth ${table.value(neighbour)}? In that column the dashed cells, ${list(nextDoor, 8)}, start a row higher, so there is **room for ${highest(nextDoor)} too**. With that hole filled, the row carries the count on.`,
    },
  ];
});
