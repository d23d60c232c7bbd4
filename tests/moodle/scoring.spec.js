// What a package scores and reports when nothing goes wrong.
import { expect, test } from "./fixtures.js";
import { ALL_RIGHT, reportOf, SECOND_WRONG } from "./questions.js";
import { text } from "./text.js";

test("a set scores the percentage right first time, and completes when no question is open", async ({
  homework,
  sitDown,
  ana,
}) => {
  const { tab } = await sitDown(ana);
  await tab.enter(homework);
  await homework.expectGrade(ana, null, "incomplete");
  await tab.solve(1);
  await homework.expectGrade(ana, 25, "incomplete");
  await tab.answerWrongly(2);
  await tab.solve(2, 3);
  await homework.expectGrade(ana, 50, "incomplete");
  await tab.solve(4);
  await tab.expectScore(3);
  // With a pass mark, Moodle would make this "passed" or "failed" on leaving.
  await homework.expectGrade(ana, 75, "completed");
  await tab.expectNoWarning();
  await tab.exit();
  await homework.expectGrade(ana, 75, "completed");
});

test("no stand-in is in the record, before or after leaving", async ({ homework, sitDown, ana }) => {
  const { tab } = await sitDown(ana);
  await tab.enter(homework);
  await tab.solve(1, 2, 3, 4);
  await homework.expectExactly(ana, 100, "completed", ALL_RIGHT);
  await tab.exit();
  await homework.expectExactly(ana, 100, "completed", ALL_RIGHT);
});

test("the teacher's report has each question's first answer and the right one", async ({
  homework,
  sitDown,
  course,
  moodle,
  ana,
}) => {
  const { tab } = await sitDown(ana);
  await tab.enter(homework);
  await tab.scoreThreeOfFour();
  await tab.exit();
  await homework.expectExactly(ana, 75, "completed", SECOND_WRONG);

  const { page } = (await sitDown(course.teacher)).tab;
  await page.goto(`${moodle.origin}/mod/scorm/report.php?id=${homework.moduleId}&mode=interactions`);
  await page.getByLabel("Summary of question").check();
  await page.getByLabel("Summary of right answer").check();
  await page.getByRole("button", { name: "Save preferences" }).click();
  const cells = page.getByRole("row", { name: ana.username }).getByRole("cell");
  await expect(cells.filter({ hasText: "q1-y0-z12" })).toBeVisible();
  const answers = SECOND_WRONG.flatMap(({ id, student_response }, index) => [
    id,
    student_response,
    ALL_RIGHT[index].student_response,
  ]);
  expect((await cells.allTextContents()).slice(-answers.length)).toEqual(answers);
});

test("a set with open questions completes only on Hand in", async ({ homework, sitDown, ana }) => {
  const { tab } = await sitDown(ana);
  await tab.enter(homework);
  await tab.solve(1, 2);
  await tab.press("practice.skip");
  await tab.press("practice.skip");
  await tab.expectScore(2);
  await homework.expectGrade(ana, 50, "incomplete");
  await tab.press("course.handIn");
  await expect(tab.screen).toContainText(text("course.handedIn"));
  await homework.expectExactly(ana, 50, "completed", reportOf("right", "right", "skipped", "skipped"));
});

test("a set resumes from the course alone, without a half-made answer", async ({
  homework,
  sitDown,
  ana,
}) => {
  const { tab } = await sitDown(ana);
  const field = tab.widget.element.getByLabel(text("practice.answer"));
  await tab.enter(homework);
  await tab.solve(1);
  await tab.answerWrongly(2);
  await tab.solve(2);
  await field.fill("9");
  await tab.exit();
  await homework.expectGrade(ana, 25, "incomplete");
  await tab.enter(homework);
  await tab.expectQuestion(3);
  await expect(field).toHaveValue("");
  await tab.exit();

  const { tab: elsewhere } = await sitDown(ana);
  await elsewhere.enter(homework);
  await elsewhere.solve(3, 4);
  await elsewhere.expectScore(3);
  await homework.expectExactly(ana, 75, "completed", SECOND_WRONG);
});

test("a lesson resumes, and scores 100 at its last step", async ({ upload, sitDown, ana }) => {
  const lesson = await upload("#example=5.4");
  const { tab } = await sitDown(ana);
  await tab.enter(lesson);
  await tab.press("player.next");
  await expect(tab.widget.counter).toHaveText(/^\s*2 /);
  await tab.exit();
  await lesson.expectGrade(ana, null, "incomplete");

  await tab.enter(lesson);
  await expect(tab.widget.counter).toHaveText(/^\s*2 /);
  await tab.widget.button(text("player.next")).press("End");
  await lesson.expectGrade(ana, 100, "completed");
  await tab.press("player.back");
  await tab.exit();
  await lesson.expectGrade(ana, 100, "completed");
});

test("any other view scores 100 on first use", async ({ upload, sitDown, ana }) => {
  const table = await upload("#max-z=5");
  const { tab } = await sitDown(ana);
  await tab.enter(table);
  await tab.exit();
  await table.expectGrade(ana, null, "incomplete");
  await tab.enter(table);
  await tab.widget.click(2, 4);
  await table.expectGrade(ana, 100, "completed");
  await tab.exit();
  await table.expectGrade(ana, 100, "completed");
});
