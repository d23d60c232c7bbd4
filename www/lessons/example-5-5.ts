import { marked } from "../scene.ts";
import { conclusion } from "../strings/argument.ts";
import { list } from "../strings/phrases.ts";
import { example, highest, holes, lowest } from "./paper.ts";

export const example55 = example({ y: 10, z: 17 }, 21, "inside a run", ({ table, analysis, part }) => {
  const [low, high] = [part("diagonal", 0, 6), part("diagonal", 7, 10)];
  const [threes, between, row] = [part("above", 11, 15, 2), part("above", 12, 16, 2), part("left", 0, 9)];
  const below = table.handle.columnStrands(10).threes.filter((cell) => cell.z > analysis.z);
  return [
    {
      name: "diagonal",
      tags: ["(5.15)"],
      cuts: low,
      caption: () =>
        `The diagonal begins ${list(low, 7)}. **It skips every third number:** ${list(holes(low))}, and so on.`,
    },
    {
      name: "above",
      tags: ["(5.17)", "(5.21)"],
      cuts: threes,
      caption: (top) =>
        `Every second cell of the column gives ${list(threes)}. **These fill the holes**, so 0 to ${top} are all taken.`,
    },
    {
      name: "run",
      tags: ["Remark 5.2"],
      cuts: threes,
      marks: marked("context", below),
      caption: () =>
        `That run carries on down the column, and **our cell is in the middle of it**. A cut never leads downwards, so for this bar the run stops at ${highest(threes)}.`,
    },
    {
      name: "diagonal-rest",
      tags: ["(5.16)"],
      cuts: high,
      caption: (top) =>
        `The rest of the diagonal is ${list(high)}. **It skips the number after ${top}**, as it does every third one.`,
    },
    {
      name: "above-even",
      tags: ["(5.18)"],
      cuts: between,
      caption: () => `The rest of the column is ${list(between)}: **far too high** to help.`,
    },
    {
      name: "left",
      tags: ["(5.19)", "(5.20)"],
      cuts: row,
      caption: () =>
        `The row weaves two lists together: ${list(part("left", 0, 8, 2), 4)} and ${list(part("left", 1, 9, 2), 4)}. **Its smallest value is ${lowest(row)}**, which is also too high.`,
    },
    { name: "gap", caption: () => conclusion(analysis, true) },
  ];
});
