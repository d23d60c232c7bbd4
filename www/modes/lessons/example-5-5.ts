// The paper's Example 5.5, G(10, 17) = 10: the cell is inside its column's run.

import { marked } from "../../drawing/views/scene.ts";
import { columnStrands } from "../../engine/table.ts";
import { list, tinted } from "../../text/notation.ts";
import { plain } from "../../text/say.ts";
import { example, highest, lowest } from "./worked-example.ts";

export const example55 = example("5.5", 21, ({ table, t, analysis, part, line, step, gap }) => {
  const low = part("diagonal", 0, 6);
  const high = part("diagonal", 7, 10);
  const threes = part("above", 11, 15, 2);
  const between = part("above", 12, 16, 2);
  const falling = part("left", 0, 8, 2);
  const rising = part("left", 1, 9, 2);
  const row = part("left", 0, 9);
  const below = columnStrands(table, 10).threes.filter((cell) => cell.z > analysis.z);
  return [
    step("diagonal", "example.begins", low, [line(15, low)]),
    step("above", "5.5.above", threes, [line(17, threes), line(21, [...low, ...threes], { isSorted: true })]),
    {
      name: "run",
      notes: [t("5.5.remark", { bar: analysis, values: plain(list(threes)) })],
      cuts: threes,
      marks: marked("context", below),
      caption: () => t("5.5.run", { last: tinted(highest(threes), "above") }),
    },
    step("diagonal-rest", "5.5.diagonal-rest", high, [line(16, high)]),
    step("above-even", "5.5.above-even", between, [line(18, between)]),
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
    gap,
  ];
});
