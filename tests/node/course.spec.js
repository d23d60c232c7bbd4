// Homework in a course, against the strict run-time. tests/browser/course.spec.js has the package itself.
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { App } from "../../www/app/app.ts";
import { setOf } from "../../www/modes/practice/set.ts";
import { reportToCourse } from "../../www/page/course.ts";
import { resume } from "../../www/page/suspend-data.ts";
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
  for (const name of ["window", "location", "BroadcastChannel"]) {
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
  hidesCount = false;
  tabs = [];
  faults = [];
  #mail = [];

  open(mode, student) {
    const takes = () => !this.isDown && (this.luck.shift() ?? true);
    const { API, faults } = launch(this.record, takes, mode, student);
    const { LMSGetValue } = API;
    if (this.hidesCount) API.LMSGetValue = (name) => (name.endsWith("_count") ? "" : LMSGetValue(name));
    const tab = { window: Object.assign(new EventTarget(), { API }), faults };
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
    tab.app = new App({ report() {} }, stateOf(readLink(LINK)));
    this.tabs.push(tab);
    this.in(tab, () => reportToCourse(tab.app, tab.app.state.settings));
    return tab;
  }

  /** Runs in a tab, and then delivers what it has told the others. */
  in(tab, run) {
    const { window } = tab;
    Object.assign(globalThis, {
      window,
      location: { pathname: "/" },
      BroadcastChannel: window.BroadcastChannel,
    });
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

  close(tab) {
    this.fire(tab, "pagehide");
    this.tabs = this.tabs.filter((other) => other !== tab);
    this.faults.push(...tab.faults);
  }
}

const warningOf = (tab) => tab.app.state.passing.warning?.[0];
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
  expect([warningOf(review), platform.record, platform.faults]).toEqual(["course.review", locked, []]);

  const keen = new Platform();
  const own = keen.open();
  const statuses = CELLS.map((_, index) => keen.answer(own, index) ?? keen.record[STATUS]);
  expect(statuses).toEqual([...Array(5).fill("incomplete"), "completed"]);
});

for (const hidesCount of [false, true])
  test(`each answer and the time reach the reports of a course that ${hidesCount ? "hides" : "gives"} its count`, () => {
    const platform = Object.assign(new Platform(), { hidesCount });
    const first = platform.open();
    platform.answer(first, 1, 9);
    platform.close(first);
    platform.answer(platform.open(), 1);
    expect(platform.record).toMatchObject({
      "cmi.interactions.0.id": "q2-y3-z8",
      "cmi.interactions.0.student_response": "9",
      "cmi.interactions.0.result": "wrong",
      "cmi.interactions.1.id": "q2-y3-z8",
      "cmi.interactions.1.student_response": `${naive(3, 8)}`,
      "cmi.interactions.1.result": "correct",
      "cmi.core.session_time": expect.stringMatching(/^\d\d:\d\d:\d\d$/),
    });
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

test("random runs never lose an answer that was shown as saved, and never lower the score", () => {
  const kinds = [
    "right",
    "right",
    "right",
    "wrong",
    "reload",
    "open",
    "close",
    "outage",
    "hiccups",
    "retry",
    "restart",
  ];
  const step = fc.tuple(
    fc.constantFrom(...kinds),
    fc.nat(5),
    fc.nat(2),
    fc.array(fc.boolean(), { maxLength: 4 }),
  );
  const run = (steps) => {
    const platform = new Platform();
    const safe = { run: 1, solved: new Set(), score: 0 };
    for (const [kind, index, which, luck] of steps) {
      const tab = platform.tabs[which % platform.tabs.length] ?? platform.open();
      if (kind === "right" || kind === "wrong")
        platform.answer(tab, index, kind === "wrong" ? 99 : undefined);
      if (kind === "reload" || kind === "close") platform.close(tab);
      if (kind === "reload" || kind === "open") platform.open();
      if (kind === "outage") platform.isDown = !platform.isDown;
      if (kind === "hiccups") platform.luck = [...luck];
      if (kind === "retry" && tab.retry) platform.in(tab, tab.retry);
      if (kind === "restart") platform.send(tab, { type: "restart" });

      const { work } = setOf(tab.app.state);
      if (platform.tabs.includes(tab) && !warningOf(tab)) {
        if ((work.run?.number ?? 1) > safe.run)
          Object.assign(safe, { run: work.run.number, solved: new Set() });
        if ((work.run?.number ?? 1) === safe.run) for (const index of solvedIn(work)) safe.solved.add(index);
      }
      // As a new launch would find it.
      const { API } = launch({ ...platform.record }, () => true);
      API.LMSInitialize("");
      const { set = { attempts: {} } } = resume(API.LMSGetValue("cmi.suspend_data"));
      if ((set.run?.number ?? 1) <= safe.run)
        expect(solvedIn(set)).toEqual(expect.arrayContaining([...safe.solved]));
      const score = Number(API.LMSGetValue(SCORE));
      expect(score).toBeGreaterThanOrEqual(safe.score);
      safe.score = score;
    }
    expect([...platform.faults, ...platform.tabs.flatMap((tab) => tab.faults)]).toEqual([]);
  };
  fc.assert(fc.property(fc.array(step, { minLength: 10, maxLength: 30 }), run), { seed: 2013, numRuns: 150 });
});
