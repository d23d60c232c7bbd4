// A chapter with ten numbered figures, two of them arguments, by every route.
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/shell.mjs";
import { EXAMPLES } from "../../www/state/settings/vocabulary.ts";
import { exec } from "../package/install.js";
import { snippets } from "../snippets.js";
import { expect, test } from "./offline.js";
import { expectInkInside, pagesOf } from "./pdf.js";
import { project } from "./project.js";
import { expectWholeSlides } from "./slides.js";

const FILTER = join(root, "dist", "filter.lua");
const FIGURES = 10;
/** As a share of the page's width. A slide's title stands close to its edge. */
const MARGIN = { page: 0.07, slide: 0.01 };

let notes;
const file = (name) => join(notes.folder, name);
const read = (name) => readFileSync(file(name), "utf8");

function shell(script, pandoc = process.env.PANDOC_FOLDER) {
  const tools = [pandoc, process.env.TYPST_FOLDER].map((tool) => join(tool, "bin"));
  return exec(notes.folder, ["sh", "-ec", script], {
    PATH: [...tools, process.env.PATH].join(delimiter),
    FILTER,
  });
}

const pandoc = (source, options, folder) => shell(`pandoc ${source} -L "$FILTER" ${options}`, folder);

function convert(markdown, options) {
  writeFileSync(file("short.md"), markdown);
  return pandoc("short.md", options);
}

const withIdsFrom = (prefix) => read("chapter.md").replace(/id="|for="|@(?=[a-z])/g, `$&${prefix}`);

function expectChapter(name, margin = MARGIN.page) {
  expectInkInside(file(name), margin);
  const pages = pagesOf(file(name));
  const text = pages.join(" ");
  for (let number = 1; number <= FIGURES; number++) expect(text).toContain(`Figure ${number}:`);
  expect(text).toMatch(/one cell is in (Figure|fig\.) 6/);
  for (const words of ["1. The bar (3, 8)", "6. Count up", "8. Count up", "C. G"])
    expect(text).toContain(words);
  expect(text).not.toMatch(/without scripts|\?\?|@/);
  expect(
    pages.filter((page) => /^Figure \d+:/.test(page)),
    "a caption without its picture",
  ).toEqual([]);
  return pages;
}

test.describe.configure({ timeout: 180_000 });
test.beforeAll(() => {
  notes = project("pandoc");
});
test.afterAll(() => notes.remove());

test("Typst sets it, with the steps of an argument side by side", () => {
  pandoc("chapter.md", "--pdf-engine=typst -o typst.pdf");
  expect(expectChapter("typst.pdf").join()).toMatch(/1\. The bar \(3, 8\)[^.]*\.[^.]* 2\. The bars/);
});

test("LaTeX sets it, directly and from a source that compiles in another folder", () => {
  pandoc("chapter.md", "-o latex.pdf");
  expectChapter("latex.pdf");
  shell("mkdir out");
  pandoc("chapter.md", "-s -o out/notes.tex");
  const log = shell(
    "cd out; pdflatex -halt-on-error notes.tex >/dev/null; pdflatex -halt-on-error notes.tex",
  );
  expect(log).not.toContain("Overfull");
  expectChapter("out/notes.pdf");
});

test("Beamer gives each step an overlay, in a handout too", () => {
  for (const options of ["", "-V handout -V aspectratio=169"]) {
    pandoc("chapter.md", `-t beamer ${options} -o beamer.pdf`);
    const slides = expectChapter("beamer.pdf", MARGIN.slide);
    expect(
      [6, 9].map((number) => slides.filter((text) => text.includes(`Figure ${number}:`)).length),
    ).toEqual([6, 8]);
  }
});

test("a crowded Beamer frame loses nothing", () => {
  const table = '<chocolate-grundy show="table" max-z="9"></chocolate-grundy>';
  convert(`## Two\n\n${table}\n\n${table}\n\nThe last words.`, "-t beamer -o crowded.pdf");
  expectInkInside(file("crowded.pdf"), MARGIN.slide / 2);
  expect(pagesOf(file("crowded.pdf")).join()).toContain("The last words.");
});

test("pdflatex takes the words of every lesson, in English and Spanish", () => {
  const lessons = ["en", "es"].flatMap((lang) =>
    EXAMPLES.map((name) => `<chocolate-grundy lang="${lang}" example="${name}"></chocolate-grundy>`),
  );
  convert(lessons.join("\n\n"), "-o lessons.pdf");
  expectInkInside(file("lessons.pdf"), MARGIN.page);
});

test("reveal.js cuts nothing off", async ({ page }) => {
  pandoc("chapter.md", "-s -t revealjs -o slides.html");
  await expectWholeSlides(page, file("slides.html"), FIGURES + 1);
});

async function expectWebChapter(page, name, id) {
  await page.goto(pathToFileURL(file(name)).href);
  await expect(page.locator(`[id="${id}"] figcaption`)).toContainText(/Figure\s4: The seven cuts/);
  const ids = await page.evaluate(() => [...document.querySelectorAll("[id]")].map((element) => element.id));
  expect(ids).toEqual([...new Set(ids)]);
  const phrase = page.getByRole("button", { name: "the diagonal" });
  await phrase.click();
  await expect(phrase).toHaveAttribute("aria-current", "true");
  await expect(page.locator("body")).not.toContainText("without scripts", { useInnerText: true });
}

test("the web page is numbered and live, even with -H and a script tag in a comment", async ({ page }) => {
  writeFileSync(file("head.html"), "<style></style>");
  convert(
    `${read("chapter.md")}\n<!-- <script src="chocolate-grundy.js"></script> -->`,
    "-s -H head.html -o web.html",
  );
  await expectWebChapter(page, "web.html", "groups");
  await expect(page.getByRole("link", { name: /Figure\s4/ })).toHaveAttribute("href", "#groups");
});

test("pandoc-crossref numbers it, and Typst needs no help with the same ids", async ({ page }) => {
  writeFileSync(file("crossref.md"), withIdsFrom("fig:"));
  for (const output of ["crossref.pdf", "crossref.html"])
    pandoc("crossref.md", `-F pandoc-crossref -s -o ${output}`, process.env.CROSSREF_FOLDER);
  expectChapter("crossref.pdf");
  await expectWebChapter(page, "crossref.html", "fig:groups");
  pandoc("crossref.md", "--pdf-engine=typst -o crossref.pdf");
  expectChapter("crossref.pdf");
});

test("Quarto numbers it, and breaks an argument inside a figure of the author's", async ({ page }) => {
  // Quarto's usual mathematics comes from the internet.
  const header = `---\ntitle: Chapter\nembed-resources: true\nhtml-math-method: mathml\nlatex-auto-install: false\nfilters: [${FILTER}]\n---`;
  const own =
    '::: {#fig-own}\n<chocolate-grundy example="5.3" show="table line steps"></chocolate-grundy>\n\nMy own.\n:::';
  writeFileSync(file("book.qmd"), `${withIdsFrom("fig-").replace(/^%.*/, header)}\n${own}\n`);
  const render = (...options) =>
    notes.run(process.env.QUARTO_FOLDER, ["quarto", "render", "book.qmd", ...options]);
  for (const options of [
    ["--to", "typst"],
    ["--to", "pdf", "--pdf-engine=pdflatex"],
  ]) {
    render(...options);
    expect(expectChapter("book.pdf").at(-1)).toMatch(/Count up.*Figure 11: My own/);
  }
  render("--to", "html");
  await expectWebChapter(page, "book.html", "fig-groups");
  render("--to", "revealjs");
  await expectWholeSlides(page, file("book.html"), FIGURES);
});

test("the oldest pandoc that the manual names sets it", () => {
  pandoc("chapter.md", "-o old.pdf", process.env.OLDEST_PANDOC_FOLDER);
  expectChapter("old.pdf");
  expect(pandoc("chapter.md", "-s -t html", process.env.OLDEST_PANDOC_FOLDER)).toContain("<figcaption>");
});

test("the words inside a figure are never printed, wherever it stands", () => {
  const figure = (inside) => `<chocolate-grundy cell="1,2" show="bar">${inside}</chocolate-grundy>`;
  const places = [
    `# Kept ${figure("Hidden")}`,
    `[Kept *${figure("Hidden")}*]{.aside}`,
    `${figure("\n\nHidden\n\n- Hidden\n\n")} Kept`,
    `- Kept ${figure("*Hidden*")}`,
    `\`\`\`{=html}\n<p>Kept ${figure("Hidden")}</p>\n\`\`\``,
  ];
  for (const reader of ["markdown", "commonmark_x"]) {
    const source = convert(places.join("\n\n"), `-f ${reader} -t typst`);
    const counts = [/Hidden/g, /Kept/g, /image\(/g].map((pattern) => source.match(pattern)?.length ?? 0);
    expect(counts, reader).toEqual([0, places.length, places.length]);
  }
});

test("a slip stops the build with its cause", () => {
  const slips = [
    ['Words.\n\n<chocolate-grundy show="table">\n\nThe rest.', /short.md:3: .*has no end tag/],
    ["<chocolate-grundy cell=2,5 show=“table bar”></chocolate-grundy>", /straight quotes/],
    ['<chocolate-grundy show="table" width="wide"></chocolate-grundy>', /width “wide”/],
    ['@bare <chocolate-grundy id="bare" show="table"></chocolate-grundy>', /Give that figure a caption/],
  ];
  for (const [markdown, cause] of slips) expect(() => convert(markdown, "-t typst")).toThrow(cause);
});

test("the filter works through symbolic links, and says so if the script is missing", () => {
  shell('ln -s "$FILTER" linked.lua; ln -s "$(dirname "$FILTER")" linked');
  for (const path of ["linked.lua", "linked/filter.lua"])
    expect(
      shell(`pandoc chapter.md -L ${path} -s -o linked.html; grep -c customElements linked.html`),
    ).not.toBe("0\n");
  shell(
    `mkdir part; cp linked/filter.lua linked/command.js part; echo '{"type":"module"}' > part/package.json`,
  );
  expect(() => shell("pandoc chapter.md -L part/filter.lua -s")).toThrow(
    /Cannot open .*chocolate-grundy\.js/,
  );
});

test("the manual's caption and its recipe for plain LaTeX work as they are written", () => {
  expect(convert(snippets("docs/figures.md", "markdown")[0], "-t plain")).toMatch(/argument is in Figure\s1/);
  const recipe = snippets("docs/figures.md", "sh").find((code) => code.includes("rsvg-convert"));
  shell(recipe.replace("npx --no chocolate-grundy", `node "${root}/dist/command.js"`));
  const body = snippets("docs/figures.md", "latex")[0];
  writeFileSync(
    file("plain.tex"),
    `\\documentclass{article}\\usepackage{graphicx}\\begin{document}${body}\\end{document}`,
  );
  shell("pdflatex -halt-on-error plain.tex");
  expect(pagesOf(file("plain.pdf"))[0]).toMatch(/z ?= ?5.*Figure 1: The seven cuts/);
});
