// The table and an argument for pdflatex. It is notation alone, which that takes whatever the language.

import { filledCells } from "../../drawing/views/marks.ts";
import type { Scene } from "../../drawing/views/scene.ts";
import { isHidden } from "../../drawing/views/scene.ts";
import type { Analysis, Bar, Group } from "../../engine/records.ts";
import { among, sameBar } from "../../engine/records.ts";
import { groupsFor, lastRowFor } from "../../engine/rules.ts";
import { analyse, lastCell } from "../../engine/table.ts";
import { pair, SET_NAMES } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import { writtenArgument } from "../../text/sets.ts";
import { grid } from "./csv.ts";

/** Past this the numerals on one page are too small to read. */
export const LATEX_MAX_Z = 40;

/** A colour for each group, each kind of mark and each of the four cases. All are light, since the numerals are black. */
const TINTS: Record<string, string> = {
  diagonal: ".66,.78,1",
  above: "1,.76,.74",
  left: "1,.92,.55",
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
  ",": ",\\allowbreak",
  mex: "\\operatorname{mex}",
};

const inTex = (line: string): string =>
  line.replace(/[{}…∪∅,]|mex/g, (sign) => SYMBOLS[sign] as string).replace(/L(1\d)/g, "L_{$1}");

/** What each of the paper's three sets holds, in general. */
const DEFINITIONS: Record<Group, string> = {
  diagonal: String.raw`\{G(\lfloor w/k \rfloor, w) : w \le ky,\ w < z\}`,
  above: String.raw`\{G(y, w) : ky < w < z\}`,
  left: String.raw`\{G(v, z) : v < y\}`,
};

const gameLine = (k: number): string => String.raw`$k = ${k}$, \quad $ky \le z$`;
const flushLeft = (lines: string[]): string =>
  `\\begin{flushleft}\n${lines.join("\\\\[1ex]\n")}\n\\end{flushleft}`;
const analysisOf = (scene: Scene): Analysis | undefined =>
  scene.cell && !isHidden(scene, scene.cell) ? analyse(scene.table, scene.cell) : undefined;

/** `decorate` may colour a set's name. */
function argumentOf(cell: Analysis, decorate = (name: string, _group: Group): string => name): string {
  const lines = writtenArgument(cell).map((line, index) => {
    const group = groupsFor(cell.k)[index];
    if (!group) return `$${inTex(line)}$`;
    const name = SET_NAMES[group];
    return `${decorate(`$${inTex(name)}$`, group)} $= ${DEFINITIONS[group]}${inTex(line.slice(name.length))}$`;
  });
  return flushLeft([`${gameLine(cell.k)}, \\quad $(y, z) = ${pair(cell)}$`, ...lines]);
}

/** The selected cell's argument, to paste into a document that has amsmath. Nothing while its value is hidden. */
export function latexArgument(scene: Scene): string | undefined {
  const analysis = analysisOf(scene);
  return analysis && argumentOf(analysis);
}

const boxed = (tint: string, text: string): string => `\\colorbox{${tint}}{${text}}`;

function tabular(scene: Scene, z: number): string[] {
  const { table, lit, marks, cell } = scene;
  const isStrong = among(scene.focus);
  const tintOf = (bar: Bar): string | undefined =>
    marks.find((mark) => sameBar(mark, bar) && TINTS[mark.kind])?.kind ??
    lit.find((cut) => sameBar(cut, bar))?.group ??
    (scene.shading === "cases" ? analyse(table, bar).case : undefined);
  const decorate = (text: string, bar: Bar): string => {
    if (sameBar(bar, cell)) return boxed("cell", `\\textbf{${text}}`);
    const tint = tintOf(bar);
    const numeral = isStrong(bar) ? `\\textbf{${text}}` : text;
    return tint ? boxed(tint, numeral) : numeral;
  };
  const last = lastCell(table, z);
  const [head, ...rows] = grid(scene, last, "$z \\backslash y$", decorate, filledCells(scene)).map(
    (row) => `${row.join(" & ")} \\\\`,
  );
  return [
    "{\\setlength{\\tabcolsep}{3pt}\\setlength{\\fboxsep}{1.5pt}",
    `\\sbox0{\\begin{tabular}{r|*{${last.y + 1}}{c}}`,
    `${head} \\hline`,
    ...rows,
    "\\end{tabular}}",
    "\\noindent\\ifdim\\wd0>\\linewidth\\resizebox{\\linewidth}{!}{\\usebox0}\\else\\usebox0\\fi}",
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
    analysis ? argumentOf(analysis, (name, group) => boxed(group, name)) : flushLeft([gameLine(table.k)]),
  ].join("\n");
  const usedTints = Object.entries(TINTS).filter(([name]) => body.includes(`{${name}}`));
  return [
    `% ${t("page.title")}`,
    "\\documentclass{article}",
    "\\usepackage{amsmath,graphicx,color}",
    "\\pagestyle{empty}",
    "\\begin{document}",
    ...usedTints.map(([name, rgb]) => `\\definecolor{${name}}{rgb}{${rgb}}`),
    body,
    "\\end{document}\n",
  ].join("\n");
}
