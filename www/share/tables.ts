// The table as text for other programs. It is notation alone, so pdflatex takes it whatever the language.
import { type Bar, GROUPS, sameBar } from "../engine/records.ts";
import { analyse, lastCell, rowWidth, valuesIn } from "../engine/table.ts";
import { SET_NAMES } from "../text/notation.ts";
import type { Say } from "../text/say.ts";
import { writtenArgument } from "../text/sets.ts";
import { isHidden, type Scene } from "../views/scene.ts";

/** 1,026 columns and 2.6 MB, which spreadsheets still open at once. */
export const CSV_MAX_Z = 1024;
/** Past this the numerals on one page are too small to read. */
export const LATEX_MAX_Z = 40;

/** A header of y values, then a line for each z up to `last`. A hidden value is a question mark. */
function grid(
  scene: Scene,
  last: Bar,
  corner: string,
  dress = (text: string, _bar: Bar): string => text,
): string[][] {
  const columns = Array.from({ length: last.y + 1 }, (_, y) => y);
  const rows = Array.from({ length: last.z + 1 }, (_, z) => {
    const values = valuesIn(scene.table, { y: 0, z }, columns.length, 1);
    const width = rowWidth(scene.table, z);
    return [
      `${z}`,
      ...columns.map((y) =>
        y < width ? dress(isHidden(scene, { y, z }) ? "?" : `${values[y]}`, { y, z }) : "",
      ),
    ];
  });
  return [[corner, ...columns.map(String)], ...rows];
}

export const csv = (scene: Scene): string =>
  grid(scene, lastCell(scene.table), "z\\y")
    .map((row) => `${row}\r\n`)
    .join("");

const TINTS = { diagonal: ".74,.84,1", above: "1,.76,.74", left: "1,.9,.5", cell: ".7,.93,.78" };
const SYMBOLS: Record<string, string> = {
  "{": "\\{",
  "}": "\\}",
  "…": "\\dots",
  "∪": "\\cup",
  "∅": "\\emptyset",
  ",": ",\\allowbreak",
  mex: "\\mathrm{mex}",
};

const inTex = (line: string): string =>
  line.replace(/[{}…∪∅,]|mex/g, (sign) => SYMBOLS[sign] as string).replace(/L(1\d)/g, "L_{$1}");

/** A whole document. With a cell it has the argument, and the table only as far as it can be read. */
export function latex(t: Say, scene: Scene): string {
  const { table, cell } = scene;
  const analysis = cell && !isHidden(scene, cell) ? analyse(table, cell) : undefined;
  const z = table.maxZ > LATEX_MAX_Z && cell ? cell.z : table.maxZ;
  const tinted = (tint: string, text: string): string => `\\colorbox{${tint}}{${text}}`;
  const dress = (text: string, bar: Bar): string => {
    const group = (analysis?.cuts ?? scene.lit).find((cut) => sameBar(cut, bar))?.group;
    return sameBar(bar, cell) ? tinted("cell", `\\textbf{${text}}`) : group ? tinted(group, text) : text;
  };
  const tabular = (): string[] => {
    const last = { y: rowWidth(table, z) - 1, z };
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
  };
  const lines = (analysis ? writtenArgument(analysis) : []).map((line, index) => {
    const group = GROUPS[index];
    const tex = inTex(line);
    const name = group && inTex(SET_NAMES[group]);
    return name ? `${tinted(group, `$${name}$`)} $${tex.slice(name.length)}$` : `$${tex}$`;
  });
  return [
    `% ${t("page.title")}, k = ${table.k}`,
    "\\documentclass{article}",
    "\\usepackage{graphicx,color}",
    "\\pagestyle{empty}",
    "\\begin{document}",
    ...Object.entries(TINTS).map(([name, rgb]) => `\\definecolor{${name}}{rgb}{${rgb}}`),
    ...(z <= LATEX_MAX_Z ? tabular() : []),
    ...(lines.length ? ["\\begin{flushleft}", lines.join("\\\\[1ex]\n"), "\\end{flushleft}"] : []),
    "\\end{document}\n",
  ].join("\n");
}
