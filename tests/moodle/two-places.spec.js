// One student with the same attempt open twice.
import { test } from "./fixtures.js";
import { ALL_RIGHT, reportOf } from "./questions.js";

test("two tabs keep each other up to date", async ({ homework, sitDown, ana }) => {
  const { computer, tab } = await sitDown(ana);
  await tab.enter(homework);
  await tab.solve(1);
  await homework.expectGrade(ana, 25, "incomplete");
  const other = await computer.newTab();
  await other.enter(homework);
  await other.solve(2, 3);
  await homework.expectGrade(ana, 75, "incomplete");

  await tab.goOnTo(4);
  await tab.solve(4);
  await tab.expectScore(4);
  await homework.expectGrade(ana, 100, "completed");
  await tab.exit();
  await other.exit();
  await homework.expectExactly(ana, 100, "completed", ALL_RIGHT);
});

test("a tab that was opened first and never used does no harm", async ({ homework, sitDown, ana }) => {
  const { computer, tab: idle } = await sitDown(ana);
  await idle.enter(homework);
  await homework.expectGrade(ana, null, "incomplete");
  const tab = await computer.newTab();
  await tab.enter(homework);
  await tab.solve(1, 2, 3, 4);
  await tab.exit();
  await idle.exit();
  await homework.expectExactly(ana, 100, "completed", ALL_RIGHT);
});

test("with two devices, the later save wins, and leaving is no save", async ({ homework, sitDown, ana }) => {
  const { tab: laptop } = await sitDown(ana);
  const { tab: phone } = await sitDown(ana);
  await laptop.enter(homework);
  await phone.enter(homework);
  await laptop.solve(1);
  await homework.expectGrade(ana, 25, "incomplete");
  await phone.solve(1, 2, 3);
  await phone.exit();
  await laptop.exit();
  await homework.expectExactly(ana, 75, "incomplete", reportOf("right", "right", "right"));
  await laptop.enter(homework);
  await laptop.expectQuestion(4);
});
