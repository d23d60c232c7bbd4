import type { Cell } from "../engine/wasm.ts";
import { marked } from "../scene.ts";
import { equation, list, pair } from "../strings/phrases.ts";
import { example, highest, holes, lowest } from "./paper.ts";

export const example53 = example({ y: 10, z: 26 }, 26, "no hole", ({ table, analysis, part }) => {
  const diagonal = part("diagonal", 0, 10);
  const [threes, evens, odds] = [
    part("above", 11, 21, 2),
    part("above", 23, 25, 2),
    part("above", 12, 24, 2),
  ];
  const [rising, falling] = [part("left", 0, 8, 2), part("left", 1, 9, 2)];
  const columnEnd = table.handle.columnStrands(10).end as Cell;
  const rowEnd = table.handle.rowStrands(25).end as Cell;
  return [
    {
      name: "diagonal",
      tags: ["(5.1)"],
      cuts: diagonal,
      caption: () =>
        `The diagonal gives ${list(diagonal, 12)}. **It leaves holes at ${list(holes(diagonal))}.**`,
    },
    {
      name: "above",
      tags: ["(5.2)", "(5.7)"],
      cuts: threes,
      caption: (top) =>
        `Every second cell of the column climbs in threes: ${list(threes, 6)}. **These fill the holes exactly**, so 0 to ${top} are all taken.`,
    },
    {
      name: "above-twos",
      tags: ["(5.3)"],
      cuts: evens,
      caption: () =>
        `After ${highest(threes)} those cells slow to steps of two, and give the even numbers **${list(evens)}**.`,
    },
    {
      name: "above-even",
      tags: ["(5.4)", "(5.8)"],
      cuts: odds,
      caption: (top) =>
        `The cells in between give the odd numbers ${list(odds)}. **Odd and even interlock**, and the covered stretch grows to ${top}.`,
    },
    {
      name: "left",
      tags: ["(5.5)"],
      cuts: rising,
      caption: () => `Now the row. Every second cell counts up: **${list(rising)}**.`,
    },
    {
      name: "join",
      tags: ["(5.6)", "(5.9)"],
      cuts: falling,
      caption: (top) =>
        `The cells in between count down to ${lowest(falling)}. So the row is one solid block, and **it joins on with no hole**: 0 to ${top} are all taken.`,
    },
    {
      name: "landmarks",
      tags: ["Remark 5.1"],
      cuts: threes,
      marks: [...marked("landmark", [columnEnd]), ...marked("context", [rowEnd])],
      caption: () =>
        `Why was that so tidy? Steps of three end at the purple cells: ${pair(columnEnd)} in this column and ${pair(rowEnd)} in the row above. **Our cell is past both**, so its column had time to fill every hole in the diagonal.`,
      note: `The remark puts this cell to the right of ${pair(rowEnd)}. With y growing rightwards, it is to the left.`,
    },
    {
      name: "gap",
      caption: (top) =>
        `Count up from 0: there is no hole up to ${top}, and no cut reaches higher. The next number is free, so **${equation(analysis)}**.`,
    },
  ];
});
