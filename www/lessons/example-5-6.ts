import { valuesOf } from "../engine/records.ts";
import { rowStrands } from "../engine/table.ts";
import { list } from "../text/notation.ts";
import { plain } from "../text/say.ts";
import { marked } from "../views/scene.ts";
import { example, holes } from "./paper.ts";
import { conclusion } from "./script.ts";

export const example56 = example("5.6", 21, ({ table, t, analysis, part, line }) => {
  const low = part("diagonal", 0, 6);
  const high = part("diagonal", 7, 13);
  const threes = part("above", 14, 18, 2);
  const between = part("above", 15, 17, 2);
  // These two are read from the right.
  const rowThrees = part("left", 10, 12, 2).reverse();
  const ones = part("left", 0, 8, 2).reverse();
  const rising = part("left", 1, 11, 2);
  const row = part("left", 0, 12);
  const run = rowStrands(table, analysis.z).threes;
  const beyond = run.filter((cell) => cell.y > analysis.y);
  // The others would be off a phone's screen.
  const nearest = beyond.slice(-1);
  const pattern = t("5.6.prediction", {
    z: analysis.z,
    terms: run.length,
    run: list(run),
    rest: plain(list(ones)),
  });
  return [
    {
      name: "diagonal",
      lines: [line(22, low)],
      cuts: low,
      caption: () => t("example.begins", { values: list(low, 7), holes: holes(low) }),
    },
    {
      name: "above",
      lines: [line(24, threes), line(28, [...low, ...threes], { isSorted: true })],
      cuts: threes,
      caption: (top) => t("5.6.above", { values: list(threes), top }),
    },
    {
      name: "diagonal-rest",
      lines: [line(23, high)],
      cuts: high,
      caption: (top) => t("5.6.diagonal-rest", { values: list(high, 7), holes: holes(high, top + 1) }),
    },
    {
      name: "above-even",
      lines: [line(25, between)],
      cuts: between,
      caption: () => t("5.6.above-even", { values: list(between) }),
    },
    {
      name: "run",
      lines: [line(26, part("left", 0, 12, 2))],
      cuts: rowThrees,
      marks: marked("context", nearest),
      caption: () => t("5.6.run", { beyond: list(nearest, 1, "context"), values: list(rowThrees) }),
      notes: [pattern, t("5.6.slip", { values: { and: valuesOf(beyond) } })],
    },
    {
      name: "left",
      lines: [line(26, part("left", 0, 12, 2))],
      cuts: ones,
      caption: (top) => t("5.6.left", { values: list(ones), top }),
    },
    {
      name: "join",
      lines: [line(27, rising), line(29, row, { isSorted: true, isLoose: true })],
      cuts: rising,
      caption: (top) => t("5.6.join", { values: list(rising, 6), top }),
    },
    { name: "gap", caption: () => conclusion(t, analysis) },
  ];
});
