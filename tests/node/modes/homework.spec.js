import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { isHidden } from "../../../www/drawing/views/scene.ts";
import { needsColourScale } from "../../../www/drawing/views/shadings.ts";
import { csv } from "../../../www/export/share/csv.ts";
import { latex } from "../../../www/export/share/latex.ts";
import { setOf } from "../../../www/modes/practice/set.ts";
import { textsOf } from "../../../www/state/settings/text.ts";
import { plain, translator } from "../../../www/text/say.ts";
import { naive, options } from "../../naive.js";
import { Reader } from "../reader.js";

const t = translator();
const practice = (link) => new Reader(`mode=practice&${link}`);
const own = (cells) => practice(`exercise=value&questions=${cells}`);
const names = (bars) => bars.map((bar) => `${Array.isArray(bar) ? bar : [bar.y, bar.z]}`).sort();
const sweep = (student, [y, z], [toY, toZ], adds) =>
  student.send({ type: "markRange", from: { y, z }, to: { y: toY, z: toZ }, adds });

/** One question each that is right first time, right later, shown and skipped. */
function finished() {
  const student = own("(1,2),(3,8),(4,9),(10,17)");
  student.answer(naive(1, 2));
  student.press("Next question");
  for (const text of ["eight", 9, 40, naive(3, 8)]) student.answer(text);
  student.press("Next question");
  student.answer(99);
  student.press("Show me why", "Close", "Next question", "Skip");
  return student;
}

test("the results say how each question went, on the screen and as text", () => {
  const student = finished();
  expect(student.screen.title).toBe("Right first time: 1 of 4");
  student.press("Copy as text");
  const lines = [
    "Grundy numbers: Value",
    "Right first time: 1 of 4",
    "1. (1, 2) · Right first time",
    "2. (3, 8) · Right later · Gave a value that a cut leaves",
    "3. (4, 9) · Shown · Passed over a smaller missing number",
    "4. (10, 17) · Skipped",
  ];
  expect(student.copied.split("\n")).toEqual(lines);
  for (const part of lines.flatMap((line) => line.split(" · "))) expect(student.text).toContain(part);
});

test("events carry each answer, its mistake, and each new score", () => {
  const student = finished();
  const set = { exercise: "value", seed: 1 };
  expect(student.events("grundy-answer")).toStrictEqual([
    { ...set, question: 1, correct: true, answer: naive(1, 2) },
    { ...set, question: 2, correct: false, answer: 9, mistake: "taken" },
    { ...set, question: 2, correct: false, answer: 40, mistake: "not-smallest" },
    { ...set, question: 2, correct: true, answer: naive(3, 8) },
    { ...set, question: 3, correct: false, answer: 99, mistake: "not-smallest" },
  ]);
  student.press("2. (3, 8)", "Next question");
  student.answer(naive(10, 17));
  student.press("See results", "3. (4, 9)", "See results");
  expect(student.events("grundy-complete")).toEqual([1, 2].map((score) => ({ ...set, score, total: 4 })));
});

test("skipping everything scores nothing, and solving everything scores all", () => {
  for (const exercise of ["options", "value", "moves"]) {
    for (const k of [1, 2, 3]) {
      const [idle, keen] = [0, 0].map(() => practice(`exercise=${exercise}&k=${k}&seed=${7 * k}`));
      while (!idle.screen.fullPage) idle.press("Skip");
      while (!keen.screen.fullPage) {
        const { questions, index } = setOf(keen.state);
        const { x, y, z } = questions[index];
        const value = naive(y, z, k);
        const cells = options(y, z, k).filter(([v, w]) => exercise === "options" || naive(v, w, k) === x);
        if (exercise === "value") keen.answer(value);
        else {
          for (const cell of cells) keen.click(...cell);
          if (exercise === "moves" && value < x) keen.send({ type: "choose", choice: { x: value, y, z } });
          keen.press(exercise === "moves" && value === x ? "None wins" : "Check");
        }
        keen.press(index === 7 ? "See results" : "Next question");
      }
      expect([idle, keen].map((student) => student.events("grundy-complete"))).toEqual(
        [0, 8].map((score) => [{ exercise, seed: 7 * k, score, total: 8 }]),
      );
    }
  }
});

test("a habit is put as a question, and only where the number fits it", () => {
  const student = own("(7,12)");
  const hints = [
    [9, /9 is taken: this cut leaves \(6, 6\), which has that value\.$/],
    [0, /0 is taken.*Did you leave out the cuts into the staircase\?$/],
    [16, /smaller number is missing too.*Did you take the largest value plus one\?/],
    [2 ** 32 + 7, /smaller number is missing too\. Count up from 0\.$/],
    ["seven", /^Type a whole number/],
  ];
  for (const [text, said] of hints) {
    student.answer(text);
    expect(plain(student.screen.spoken.join(" "))).toMatch(said);
  }
  // 7 XOR 12 is an option's value here, which is as likely to have been overlooked.
  student.answer(7 ^ 12);
  expect(student.text).not.toContain("XOR");
});

test("no hint for a wrong number names the right one", () => {
  for (let z = 3; z <= 14; z++) {
    for (let y = 0; y <= z; y++) {
      const student = own(`(${y},${z})`);
      const wrong = Array.from({ length: 2 * z + 2 }, (_, n) => n).filter((n) => n !== naive(y, z));
      const said = wrong.map((number) => {
        student.send({ type: "type", text: `${number}` });
        student.send({ type: "check" });
        return student.screen.spoken.join(" ").replace(/\(\d+, \d+\)/g, "");
      });
      expect(said.join(" ")).not.toMatch(new RegExp(`\\b${naive(y, z)}\\b`));
    }
  }
});

/** The faults, if the screen or an export tells the value of a question that is still open. */
function leaks(student) {
  const { screen, state, text } = student;
  const { scene, fullPage, spoken, title } = screen;
  const { questions, work } = setOf(state);
  const words = [text, title, ...spoken].join("\n");
  const [rows, tex] = [csv(scene).split("\r\n"), latex(t, scene)];
  const lists = [
    scene.lit,
    scene.choices,
    scene.line?.placed ?? [],
    scene.displayedCut ? [scene.displayedCut] : [],
  ].flat();
  const open = questions.filter((_, index) => !work.attempts[index]?.result);
  return open.flatMap(({ y, z }) => {
    const drawn = !fullPage && z <= scene.table.maxZ;
    const ways = {
      words: words.includes(`G(${y}, ${z}) =`),
      table: drawn && (!isHidden(scene, { y, z }) || needsColourScale(scene)),
      options: drawn && lists.some((cut) => cut.y === y && cut.z === z),
      csv: drawn && rows[z + 1].split(",")[y + 1] !== "?",
      latex: drawn && !new RegExp(`\\n${z}( & [^&]*){${y}} & [^&]*\\?`).test(tex),
      argument: drawn && tex.includes(`G(${y},\\allowbreak ${z})`),
    };
    return Object.keys(ways).flatMap((way) => (ways[way] ? `(${y}, ${z}) in ${way}` : []));
  });
}

test("whatever a student presses, no open answer shows, and no result changes", () => {
  // Small cells, so that many are options of each other.
  const cell = fc.nat(6).chain((z) => fc.tuple(fc.nat(z), fc.constant(z)));
  const link = fc.oneof(
    { weight: 4, arbitrary: fc.uniqueArray(cell, { minLength: 2, maxLength: 8, selector: String }) },
    fc.nat(999).map((seed) => `exercise=value&seed=${seed}&k=${1 + (seed % 3)}`),
    fc.constant("exercise=fill&max-z=3"),
  );
  const moves = fc.array(fc.nat(99), { minLength: 25, maxLength: 40 });
  const walk = (given, moves) => {
    const set = Array.isArray(given) ? `exercise=value&questions=${given.map((one) => `(${one})`)}` : given;
    const student = practice(`${set}&controls=none`);
    const results = new Map();
    for (const move of moves) {
      const { scene } = student.screen;
      const buttons = [...student.buttons].filter(([name]) => !/^(Clear|Start afresh|Back|Next$)/.test(name));
      const guess = move % 3 ? move % 11 : naive(scene.cell.y, scene.cell.z, scene.table.k);
      student.send({ type: "type", text: `${guess}` });
      const step = student.screen.keys?.[move % 2 ? "End" : "PageDown"];
      if (step) student.send(step);
      else buttons[move % buttons.length][1].click();
      const faults = leaks(student);
      for (const [index, { result }] of Object.entries(setOf(student.state).work.attempts)) {
        if (results.get(index) && results.get(index) !== result) faults.push(`result ${index} changed`);
        results.set(index, result);
      }
      if (faults.length) throw new Error(`${faults}`);
    }
  };
  fc.assert(fc.property(link, moves, walk), { seed: 2013, numRuns: 60 });
});

test("a question that needs another says so, and the student is brought back to it", () => {
  const student = own("(3,8),(1,2),(3,5)");
  expect(student.text).toContain("needs the answer to question 3");
  student.send({ type: "reveal" });
  student.press("Go to question 3");
  student.answer(naive(3, 5));
  student.press("Next question");
  student.answer(naive(3, 8));
  student.press("Next question");
  student.answer(naive(1, 2));
  student.press("See results");
  expect(student.screen.title).toBe("Right first time: 3 of 3");
});

test("an answer that is given up costs its point, and does not give up the ones behind it", () => {
  const student = own("(3,8),(3,5),(1,5)");
  student.press("Show that answer, and lose its point");
  student.answer(naive(3, 8));
  student.send({ type: "question", index: 1 });
  expect(student.text).toContain("needs the answer to question 3");
  expect(leaks(student)).toEqual([]);
  student.send({ type: "finish" });
  expect(student.text).toMatch(/Right first time\n2\. \(3, 5\)\nShown\n3\. \(1, 5\)\nSkipped/);
});

test("Cuts: each slip is named, and the answer replaces the student's marks", () => {
  const student = practice("questions=(2,7)");
  const check = (said) => {
    student.press("Check");
    expect(student.text).toContain(said);
    expect(student.screen.scene.lit).toEqual([]);
  };
  check("Mark at least one cell");
  expect(student.buttons.has("Show me why")).toBe(false);
  for (const [cell, said] of [
    [[1, 5], "(1, 5) takes two cuts"],
    [[2, 8], "No cut leaves (2, 8)"],
    [[2, 6], "8 cuts are still to find"],
  ]) {
    student.click(...cell);
    check(said);
    student.click(...cell);
  }
  expect(student.events("grundy-answer").map(({ answer, mistake }) => [answer, mistake])).toEqual([
    [[{ y: 1, z: 5 }], "two-cuts"],
    [[{ y: 2, z: 8 }], "not-smaller"],
    [[{ y: 2, z: 6 }], "missed-cut"],
  ]);
  student.click(1, 5);
  student.press("Show me why");
  expect(student.screen.scene.marks).toEqual([]);
  expect(names(student.screen.scene.lit)).toEqual(names(options(2, 7)));
});

test("Cuts: three sweeps mark any cell's options, and a sweep over marks rubs them out", () => {
  for (const k of [1, 2, 3, 8]) {
    for (const [y, z] of [1, 2, 3].flatMap((y) => [0, 1, 9].map((past) => [y, y * k + past]))) {
      const student = practice(`k=${k}&questions=(${y},${z})`);
      sweep(student, [y, z], [0, z]);
      sweep(student, [y, z], [y, y * k]);
      sweep(student, [0, 0], [y, y * k], true);
      expect(names(student.screen.scene.marks)).toEqual(names(options(y, z, k)));
      sweep(student, [0, z], [y, z]);
      expect(student.screen.scene.marks).toHaveLength(z);
    }
  }
});

test("Winning moves: losing and missing moves are named, and no marks is not “none”", () => {
  const student = practice("exercise=moves&questions=(12,10,17)");
  student.press("None wins");
  student.press("Check");
  expect(student.text).toContain("Mark at least one cut");
  student.click(8, 8);
  student.press("Check");
  expect(student.text).toContain("You missed a cut of the strip");
  student.click(0, 0);
  student.press("Check");
  expect(student.text).toContain("Cutting the bar to (0, 0) does not win");
  expect(student.screen.scene.marks).toContainEqual({ y: 0, z: 0, kind: "wrong" });
  expect(student.screen.scene.displayedCut).toMatchObject({ y: 0, z: 0 });
  expect(student.events("grundy-answer").map(({ answer, mistake }) => [answer.length, mistake])).toEqual([
    [0, "missed-move"],
    [1, "missed-move"],
    [2, "losing-move"],
  ]);
  expect(student.events("grundy-answer")[1].answer).toEqual([{ x: 12, y: 8, z: 8 }]);
});

test("Fill in: the triangle goes on by itself, and only slips are listed", () => {
  const student = practice("exercise=fill&max-z=2&step=2");
  for (const number of [1, 2, 2]) student.answer(number);
  student.answer(3);
  student.press("Show me why", "Close");
  expect(student.text).not.toContain("Right:");
  student.press("See results", "5. (1, 2)");
  for (const number of [1, 3]) student.answer(number);
  student.press("See results", "Copy as text");
  expect(student.copied).toMatch(/4 of 5\n5\. \(1, 2\) · Shown · Gave the number after the largest.*$/);
  student.press("Clear these results and begin");
  expect(student.screen.title).toBe("What is G(0, 1)?");
});

test("work outlasts other exercises, other modes, new questions and a refused size", () => {
  const student = practice("exercise=fill");
  const open = (exercise) => student.send({ type: "open", mode: "practice", settings: { exercise } });
  student.answer(0);
  student.send({ type: "show", messages: { refused: { name: "max-z", given: "99", reason: ["x"] } } });
  open("options");
  student.click(0, 0);
  open("value");
  while (!student.screen.fullPage) student.press("Skip");
  student.press("Clear these results and begin");
  expect(student.state.settings.seed).not.toBe(1);
  expect(student.text).toContain("Question 1 of 8");
  for (const mode of ["explore", "practice"]) student.send({ type: "open", mode });
  open("options");
  expect(names(student.screen.scene.marks)).toEqual(["0,0"]);
  open("fill");
  expect(student.text).toContain("Cell 2 of 36");
});

test("a teacher's bad cells are named", () => {
  const many = Array.from({ length: 22 }, (_, z) => `(0,${z})`);
  for (const [link, said] of [
    ["questions=(3,8),(9,4),(1,41)", "Out of range: (9,4) and (1,41)."],
    ["questions=(3,8)&k=3", "Out of range: (3,8). y cannot exceed z/3"],
    ["questions=(3,8),(2,5),(3,8)", "Given more than once: (3,8)."],
    ["questions=(3,8),(5)", "Check these: (5)"],
    ["questions=(3,8)&exercise=moves", "(x, y, z). Check these: (3,8)"],
    [`questions=${many}`, "no room for (0,20) and (0,21)."],
    ["questions=(3,8)&exercise=fill", "takes no list"],
  ]) {
    expect(t.message(practice(link).state.problems.questions.reason)).toContain(said);
  }
});

test("the picker keeps the order of the clicks, takes a cell out, and stops at 20", () => {
  const teacher = practice("exercise=value");
  teacher.press("Pick in the table");
  for (let z = 21; z >= 1; z--) teacher.click(1, z);
  expect(t.message(teacher.state.messages.notice)).toContain("no room for (1, 1)");
  teacher.click(1, 21);
  teacher.press("Done");
  expect(textsOf(teacher.state).questions).toMatch(/^\(1,20\),\(1,19\),.*\(1,2\)$/);
  expect(teacher.text).toContain("Question 1 of 19");
});
