// One Markdown source, through the README's own commands, with the package installed from its tarball.
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { exec, fromTarball } from "../package/install.js";
import { snippets } from "../snippets.js";
import { expect, test, Widget } from "./offline.js";
import { project } from "./project.js";
import { expectWholeSlides } from "./slides.js";

const FIGURES = 9;
/** Seven still figures, the eight steps of Example 5.5, and the worksheet's table. */
const PICTURES_ON_PAPER = 16;

let notes;
const file = (name) => join(notes.folder, name);

function shell(script) {
  const tools = [process.env.PANDOC_FOLDER, process.env.TYPST_FOLDER].map((tool) => join(tool, "bin"));
  return exec(notes.folder, ["sh", "-ec", script], { PATH: [...tools, process.env.PATH].join(delimiter) });
}

function expectPaperWords(text) {
  const words = text.replace(/\s+/g, " ");
  for (const wanted of ["Look at the last row first.", "Count up from 0", "(3, 8)"])
    expect(words).toContain(wanted);
  expect(words).not.toContain("without scripts");
}

test.beforeAll(() => {
  test.setTimeout(300_000);
  notes = project("pandoc");
  writeFileSync(file("package.json"), "{}");
  fromTarball(notes.folder, notes.folder);
  shell(snippets("README.md", "sh").find((code) => code.includes("pandoc")));
});

test.afterAll(() => notes.remove());

test("the web page has every figure, live, with its picture inside", async ({ page }) => {
  expect(readFileSync(file("notes.html"), "utf8").match(/<span data-picture=/g)).toHaveLength(FIGURES);
  await page.goto(pathToFileURL(file("notes.html")).href);
  const table = await new Widget(page, page, 3).ready();
  await table.click(2, 5);
  await expect(table.element.getByRole("figure")).toHaveAccessibleName(/G\(2, 5\) = 4/);
});

test("the slides have every figure", async ({ page }) => {
  await expectWholeSlides(page, file("slides.html"), FIGURES);
});

test("the PDF has the phrase, each step and the worksheet", () => {
  const text = shell("pdftotext -layout notes.pdf -");
  expectPaperWords(text);
  // The last row of the table, which only its picture has.
  expect(text).toMatch(/5 +5 +6 +4 +7 +1 +8/);
});

for (const format of ["docx", "epub"]) {
  test(`the ${format} has every picture`, () => {
    shell(`pandoc notes.md -L "$(npx --no chocolate-grundy filter)" -o notes.${format}`);
    const parts = Object.entries(unzipSync(readFileSync(file(`notes.${format}`))));
    const body = parts
      .filter(([name]) => /document\.xml$|ch\d+\.xhtml$/.test(name))
      .map(([, bytes]) => strFromU8(bytes))
      .join("");
    expect(body.match(/<img |<w:drawing>/g)).toHaveLength(PICTURES_ON_PAPER);
    expectPaperWords(body.replace(/<[^>]+>/g, ""));
  });
}

test("Quarto reads the same source", async ({ page }) => {
  const source = readFileSync(file("notes.md"), "utf8");
  const [filter] = snippets("docs/embedding.md", "yaml").filter((code) => code.includes("filters"));
  writeFileSync(
    file("week.qmd"),
    source.replace("% Week 3", `---\ntitle: Week 3\nembed-resources: true\n${filter}---`),
  );
  for (const format of ["html", "revealjs", "typst"]) {
    const output = { html: "week.html", revealjs: "deck.html", typst: "week.pdf" }[format];
    notes.run(process.env.QUARTO_FOLDER, ["quarto", "render", "week.qmd", "--to", format, "-o", output]);
  }
  for (const name of ["week.html", "deck.html"])
    expect(readFileSync(file(name), "utf8").match(/<span data-picture=/g)).toHaveLength(FIGURES);
  expectPaperWords(shell("pdftotext week.pdf -"));
  await page.goto(pathToFileURL(file("week.html")).href);
  await page.getByRole("heading", { name: "Its cuts" }).scrollIntoViewIfNeeded();
  await expect(page.getByRole("figure", { name: /G\(2, 5\) = 4/ }).first()).toBeVisible();
});

test("a bad setting fails the build, and names its cause", () => {
  writeFileSync(file("bad.md"), '<chocolate-grundy cell="9,4" show="bar"></chocolate-grundy>');
  expect(() => shell('pandoc bad.md -L "$(npx --no chocolate-grundy filter)" -o bad.docx')).toThrow(
    /cell.*9,4/,
  );
});
