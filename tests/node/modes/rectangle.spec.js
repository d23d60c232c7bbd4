// k = 0: the bar is a rectangle, and its table is a square.
import { expect, test } from "@playwright/test";
import { figureSvg } from "../../../dist/figure.js";
import { analyse, tableOf } from "../../../www/engine/table.ts";
import { csv } from "../../../www/export/share/csv.ts";
import { latex } from "../../../www/export/share/latex.ts";
import { setOf } from "../../../www/modes/practice/set.ts";
import { EXERCISE_NAMES } from "../../../www/state/settings/vocabulary.ts";
import { translator } from "../../../www/text/say.ts";
import { writtenArgument } from "../../../www/text/sets.ts";
import { naive, options } from "../../naive.js";
import { Reader } from "../reader.js";

const OF_STAIRS = /diagonal|L11|L_\{11\}|stair(?!s, k)|triangle|stepped|⌊|lfloor/i;
const everythingSaid = (reader) => [reader.text, ...reader.screen.spoken].join("\n");

test("a cell has two groups, on either side of y = z", () => {
  expect(writtenArgument(analyse(tableOf(7, 0), { y: 5, z: 6 }))).toEqual([
    "L12 = {4, 5, 6, 7} ∪ {0, 1}",
    "L13 = {2, 4, 6} ∪ {5, 7}",
    "L12 ∪ L13 = {0, 1, 2} ∪ {4, 5, 6, 7}",
    "G(5, 6) = mex(L12 ∪ L13) = 3",
  ]);
  expect(new Reader("k=0&cell=40,3").screen.title).toBe(`Why is G(40, 3) = ${naive(40, 3, 0)}?`);
});

test("no cell, step or export speaks of stairs", () => {
  for (const cell of ["0,0", "0,3", "3,0", "5,6", "12,3", "20,20"]) {
    const reader = new Reader(`k=0&cell=${cell}`);
    const { scene } = reader.screen;
    const said = [
      everythingSaid(reader),
      figureSvg({ k: "0", cell }),
      csv(scene),
      latex(translator(), scene),
    ];
    reader.press("Show why");
    for (let step = 1; step <= reader.screen.step.total; step++) {
      reader.send({ type: "step", name: `${step}` });
      said.push(everythingSaid(reader));
    }
    expect(said.join("\n"), cell).not.toMatch(OF_STAIRS);
  }
  expect(() => figureSvg({ k: "0", highlight: "diagonal" })).toThrow("so there is no diagonal");
});

/** Answers the question on screen from the naive solver. */
function solve(reader, exercise, { x, y, z }) {
  if (exercise === "value" || exercise === "fill") return reader.answer(naive(y, z, 0));
  const cuts = options(y, z, 0).filter((cut) => exercise === "options" || naive(...cut, 0) === x);
  for (const cut of cuts) reader.click(...cut);
  const cutsStrip = exercise === "moves" && naive(y, z, 0) < x;
  if (cutsStrip) reader.send({ type: "choose", choice: { x: naive(y, z, 0), y, z } });
  reader.press(cuts.length || cutsStrip ? "Check" : "None wins");
}

for (const [exercise, list = ""] of [
  ...EXERCISE_NAMES.map((name) => [name]),
  ["options", "(9,2)"],
  ["value", "(40,1)"],
  ["moves", "(2,6,5)"],
]) {
  test(`the exercise ${exercise} ${list} and its worksheet work, and do not speak of stairs`, () => {
    const reader = new Reader(`k=0&exercise=${exercise}&questions=${list}`);
    const { questions } = setOf(reader.state);
    const said = [];
    for (const [index, question] of questions.entries()) {
      reader.send({ type: "question", index });
      solve(reader, exercise, question);
      said.push(everythingSaid(reader));
    }
    expect(reader.events("grundy-complete")).toMatchObject([{ score: questions.length }]);
    reader.press("Worksheet");
    expect(reader.text).toContain("rectangle");
    expect([...said, reader.text].join("\n")).not.toMatch(OF_STAIRS);
  });
}
