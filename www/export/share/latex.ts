// The table and an argument for pdflatex. It is notation alone, which that takes whatever the language.

import { filledCells } from "../../drawing/views/heatmap.ts";
import type { Scene } from "../../drawing/views/scene.ts";
import { isHidden, marksAt } from "../../drawing/views/scene.ts";
import type { Analysis, Bar, Group } from "../../engine/records.ts";
import { among, sameBar } from "../../engine/records.ts";
import { groupsFor, lastRowFor, shapeOf } from "../../engine/rules.ts";
import { analyse, lastCell } from "../../engine/table.ts";
import { pair } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import { writtenArgument } from "../../text/sets.ts";
import { grid } from "./csv.ts";

/** Past this the numerals on one page are too small to read. */
export const LATEX_MAX_Z = 40;

/** A colour for each group, each kind of mark and each of the four cases. All are light, since the numerals are black. */
const TINTS: Record<string, string> = {
  diagonal: ".58,.71,.93",
  above: ".98,.78,.75",
  left: ".99,.95,.74",
  cell: ".7,.93,.78",
  highlight: ".85,.76,.94",
  context: ".85,.76,.94",
  match: ".45,.82,.6",
  even: ".6,.85,.87",
  threes: ".76,.6,.92",
  odd: ".92,.86,.98",
  evenFar: ".83,.93,.92",
  oddFar: ".5,.75,.75",
  oddNear: ".91,.6,.36",
  evenNear: ".98,.88,.76",
};
const SYMBOLS: Record<string, string> = {
  "{": "\\{",
  "}": "\\}",
  "…": "\\dots",
  "∪": "\\cup",
  "∅": "\\emptyset",
  mex: "\\operatorname{mex}",
};

const inTex = (line: string): string =>
  line.replace(/[{}…∪∅]|mex/g, (sign) => SYMBOLS[sign] as string).replace(/L(1\d)/g, "L_{$1}");

/** A display of more characters than this would run into the margin. */
const LONGEST_LINE = 44;

/** `k` times y, with no factor of 1. */
const timesY = (k: number): string => (k === 1 ? "y" : `${k}y`);

/** What each of the paper's sets holds, for this `k`. */
function definitionOf(group: Group, k: number): string {
  if (group === "left") return String.raw`\{G(v, z) : v < y\}`;
  if (shapeOf(k) === "rectangle") return String.raw`\{G(y, w) : w < z\}`;
  if (group === "above") return String.raw`\{G(y, w) : ${timesY(k)} < w < z\}`;
  const rise = k === 1 ? "w" : String.raw`\lfloor w/${k} \rfloor`;
  return String.raw`\{G(${rise}, w) : w \le ${timesY(k)},\ w < z\}`;
}

/** Which bars the game has. */
const gameRule = (k: number): string =>
  shapeOf(k) === "rectangle" ? String.raw`y, z \ge 0` : String.raw`0 \le ${timesY(k)} \le z`;

const analysisOf = (scene: Scene): Analysis | undefined =>
  scene.cell && !isHidden(scene, scene.cell) ? analyse(scene.table, scene.cell) : undefined;

/** Breaks a long union before a ∪, and a long set after a comma. */
function wrapped(sets: string): string {
  const pieces = sets
    .split(/ (?=∪)/)
    .flatMap((set) => (set.length > LONGEST_LINE ? set.split(/(?<=,) /) : [set]));
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = `${lines.at(-1)} ${piece}`;
    if (lines.length && longer.length <= LONGEST_LINE) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map(inTex).join(" \\\\\n  &\\qquad ");
}

/** `decorate` may colour a set's name. */
function argumentOf(cell: Analysis, decorate = (name: string, _group: Group): string => name): string {
  const lines = writtenArgument(cell).map((line, index) => {
    const [name = "", ...sides] = line.split(" = ");
    const value = wrapped(sides.join(" = "));
    const group = groupsFor(cell.k)[index];
    if (!group) return `${inTex(name)} &= ${value}`;
    return `${decorate(inTex(name), group)} &= ${definitionOf(group, cell.k)} \\\\*\n  &= ${value}`;
  });
  const opening = String.raw`(y, z) &= ${pair(cell)}, \qquad ${gameRule(cell.k)}`;
  return `\\begin{align*}\n${[opening, ...lines].join(" \\\\\n")}\n\\end{align*}`;
}

/** The selected cell's argument, to paste into a document that has amsmath. Nothing while its value is hidden. */
export function latexArgument(scene: Scene): string | undefined {
  const analysis = analysisOf(scene);
  return analysis && argumentOf(analysis);
}

const boxed = (tint: string, text: string): string => `\\colorbox{${tint}}{${text}}`;

function tabular(scene: Scene, z: number): string[] {
  const { table, lit, cell } = scene;
  const isStrong = among(scene.focus);
  const tintOf = (bar: Bar): string | undefined =>
    marksAt(scene, bar).find(({ kind }) => TINTS[kind])?.kind ??
    lit.find((cut) => sameBar(cut, bar))?.group ??
    (scene.shading === "cases" ? analyse(table, bar).case : undefined);
  const decorate = (text: string, bar: Bar): string => {
    if (sameBar(bar, cell)) return boxed("cell", `\\textbf{${text}}`);
    const tint = tintOf(bar);
    const numeral = isStrong(bar) ? `\\textbf{${text}}` : text;
    return tint ? boxed(tint, numeral) : numeral;
  };
  const last = lastCell(table, z);
  const [head, ...rows] = grid(
    scene,
    last,
    "$z \\backslash y$",
    decorate,
    filledCells(scene, [{ y: 0, z: 0 }, last]),
  ).map((row) => `${row.join(" & ")} \\\\`);
  return [
    "{\\setlength{\\tabcolsep}{3pt}\\setlength{\\fboxsep}{1.5pt}",
    `\\sbox0{\\begin{tabular}{r|*{${last.y + 1}}{c}}`,
    `${head} \\hline`,
    ...rows,
    "\\end{tabular}}",
    "\\centering\\ifdim\\wd0>\\linewidth\\resizebox{\\linewidth}{!}{\\usebox0}\\else\\usebox0\\fi\\par}",
  ];
}

/** The last row that the document's table has: a large table ends at the selected cell, or is left out. */
export const lastRowIn = ({ table, cell }: Scene): number | undefined =>
  [table.maxZ, cell && lastRowFor(cell)].find((z) => z !== undefined && z <= LATEX_MAX_Z);

/** A whole document. With a cell it has the argument. */
export function latex(t: Say, scene: Scene): string {
  const { table } = scene;
  const analysis = analysisOf(scene);
  const z = lastRowIn(scene);
  const body = [
    ...(z === undefined ? [] : tabular(scene, z)),
    analysis
      ? argumentOf(analysis, (name, group) => boxed(group, `$${name}$`))
      : `\\[ ${gameRule(table.k)} \\]`,
  ].join("\n");
  const usedTints = Object.entries(TINTS).filter(([name]) => body.includes(`{${name}}`));
  return [
    `% ${t("page.title")}`,
    "\\documentclass{article}",
    "\\usepackage{amsmath,graphicx,color}",
    "\\allowdisplaybreaks",
    "\\pagestyle{empty}",
    "\\begin{document}",
    ...usedTints.map(([name, rgb]) => `\\definecolor{${name}}{rgb}{${rgb}}`),
    body,
    "\\end{document}\n",
  ].join("\n");
}
