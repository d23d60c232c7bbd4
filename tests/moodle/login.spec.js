// What Moodle's logins do to a student's work.
import { Widget } from "../browser/fixtures.js";
import { answer } from "../browser/homework.js";
import { expect, test } from "./fixtures.js";
import { ALL_RIGHT, FOUR_QUESTIONS, QUESTIONS } from "./questions.js";
import { text } from "./text.js";

test.describe("once the login has expired", () => {
  test.use({ allowedErrors: /^Failed to load resource/ });

  async function answerAfterExpiry({ homework, tab, ana }) {
    await tab.enter(homework);
    await tab.solve(1, 2);
    await homework.expectGrade(ana, 50, "incomplete");
    homework.moodle.expireLogin(ana);
    await tab.solve(3);
    await tab.expectWarning("course.refused");
    await expect(tab.warning).toContainText(/log(ging)? in/i);
    await homework.expectGrade(ana, 50, "incomplete");
  }

  test("the screen says to log in, and the activity then resumes", async ({ homework, sitDown, ana }) => {
    const { tab } = await sitDown(ana);
    await answerAfterExpiry({ homework, tab, ana });
    await tab.logIn(ana, homework);
    await tab.enter(homework);
    await tab.solve(3, 4);
    await tab.expectNoWarning();
    await homework.expectExactly(ana, 100, "completed", ALL_RIGHT);
  });

  test("a new tab gets the answers that the old one could not save", async ({ homework, sitDown, ana }) => {
    const { computer, tab } = await sitDown(ana);
    await answerAfterExpiry({ homework, tab, ana });
    const next = await computer.newTab();
    expect(await next.logIn(ana, homework)).toBe(homework.courseUrl);
    await next.enter(homework);
    await homework.expectGrade(ana, 75, "incomplete");
    await tab.close();
    await next.goOnTo(4);
    await next.solve(4);
    await next.expectNoWarning();
    await homework.expectExactly(ana, 100, "completed", ALL_RIGHT);
  });
});

test("work in an uploaded File lasts only until the next login", async ({ upload, sitDown, ana }) => {
  const OPEN = 5;
  const file = await upload(FOUR_QUESTIONS, { module: "resource", display: OPEN });
  const { tab } = await sitDown(ana);
  const widget = new Widget(tab.page);
  const offer = widget.button(text("kept.continue"));
  await tab.follow(file);
  await answer(widget, QUESTIONS[0].value);
  await expect.poll(() => tab.page.evaluate(() => Object.keys(localStorage).join())).toContain("chocolate");
  await tab.follow(file);
  await expect(offer).toBeVisible();

  await tab.page.goto(file.courseUrl);
  await tab.logOut();
  await tab.logIn(ana, file);
  await tab.follow(file);
  await expect(widget.element.getByLabel(text("practice.answer"))).toHaveValue("");
  await expect(offer).toHaveCount(0);
});
