// The first round is the record. A retake is a new attempt, and a preview or a review is none.
import { expect, test } from "./fixtures.js";
import { reportOf, SECOND_WRONG } from "./questions.js";
import { text } from "./text.js";

test("a new attempt starts empty, with the old one's tab still open", async ({ homework, sitDown, ana }) => {
  const { computer, tab } = await sitDown(ana);
  await tab.enter(homework);
  await tab.scoreThreeOfFour();
  await homework.expectGrade(ana, 75, "completed");
  const first = homework.work(ana);

  const next = await computer.newTab();
  await next.enter(homework, { isNewAttempt: true });
  await homework.expectGrade(ana, 75, "incomplete", 2);
  expect(homework.tracks(ana, 2)["cmi.core.score.raw"]).toBeUndefined();
  await next.solve(1);
  await expect.poll(() => homework.interactions(ana, 2)).toEqual(reportOf("right"));
  // The gradebook keeps the highest attempt.
  await homework.expectGrade(ana, 75, "incomplete", 2);
  await next.solve(2, 3, 4);
  await next.expectScore(4);
  await homework.expectGrade(ana, 100, "completed", 2);

  await tab.expectWarning("course.ended");
  await tab.exit();
  await homework.expectGrade(ana, 100, "completed", 2);
  expect(homework.work(ana)).toEqual(first);
});

test("Start again is practice, and changes neither the grade nor the report", async ({
  homework,
  sitDown,
  ana,
}) => {
  const { tab } = await sitDown(ana);
  await tab.enter(homework);
  await tab.scoreThreeOfFour();
  await tab.widget.unfold(text("results.again"));
  await tab.press("results.clear");
  await tab.expectQuestion(1);
  await homework.expectExactly(ana, 75, "completed", SECOND_WRONG);
  await expect(tab.screen).toContainText(text("course.practice"));

  await tab.solve(1, 2, 3, 4);
  await tab.expectScore(4);
  await expect(tab.screen).toContainText(text("course.practice"));
  await tab.exit();
  await homework.expectExactly(ana, 75, "completed", SECOND_WRONG);
});

test("a review saves nothing, and says so", async ({ homework, sitDown, ana }) => {
  const { tab } = await sitDown(ana);
  await tab.enter(homework);
  await tab.solve(1, 2, 3);
  await tab.press("practice.skip");
  await tab.press("course.handIn");
  await tab.exit();
  await homework.expectGrade(ana, 75, "completed");
  const work = homework.work(ana);

  await tab.enter(homework);
  await tab.expectWarning("course.review");
  await tab.widget.element.getByRole("listitem").last().getByRole("button").click();
  await tab.solve(4);
  await tab.exit();
  await homework.expectGrade(ana, 75, "completed");
  expect(homework.work(ana)).toEqual(work);
});

for (const who of ["teacher", "ana"]) {
  const role = who === "teacher" ? "teacher" : "student";

  test(`a ${role}'s preview saves nothing, and says so`, async ({ homework, sitDown, course }) => {
    const person = course[who];
    const { tab } = await sitDown(person);
    await tab.enter(homework, { button: "Preview" });
    await tab.expectWarning("course.review");
    await tab.solve(1, 2, 3, 4);
    await tab.exit();
    await homework.expectGrade(person, null, "browsed");
    expect(homework.work(person)).toEqual({ "cmi.core.lesson_status": "browsed" });

    await tab.enter(homework);
    await tab.solve(1);
    await homework.expectExactly(person, 25, "incomplete", reportOf("right"));
  });
}
