// The downloaded zip, in a frame, against an independent SCORM run-time and a strict one.
import { naive } from "../../naive.js";
import { launch } from "../../strict-course.js";
import { expect, test, Widget } from "../fixtures.js";
import {
  answer,
  Course,
  PHONE,
  printWorksheet,
  reloadOnceSaved,
  save,
  saveZip,
  share,
  snippetOf,
} from "../homework.js";

test.use({ reducedMotion: "reduce", allowedErrors: /ERR_INTERNET_DISCONNECTED/ });

const THREE = "#mode=practice&exercise=value&questions=(1,2),(3,8),(4,9)";
const alert = (widget) => widget.element.getByRole("alert");
const results = (widget) => widget.element.locator(".results h2");

const upload = async ({ open, page, site }, link) =>
  new Course(page, site, await saveZip(await share(await open(link))));

/** Answers rightly, and goes on. */
async function solve(student, ...cells) {
  for (const [y, z] of cells) {
    await expect(student.title).toHaveText(`What is G(${y}, ${z})?`);
    await answer(student, naive(y, z));
    await student.page.keyboard.press("Enter");
  }
}

test("a teacher sets four cells, and a student on a phone hands them in", async ({ open, browser, site }) => {
  const cells = [
    [2, 5],
    [10, 17],
    [10, 12],
    [3, 8],
  ];
  const teacher = await open("#mode=practice");
  await teacher.element.getByLabel("Exercise").selectOption("Value");
  await teacher.type("Your own cells", "(2, 5) (9, 4)");
  await expect(alert(teacher)).toContainText("Out of range: (9,4)");
  await teacher.type("Your own cells", "(2, 5) (10, 17)");
  await teacher.reveal("Your own cells");
  await teacher.button("Pick in the table").click();
  await teacher.click(10, 12);
  await teacher.click(3, 8);
  await teacher.button("Done").click();
  await teacher.button("Skip").click();

  const link = await snippetOf(await share(teacher)).inputValue();
  expect(new URL(link).hash).toBe(
    `#mode=practice&exercise=value&questions=${cells.map((cell) => `(${cell})`)}&controls=none`,
  );
  const zip = await saveZip(teacher);
  await teacher.button("Close").click();
  const { texts } = await printWorksheet(teacher, true);
  expect(texts.slice(-4)).toEqual(cells.map(([y, z], at) => `${"ABCD"[at]}. G(${y}, ${z}) = ${naive(y, z)}`));

  const phone = await browser.newContext({ ...PHONE, reducedMotion: "reduce" });
  const errors = [];
  phone.on("weberror", (error) => errors.push(error.error()));
  const page = await phone.newPage();
  const course = new Course(page, site, zip);
  const visits = {
    link: [() => page.goto(link), (saved) => reloadOnceSaved(page, saved), new Widget(page)],
    zip: [
      () => course.launch(),
      async () => course.launch(await course.record()),
      new Widget(page, page.frameLocator("iframe")),
    ],
  };
  for (const [begin, reload, student] of Object.values(visits)) {
    await begin();
    await expect(student.element.locator(".tabs, .share, summary")).toHaveCount(0);
    await answer(student, 5);
    await expect(student.caption).toContainText("5 is taken");
    await reload(/taken/);
    await solve(student, [2, 5]);
    await expect(student.caption).toContainText("needs the answer to question 3");
    await student.button("Go to question 3").tap();
    await solve(student, [10, 12], [3, 8], [10, 17]);
    // One Enter too many.
    await page.keyboard.press("Enter");
    await reload(/"finished":true/);
    await expect(results(student)).toHaveText("Right first time: 3 of 4");
    await expect(student.element.getByRole("listitem").first()).toHaveText(/later.*a cut leaves/s);
    await expect(alert(student)).toHaveCount(0);
  }
  expect(await course.grade()).toEqual(["completed", "75"]);
  expect(errors).toEqual([]);
  await phone.close();
});

test("each answer is committed, a closed tab resumes, and a later attempt never lowers the score", async ({
  open,
  page,
  site,
}) => {
  const course = await upload({ open, page, site }, THREE);
  let student = await course.launch();
  expect(await course.grade()).toEqual(["incomplete", ""]);
  await solve(student, [1, 2]);
  expect(await course.grade()).toEqual(["incomplete", "33.33"]);

  student = await course.launch(await course.record());
  await solve(student, [3, 8]);
  await student.button("Skip").click();
  await expect(results(student)).toHaveText("Right first time: 2 of 3");
  expect(await course.grade()).toEqual(["incomplete", "66.67"]);
  await expect(student.element.getByText("Start again")).toHaveCount(0);
  await student.button("Hand in").click();
  expect(await course.grade()).toEqual(["completed", "66.67"]);

  await student.unfold("Start again");
  await student.button("Clear these results and begin").click();
  await expect(student.element.locator(".panel")).toContainText("This round is practice");
  await solve(student, [1, 2], [3, 8], [4, 9]);
  await expect(student.element.locator(".full-page")).toContainText(/3 of 3.*This round is practice/s);
  expect(await course.grade()).toEqual(["completed", "66.67"]);
  await page.locator("iframe").evaluate((frame) => frame.setAttribute("src", "about:blank"));
  await expect.poll(async () => (await course.calls()).at(-1)).toBe("LMSFinish 0");
  const calls = await course.calls();
  expect([calls[0], ...calls.filter((call) => !call.endsWith(" 0"))]).toEqual(["LMSInitialize 0"]);

  // A new attempt, in which the course keeps the score and drops the rest.
  student = await course.launch({ core: { score: { raw: "66.67" } } });
  await solve(student, [1, 2]);
  expect((await course.grade())[1]).toBe("66.67");
  await solve(student, [3, 8], [4, 9]);
  expect(await course.grade()).toEqual(["completed", "100"]);
});

test("a review changes nothing, and data that cannot be read starts afresh", async ({ open, page, site }) => {
  const course = await upload({ open, page, site }, THREE);
  await solve(await course.launch(), [1, 2]);
  const record = await course.record();
  for (const lesson_mode of ["review", "browse"]) {
    const student = await course.launch({ ...record, core: { ...record.core, lesson_mode } });
    await expect(alert(student)).toContainText("only reviewing");
    await solve(student, [3, 8]);
    expect((await course.calls()).join()).not.toMatch(/SetValue|Commit/);
  }
  for (const [suspend_data, said] of [
    [record.suspend_data.slice(0, -3), "could not be read"],
    ['{"version":5}', "newer version"],
  ]) {
    const student = await course.launch({ ...record, suspend_data });
    await expect(alert(student)).toContainText(said);
    expect((await course.record()).suspend_data).toBe(suspend_data);
    await solve(student, [1, 2], [3, 8]);
    expect(await course.grade()).toEqual(["incomplete", "66.67"]);
  }
});

test("a student is told when a result was not saved, and can go on", async ({ open, page, site }) => {
  const course = await upload({ open, page, site }, THREE);
  for (const refusal of ["false", "throw"]) {
    const student = await course.launch();
    await course.refuse(refusal);
    await solve(student, [1, 2]);
    await expect(alert(student)).toContainText("did not save");
    await course.refuse();
    await solve(student, [3, 8]);
    await expect(alert(student)).toHaveCount(0);
    expect(await course.grade()).toEqual(["incomplete", "66.67"]);
  }

  // With no course at all, and under a page of another origin.
  await page.goto(
    site.add(
      `<iframe width="900" height="640" src="${course.address.replace(site.origin, site.otherOrigin)}"></iframe>`,
    ),
  );
  const student = await new Widget(page, page.frameLocator("iframe")).ready();
  await solve(student, [1, 2]);
  await expect(alert(student)).toContainText("No course was found");
  await student.button("Dismiss").click();
  await solve(student, [3, 8]);
  await expect(alert(student)).toHaveCount(0);
  await solve(student, [4, 9]);
  await expect(results(student)).toHaveText("Right first time: 3 of 3");
  await expect(alert(student)).toContainText("No course was found");
});

test("under the strict run-time, a failed commit is made good, and only the record is resumed", async ({
  open,
  page,
  site,
}) => {
  const course = await upload({ open, page, site }, THREE);
  let student = await course.launchStrictly({});
  await course.refuse("false");
  await solve(student, [1, 2]);
  await expect(alert(student)).toContainText("did not save");
  await course.refuse();
  await solve(student, [3, 8]);
  await expect(alert(student)).toHaveCount(0);
  const record = await course.record();
  expect(record).toMatchObject({ "cmi.core.score.raw": "66.67", "cmi.interactions.0.id": "q1-y1-z2" });

  // Another student at this computer, with even the same history entry.
  await page.evaluate(`Object.assign(window, (${launch})({}, () => true, "normal", "8"))`);
  await Promise.all([
    page.waitForEvent("framenavigated"),
    page.frames()[1].evaluate(() => location.reload()),
  ]);
  await expect(student.title).toHaveText("What is G(1, 2)?");
  await expect(student.element.getByLabel("Your answer")).toHaveValue("");

  student = await course.launchStrictly(record);
  await solve(student, [4, 9]);
  expect(await course.record()).toMatchObject({
    "cmi.core.lesson_status": "completed",
    "cmi.core.score.raw": "100",
  });
  expect(await page.evaluate(() => [window.faults, localStorage.length])).toEqual([[], 0]);
});

test("a player that the browser's Back reaches shows only a message, and makes no call", async ({
  open,
  page,
  site,
}) => {
  const course = await upload({ open, page, site }, THREE);
  await solve(await course.launch(), [1, 2]);
  const student = await course.launch(await course.record());
  await page.goto(site.add("<!doctype html><title>The course's front page</title>"));
  await page.goBack();
  await expect(alert(student)).toContainText("Open the activity again from the course");
  await expect(student.element.getByRole("button")).toHaveCount(0);
  await expect(student.plot).toBeHidden();
  expect(await course.calls()).toEqual([]);
});

test("work is not called handed in until the course has taken it", async ({ open, page, site, context }) => {
  const course = await upload({ open, page, site }, THREE);
  const student = await course.launchStrictly({});
  await solve(student, [1, 2]);
  await context.setOffline(true);
  await course.refuse("false");
  for (const name of ["Skip", "Skip", "Hand in"]) await student.button(name).click();
  await expect(student.element.locator(".full-page")).toContainText(/You are offline.*not handed in yet/s);
  await course.refuse();
  await context.setOffline(false);
  await expect(student.element.locator(".full-page")).toContainText("You have handed this in");
  expect(await course.record()).toMatchObject({ grade: "33.33", "cmi.core.lesson_status": "completed" });
});

test("a package's title and file name say what it holds", async ({ open }) => {
  for (const [link, name, title] of [
    ["#exercise=moves&seed=7&k=2", /moves-set-7.*\.zip$/, "Grundy numbers: Winning moves, set 7, k = 2"],
    ["#example=5.4", /lesson-5-4\.zip$/, "Grundy numbers: 5.4 Parity leaves a gap"],
  ]) {
    const teacher = await share(await open(link));
    expect((await saveZip(teacher))["imsmanifest.xml"]).toContain(`<title>${title}</title>`);
    expect(await save(teacher, "SCORM")).toMatch(name);
  }
});

test("twenty questions are saved and resumed", async ({ open, page, site }) => {
  const cells = Array.from({ length: 20 }, (_, index) => [20, 21 + index]);
  const link = `#mode=practice&exercise=value&questions=${cells.map((cell) => `(${cell})`)}`;
  const course = await upload({ open, page, site }, link);
  let student = await course.launch();
  await answer(student, 999);
  await solve(student, ...cells.slice(0, -1));
  expect((await course.calls()).filter((call) => !call.endsWith(" 0"))).toEqual([]);
  student = await course.launch(await course.record());
  await solve(student, cells.at(-1));
  await expect(results(student)).toHaveText("Right first time: 19 of 20");
  expect(await course.grade()).toEqual(["completed", "95"]);
});

test("a lesson reports at its last step, and another view on first use", async ({ open, page, site }) => {
  let course = await upload({ open, page, site }, "#example=5.4&step=last");
  let student = await course.launch();
  await student.button("Next").click();
  const [caption, record] = [await student.caption.textContent(), await course.record()];
  expect(await course.grade()).toEqual(["incomplete", ""]);
  student = await course.launch(record);
  await expect(student.caption).toHaveText(caption);
  await student.button("Next").press("End");
  await student.button("Back").click();
  expect(await course.grade()).toEqual(["completed", "100"]);

  for (const link of ["#max-z=5", "#mode=play"]) {
    course = await upload({ open, page, site }, link);
    student = await course.launch();
    expect(await course.grade()).toEqual(["incomplete", ""]);
    await student.click(2, 4);
    expect(await course.grade()).toEqual(["completed", "100"]);
  }
});
