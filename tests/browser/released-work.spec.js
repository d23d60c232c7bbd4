// Work that released builds stored. If this fails, mend the product and never the records.
import { COURSE_RECORDS, HISTORY_ENTRIES, STORED_SETS } from "../released/index.js";
import { expect, test } from "./fixtures.js";
import { Course, saveZip, share } from "./homework.js";

const headingOf = (widget) => widget.element.locator(".panel h2, .full-page h2").last();

test("each history entry reopens where it was", async ({ open, page }) => {
  const widget = await open();
  for (const { name, link, heading, state } of HISTORY_ENTRIES) {
    await page.evaluate(([state, link]) => history.replaceState(state, "", link), [state, link]);
    await page.reload();
    await expect(headingOf(widget), name).toHaveText(heading);
    await expect(widget.element.getByRole("alert"), name).toHaveCount(0);
  }
});

test("each set in local storage is offered, and continues where it was", async ({ open, page, site }) => {
  for (const { name, link, heading, items } of STORED_SETS) {
    const widget = await open();
    await page.evaluate((items) => Object.assign(localStorage, items) && undefined, items);
    await page.goto("about:blank");
    await page.goto(`${site.origin}/dist/index.html${link}`);
    await widget.button("Continue").click();
    await expect(headingOf(widget), name).toHaveText(heading);
  }
});

test("each course record resumes where it was, with its score", async ({ open, page, site }) => {
  for (const { name, link, heading, status, score, data } of COURSE_RECORDS) {
    const course = new Course(page, site, await saveZip(await share(await open(link))));
    const core = { lesson_status: status, score: { raw: score }, exit: "suspend" };
    const student = await course.launch({ core, suspend_data: data });
    // Explore keeps no place.
    if (!name.startsWith("explore")) await expect(headingOf(student), name).toHaveText(heading);
    await expect(student.element.getByRole("alert"), name).toHaveCount(0);
    expect(await course.grade(), name).toEqual([status, score]);
  }
});
