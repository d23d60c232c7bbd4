import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { readEntry, writeEntry } from "../../../www/hosts/storage/history-entry.ts";
import { resume, suspend } from "../../../www/hosts/storage/suspend-data.ts";
import { setOf } from "../../../www/modes/practice/set.ts";
import { MISTAKES, NO_WORK } from "../../../www/state/work.ts";
import { Reader } from "../reader.js";

const savedWork = (work) => writeEntry({ visit: 1, work }, 1);
const SEEDED = { seed: 2013, numRuns: 300 };
const ROOM = 4096;
const RESULTS = ["first", "later", "shown"];
/** As docs/formats.md gives it. It must stay readable for ever. */
const VERSION_1 =
  '{"version":1,"task":"value 1 (1,2),(3,8),(4,9),(10,17)","best":25,"step":"4","finished":false,"answers":"F,L0,s1,2"}';

test("suspend data of version 1 is read whole", () => {
  const saved = resume(VERSION_1);
  expect(saved.set.attempts).toEqual({
    0: { result: "first", solved: true },
    1: { result: "later", solved: true, mistake: "taken" },
    2: { result: "shown", solved: false, mistake: "not-smallest" },
    3: { mistake: "largest-plus-one" },
  });
  expect(resume(suspend(saved))).toEqual(saved);
  const { state } = new Reader("mode=practice&exercise=value&questions=(1,2),(3,8),(4,9),(10,17)");
  expect(setOf(state).key).toBe(saved.task);
});

test("suspend data keeps every result and mistake", () => {
  const outcome = fc.oneof(
    fc.constant({}),
    fc.record({ result: fc.constantFrom(...RESULTS), solved: fc.boolean() }),
  );
  const attempt = fc
    .tuple(outcome, fc.constantFrom(undefined, ...MISTAKES))
    .map(([outcome, mistake]) => ({ ...outcome, mistake }));
  const set = fc.record({
    attempts: fc.array(attempt, { minLength: 1 }).map((list) => ({ ...list })),
    at: fc.nat(377),
    finished: fc.boolean(),
    reported: fc.nat(378),
  });
  const trip = (set) => {
    const saved = { task: "value 1 7", attemptId: 0.25, best: 33.33, step: "3", set, isComplete: false };
    expect(resume(suspend(saved))).toEqual(saved);
  };
  fc.assert(fc.property(set, trip), SEEDED);
});

test("the largest sets fit, with room to spare", () => {
  const positions = Array.from({ length: 20 }, (_, index) => `(${100 + index},${10 + index},40)`);
  for (const [link, count] of [
    [`exercise=moves&questions=${positions}`, 20],
    ["exercise=fill&max-z=26&k=0", 729],
  ]) {
    const { key, questions } = setOf(new Reader(`mode=practice&${link}`).state);
    expect(questions).toHaveLength(count);
    const attempts = { ...questions.map(() => ({ result: "later", solved: true, mistake: "missed-move" })) };
    const set = { attempts, at: count, finished: true, reported: count };
    expect(suspend({ task: key, best: 99.74, step: "20", set }).length).toBeLessThan(0.6 * ROOM);
  }
});

test("damaged or newer suspend data is named, and whatever is taken can be shown", () => {
  const changed = (patch) => JSON.stringify({ ...JSON.parse(VERSION_1), ...patch });
  expect(resume(changed({ version: 5, answers: {} }))).toBe("saved.newer");
  const patches = [
    { version: "1" },
    { best: 101 },
    { answers: "F,x" },
    { at: -1 },
    { step: "<b>" },
    { task: 1 },
  ];
  for (const text of ["null", "7", "[]", VERSION_1.slice(0, -9), ...patches.map(changed)])
    expect(resume(text), text).toBe("saved.damaged");

  const field = fc.constantFrom("best", "step", "at", "finished", "reported", "answers");
  const shows = (name, value) => {
    const saved = resume(changed({ [name]: value }));
    if (saved === "saved.damaged") return;
    const work = { ...NO_WORK, sets: { "fill 1 7 0": saved.set } };
    expect(new Reader("mode=practice&exercise=fill", work).screen.title).toBeTruthy();
  };
  fc.assert(fc.property(field, fc.oneof(fc.nat(999), fc.jsonValue()), shows), SEEDED);
});

test("a history entry gives back the same screen, or says why not", () => {
  const link = "mode=practice&exercise=value&questions=(3,8)";
  const student = new Reader(link);
  student.answer(9);
  const { work } = student.state;
  const entry = structuredClone(savedWork(work));
  expect(new Reader(link, readEntry(entry).work).text).toBe(student.text);

  for (const foreign of [null, "text", { scroll: 4 }]) expect(readEntry(foreign)).toBeUndefined();
  expect(readEntry({ ...entry, chocolateGrundy: 5 })).toBe("saved.newer");
  const sets = { [setOf(student.state).key]: { attempts: null } };
  for (const damaged of [7, {}, { ...work, trail: 1 }, { ...work, sets }])
    expect(readEntry({ ...entry, work: damaged })).toBe("saved.damaged");
});

/** The path of each value inside this one. */
const pathsIn = (value) =>
  Object.entries(value && typeof value === "object" ? value : {}).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);

test("damage anywhere in saved work is either named, or does no harm in any mode", () => {
  const reader = new Reader("cell=4,9");
  const links = ["cell=3,8&hide=value", "example=why&step=copy", "mode=play&cell=4,9&strip=3"];
  const uses = [
    () => reader.answer(1),
    () => reader.send({ type: "choose", choice: reader.screen.scene.choices[0] }),
    () => reader.send({ type: "choose", choice: reader.screen.scene.choices[0] }),
  ];
  for (const exercise of ["options", "value", "fill", "moves"]) {
    links.push(`mode=practice&exercise=${exercise}`);
    uses.push(() => {
      reader.send({ type: "select", bar: { y: 0, z: 1 } });
      reader.send({ type: "tick", number: 2 });
      reader.send({ type: "type", text: "99" });
      reader.send({ type: "check" });
      reader.send({ type: "reveal" });
    });
  }
  links.forEach((link, index) => {
    reader.state = new Reader(link, reader.state.work).state;
    uses[index]();
  });
  reader.send({ type: "open", mode: "play" });
  const whole = {
    ...reader.state.work,
    trail: [
      { y: 4, z: 9 },
      { y: 3, z: 8 },
    ],
  };
  expect(Object.keys(whole).sort()).toEqual([
    "asked",
    "game",
    "home",
    "left",
    "replacedGame",
    "replies",
    "sets",
    "student",
    "trail",
  ]);
  expect(readEntry(savedWork(whole)).work).toEqual(whole);
  expect(readEntry(savedWork({ ...whole, left: { play: { cell: 5 } } }))).toBe("saved.damaged");

  const harmless = (path, value) => {
    const damaged = structuredClone(whole);
    path.slice(0, -1).reduce((inner, key) => inner[key], damaged)[path.at(-1)] = value;
    const { work } = readEntry(savedWork(damaged));
    if (!work) return;
    for (const link of links) {
      const student = new Reader(link, work);
      expect(student.screen.spoken.join()).not.toMatch(/undefined|NaN/);
      student.send({ type: "open", mode: "practice" });
      expect(student.screen.title).toBeTruthy();
    }
  };
  const junk = fc.oneof(fc.nat(9000), fc.nat(12), fc.string(), fc.constant(undefined), fc.jsonValue());
  fc.assert(fc.property(fc.constantFrom(...pathsIn(whole)), junk, harmless), { ...SEEDED, numRuns: 800 });
});
