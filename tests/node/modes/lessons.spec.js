// The Rust tests check each claim. These check the sentences made from them.

import { expect, test } from "@playwright/test";
import { tableOf } from "../../../www/engine/table.ts";
import { readOnlyContext, reduce, screenOf } from "../../../www/modes/index.ts";
import { anyCellSteps } from "../../../www/modes/lessons/any-cell.ts";
import { LESSONS } from "../../../www/modes/lessons/index.ts";
import { readLink } from "../../../www/state/settings/link.ts";
import { EXAMPLES } from "../../../www/state/settings/vocabulary.ts";
import { stateOf } from "../../../www/state/state.ts";
import { piecesOf } from "../../../www/text/markup.ts";
import { list } from "../../../www/text/notation.ts";
import { plain, translator } from "../../../www/text/say.ts";
import { naive, options } from "../../naive.js";
import { Reader } from "../reader.js";

const t = translator();
const lesson = (name) => LESSONS[name].steps(tableOf(LESSONS[name].maxZ, LESSONS[name].k ?? 1), t);
const screen = (state) => screenOf(readOnlyContext(state));

test("every cell's captions are whole sentences, and only the last gives the value", () => {
  const faults = [];
  for (const k of [1, 2, 3]) {
    const table = tableOf(50, k);
    for (let z = 0; z <= 50; z++) {
      for (let y = 0; y <= z / k; y++) {
        const value = naive(y, z, k);
        const captions = anyCellSteps(table, t, { y, z }).map(({ caption, aside = "" }) =>
          plain(caption + aside),
        );
        if (!captions.at(-1).includes(`G(${y}, ${z}) = ${value}.`)) faults.push(captions.at(-1));
        faults.push(
          ...captions.filter((text) => /undefined|NaN|Infinity|\b1 (cuts|options)|[*<>]| {2}|-\d/.test(text)),
        );
        // Counts, steps and the bar's own name are not values.
        const values = (text) => text.replace(/\(.*?\)|\d+ (cut|option)|skip.*/g, "");
        faults.push(
          ...captions.slice(0, -1).filter((text) => new RegExp(`\\b${value}\\b`).test(values(text))),
        );
      }
    }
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
    const steps = lesson(name).slice(1);
    const arrivals = steps.map(({ scene }) => scene.moving?.map((cut) => cut.value) ?? []);
    expect(arrivals.filter((values) => values.length)).toEqual(parts);
    const context = steps.flatMap(({ scene }) => scene.marks.filter((mark) => mark.kind === "context"));
    expect(context.length).toBeGreaterThan(0);
    expect(
      context.filter(({ y, z }) => steps[0].analysis.cuts.some((cut) => cut.y === y && cut.z === z)),
    ).toEqual([]);
  });
}

// The paper's numbered lists, in its order and with its dots.
const PRINTED = `0 2 3 5 … 12 14 15 | 1 4 … 16 | 18 20 | 17 19 … 29 | 26 27 28 29 30 | 25 24 23 22 21 | 0 1 2 3 … 16
  | 17 18 19 20 | 21 22 23 24 25 26 27 28 29 30 | 0 2 3 5 … 14 15 17 | 1 4 7 10 13 16 18 | 19 21 23 25 27 29 31
  | 26 27 28 29 30 31 | 25 24 23 22 21 | 0 2 3 5 6 8 9 | 11 12 14 15 | 1 4 7 | 17 19 21 | 17 16 15 14 13
  | 18 19 20 21 22 | 0 1 2 3 4 5 6 7 8 9 | 0 2 3 5 6 8 9 | 11 12 14 15 17 18 20 | 1 4 7 | 22 24
  | 19 18 17 16 15 13 10 | 20 21 22 23 24 25 | 0 1 2 3 4 5 6 7 8 9 | 10 13 15 16 17 18 19 20 21 22 23 24 25`;

test("by its last step an example shows each of its numbered lines, as the paper prints it", () => {
  const shown = ["5.3", "5.4", "5.5", "5.6"].flatMap((name) =>
    [...new Reader(`example=${name}&step=last`).dom.querySelectorAll(".in-the-paper .mathematics")].map(
      (line) => line.textContent.trim(),
    ),
  );
  const printed = PRINTED.split("|").map(
    (list, index) => `{${list.trim().split(" ").join(", ")}} (5.${index + 1})`,
  );
  expect(shown.map((line) => line.slice(line.indexOf("{")))).toEqual(printed);
  expect([shown[6], shown[8], shown[28]].map((line) => line.split(" {")[0])).toEqual([
    "L11 ∪ L12 ⊃",
    "L13 =",
    "L13 ⊃",
  ]);
  expect(new Reader("example=5.6&step=run").text).toContain(
    "Row 19 has 5 such terms: 1, 4, 7, 10, 13, then 15, 16",
  );
});

test("notation has italic variables and subscripts, and a word such as the Spanish y has neither", () => {
  const tags = (pieces) =>
    pieces.flatMap((piece) =>
      piece.tag ? (piece.tag === "span" ? tags(piece.children) : `${piece.tag} ${piece.children}`) : [],
    );
  expect(tags(piecesOf("L11 y G(y, z) = 4, y más"))).toEqual(["var L", "sub 11", "var G", "var y", "var z"]);
});

test("the row's pattern, as Prediction 5.3 is put, holds for every row that it is about", () => {
  for (let z = 3; z < 120; z += 4) {
    const strand = Array.from({ length: (z + 1) / 2 }, (_, index) => naive(z - 1 - 2 * index, z));
    const terms = Math.ceil(z / 4);
    const steps = strand.slice(1).map((value, index) => value - strand[index]);
    expect(steps).toEqual(steps.map((_, index) => (index < terms - 1 ? 3 : index === terms - 1 ? 2 : 1)));
  }
});

test("the lesson on why takes exactly the replies that restore the balance", () => {
  const asking = lesson("why").filter((step) => step.question);
  expect(asking.length).toBeGreaterThanOrEqual(2);
  for (const { name, scene } of asking) {
    const state = stateOf(readLink(`example=why&step=${name}`));
    const {
      strip: x,
      bar: { y, z },
    } = scene.board;
    expect(screen(state).scene.choices).toHaveLength(x + options(y, z).length);
    for (const choice of screen(state).scene.choices) {
      const said = screen(reduce(state, { type: "choose", choice }).state).spoken[1];
      expect(said.startsWith("**Right"), said).toBe(choice.x === naive(choice.y, choice.z));
    }
    expect(screen(reduce(state, { type: "reveal" }).state).spoken[1]).toContain(`whose value is ${x}`);
  }
});

test("Auto waits for a caption to be read, and stops where the reader is asked something", () => {
  const playing = (link) => ({ ...stateOf(readLink(link)), lesson: { isPlaying: true } });
  const wait = (link) => screen(playing(link)).auto.waitMs;
  const { caption } = lesson("5.4")[2];
  // No faster than 200 words a minute.
  expect(wait("example=5.4&step=above")).toBeGreaterThan(caption.split(" ").length * 300);
  for (const [link, stop] of [
    ["example=intro", "guess"],
    ["example=why", "copy"],
    ["example=patterns", "place-2"],
    ["example=5.5", "gap"],
  ]) {
    let state = playing(link);
    while (screen(state).auto) state = reduce(state, screen(state).auto.action).state;
    expect(state.settings.step).toBe(stop);
  }
});

test("a scene is plain data", () => {
  for (const link of ["", "cell=3,7&view=runs", "example=why&step=raise", "mode=play", "mode=practice"]) {
    const { scene } = screen(stateOf(readLink(link)));
    expect(structuredClone(scene)).toEqual(scene);
  }
});

test("a small cell's argument has no step that says nothing", () => {
  const steps = anyCellSteps(tableOf(4, 1), t, { y: 2, z: 4 });
  expect(steps.map(({ name }) => name)).toEqual(["cuts", "diagonal", "above", "left", "gap"]);
  expect(plain(`${steps[3].caption} ${steps[3].aside}`)).toMatch(/values 4, 3\. Now 0 to 4 are all taken/);
  const opened = (step) => new Reader(`cell=2,4&step=${step}`).screen.step.name;
  expect(["cover", "left-even", "join", 5].map(opened)).toEqual(["above", "left", "left", "gap"]);
  expect(new Reader("cell=2,4&step=6").screen.problems.step).toBeDefined();
});

test("dots never stand for a single number", () => {
  const upTo = (length) => Array.from({ length }, (_, value) => ({ value }));
  expect([list(upTo(5), 4), list(upTo(6), 4)]).toEqual(["0, 1, 2, 3, 4", "0, 1, 2, …, 5"]);
});

test("a value is tinted in a caption only as an option of that group", () => {
  for (const { caption, scene } of EXAMPLES.flatMap(lesson)) {
    for (const [, group, value] of caption.matchAll(/<(diagonal|above|left)>(\d+)</g))
      expect(scene.lit, caption).toContainEqual(expect.objectContaining({ group, value: Number(value) }));
  }
});

test("Remark 5.1 marks the end of row 25's run", () => {
  const { marks } = new Reader("example=5.3&step=landmarks").screen.scene;
  expect(marks.map(({ y, z }) => [y, z, naive(y, z)])).toEqual([[12, 25, 19]]);
});

test("Next checks an answer that has been typed, and Auto goes on from the caption that was paused", () => {
  const reader = new Reader("example=intro&step=guess");
  reader.send({ type: "type", text: "1" });
  reader.press("Next");
  expect(reader.text).toContain("Right.");
  const watcher = new Reader("example=5.5&step=above");
  watcher.press("Auto", "Pause", "Auto");
  expect(watcher.screen.step.name).toBe("above");
});

test("a lesson leads to a game with k = 1, whatever was chosen in Explore", () => {
  const reader = new Reader("k=3");
  reader.send({ type: "open", mode: "examples", settings: { example: "why", step: "last" } });
  reader.press("Now play");
  expect(reader.screen.scene.table.k).toBe(1);
});

test("the introduction takes answers, with hints, and Next works without one", () => {
  const reader = new Reader("example=intro&step=guess");
  reader.answer(3);
  expect(reader.text).toContain("Did you take the largest value plus one?");
  reader.answer(2);
  expect(reader.text).toContain("2 is taken");
  reader.answer(" 1 ");
  expect(reader.text).toContain("Right. The first hole is 1");
  reader.press("Next");
  for (const [y, z] of [
    [2, 2],
    [1, 3],
    [2, 3],
  ]) {
    reader.press("Next");
    expect(reader.screen.title).toBe(`What is G(${y}, ${z})?`);
    if (y === 1) continue;
    reader.answer(naive(y, z));
    expect(reader.screen.title).toBe(`Why is G(${y}, ${z}) = ${naive(y, z)}?`);
  }
  reader.press("Next");
  expect(reader.screen.title).toBe("Row after row");
});

test("each last step leads on, as far as the controls allow", () => {
  const reader = new Reader("mode=examples");
  for (const example of EXAMPLES.slice(1)) {
    reader.send(reader.screen.keys.End);
    reader.press("Continue");
    expect([reader.state.settings.example, reader.screen.step.number]).toEqual([example, 1]);
  }
  reader.send(reader.screen.keys.End);
  reader.press("Practice");
  expect(reader.state.settings.mode).toBe("practice");

  const alone = new Reader("example=5.6&step=last&controls=none");
  alone.press("Again");
  expect(alone.screen.step.name).toBe("cuts");
});

test("in the lesson on why, a cell that no cut leaves gets an answer", () => {
  const reader = new Reader("example=why&step=answer");
  reader.click(1, 3);
  expect(reader.text).toContain("No single cut leaves (1, 3)");
  reader.click(2, 3);
  expect(reader.text).toContain("Right");
});
