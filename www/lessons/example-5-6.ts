import { marked } from "../scene.ts";
import { conclusion } from "../strings/argument.ts";
import { joined, list } from "../strings/phrases.ts";
import { example, holes } from "./paper.ts";

export const example56 = example({ y: 13, z: 19 }, 21, "the row takes over", ({ table, analysis, part }) => {
  const [low, high] = [part("diagonal", 0, 6), part("diagonal", 7, 13)];
  const [threes, between] = [part("above", 14, 18, 2), part("above", 15, 17, 2)];
  const [rowThrees, ones, rising] = [part("left", 10, 12, 2), part("left", 0, 8, 2), part("left", 1, 11, 2)];
  const run = table.handle.rowStrands(analysis.z).threes;
  const beyond = run.filter((cell) => cell.y > analysis.y);
  return [
    {
      name: "diagonal",
      tags: ["(5.22)"],
      cuts: low,
      caption: () =>
        `The diagonal begins ${list(low, 7)}. **It skips every third number:** ${list(holes(low))}, and so on.`,
    },
    {
      name: "above",
      tags: ["(5.24)", "(5.28)"],
      cuts: threes,
      caption: (top) =>
        `The column is short. Every second cell gives ${list(threes)}, and there it ends. So far **0 to ${top} are all taken**.`,
    },
    {
      name: "diagonal-rest",
      tags: ["(5.23)"],
      cuts: high,
      caption: (top) =>
        `The rest of the diagonal is ${list(high, 7)}. **It leaves holes at ${list(holes(high, top + 1))}.**`,
    },
    {
      name: "above-even",
      tags: ["(5.25)"],
      cuts: between,
      caption: () =>
        `The column’s other cells give ${list(between)}, which fill none of them. **Only the row is left.**`,
    },
    {
      name: "run",
      tags: ["(5.26)", "(5.29)", "Prediction 5.3"],
      cuts: rowThrees.toReversed(),
      marks: marked("context", beyond),
      caption: () =>
        `Read from the right, the row has its own run, ${list(run)}: ⌈${analysis.z}/4⌉\u00a0=\u00a0${run.length} terms, a quarter of z rounded up. **The last two lie left of our cell**, and fill the next two holes.`,
      note: `List (5.29) is said to start with the whole run. But ${joined(beyond.map((cell) => `${cell.value}`))} lie right of the cell, so they are not options.`,
    },
    {
      name: "left",
      tags: ["(5.26)"],
      cuts: ones.toReversed(),
      caption: (top) =>
        `Further left, those cells go on in steps of one: ${list(ones.toReversed())}. **No hole remains up to ${top}.**`,
    },
    {
      name: "join",
      tags: ["(5.27)", "(5.29)"],
      cuts: rising,
      caption: (top) => `The cells in between give ${list(rising, 6)}. **Now 0 to ${top} are all taken.**`,
    },
    { name: "gap", caption: () => conclusion(analysis, false) },
  ];
});
