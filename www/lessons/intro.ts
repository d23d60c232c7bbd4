// The rules on a small bar, then the first rows filling in cell by cell.
import { type Bar, type Cut, valuesOf } from "../engine/records.ts";
import { analyse, orderOf, sizeOf, type Table } from "../engine/table.ts";
import { equation } from "../text/notation.ts";
import type { Say } from "../text/say.ts";
import { lineLength, type Scene, sceneOf } from "../views/scene.ts";
import { highest } from "./paper.ts";
import type { Lesson, Step } from "./script.ts";

const SAMPLE: Bar = { y: 2, z: 4 };
/** The smallest cell whose value is not its largest option plus one. */
const TRAP: Bar = { y: 1, z: 2 };

function steps(table: Table, t: Say): Step[] {
  const sample = analyse(table, SAMPLE);
  const end = sizeOf(table);
  const slanting = sample.cuts[1] as Cut;

  const rule = (name: "bar" | "cut" | "cell" | "options" | "rows", parts: Partial<Scene>): Step => ({
    name,
    title: t(`intro.${name}.title`),
    caption: t(`intro.${name}`, { ...SAMPLE, bar: SAMPLE, left: slanting }),
    picture: name === "bar" || name === "cut" ? "bar" : "table",
    scene: sceneOf(table, { hidden: { from: 0, to: end }, board: { bar: SAMPLE }, ...parts }),
  });

  /** Works out one cell from those before it. */
  const fill = (
    name: "nothing" | "one-cut" | "two-cuts" | "next-row" | "guess" | "gap" | "use",
    bar: Bar,
  ): Step => {
    const analysis = analyse(table, bar);
    const { cuts, value } = analysis;
    const order = orderOf(table, bar);
    const waits = name === "guess";
    const hidden = name === "use" ? undefined : { from: order + (waits ? 0 : 1), to: end, fromBefore: order };
    const line = {
      count: lineLength(cuts),
      placed: cuts,
      covered: waits ? 0 : value,
      coveredBefore: 0,
      gap: !waits,
    };
    const facts = {
      equation: equation(analysis),
      value,
      values: { and: valuesOf(cuts) },
      wrong: highest(cuts) + 1,
    };
    return {
      name,
      title: waits ? t("cell.question", { bar }) : t("cell.why", facts),
      caption: t(`intro.${name}`, facts),
      waits,
      scene: sceneOf(table, {
        cell: bar,
        asks: true,
        hidden,
        lit: cuts,
        moving: name === "gap" ? [] : cuts,
        line,
      }),
    };
  };

  return [
    rule("bar", {}),
    rule("cut", { moving: sample.cuts.slice(1, 4).reverse(), shown: slanting, choices: sample.cuts }),
    rule("cell", { cell: SAMPLE }),
    rule("options", { cell: SAMPLE, lit: sample.cuts, moving: sample.cuts, shown: slanting }),
    fill("nothing", { y: 0, z: 0 }),
    fill("one-cut", { y: 0, z: 1 }),
    fill("two-cuts", { y: 1, z: 1 }),
    fill("next-row", { y: 0, z: 2 }),
    fill("guess", TRAP),
    fill("gap", TRAP),
    rule("rows", { hidden: { from: end, to: end, fromBefore: orderOf(table, TRAP) + 1 } }),
    fill("use", SAMPLE),
  ];
}

export const intro: Lesson = { maxZ: 6, name: (t) => t("lesson.intro"), steps };
