// Why the patterns hold: the table is filled one value at a time, by the engine's sieve.

import { allHiddenBut, type Mark, marked, type Scene, sceneOf } from "../../drawing/views/scene.ts";
import { among, type Bar, type Cell, sameBar, valuesOf } from "../../engine/records.ts";
import { sieve } from "../../engine/rules.ts";
import { analyse, columnStrands, type Table, tableOf } from "../../engine/table.ts";
import type { Reply } from "../../state/work.ts";
import { list, tinted } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import { fourCases } from "./cases.ts";
import type { Lesson, Replied, Step } from "./steps.ts";

const LAST_ROW = 9;
/** Its odd strand has three terms of its run by the last row. */
const COLUMN = 4;
/** The last row of the paper's examples. */
const EXAMPLES_ROW = 26;

function steps(whole: Table, t: Say): Step[] {
  const table = tableOf(LAST_ROW, whole.k);
  const order = sieve(LAST_ROW);
  const cellsOf = (value: number): Cell[] => order.filter((cell) => cell.value === value);
  const diagonal = order.filter(({ y, z }) => y === z);

  /** The table with the first `count` cells placed, and `lit` standing out. */
  const sceneAfter = (count: number, lit: Cell[], parts: Partial<Scene> = {}): Scene =>
    sceneOf(table, {
      shading: "plain",
      hidden: allHiddenBut(order.slice(0, count)),
      board: { bar: lit[0] ?? { y: 0, z: 0 } },
      ...parts,
      marks: [...marked("highlight", lit), ...(parts.marks ?? [])],
    });

  /** Every cell of a value is placed. If one is on the diagonal, the cells that it shuts out are crossed. */
  const placedAll = (
    name: "zeros" | "ones" | "twos" | "threes" | "fours" | "sevens",
    value: number,
  ): Step => {
    const cells = cellsOf(value);
    const count = order.indexOf(cells.at(-1) as Cell) + 1;
    const landing = diagonal.find((cell) => cell.value === value);
    const closed = order.slice(count).filter(({ y }) => landing && y >= landing.y);
    const [first] = cells as [Cell];
    const lastStopped = diagonal.filter((cell) => cell.value < value).slice(-2);
    /** The other cells that a caption speaks of. */
    const mentioned: Partial<Record<typeof name, Mark[]>> = {
      ones: marked("outlined", diagonal),
      sevens: [...marked("outlined", lastStopped), ...marked("related", cellsOf(4))],
    };
    const facts = {
      value: tinted(value, "marked"),
      bar: first,
      y: first.y,
      stopped: { and: valuesOf(lastStopped) },
    };
    return {
      name,
      title: t(`patterns.${name}.title`),
      caption: t(`patterns.${name}`, facts),
      scene: sceneAfter(count, cells, { marks: [...marked("closed", closed), ...(mentioned[name] ?? [])] }),
    };
  };

  /** The reader says where a value goes in one row. */
  const asked = (name: string, value: number, z: number): Step => {
    const solution = cellsOf(value).find((cell) => cell.z === z) as Cell;
    const count = order.indexOf(solution);
    const above = cellsOf(value).filter((cell) => cell.z < z);
    const facts = { value: tinted(value, "marked"), z };
    const title = t("patterns.ask.title", { value, z });
    const wrong = (bar: Bar, caption: string, parts: Partial<Scene> = {}): Replied => ({
      isRight: false,
      // The chocolate shows the cut that is in the way.
      picture: parts.displayedCut ? undefined : "table-alone",
      caption,
      scene: sceneAfter(count, above, { ...parts, marks: marked("wrong", [bar]) }),
    });
    const respondTo = (bar: Reply): Replied => {
      const said = { ...facts, bar };
      const caption = t(bar.shown ? "patterns.shown" : "patterns.right", said);
      if (sameBar(bar, solution))
        return { isRight: true, caption, scene: sceneAfter(count + 1, [...above, solution]) };
      if (bar.z !== z) return wrong(bar, t("patterns.otherRow", facts));
      if (among(order.slice(0, count))(bar)) return wrong(bar, t("patterns.taken", said));
      const blocker = analyse(table, bar).cuts.find((cut) => cut.value === value && cut.z < z);
      if (!blocker) return wrong(bar, t("patterns.notFirst", said));
      return wrong(bar, t("patterns.blocked", { ...said, left: blocker }), {
        board: { bar },
        displayedCut: blocker,
      });
    };
    const question = { solution: { x: 0, ...solution }, respondTo };
    return { name, title, caption: t("patterns.ask", facts), scene: sceneAfter(count, above), question };
  };

  const summary = (name: "diagonal" | "column", cells: Cell[]): Step => ({
    name,
    title: t(`patterns.${name}.title`),
    caption: t(`patterns.${name}`, {
      values: list(cells.slice(0, 6), 6, "marked"),
      skipped: list(run),
      y: COLUMN,
    }),
    scene: sceneAfter(order.length, cells),
  });
  const run = columnStrands(table, COLUMN).threes;
  const { legend, ...colouring } = fourCases(t, whole);

  const all: Step[] = [
    placedAll("zeros", 0),
    placedAll("ones", 1),
    asked("place-2", 2, 2),
    placedAll("twos", 2),
    asked("place-3", 3, 4),
    placedAll("threes", 3),
    asked("place-4", 4, 3),
    placedAll("fours", 4),
    placedAll("sevens", 7),
    summary("diagonal", diagonal),
    summary("column", run),
    {
      name: "cases",
      title: t("patterns.cases.title"),
      caption: t("patterns.cases"),
      legend: legend.filter(([swatch]) => swatch),
      scene: sceneOf(whole, {
        ...colouring,
        board: { bar: colouring.marks[0] as Bar },
      }),
    },
  ];
  return all.map((step) => ({ ...step, picture: "table-alone" }));
}

export const patterns: Lesson = {
  maxZ: EXAMPLES_ROW,
  about: (t) => t("lesson.patterns.about"),
  emblem: "M0 3h6v6h6v6h6v6h6v6h-6v-6h-6v-6H6V9H0z",
  steps,
};
