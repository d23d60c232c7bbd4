// The Rust tests check each claim. These check the sentences made from them.
import { expect, test } from "@playwright/test";
import { LiveTable } from "../../www/engine/table.ts";
import { anyCellSteps } from "../../www/lessons/any-cell.ts";
import { LESSONS } from "../../www/lessons/index.ts";
import { naive } from "../naive.js";

test("every cell's captions are whole sentences, and only the last gives the value", () => {
  const faults = [];
  for (const k of [1, 2, 3]) {
    const table = new LiveTable(50, k);
    for (let z = 0; z <= 50; z++) {
      for (let y = 0; y <= z / k; y++) {
        const value = naive(y, z, k);
        const captions = anyCellSteps(table, { y, z }).map((step) => step.caption.replaceAll("\u00a0", " "));
        if (!captions.at(-1).includes(`G(${y}, ${z}) = ${value}**`)) faults.push(captions.at(-1));
        faults.push(
          ...captions.filter((text) => /undefined|NaN|Infinity|\b1 (cuts|options)|\*{4}| {2}|-\d/.test(text)),
        );
        // Counts, steps and the bar's own name are not values.
        const values = (text) => text.replace(/\(.*?\)|\d+ (cut|option)|skips.*/g, "");
        faults.push(
          ...captions.slice(0, -1).filter((text) => new RegExp(`\\b${value}\\b`).test(values(text))),
        );
      }
    }
    table.handle.free();
  }
  expect(faults).toEqual([]);
});

// The paper's own split of each example into parts, in the order that the lesson brings them in.
const PARTS = {
  5.3: [
    [0, 2, 3, 5, 6, 8, 9, 11, 12, 14, 15],
    [1, 4, 7, 10, 13, 16],
    [18, 20],
    [17, 19, 21, 23, 25, 27, 29],
    [26, 27, 28, 29, 30],
    [25, 24, 23, 22, 21],
  ],
  5.4: [
    [0, 2, 3, 5, 6, 8, 9, 11, 12, 14, 15, 17],
    [1, 4, 7, 10, 13, 16, 18],
    [19, 21, 23, 25, 27, 29, 31],
    [26, 25, 27, 24, 28, 23, 29, 22, 30, 21, 31],
  ],
  5.5: [
    [0, 2, 3, 5, 6, 8, 9],
    [1, 4, 7],
    [11, 12, 14, 15],
    [17, 19, 21],
    [17, 18, 16, 19, 15, 20, 14, 21, 13, 22],
  ],
  5.6: [
    [0, 2, 3, 5, 6, 8, 9],
    [1, 4, 7],
    [11, 12, 14, 15, 17, 18, 20],
    [22, 24],
    [10, 13],
    [15, 16, 17, 18, 19],
    [20, 21, 22, 23, 24, 25],
  ],
};

for (const [name, parts] of Object.entries(PARTS)) {
  test(`Example ${name} follows the paper's parts, and its context cells are not options`, () => {
    const table = new LiveTable(LESSONS[name].maxZ, 1);
    const steps = LESSONS[name].steps(table).slice(1);
    const arrivals = steps.map(({ picture }) => picture.moving?.map((cut) => cut.value) ?? []);
    expect(arrivals.filter((values) => values.length)).toEqual(parts);
    const context = steps.flatMap(({ picture }) => picture.marks.filter((mark) => mark.kind === "context"));
    expect(context.length).toBeGreaterThan(0);
    expect(
      context.filter(({ y, z }) => steps[0].analysis.cuts.some((cut) => cut.y === y && cut.z === z)),
    ).toEqual([]);
    table.handle.free();
  });
}

test("step names, which links depend on, stay", () => {
  const table = new LiveTable(26, 1);
  const names = (steps) => steps.map((step) => step.name).join(" ");
  expect(Object.values(LESSONS).map((lesson) => names(lesson.steps(table)))).toEqual([
    "bar cut cell options nothing one-cut two-cuts next-row guess gap rows use",
    "cuts diagonal above above-twos above-even left join landmarks gap",
    "cuts diagonal above above-even parity left gap",
    "cuts diagonal above run diagonal-rest above-even left gap",
    "cuts diagonal above diagonal-rest above-even run left join gap",
  ]);
  expect(
    Object.values(LESSONS)
      .slice(1)
      .map(({ cell }) => names(anyCellSteps(table, cell))),
  ).toEqual([
    "cuts diagonal above above-even cover left join gap",
    "cuts diagonal above above-even cover parity left gap",
    "cuts diagonal above cover run left gap",
    "cuts diagonal above above-even cover left left-even join gap",
  ]);
  table.handle.free();
});
