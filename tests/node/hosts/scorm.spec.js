// Homework in a course, against the strict run-time. The browser's tests have the package itself.
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { resume } from "../../../www/hosts/storage/suspend-data.ts";
import { scoreOf, setOf } from "../../../www/modes/practice/set.ts";
import { naive } from "../../naive.js";
import { CELLS, Platform, useTabGlobals } from "../platform.js";

const STATUS = "cmi.core.lesson_status";
const SCORE = "cmi.core.score.raw";

let restoreGlobals;
test.beforeEach(() => {
  restoreGlobals = useTabGlobals();
});
test.afterEach(() => restoreGlobals());

const warningOf = (tab) => tab.app.state.messages.warning?.[0];
const solvedIn = ({ attempts }) => Object.keys(attempts).filter((index) => attempts[index].solved);
/** The record without the time, which every visit adds to. */
const withoutTime = ({ timesAdded, "cmi.core.session_time": time, ...rest }) => rest;

/** A tab in which every question has been answered, those in `wrong` only at the second try. */
async function finished(platform, wrong = []) {
  const tab = await platform.open();
  for (const index of CELLS.keys()) {
    if (wrong.includes(index)) await platform.answer(tab, index, 99);
    await platform.answer(tab, index);
  }
  return tab;
}

test("a teacher's preview ends as browsed, with no score", async () => {
  const platform = new Platform();
  const tab = await platform.open({ mode: "browse" });
  await platform.answer(tab, 0);
  await platform.close(tab);
  expect([platform.record[STATUS], platform.record[SCORE], platform.faults]).toEqual([
    "browsed",
    undefined,
    [],
  ]);
});

test("skipping to the results leaves the attempt open, until it is handed in or no question is open", async () => {
  const platform = new Platform();
  const tab = await platform.open();
  await platform.answer(tab, 0);
  await platform.send(tab, { type: "finish" });
  expect(platform.record).toMatchObject({ [STATUS]: "incomplete", [SCORE]: "16.67" });
  await platform.send(tab, { type: "handIn" });
  expect(platform.record[STATUS]).toBe("completed");
  await platform.close(tab);

  const locked = { ...platform.record };
  const review = await platform.open();
  await platform.answer(review, 1);
  expect(warningOf(review)).toBe("course.review");
  await platform.close(review);
  expect([platform.record[SCORE], platform.faults]).toEqual([locked[SCORE], []]);

  const keen = new Platform();
  const own = await keen.open();
  const statuses = [];
  for (const index of CELLS.keys()) {
    await keen.answer(own, index);
    statuses.push(keen.record[STATUS]);
  }
  expect(statuses).toEqual([...Array(5).fill("incomplete"), "completed"]);
});

test("question n has index n − 1 in the report, with its right answer, whatever was retried or skipped", async () => {
  const platform = new Platform();
  const first = await platform.open();
  await platform.answer(first, 1, 9);
  await platform.answer(first, 1);
  await platform.close(first);
  const second = await platform.open();
  await platform.answer(second, 2);
  await platform.close(second);
  const entry = (index) =>
    ["id", "student_response", "correct_responses.0.pattern", "result"].map(
      (name) => platform.record[`cmi.interactions.${index}.${name}`],
    );
  expect([0, 1, 2].map(entry)).toEqual([
    ["q1-y1-z2", "skipped", "1", "neutral"],
    ["q2-y3-z8", "9", `${naive(3, 8)}`, "wrong"],
    ["q3-y4-z9", `${naive(4, 9)}`, `${naive(4, 9)}`, "correct"],
  ]);
  // Once for each visit.
  expect([platform.record.timesAdded, platform.faults]).toEqual([2, []]);
});

test("a last commit that is refused does not lose the score, for a set or for a lesson", async () => {
  const set = new Platform();
  const tab = await set.open();
  for (const index of CELLS.keys()) {
    set.isRefusing = index === CELLS.length - 1;
    await set.answer(tab, index);
  }
  const lesson = Object.assign(new Platform(), { link: "example=5.5" });
  const reader = await lesson.open();
  lesson.isRefusing = true;
  await lesson.send(reader, { type: "step", name: "gap" });
  for (const platform of [set, lesson]) {
    platform.isRefusing = false;
    await platform.close(platform.tabs[0]);
    expect(platform.record).toMatchObject({ grade: "100", [STATUS]: "completed" });
  }
});

test("a student who is offline is told, and all that they did arrives with the network", async () => {
  const platform = new Platform();
  const tab = await platform.open();
  for (const index of [0, 1, 2]) {
    if (index === 1) await platform.setOffline(true);
    await platform.answer(tab, index);
  }
  await platform.send(tab, { type: "finish" }, { type: "handIn" });
  expect([warningOf(tab), tab.app.state.saving.isBehind, platform.record.grade]).toEqual([
    "course.offline",
    true,
    "16.67",
  ]);
  await platform.setOffline(false);
  expect([warningOf(tab), platform.record.grade, platform.record[STATUS]]).toEqual([
    undefined,
    "50",
    "completed",
  ]);
});

test("Open edX is asked only at the launch, and a lesson that is opened again stays complete", async () => {
  const platform = Object.assign(new Platform(), { kind: "edx", link: "example=5.5" });
  const first = await platform.open();
  await platform.send(first, { type: "step", name: "above" }, { type: "step", name: "gap" });
  await platform.close(first);
  const second = await platform.open();
  await platform.send(second, { type: "step", name: "cuts" });
  expect([platform.record[STATUS], platform.record.grade, first.slowReads.length]).toEqual([
    "completed",
    "100",
    2,
  ]);
});

test("what a failed commit lost is sent again, and the warning stays until then", async () => {
  const platform = new Platform();
  const tab = await platform.open();
  platform.isRefusing = true;
  await platform.answer(tab, 0);
  await platform.send(tab, { type: "question", index: 1 });
  await platform.in(tab, tab.retry);
  expect([warningOf(tab), platform.record[SCORE]]).toEqual(["course.refused", undefined]);
  platform.isRefusing = false;
  await platform.in(tab, tab.retry);
  expect([warningOf(tab), tab.faults]).toEqual([undefined, []]);
  expect(platform.record).toMatchObject({ [SCORE]: "16.67", "cmi.interactions.0.result": "correct" });
  expect(solvedIn(resume(platform.record["cmi.suspend_data"]).set)).toEqual(["0"]);
});

test("a server that cannot be reached is noticed, though the browser is online and the commit says true", async () => {
  const platform = new Platform();
  const tab = await platform.open();
  for (const index of CELLS.keys()) {
    platform.isUnreachable = index >= 3;
    await platform.answer(tab, index);
  }
  expect([warningOf(tab), platform.record.grade]).toEqual(["course.unreachable", "50"]);
  platform.isUnreachable = false;
  await platform.in(tab, tab.retry);

  const untroubled = new Platform();
  await finished(untroubled);
  const grades = ({ "cmi.suspend_data": data, ...rest }) => rest;
  expect([warningOf(tab), grades(platform.record)]).toEqual([undefined, grades(untroubled.record)]);
  expect(platform.record["cmi.interactions.3.student_response"]).toBe(`${naive(10, 17)}`);
});

test("whichever of a closing page's commits arrives alone, the record stays as it was", async () => {
  for (const which of [0, 1, 2]) {
    const platform = new Platform();
    const tab = await finished(platform);
    const before = withoutTime(platform.record);
    await platform.close(tab, (beacons) => beacons.slice(which, which + 1));
    expect(withoutTime(platform.record)).toEqual(before);
    expect(before).toMatchObject({
      grade: "100",
      [STATUS]: "completed",
      "cmi.interactions.0.student_response": "1",
    });
  }
});

test("a player from the browser's cache writes nothing, and shows nothing of its record", async () => {
  const platform = new Platform();
  const first = await platform.open();
  await platform.answer(first, 0);
  const cached = { ...platform.record };
  await platform.answer(first, 1);
  await platform.close(first);

  const commits = platform.commits;
  const back = await platform.open({ cached });
  expect([back.app.state.saving.hasEnded, back.app.state.work.sets]).toEqual([true, {}]);
  await platform.answer(back, 2);
  await platform.close(back);
  expect([platform.commits, platform.faults]).toEqual([commits, []]);
});

test("a page that returns from the back/forward cache shows no work, and leaves the finished session alone", async () => {
  const platform = new Platform();
  const tab = await platform.open();
  await platform.answer(tab, 0);
  await platform.fire(tab, "pagehide");
  expect([tab.app.state.saving.hasEnded, tab.app.state.work.sets]).toEqual([true, {}]);
  await platform.answer(tab, 1);
  await platform.fire(tab, "pagehide");
  expect([platform.record.grade, tab.faults]).toEqual(["16.67", []]);
});

test("a new attempt starts empty, and ends the tab of the old one", async () => {
  const platform = new Platform();
  const old = await finished(platform, [0]);
  const firstAttempt = platform.record;
  platform.record = {};
  const fresh = await platform.open();
  expect([platform.record[STATUS], platform.record.grade]).toEqual(["incomplete", undefined]);
  await platform.answer(fresh, 0);
  expect([platform.record.grade, firstAttempt.grade, old.app.state.saving.hasEnded]).toEqual([
    "16.67",
    "83.33",
    true,
  ]);
});

test("a later round changes nothing in the record", async () => {
  const platform = new Platform();
  const tab = await finished(platform, [0]);
  const before = withoutTime(platform.record);
  await platform.send(tab, { type: "restart" });
  for (const index of CELLS.keys()) await platform.answer(tab, index);
  expect(scoreOf(setOf(tab.app.state)).score).toBe(CELLS.length);
  await platform.close(tab);
  expect(withoutTime(platform.record)).toEqual(before);
});

test("after the login has expired, a new tab takes over the answers that the course refused", async () => {
  const platform = new Platform();
  const expired = await platform.open();
  platform.isRefusing = true;
  await platform.answer(expired, 0);
  expect(warningOf(expired)).toBe("course.refused");
  platform.isRefusing = false;
  const fresh = await platform.open();
  expect([solvedIn(setOf(fresh.app.state).work), platform.record.grade]).toEqual([["0"], "16.67"]);
});

test("a student's second tab keeps up with the first, and another student's does not", async () => {
  const platform = new Platform();
  const first = await platform.open();
  const second = await platform.open();
  const stranger = await platform.open({ student: "8" });
  await platform.answer(first, 0);
  await platform.answer(first, 1);
  await platform.answer(second, 2);
  expect(platform.record[SCORE]).toBe("50");
  expect(solvedIn(setOf(stranger.app.state).work)).toEqual([]);
});

for (const kind of ["moodle", "edx"]) {
  test(`through any refusals, outages, reloads and second tabs, ${kind} holds what the screen shows`, async () => {
    const moves = "right right right wrong reload open close back refusal network server hiccups retry".split(
      " ",
    );
    const step = fc.tuple(
      fc.constantFrom(...moves),
      fc.nat(5),
      fc.nat(2),
      fc.array(fc.boolean(), { maxLength: 4 }),
    );
    const percentOf = (tab) =>
      Number(((100 * scoreOf(setOf(tab.app.state)).score) / CELLS.length).toFixed(2));
    const isWorking = (tab) => warningOf(tab) !== "course.review" && !tab.app.state.saving.hasEnded;

    const run = async (steps) => {
      const platform = Object.assign(new Platform(), { kind });
      let cached = {};
      let mayHaveLostWork = false;
      for (const [move, index, which, luck] of steps) {
        const tab = platform.tabs[which % platform.tabs.length] ?? (await platform.open());
        if (move === "right" || move === "wrong")
          await platform.answer(tab, index, move === "wrong" ? 99 : undefined);
        if (move === "reload" || move === "close") {
          // The student has been told what a tab could not send. The course then keeps the best score that it heard of.
          mayHaveLostWork ||= !!tab.app.state.saving.isBehind;
          await platform.close(tab, (beacons) =>
            luck[0] ? beacons.slice(index % 2).slice(0, 1) : beacons.reverse(),
          );
        }
        if (move === "reload" || move === "open") {
          cached = { ...platform.record };
          await platform.open();
        }
        if (move === "back") await platform.open({ cached });
        if (move === "refusal") platform.isRefusing = !platform.isRefusing;
        if (move === "server") platform.isUnreachable = !platform.isUnreachable;
        if (move === "network") await platform.setOffline(!platform.isOffline);
        if (move === "hiccups") platform.luck = [...luck];
        if (move === "retry" && tab.retry) await platform.in(tab, tab.retry);

        const working = platform.tabs.filter(isWorking);
        mayHaveLostWork ||= platform.tabs.some((other) => other.app.state.saving.hasEnded && other.channel);
        if (working.some((other) => other.app.state.saving.isBehind)) continue;
        for (const other of working)
          expect(Number(platform.record[SCORE] ?? 0)).toBeGreaterThanOrEqual(percentOf(other));
      }
      // The trouble ends, and the student hands in and leaves.
      Object.assign(platform, { isRefusing: false, luck: [], isOffline: false, isUnreachable: false });
      const heard = Number(platform.record[SCORE] ?? 0);
      const last = platform.tabs.find(isWorking) ?? (await platform.open());
      if (!isWorking(last)) return;
      await platform.send(last, { type: "finish" }, { type: "handIn" });
      for (const tab of platform.tabs) if (tab.retry) await platform.in(tab, tab.retry);
      const shown = setOf(last.app.state);
      const percent = mayHaveLostWork ? Math.max(percentOf(last), heard) : percentOf(last);
      for (const tab of [...platform.tabs]) await platform.close(tab);

      const { record, faults } = platform;
      expect([record.grade, record[STATUS], record["cmi.core.exit"], faults]).toEqual([
        `${percent}`,
        "completed",
        "suspend",
        [],
      ]);
      expect(solvedIn(resume(record["cmi.suspend_data"]).set)).toEqual(solvedIn(shown.work));
      for (const [index, [y, z]] of CELLS.entries()) {
        const entry = (name) => record[`cmi.interactions.${index}.${name}`];
        expect([
          entry("id"),
          entry("type"),
          entry("correct_responses.0.pattern"),
          entry("result") === "correct",
        ]).toEqual([
          `q${index + 1}-y${y}-z${z}`,
          "fill-in",
          `${naive(y, z)}`,
          shown.work.attempts[index]?.result === "first",
        ]);
      }
    };
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 30 }), run), {
      seed: 2013,

      numRuns: 120,
    });
  });
}
