// The table and an argument for pdflatex. It is notation alone, which that takes whatever the language.

import type { Analysis, Bar, Cut, Group } from "../engine/records.ts";
import { among, GROUPS, sameBar } from "../engine/records.ts";
import { analyse, rowWidth } from "../engine/table.ts";
import { pair, SET_NAMES } from "../text/notation.ts";
import type { Say } from "../text/say.ts";
import { writtenArgument } from "../text/sets.ts";
import type { Scene } from "../views/scene.ts";
import { isHidden } from "../views/scene.ts";
import { grid } from "./csv.ts";

/** Past this the numerals on one page are too small to read. */
export const LATEX_MAX_Z = 40;

const TINTS = {
  diagonal: ".74,.84,1",
  above: "1,.76,.74",
  left: "1,.9,.5",
  cell: ".7,.93,.78",
  highlight: ".85,.76,.94",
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

const gameLine = (k: number): string => String.raw`$k = ${k}$, \quad $y \le \lfloor z/k \rfloor$`;
const flushLeft = (lines: string[]): string =>
  `\\begin{flushleft}\n${lines.join("\\\\[1ex]\n")}\n\\end{flushleft}`;
const analysisOf = (scene: Scene): Analysis | undefined =>
  scene.cell && !isHidden(scene, scene.cell) ? analyse(scene.table, scene.cell) : undefined;

/** `dress` may colour a set's name. */
function argumentOf(cell: Analysis, dress = (name: string, _group: Group): string => name): string {
  const lines = writtenArgument(cell).map((line, index) => {
    const group = GROUPS[index];
    if (!group) return `$${inTex(line)}$`;
    const name = SET_NAMES[group];
    return `${dress(`$${inTex(name)}$`, group)} $= ${DEFINITIONS[group]}${inTex(line.slice(name.length))}$`;
  });
  return flushLeft([`${gameLine(cell.k)}, \\quad $(y, z) = ${pair(cell)}$`, ...lines]);
}

/** The selected cell's argument, to paste into a document that has amsmath. Nothing while its value is hidden. */
export function latexArgument(scene: Scene): string | undefined {
  const analysis = analysisOf(scene);
  return analysis && argumentOf(analysis);
}

const boxed = (tint: string, text: string): string => `\\colorbox{${tint}}{${text}}`;

function tabular(scene: Scene, z: number, options: Cut[]): string[] {
  const isHighlighted = among(scene.marks.filter((mark) => mark.kind === "highlight"));
  const isStrong = among(scene.focus);
  const dress = (text: string, bar: Bar): string => {
    const group = options.find((cut) => sameBar(cut, bar))?.group;
    if (sameBar(bar, scene.cell)) return boxed("cell", `\\textbf{${text}}`);
    if (group) return boxed(group, isStrong(bar) ? `\\textbf{${text}}` : text);
    return isHighlighted(bar) ? boxed("highlight", text) : text;
  };
  const last = { y: rowWidth(scene.table, z) - 1, z };
  const [head, ...rows] = grid(scene, last, "$z \\backslash y$", dress).map(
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

/** A whole document. With a cell it has the argument, and the table only as far as it can be read. */
export function latex(t: Say, scene: Scene): string {
  const { table, cell } = scene;
  const analysis = analysisOf(scene);
  const z = table.maxZ > LATEX_MAX_Z && cell ? cell.z : table.maxZ;
  return [
    `% ${t("page.title")}`,
    "\\documentclass{article}",
    "\\usepackage{amsmath,graphicx,color}",
    "\\pagestyle{empty}",
    "\\begin{document}",
    ...Object.entries(TINTS).map(([name, rgb]) => `\\definecolor{${name}}{rgb}{${rgb}}`),
    ...(z <= LATEX_MAX_Z ? tabular(scene, z, analysis?.cuts ?? scene.lit) : []),
    analysis ? argumentOf(analysis, (name, group) => boxed(group, name)) : flushLeft([gameLine(table.k)]),
    "\\end{document}\n",
  ].join("\n");
}
