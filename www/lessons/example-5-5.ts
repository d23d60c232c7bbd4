import { columnStrands } from "../engine/table.ts";
import { list, tinted } from "../text/notation.ts";
import { plain } from "../text/say.ts";
import { marked } from "../views/scene.ts";
import { example, highest, holes, lowest } from "./paper.ts";
import { conclusion } from "./script.ts";

export const example55 = example("5.5", 21, ({ table, t, analysis, part, line }) => {
  const low = part("diagonal", 0, 6);
  const high = part("diagonal", 7, 10);
  const threes = part("above", 11, 15, 2);
  const between = part("above", 12, 16, 2);
  const falling = part("left", 0, 8, 2);
  const rising = part("left", 1, 9, 2);
  const row = part("left", 0, 9);
  const below = columnStrands(table, 10).threes.filter((cell) => cell.z > analysis.z);
  return [
    {
      name: "diagonal",
      lines: [line(15, low)],
      cuts: low,
      caption: () => t("example.begins", { values: list(low, 7), holes: holes(low) }),
    },
    {
      name: "above",
      lines: [line(17, threes), line(21, [...low, ...threes], { isSorted: true })],
      cuts: threes,
      caption: (top) => t("5.5.above", { values: list(threes), top }),
    },
    {
      name: "run",
      notes: [t("5.5.remark", { bar: analysis, values: plain(list(threes)) })],
      cuts: threes,
      marks: marked("context", below),
      caption: () => t("5.5.run", { last: tinted(highest(threes), "above") }),
    },
    {
      name: "diagonal-rest",
      lines: [line(16, high)],
      cuts: high,
      caption: (top) => t("5.5.diagonal-rest", { values: list(high), top }),
    },
    {
      name: "above-even",
      lines: [line(18, between)],
      cuts: between,
      caption: () => t("5.5.above-even", { values: list(between) }),
    },
    {
      name: "left",
      lines: [line(19, falling), line(20, rising)],
      cuts: row,
      caption: () =>
        t("5.5.left", {
          falling: list(falling, 4),
          rising: list(rising, 4),
          low: tinted(lowest(row), "left"),
        }),
    },
    { name: "gap", caption: () => conclusion(t, analysis) },
  ];
});
