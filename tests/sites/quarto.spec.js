import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test, Widget } from "./offline.js";
import { project } from "./project.js";

test("a page with embed-resources works alone, from disk, and follows its dark switch", async ({
  page,
}, info) => {
  const notes = project("quarto");
  const alone = info.outputPath("notes.html");
  try {
    notes.run(process.env.QUARTO_FOLDER, ["quarto", "render", "notes.qmd"]);
    copyFileSync(`${notes.folder}/notes.html`, alone);
  } finally {
    notes.remove();
  }
  const files = [];
  page.on("request", (request) => request.url().startsWith("file:") && files.push(request.url()));
  await page.goto(pathToFileURL(alone).href);

  const table = await new Widget(page).ready();
  await table.shows(10, 17, 10);
  await table.click(10, 26);
  await page.keyboard.press("ArrowRight");
  await table.shows(11, 26, 20);

  const lesson = await new Widget(page, page, 1).ready();
  await lesson.button(/Next/).click();
  await expect(lesson.caption).toContainText("The bars on the diagonal");
  await page.keyboard.press("End");
  await lesson.shows(10, 26, 31);
  for (const count of [2, 0]) {
    await page.locator(".quarto-color-scheme-toggle").click();
    await expect(page.locator("[data-look~=dark]")).toHaveCount(count);
  }
  expect(files).toEqual([page.url()]);
});
