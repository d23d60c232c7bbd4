// What each case starts from: a running Moodle, and a course of its own with two students and a teacher.
import { randomUUID } from "node:crypto";
import { test as base, expect } from "../browser/fixtures.js";
import { save, share } from "../browser/homework.js";
import { Activity } from "./activity.js";
import { Computer } from "./computer.js";
import { FOUR_QUESTIONS } from "./questions.js";
import { Moodle } from "./site/moodle.js";
import { text } from "./text.js";

export { expect };

const ROLES = { ana: "student", ben: "student", teacher: "editingteacher" };

export const test = base.extend({
  hasBackForwardCache: [true, { option: true }],
  continuesLastSession: [false, { option: true }],

  moodle: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find dependencies.
    async ({}, use) => {
      const moodle = new Moodle();
      try {
        await moodle.start(process.env.MOODLE_INSTALLED);
        await use(moodle);
      } finally {
        await moodle.remove();
      }
    },
    { scope: "worker", timeout: 240_000 },
  ],

  course: async ({ moodle }, use) => {
    const name = randomUUID().slice(0, 8);
    const people = Object.entries(ROLES).map(([person, role]) => ({
      name: person,
      role,
      username: `${person}-${name}`,
      password: randomUUID(),
    }));
    const { id } = await moodle.generate({ name, people });
    const url = `${moodle.origin}/course/view.php?id=${id}`;
    await use({ id, url, ...Object.fromEntries(people.map((person) => [person.name, person])) });
    // A case that broke something leaves it mended for the next.
    moodle.takeCommits();
    await moodle.server.start();
  },

  ana: ({ course }, use) => use(course.ana),
  ben: ({ course }, use) => use(course.ben),

  /** Opens the product at this link, and adds what Share gives to the course: a SCORM package, or a File. */
  upload: async ({ open, moodle, course }, use) => {
    await use(async (link, { module = "scorm", ...settings } = {}) => {
      const format = text(module === "scorm" ? "share.scorm" : "share.html");
      const file = await save(await share(await open(link)), format);
      const name = "Chocolate homework";
      const ids = await moodle.generate({ module, file, settings: { course: course.id, name, ...settings } });
      return new Activity(moodle, { ...ids, name, courseUrl: course.url });
    });
  },

  /** The set of four questions, added with Moodle's default settings. */
  homework: async ({ upload }, use) => use(await upload(FOUR_QUESTIONS)),

  /** Starts a browser on a computer of its own, and logs this person in. Any error in our frame fails the case. */
  sitDown: async ({ moodle, course, hasBackForwardCache, continuesLastSession, allowedErrors }, use) => {
    const computers = [];
    await use(async (person) => {
      const computer = new Computer(moodle, { hasBackForwardCache, continuesLastSession });
      computers.push(computer);
      const tab = await computer.start();
      await tab.logIn(person, { courseUrl: course.url });
      return { computer, tab };
    });
    for (const computer of computers) await computer.remove();
    const errors = computers.flatMap((computer) => computer.errors);
    expect(errors.filter((error) => !allowedErrors?.test(error))).toEqual([]);
  },
});
