// The rules on a small bar, then the first rows filling in cell by cell.
import type { LiveTable } from "../engine/table.ts";
import type { Analysis, Bar, Cut } from "../engine/wasm.ts";
import { explore } from "../strings/interface.ts";
import { count, equation, joined, pair } from "../strings/phrases.ts";
import { highest, type Lesson } from "./paper.ts";
import type { Step } from "./script.ts";

const SAMPLE: Bar = { y: 2, z: 4 };

const reached = ({ cuts }: Analysis): string => joined(cuts.map((cut) => `${cut.value}`));

function steps(table: LiveTable): Step[] {
  const sample = table.analyse(SAMPLE);
  const end = table.size;
  const blank = { hidden: { from: 0, to: end }, lit: [], marks: [] };
  const slanting = sample.cuts[1] as Cut;
  const rules = (name: string, title: string, caption: string, picture: Partial<Step["picture"]>): Step => ({
    name,
    title,
    caption,
    analysis: sample,
    barOnly: !picture.cell && !picture.hidden,
    picture: { ...blank, ...picture },
  });

  /** Works out one cell from those before it. */
  const fill = (name: string, bar: Bar, caption: (cell: Analysis) => string): Step => {
    const analysis = table.analyse(bar);
    const { cuts, value } = analysis;
    const hidden = { from: table.order(bar) + 1, to: end, fromBefore: table.order(bar) };
    const line = { analysis, placed: cuts, covered: value, coveredBefore: 0, gap: true };
    const picture = { cell: analysis, asks: true, hidden, lit: cuts, moving: cuts, marks: [], line };
    return { name, title: explore.why(analysis), caption: caption(analysis), analysis, picture };
  };
  const gap = fill(
    "gap",
    { y: 1, z: 2 },
    (cell) =>
      `It is not ${highest(cell.cuts) + 1}, the largest plus one. **A mex is the first gap**, so ${equation(cell)}.`,
  );
  const last = fill(
    "use",
    SAMPLE,
    (cell) =>
      `Back to our bar: ${equation(cell)}. It can move to every smaller value but never to its own, just like **a plain strip of ${cell.value} squares**. Put it beside such a strip, as in Play, and whoever cuts first loses.`,
  );

  return [
    rules(
      "bar",
      "The game",
      "Here is a bar of chocolate. The square marked × is bitter. **Whoever is left with only that square loses.**",
      {},
    ),
    rules(
      "cut",
      "A move",
      "Two players take turns. A move is **one straight cut along a groove**, and you eat the piece without the bitter square.",
      {
        moving: sample.cuts.slice(1, 4).toReversed(),
        shown: slanting,
      },
    ),
    rules(
      "cell",
      "Each bar is a cell",
      `This bar has **y\u00a0=\u00a0${sample.y}** rows above the bottom one, and **z\u00a0=\u00a0${sample.z}** columns beside the bitter square. It is the green cell ${pair(sample)}.`,
      { cell: sample },
    ),
    rules(
      "options",
      "Where a cut leads",
      `Its ${count(sample.cuts.length, "cut")} lead **up, left, or onto the diagonal**. A cut into the staircase can shrink both numbers at once, as this one to ${pair(slanting)} does.`,
      { cell: sample, lit: sample.cuts, moving: sample.cuts, shown: slanting },
    ),
    fill(
      "nothing",
      { y: 0, z: 0 },
      (cell) =>
        `A bar’s Grundy number G is **the smallest number that no cut reaches**, called the mex. The bitter square has no cuts, so nothing is taken and ${equation(cell)}.`,
    ),
    fill(
      "one-cut",
      { y: 0, z: 1 },
      (cell) =>
        `This bar has one cut, to the cell with value ${reached(cell)}. That number is taken, so **${equation(cell)}**.`,
    ),
    fill(
      "two-cuts",
      { y: 1, z: 1 },
      (cell) => `Two cuts, which reach ${reached(cell)}. The first free number gives **${equation(cell)}**.`,
    ),
    fill(
      "next-row",
      { y: 0, z: 2 },
      (cell) => `On to the next row. Again the cuts reach ${reached(cell)}, so **${equation(cell)}**.`,
    ),
    {
      ...gap,
      name: "guess",
      title: explore.question(gap.analysis),
      caption: `Your turn. This bar’s cuts reach ${reached(gap.analysis)}. **What is its value?**`,
      picture: {
        ...gap.picture,
        hidden: { from: table.order(gap.analysis), to: end },
        line: { analysis: gap.analysis, placed: gap.analysis.cuts, covered: 0 },
      },
    },
    { ...gap, picture: { ...gap.picture, moving: [] } },
    rules(
      "rows",
      "Row after row",
      "Cuts lead only to cells that are already filled in. So **the same rule fills the whole table**, one cell at a time.",
      {
        hidden: { from: end, to: end, fromBefore: table.order({ y: 2, z: 2 }) },
      },
    ),
    { ...last, picture: { ...last.picture, hidden: { from: end, to: end } } },
  ];
}

export const intro: Lesson = { maxZ: 6, subtitle: "Introduction", steps };
