// Homework in a course, against the strict run-time. tests/browser/course.spec.js has the package itself.
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { App } from "../../www/app/app.ts";
import { reportToCourse } from "../../www/course/course.ts";
import { scoreOf, setOf } from "../../www/modes/practice/set.ts";
import { resume } from "../../www/saving/suspend-data.ts";
import { readLink } from "../../www/settings/link.ts";
import { stateOf } from "../../www/state/state.ts";
import { naive } from "../naive.js";
import { launch } from "../strict-course.js";

const CELLS = [
  [1, 2],
  [3, 8],
  [4, 9],
  [10, 17],
  [6, 21],
  [20, 25],
];
const LINK = `mode=practice&exercise=value&questions=${CELLS.map((cell) => `(${cell})`)}`;
const STATUS = "cmi.core.lesson_status";
const SCORE = "cmi.core.score.raw";

const globals = Object.getOwnPropertyDescriptors(globalThis);
test.afterEach(() => {
  for (const name of ["window", "location", "navigator", "performance", "BroadcastChannel"]) {
    delete globalThis[name];
    if (globals[name]) Object.defineProperty(globalThis, name, globals[name]);
  }
});

/** A platform's server, and one browser's tabs on it. */
class Platform {
  record = {};
  /** Whether each of the next commits gets through. After these, they all do unless `isDown`. */
  luck = [];
  isDown = false;
  isOffline = false;
  kind = "moodle";
  link = LINK;
  #now = 0;
  tabs = [];
  faults = [];
  #mail = [];

  open(mode, student) {
    const takes = () => (this.isOffline ? "lost" : !this.isDown && (this.luck.shift() ?? true));
    const { API, faults, slowReads } = launch(this.record, takes, mode, student, this.kind);
    const tab = { window: Object.assign(new EventTarget(), { API }), faults, slowReads };
    const mail = this.#mail;
    tab.window.BroadcastChannel = class {
      constructor(name) {
        tab.channel = Object.assign(this, { name });
      }
      postMessage(data) {
        mail.push({ from: tab, data });
      }
      close() {
        tab.channel = undefined;
      }
    };
    tab.window.setTimeout = (ring) => {
      tab.retry = ring;
    };
    tab.window.clearTimeout = () => {
      tab.retry = undefined;
    };
    tab.app = new App({ report() {} }, stateOf(readLink(this.link)));
    this.tabs.push(tab);
    this.in(tab, () => reportToCourse(tab.app, tab.app.state.settings));
    return tab;
  }

  /** Runs in a tab, and then delivers what it has told the others. */
  in(tab, run) {
    const { window } = tab;
    const own = {
      window,
      location: { pathname: "/" },
      navigator: { onLine: !this.isOffline },
      performance: { now: () => ++this.#now * 1000 },
      BroadcastChannel: window.BroadcastChannel,
    };
    for (const [name, value] of Object.entries(own))
      Object.defineProperty(globalThis, name, { value, configurable: true });
    run();
    for (const { from, data } of this.#mail.splice(0))
      for (const other of this.tabs.filter(
        (other) => other !== from && other.channel?.name === from.channel?.name,
      ))
        this.in(other, () => other.channel.onmessage({ data }));
  }

  send(tab, ...actions) {
    this.in(tab, () => actions.forEach(tab.app.send));
  }

  answer(tab, index, text = naive(...CELLS[index])) {
    this.send(tab, { type: "question", index }, { type: "type", text: `${text}` }, { type: "check" });
  }

  fire(tab, type, persisted = false) {
    this.in(tab, () => tab.window.dispatchEvent(Object.assign(new Event(type), { persisted })));
  }

  setOffline(isOffline) {
    this.isOffline = isOffline;
    for (const tab of this.tabs) this.fire(tab, isOffline ? "offline" : "online");
  }

  close(tab) {
    this.fire(tab, "pagehide");
    this.tabs = this.tabs.filter((other) => other !== tab);
    this.faults.push(...tab.faults);
  }
}

const warningOf = (tab) => tab.app.state.messages.warning?.[0];
const solvedIn = ({ attempts }) => Object.keys(attempts).filter((index) => attempts[index].solved);

test("a teacher's preview ends as browsed, with no score", () => {
  const platform = new Platform();
  const tab = platform.open("browse");
  platform.answer(tab, 0);
  platform.close(tab);
  expect([platform.record[STATUS], platform.record[SCORE], platform.faults]).toEqual([
    "browsed",
    undefined,
    [],
  ]);
});

test("skipping to the results leaves the attempt open, until it is handed in or no question is open", () => {
  const platform = new Platform();
  const tab = platform.open();
  platform.answer(tab, 0);
  platform.send(tab, { type: "finish" });
  expect(platform.record).toMatchObject({ [STATUS]: "incomplete", [SCORE]: "16.67" });
  platform.send(tab, { type: "handIn" });
  expect(platform.record[STATUS]).toBe("completed");
  platform.close(tab);

  const locked = { ...platform.record };
  const review = platform.open();
  platform.answer(review, 1);
  platform.close(review);
  expect([warningOf(review), platform.record[SCORE], platform.faults]).toEqual([
    "course.review",
    locked[SCORE],
    [],
  ]);

  const keen = new Platform();
  const own = keen.open();
  const statuses = CELLS.map((_, index) => keen.answer(own, index) ?? keen.record[STATUS]);
  expect(statuses).toEqual([...Array(5).fill("incomplete"), "completed"]);
});

test("question n has index n − 1 in the report, with its right answer, whatever was retried or skipped", () => {
  const platform = new Platform();
  const first = platform.open();
  platform.answer(first, 1, 9);
  platform.answer(first, 1);
  platform.close(first);
  const second = platform.open();
  platform.answer(second, 2);
  platform.close(second);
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

test("a last commit that is refused does not lose the score, for a set or for a lesson", () => {
  const set = new Platform();
  const tab = set.open();
  for (const index of CELLS.keys()) {
    set.isDown = index === CELLS.length - 1;
    set.answer(tab, index);
  }
  const lesson = Object.assign(new Platform(), { link: "example=5.5" });
  const reader = lesson.open();
  lesson.isDown = true;
  lesson.send(reader, { type: "step", name: "gap" });
  for (const platform of [set, lesson]) {
    platform.isDown = false;
    platform.close(platform.tabs[0]);
    expect(platform.record).toMatchObject({ grade: "100", [STATUS]: "completed" });
  }
});

test("a student who is offline is told, and all that they did arrives with the network", () => {
  const platform = new Platform();
  const tab = platform.open();
  for (const index of [0, 1, 2]) {
    if (index === 1) platform.setOffline(true);
    platform.answer(tab, index);
  }
  platform.send(tab, { type: "finish" }, { type: "handIn" });
  expect([warningOf(tab), tab.app.state.saving.isBehind, platform.record.grade]).toEqual([
    "course.offline",
    true,
    "16.67",
  ]);
  platform.setOffline(false);
  expect([warningOf(tab), platform.record.grade, platform.record[STATUS]]).toEqual([
    undefined,
    "50",
    "completed",
  ]);
});

test("Open edX is asked only at the launch, and a lesson that is opened again stays complete", () => {
  const platform = Object.assign(new Platform(), { kind: "edx", link: "example=5.5" });
  const first = platform.open();
  platform.send(first, { type: "step", name: "above" }, { type: "step", name: "gap" });
  platform.close(first);
  const second = platform.open();
  platform.send(second, { type: "step", name: "cuts" });
  expect([platform.record[STATUS], platform.record.grade, first.slowReads.length]).toEqual([
    "completed",
    "100",
    2,
  ]);
});

test("what a failed commit lost is sent again, and the warning stays until then", () => {
  const platform = new Platform();
  const tab = platform.open();
  platform.isDown = true;
  platform.answer(tab, 0);
  platform.send(tab, { type: "question", index: 1 });
  platform.in(tab, tab.retry);
  expect([warningOf(tab), platform.record[SCORE]]).toEqual(["course.refused", undefined]);
  platform.isDown = false;
  platform.in(tab, tab.retry);
  expect([warningOf(tab), tab.faults]).toEqual([undefined, []]);
  expect(platform.record).toMatchObject({ [SCORE]: "16.67", "cmi.interactions.0.result": "correct" });
  expect(solvedIn(resume(platform.record["cmi.suspend_data"]).set)).toEqual(["0"]);
});

test("a page that returns from the back/forward cache says so, and leaves the finished session alone", () => {
  const platform = new Platform();
  const tab = platform.open();
  platform.fire(tab, "pagehide", true);
  platform.fire(tab, "pageshow", true);
  platform.answer(tab, 0);
  platform.fire(tab, "pagehide", true);
  expect([warningOf(tab), tab.faults]).toEqual(["course.ended", []]);
});

test("a student's second tab keeps up with the first, and another student's does not", () => {
  const platform = new Platform();
  const [first, second, stranger] = [platform.open(), platform.open(), platform.open("normal", "8")];
  platform.answer(first, 0);
  platform.answer(first, 1);
  platform.answer(second, 2);
  expect(platform.record[SCORE]).toBe("50");
  expect(solvedIn(setOf(stranger.app.state).work)).toEqual([]);
});

for (const kind of ["moodle", "edx"]) {
  test(`after any refusals, silent losses, reloads and second tabs, ${kind} holds what the screen shows`, () => {
    const kinds = "right right right wrong reload open close outage network hiccups retry".split(" ");
    const fates = fc.array(fc.constantFrom(true, false, "lost"), { maxLength: 4 });
    const step = fc.tuple(fc.constantFrom(...kinds), fc.nat(5), fc.nat(2), fates);
    const run = (steps) => {
      const platform = Object.assign(new Platform(), { kind });
      let mayHaveLostWork = false;
      const working = () => platform.tabs.filter((tab) => warningOf(tab) !== "course.review");
      for (const [kind, index, which, luck] of steps) {
        const tab = platform.tabs[which % platform.tabs.length] ?? platform.open();
        if (kind === "right" || kind === "wrong")
          platform.answer(tab, index, kind === "wrong" ? 99 : undefined);
        const closes = kind === "reload" || kind === "close";
        // What a tab could not send before it closed is gone. The course then keeps the best score that it heard of.
        mayHaveLostWork ||= closes && (platform.isDown || platform.isOffline || platform.luck.length > 0);
        if (closes) platform.close(tab);
        if (kind === "reload" || kind === "open") platform.open();
        if (kind === "outage") platform.isDown = !platform.isDown;
        if (kind === "network") platform.setOffline(!platform.isOffline);
        if (kind === "hiccups") platform.luck = [...luck];
        if (kind === "retry" && tab.retry) platform.in(tab, tab.retry);
      }
      // The trouble ends, and the student hands in and leaves.
      Object.assign(platform, { isDown: false, luck: [], isOffline: false });
      const heard = Number(platform.record[SCORE] ?? 0);
      const last = working()[0] ?? platform.open();
      if (warningOf(last) === "course.review") return;
      platform.send(last, { type: "finish" }, { type: "handIn" });
      const shown = setOf(last.app.state);
      for (const tab of [...platform.tabs]) platform.close(tab);

      const { record, faults } = platform;
      const earned = Number(((100 * scoreOf(shown).score) / CELLS.length).toFixed(2));
      const percent = mayHaveLostWork ? Math.max(earned, heard) : earned;
      expect([record.grade, record[STATUS], record["cmi.core.exit"], faults]).toEqual([
        `${percent}`,
        "completed",
        "suspend",
        [],
      ]);
      expect(solvedIn(resume(record["cmi.suspend_data"]).set)).toEqual(solvedIn(shown.work));
      const results = CELLS.map((_, index) => record[`cmi.interactions.${index}.result`] === "correct");
      expect(results).toEqual(CELLS.map((_, index) => shown.work.attempts[index]?.result === "first"));
    };
    fc.assert(fc.property(fc.array(step, { minLength: 10, maxLength: 30 }), run), {
      seed: 2013,
      numRuns: 120,
    });
  });
}
