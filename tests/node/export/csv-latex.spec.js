import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { limits } from "../../../www/engine/rules.ts";
import { analyse, tableOf } from "../../../www/engine/table.ts";
import { csv } from "../../../www/export/share/csv.ts";
import { latex, latexArgument } from "../../../www/export/share/latex.ts";
import { translator } from "../../../www/text/say.ts";
import { writtenArgument } from "../../../www/text/sets.ts";
import { naive, options, sorted } from "../../naive.js";
import { Reader } from "../reader.js";

const sceneAt = (link) => new Reader(link).screen.scene;
const japanese = JSON.parse(readFileSync(new URL("../../../www/text/ja.json", import.meta.url), "utf8"));

/** The numbers of a union such as "{1, 4, 7, …, 16} ∪ {2}", as a reader would continue them. */
function expanded(text) {
  if (text === "∅") return [];
  return text.split(" ∪ ").flatMap((set) => {
    const [, start, last] = /^\{(\d+(?:, \d+)*)(?:, …, (\d+))?\}$/.exec(set);
    const numbers = start.split(", ").map(Number);
    if (!last) return numbers;
    const step = numbers[1] - numbers[0];
    if (step <= 0 || numbers[2] - numbers[1] !== step || (last - numbers[0]) % step) throw new Error(set);
    while (numbers.at(-1) < last) numbers.push(numbers.at(-1) + step);
    return numbers;
  });
}

test("the written sets, expanded, are exactly the options' values, to z = 40 for each k with stairs", () => {
  for (let k = 1; k <= limits().k.max; k++) {
    const [written, wanted] = [[], []];
    for (let z = 0; z <= 40; z++) {
      for (let y = 0; y * k <= z && y <= 40; y++) {
        const lines = writtenArgument(analyse(tableOf(40, k), { y, z }));
        const sets = lines.slice(0, -1).map((line) => line.split(" = "));
        written.push([...sets.map(([name, set]) => `${name}: ${sorted(expanded(set))}`), lines.at(-1)]);

        const values = (keep) => {
          const cells = options(y, z, k).filter(keep);
          return sorted([...new Set(cells.map(([v, w]) => naive(v, w, k)))]);
        };
        wanted.push([
          `L11: ${values(([, w]) => w < z && w <= k * y)}`,
          `L12: ${values(([, w]) => w < z && w > k * y)}`,
          `L13: ${values(([, w]) => w === z)}`,
          `L11 ∪ L12 ∪ L13: ${values(() => true)}`,
          `G(${y}, ${z}) = mex(L11 ∪ L12 ∪ L13) = ${naive(y, z, k)}`,
        ]);
      }
    }
    expect(written, `k = ${k}`).toEqual(wanted);
  }
});

test("a cell with thousands of options takes a few lines", () => {
  for (const cell of ["1000,4096", "3000,4095", "4096,4096"])
    expect(latex(translator(), sceneAt(`cell=${cell}`)).length).toBeLessThan(2000);
});

test("the CSV is the table, with a line for each z", () => {
  const lines = Array.from({ length: 8 }, (_, z) => [z, ...[0, 1, 2].map((y) => naive(y, z, 3) ?? "")]);
  expect(csv(sceneAt("k=3&max-z=7"))).toBe(`${["z\\y (k = 3),0,1,2", ...lines].join("\r\n")}\r\n`);
});

test("the CSV of a sheet holds only that sheet", () => {
  const row = [0, 1, 2, 3].map((y) => (y % 2 ? naive(y, 3) : ""));
  expect(csv(sceneAt("view=even&max-z=3")).split("\r\n")[4]).toBe(`3,${row}`);
});

test("the LaTeX says what the game and the three sets are, and has no argument while the value is hidden", () => {
  const fragment = latexArgument(sceneAt("cell=2,7&k=3"));
  expect(fragment).toContain("0 \\le 3y \\le z");
  expect(fragment).toContain("L_{11} &= \\{G(\\lfloor w/3 \\rfloor, w) : w \\le 3y");
  expect(latexArgument(sceneAt("cell=2,7"))).toContain("L_{11} &= \\{G(w, w) : w \\le y");
  expect(latexArgument(sceneAt("cell=7,2&k=0"))).not.toMatch(/\\le|0y/);
  expect(fragment).not.toMatch(/color/);
  expect(latexArgument(sceneAt("example=5.3&step=2"))).toBeUndefined();
});

test("the LaTeX table marks the cell and each of its options", () => {
  const tex = latex(translator(), sceneAt("cell=1,3&max-z=3"));
  expect(tex).toContain("0 & \\colorbox{diagonal}{0} &");
  expect(tex).toContain("2 & 2 & \\colorbox{above}{1} & 3 &");
  expect(tex).toContain("3 & \\colorbox{left}{3} & \\colorbox{cell}{\\textbf{4}} & 1 & 5 \\\\");
});

test("the LaTeX table has what the screen has, in every colouring", () => {
  const count = (link, tint) =>
    latex(translator(), sceneAt(link)).match(new RegExp(`colorbox\\{(${tint})\\}\\{\\d`, "g"))?.length;
  expect(count("view=odd&max-z=14&cell=4,9", "diagonal|above|left")).toBe(13);
  expect(count("view=cases&max-z=6", "(even|odd)(Far|Near)")).toBe(27);
  expect(count("view=equal&max-z=6&cell=2,2", "match")).toBe(2);
  expect(count("view=runs&max-z=9&cell=4,8", "threes")).toBe(5);
});

test("the LaTeX document compiles, and so does the argument in a plain article, with nothing in the margins", () => {
  test.skip(!!spawnSync("pdflatex", ["--version"]).error, "pdflatex is not installed");
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  const cells = [
    "2,4&max-z=4",
    "10,26",
    "0,0&max-z=0",
    "1000,4096",
    "5,17&k=2",
    "5,40&k=8",
    "999,2500&k=2",
    "37,21&k=0",
  ];
  const files = cells.map((cell) => latex(translator(), sceneAt(`cell=${cell}`)));
  files.push(latex(translator("ja", japanese), sceneAt("cell=20,40")));
  const article = (text) =>
    `\\documentclass{article}\\usepackage{amsmath}\\begin{document}Notes.\n${text}\nMore.\\end{document}`;
  for (const cell of ["0,0", "10,26", "999,2500&k=2"])
    files.push(article(latexArgument(sceneAt(`cell=${cell}`))));
  files.forEach((tex, index) => {
    writeFileSync(`${cwd}/${index}.tex`, tex);
    const flags = ["-interaction=nonstopmode", "-halt-on-error", `${index}.tex`];
    const { stdout } = spawnSync("pdflatex", flags, { cwd, encoding: "utf8" });
    expect(stdout, tex).toMatch(/Output written/);
    expect(stdout, tex).not.toMatch(/Overfull/);
  });
});
