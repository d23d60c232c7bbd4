// Figures with no browser: `figureSvg`, and the command, as they are built.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { parseFragment } from "parse5";
import { figureSvg } from "../../../dist/figure.js";
import { root } from "../../../scripts/lib/shell.mjs";
import { NAMES } from "../../../www/state/settings/schema.ts";
import { naive } from "../../naive.js";

function command(args, input) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  return spawnSync(process.execPath, [`${root}/dist/command.js`, ...args], { cwd, input, encoding: "utf8" });
}

function file(name, content) {
  mkdirSync(test.info().outputPath(), { recursive: true });
  if (content) writeFileSync(test.info().outputPath(name), content);
  return readFileSync(test.info().outputPath(name));
}

const GOLDEN = {
  bar: "cell=2,5&show=bar",
  cut: "cell=3,7&strip=2&show=bar&highlight=cut (1,1)",
  table: "max-z=5&show=table",
  options: "cell=2,5&max-z=6&show=table bar line",
  hidden: "cell=2,4&max-z=4&hide=value&show=table line",
  dark: "cell=1,3&max-z=4&k=2&theme=dark&show=table",
  "little-bars": "example=intro&step=options&show=table",
  sieve: "example=patterns&step=threes&show=table",
  xor: "example=why&step=xor&show=bar",
  argument: "example=5.5&step=run&show=table line",
  game: "mode=play&show=table bar",
  keyed: "cell=2,4&max-z=5&view=runs",
};

// After a change of drawing, look at the diff, and run: npm test -- --update-snapshots
for (const [name, link] of Object.entries(GOLDEN)) {
  test(`the picture “${name}” is as it was`, () => {
    const svg = figureSvg(Object.fromEntries(new URLSearchParams(link)));
    expect(`${svg.replaceAll("><", ">\n<")}\n`).toMatchSnapshot(`${name}.svg`);
  });
}

test("a figure has the table's values, follows the page's ink, and is named by its spoken text", () => {
  const svg = figureSvg({ cell: "2,5", show: "table", lang: "es" });
  expect(svg).toContain(`aria-label="¿Por qué G(2, 5) = ${naive(2, 5)}?`);
  expect(svg).toContain("currentColor");
  const numerals = [...figureSvg({ show: "table", "max-z": "3" }).matchAll(/>(\d+)</g)].map(([, text]) =>
    Number(text),
  );
  expect(numerals.slice(0, 10)).toEqual(
    [0, 1, 2, 3].flatMap((z) => Array.from({ length: z + 1 }, (_, y) => naive(y, z))),
  );
});

test("the largest table is drawn with no DOM, in a file of a usable size", () => {
  const { stdout, status } = command(["svg", "max-z=4096", "show=table"]);
  expect([status, stdout.startsWith("<svg"), stdout.length < 500_000]).toEqual([0, true, true]);
});

test("a bad setting throws an error that names it", () => {
  expect(() => figureSvg({ cell: "5,2" })).toThrow("Cannot use cell “5,2”. y cannot exceed z.");
  expect(() => figureSvg({ cel: "2,5" })).toThrow("Did you mean “cell”?");
  expect(() => figureSvg({ colour: "red" })).toThrow("no setting “colour”");
  expect(() => figureSvg({ example: "5.3", step: "end" })).toThrow("Cannot use step");
  expect(command(["svg", "show=table", "bar"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("Put quotes"),
  });
});

const PAGE = `\ufeff<!doctype html>\r\n<html lang=ja><!-- <chocolate-grundy cell="9,1"> -->\r\n<p>é 😀
<CHOCOLATE-GRUNDY cell='2,5' show=bar title="a > b">My <b>words</b></chocolate-grundy>
<script>"<chocolate-grundy>"</script><chocolate-grundy example="5.5" show="table steps"></chocolate-grundy>`;

test("render adds each picture, changes no other byte in any encoding, and does nothing the second time", () => {
  for (const encoding of ["utf8", "latin1"]) {
    const before = file(
      "page.html",
      Buffer.from(encoding === "utf8" ? PAGE : PAGE.replace(/[\ufeff😀]/gu, ""), encoding),
    );
    expect(command(["render", "page.html"]).status).toBe(0);
    const once = file("page.html");
    const parts = once.toString("latin1").split(/<span data-picture.*<\/span>/);
    expect([parts.length, parts.join("")]).toEqual([3, before.toString("latin1")]);
    command(["render", "page.html"]);
    expect(file("page.html").equals(once)).toBe(true);
  }
  // The page's language, as character references.
  expect(command(["render", "-"], PAGE).stdout).toContain(`&#${"板".codePointAt(0)};`);
});

const ON_PAPER = [
  'example="5.5" show="table line steps"',
  'exercise="value" questions="(2,5),(3,8)"',
  'exercise="options" questions="(2,5)"',
].map((settings) => `<chocolate-grundy ${settings}></chocolate-grundy>`);

test("what render adds stays inside an element in a paragraph, for a parser without scripts too", () => {
  for (const element of ON_PAPER) {
    const page = command(["render", "-"], `<p>${element}</p>`).stdout;
    const blocks = parseFragment(page, { scriptingEnabled: false }).childNodes;
    expect(blocks.map((block) => block.childNodes.map(({ nodeName }) => nodeName))).toEqual([
      ["chocolate-grundy"],
    ]);
  }
});

test("for pandoc, an argument is numbered steps cropped to its columns, and each question is a paragraph", () => {
  const pieces = ['<chocolate-grundy cell="3,8" show="table steps"></chocolate-grundy>', ON_PAPER[1]];
  const request = JSON.stringify({ pieces, files: [], lang: "en", isWeb: false });
  const [steps, values] = JSON.parse(command(["for-pandoc"], request).stdout).figures.map(
    ({ printed }) => printed,
  );
  expect([steps.items.length, steps.columns]).toEqual([6, 3]);
  expect(steps.items[5].html).toMatch(/^<strong>6\.<\/strong> Count up from 0/);
  expect(steps.items[0].picture.width).toBeLessThan(8);
  expect(values.items.slice(-2).map(({ html }) => html.replace(/\s/g, " "))).toEqual([
    "A. <em>G</em>(2, 5) =",
    "B. <em>G</em>(3, 8) =",
  ]);
});

test("a bad figure is named by file and line, and no file is changed", () => {
  const good = file("good.html", PAGE);
  file(
    "bad.html",
    '<p>\n<chocolate-grundy cell="5,2"></chocolate-grundy>\n<chocolate-grundy show="table" />',
  );
  const { status, stderr } = command(["render", "good.html", "bad.html"]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^bad.html:2: Cannot use cell “5,2”.*\nbad.html:3: HTML ignores the slash/);
  expect(file("good.html").equals(good)).toBe(true);
});

test("docs/course.html holds today's pictures", () => {
  const course = readFileSync(`${root}/docs/course.html`, "utf8");
  expect(
    command(["render", "-"], course).stdout === course,
    "run: node dist/command.js render docs/course.html",
  ).toBe(true);
});

test("the manifest describes every setting", () => {
  const [element] = JSON.parse(readFileSync(`${root}/dist/custom-elements.json`)).modules[0].declarations;
  expect(element.attributes.filter(({ description }) => description).map(({ name }) => name)).toEqual(NAMES);
  expect(element.attributes[0].type.text).toContain('"practice"');
});
