// Moodle writes the record into its player's page, so Back brings that page from the cache with an old record.
import { expect, test } from "./fixtures.js";
import { ALL_RIGHT, FOUR_QUESTIONS, reportOf } from "./questions.js";
import { text } from "./text.js";

/** Playwright loses track of a page that returns from the back/forward cache, so this talks to the browser itself. */
async function goBackToPlayer({ page }) {
  const browser = await page.context().newCDPSession(page);
  const { entries } = await browser.send("Page.getNavigationHistory");
  const player = entries.findLast(({ url }) => url.includes("player.php"));
  await browser.send("Page.navigateToHistoryEntry", { entryId: player.id });
  const expression = `document.querySelector("#scorm_object")?.contentDocument.querySelector("chocolate-grundy")
    ?.shadowRoot?.querySelector(".app")?.innerText.trim()`;
  const readScreen = async () => (await browser.send("Runtime.evaluate", { expression })).result.value;
  // Reading fails while the page is being swapped, so this retries on an error too.
  await expect(async () => expect(await readScreen()).toBe(text("course.ended"))).toPass({ timeout: 15_000 });
}

/** Goes back to the player, which must say only that the session has ended, and leaves it again. */
async function expectBackToDoNothing(tab, homework, ...people) {
  const { moodle } = homework;
  const read = () => ({
    grades: people.map((person) => homework.grade(person)),
    tracks: people.map((person) => homework.tracks(person)),
    commits: moodle.server.commits,
  });
  const before = read();
  await goBackToPlayer(tab);
  await moodle.settle();
  expect(read()).toEqual(before);
  await tab.page.goto(homework.courseUrl);
  await moodle.settle();
  expect(read()).toEqual(before);
}

for (const hasBackForwardCache of [true, false]) {
  test.describe(`${hasBackForwardCache ? "with" : "without"} the back/forward cache`, () => {
    test.use({ hasBackForwardCache });

    test("Back after finishing keeps the grade", async ({ homework, sitDown, ana }) => {
      const { tab } = await sitDown(ana);
      await tab.enter(homework);
      await tab.solve(1, 2, 3, 4);
      await tab.exit();
      await homework.expectGrade(ana, 100, "completed");
      await expectBackToDoNothing(tab, homework, ana);
      await tab.enter(homework);
      await tab.expectScore(4);
      await homework.expectExactly(ana, 100, "completed", ALL_RIGHT);
    });

    test("Back halfway keeps the answers, and the activity then resumes", async ({
      homework,
      sitDown,
      ana,
    }) => {
      const { tab } = await sitDown(ana);
      await tab.enter(homework);
      await tab.solve(1, 2);
      await tab.exit();
      await homework.expectGrade(ana, 50, "incomplete");
      await expectBackToDoNothing(tab, homework, ana);
      await tab.enter(homework);
      await tab.solve(3, 4);
      await homework.expectExactly(ana, 100, "completed", ALL_RIGHT);
    });

    test("Back shows the next student nothing of the last one's work", async ({
      homework,
      sitDown,
      ana,
      ben,
    }) => {
      const { tab } = await sitDown(ana);
      await tab.enter(homework);
      await tab.solve(1, 2);
      await tab.exit();
      // Only a second visit has answers written into its page.
      await tab.enter(homework);
      await tab.solve(3);
      await tab.exit();
      await tab.logOut();
      await tab.logIn(ben, homework);
      await expectBackToDoNothing(tab, homework, ana, ben);
      await tab.enter(homework);
      await tab.solve(1);
      await homework.expectExactly(ben, 25, "incomplete", reportOf("right"));
      await homework.expectGrade(ana, 75, "incomplete");
    });

    // The Enter button posts a form, and the answer to a form is never kept in the back/forward cache.
    test("Back does nothing in a player that was opened by a link", async ({ upload, sitDown, ana }) => {
      const ALWAYS = 2;
      const homework = await upload(FOUR_QUESTIONS, { skipview: ALWAYS });
      const { tab } = await sitDown(ana);
      await tab.follow(homework);
      await tab.solve(1, 2);
      await tab.exit();
      await homework.expectGrade(ana, 50, "incomplete");
      await expectBackToDoNothing(tab, homework, ana);
      await tab.follow(homework);
      await tab.solve(3, 4);
      await homework.expectExactly(ana, 100, "completed", ALL_RIGHT);
    });
  });
}

test("reloading the player is not taken for Back, and resumes", async ({ homework, sitDown, ana }) => {
  const { tab } = await sitDown(ana);
  await tab.enter(homework);
  await tab.solve(1, 2);
  await homework.expectGrade(ana, 50, "incomplete");
  await tab.page.reload();
  await tab.solve(3, 4);
  await tab.expectNoWarning();
  await homework.expectExactly(ana, 100, "completed", ALL_RIGHT);
});
