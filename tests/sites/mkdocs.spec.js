import { join } from "node:path";
import { serve } from "../serve.js";
import { expect, test, Widget } from "./offline.js";
import { project } from "./project.js";

let course;
let server;

test.beforeAll(async () => {
  course = project("mkdocs", "docs");
  server = await serve(join(course.folder, "site"));
  course.run(process.env.MKDOCS_FOLDER, ["mkdocs", "build", "--strict"], { SITE_URL: server.origin });
});

test.afterAll(() => {
  server.close();
  course.remove();
});

/** Opens a page, and waits for the site map, without which a link would reload. */
async function visit(page, path) {
  const map = page.waitForEvent("requestfinished", (request) => request.url().endsWith("/sitemap.xml"));
  await page.goto(server.origin + path);
  await map;
}

async function follow(page, name) {
  await page.locator(".md-sidebar--primary").getByRole("link", { name, exact: true }).click();
  await expect(page.locator("h1")).toHaveText(name);
  return new Widget(page).ready();
}

test("embeds work on pages that instant navigation swaps in", async ({ page }) => {
  await visit(page, "/");
  const firstLoad = await page.evaluate(() => performance.timeOrigin);

  const table = await follow(page, "Table");
  await table.shows(10, 17, 10);
  await table.click(10, 26);
  await table.shows(10, 26, 31);

  const lesson = await follow(page, "Lesson");
  await lesson.button(/Next/).click();
  await expect(lesson.caption).toContainText("The bars on the diagonal");

  await page.goBack();
  await table.shows(10, 17, 10);
  await table.click(13, 19);
  await table.shows(13, 19, 26);
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(firstLoad);
});

test("typing in a field sets off none of the theme's shortcuts", async ({ page }) => {
  await visit(page, "/table/");
  const table = await new Widget(page).ready();
  const field = await table.reveal("Cell y, z");
  // The first three open the search. The rest go to the previous page or the next.
  await field.click({ clickCount: 3 });
  await page.keyboard.type("fs/p,n.");
  await expect(field).toHaveValue("fs/p,n.");
  await expect(field).toBeFocused();

  await field.click({ clickCount: 3 });
  await page.keyboard.type("11,26\n");
  await table.shows(11, 26, 20);
  await expect(page).toHaveURL(/\/table\/$/);

  await page.locator("h1").click();
  await page.keyboard.press("n");
  await expect(page.locator("h1")).toHaveText("Lesson");
});

test("it follows the theme's dark switch", async ({ page }) => {
  await visit(page, "/table/");
  const table = await new Widget(page).ready();
  for (const [name, count] of [
    ["Go dark", 1],
    ["Go light", 0],
  ]) {
    await page.locator(`label[title="${name}"]`).click();
    await expect(table.element.locator("[data-look~=dark]")).toHaveCount(count);
  }
});
