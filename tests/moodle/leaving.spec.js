// A closing page's commits may arrive in any order, or only in part.
import { test } from "./fixtures.js";
import { ALL_RIGHT, reportOf } from "./questions.js";

const WAYS_TO_LEAVE = {
  "quitting the browser": ({ computer }) => computer.quit(),
  // Without a window, Chromium does not quit by itself when its last tab closes.
  "closing the last tab": async ({ computer, tab }) => {
    await tab.close();
    await computer.quit();
  },
};

for (const continuesLastSession of [true, false]) {
  test.describe(`${continuesLastSession ? "with" : "without"} "Continue where you left off"`, () => {
    test.use({ continuesLastSession });

    for (const [way, leave] of Object.entries(WAYS_TO_LEAVE)) {
      test(`${way} leaves a saved grade as it is`, async ({ homework, sitDown, moodle, ana }) => {
        const { computer, tab } = await sitDown(ana);
        await tab.enter(homework);
        await tab.solve(1, 2, 3, 4);
        await homework.expectGrade(ana, 100, "completed");
        await leave({ computer, tab });
        await moodle.settle();
        await homework.expectExactly(ana, 100, "completed", ALL_RIGHT);
      });
    }
  });
}

test("a tab that is closed straight after an answer keeps it, and resumes", async ({
  homework,
  sitDown,
  moodle,
  ana,
}) => {
  const { computer, tab } = await sitDown(ana);
  const next = await computer.newTab();
  await tab.enter(homework);
  await tab.solve(1, 2);
  await tab.close();
  await moodle.settle();
  await homework.expectExactly(ana, 50, "incomplete", reportOf("right", "right"));
  await next.enter(homework);
  await next.solve(3, 4);
  await homework.expectExactly(ana, 100, "completed", ALL_RIGHT);
});
