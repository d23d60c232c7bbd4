// The paper's Example 5.6, G(13, 19) = 26: the row takes over.

import { marked } from "../../drawing/views/scene.ts";
import { valuesOf } from "../../engine/records.ts";
import { rowStrands } from "../../engine/table.ts";
import { list } from "../../text/notation.ts";
import { plain } from "../../text/say.ts";
import { example } from "./worked-example.ts";

export const example56 = example("5.6", 21, ({ table, t, analysis, part, line, step, gap }) => {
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
    step("diagonal", "example.begins", low, [line(22, low)]),
    step("above", "5.6.above", threes, [line(24, threes), line(28, [...low, ...threes], { isSorted: true })]),
    step("diagonal-rest", "5.6.diagonal-rest", high, [line(23, high)]),
    step("above-even", "5.6.above-even", between, [line(25, between)]),
    {
      name: "run",
      lines: [line(26, part("left", 0, 12, 2))],
      cuts: rowThrees,
      marks: marked("context", nearest),
      named: valuesOf(nearest),
      caption: () => t("5.6.run", { beyond: list(nearest, 1, "context"), values: list(rowThrees) }),
      notes: [pattern, t("5.6.slip", { values: { and: valuesOf(beyond) } })],
    },
    step("left", "5.6.left", ones, [line(26, part("left", 0, 12, 2))]),
    step("join", "5.6.join", rising, [line(27, rising), line(29, row, { isSorted: true, isLoose: true })]),
    gap,
  ];
});
