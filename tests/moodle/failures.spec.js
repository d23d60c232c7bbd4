// When saving fails, the screen says so. When it works again, the gradebook gets all that the screen showed.
import { expect, test } from "./fixtures.js";
import { ALL_RIGHT, reportOf, SECOND_WRONG } from "./questions.js";
import { text } from "./text.js";

// The browser logs each request that fails.
test.use({ allowedErrors: /^Failed to load resource/ });

const FAILURES = {
  "the web server is stopped": {
    warning: "course.unreachable",
    begin: ({ moodle }) => moodle.server.stop(),
    end: ({ moodle }) => moodle.server.start(),
  },
  "the browser is offline": {
    warning: "course.offline",
    begin: ({ computer }) => computer.setOffline(true),
    end: ({ computer }) => computer.setOffline(false),
  },
  "the course refuses commits": {
    warning: "course.refused",
    begin: ({ moodle }) => moodle.refuseCommits(),
    end: ({ moodle }) => moodle.takeCommits(),
  },
};

for (const [failure, { warning, begin, end }] of Object.entries(FAILURES)) {
  test.describe(`while ${failure}`, () => {
    test("the screen warns, and the result is saved afterwards", async ({
      homework,
      sitDown,
      moodle,
      ana,
    }) => {
      const { computer, tab } = await sitDown(ana);
      await tab.enter(homework);
      await tab.solve(1, 2);
      await homework.expectGrade(ana, 50, "incomplete");
      await begin({ moodle, computer });
      await tab.solve(3, 4);
      await tab.expectScore(4);
      await tab.expectWarning(warning);
      expect(homework.grade(ana)).toBe(50);

      await end({ moodle, computer });
      await tab.expectNoWarning();
      await homework.expectExactly(ana, 100, "completed", ALL_RIGHT);
    });

    test("work is not called handed in", async ({ homework, sitDown, moodle, ana }) => {
      const { computer, tab } = await sitDown(ana);
      await tab.enter(homework);
      await homework.expectGrade(ana, null, "incomplete");
      await begin({ moodle, computer });
      await tab.solve(1, 2);
      await tab.press("practice.skip");
      await tab.press("practice.skip");
      await tab.press("course.handIn");
      await expect(tab.screen).toContainText(text("course.notYetIn"));
      await expect(tab.screen).not.toContainText(text("course.handedIn"));
      expect(homework.grade(ana)).toBe(null);

      await end({ moodle, computer });
      await expect(tab.screen).toContainText(text("course.handedIn"));
      await homework.expectExactly(ana, 50, "completed", reportOf("right", "right", "skipped", "skipped"));
    });

    test("a second visit loses no answer of the first", async ({ homework, sitDown, moodle, ana }) => {
      const { computer, tab } = await sitDown(ana);
      await tab.enter(homework);
      await tab.solve(1);
      await tab.answerWrongly(2);
      await tab.solve(2);
      await tab.exit();
      await tab.enter(homework);
      await moodle.settle();
      await begin({ moodle, computer });
      await tab.solve(3);
      await tab.expectWarning(warning);

      await end({ moodle, computer });
      await tab.solve(4);
      await tab.expectNoWarning();
      await tab.exit();
      await homework.expectExactly(ana, 75, "completed", SECOND_WRONG);
    });

    test("closing the tab loses only what the screen warned of", async ({
      homework,
      sitDown,
      moodle,
      ana,
    }) => {
      const { computer, tab } = await sitDown(ana);
      const next = await computer.newTab();
      await tab.enter(homework);
      await tab.solve(1, 2);
      await homework.expectGrade(ana, 50, "incomplete");
      await begin({ moodle, computer });
      await tab.solve(3);
      await tab.expectWarning(warning);
      await tab.close();
      await moodle.settle();

      await end({ moodle, computer });
      await homework.expectExactly(ana, 50, "incomplete", reportOf("right", "right"));
      await next.enter(homework);
      await next.solve(3, 4);
      await homework.expectExactly(ana, 100, "completed", ALL_RIGHT);
    });
  });
}
