// The lesson "Start here": the rules, the table of bars, and then its first rows, cell by cell.

import { ALL_HIDDEN, lineOf, type Scene, sceneOf } from "../../drawing/views/scene.ts";
import type { Bar, Cut, Group } from "../../engine/records.ts";
import { analyse, orderOf, sizeOf, type Table, tableOf, turnAt } from "../../engine/table.ts";
import { equation, tinted } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import { inGroup } from "../../text/sets.ts";
import type { Lesson, Step } from "./steps.ts";
import { highest } from "./worked-example.ts";

const LAST: Bar = { y: 6, z: 6 };
const SAMPLE: Bar = { y: 2, z: 4 };
/** Two equal strips, which are the simplest lost position. */
const STRIPS = { x: 3, y: 0, z: 3 };
/** The smallest cell whose value is not its largest option plus one. */
const TRAP: Bar = { y: 1, z: 2 };
/** The cells that are asked after it. The last has a hole too. */
const ASKED: Bar[] = [
  { y: 2, z: 2 },
  { y: 1, z: 3 },
  { y: 2, z: 3 },
];

type RuleStep =
  "bar" | "cut" | "alone" | "strip" | "lost" | "value" | "cell" | "lower" | "shorter" | "options" | "rows";
type CellStep = "nothing" | "one-cut" | "two-cuts" | "next-row" | "guess" | "gap" | "again" | "right" | "use";

function steps(table: Table, t: Say): Step[] {
  const sample = analyse(table, SAMPLE);
  const [toBitter, slanting] = sample.cuts as [Cut, Cut];
  // Few rows, so that the little bars are large enough to see.
  const top = tableOf(SAMPLE.z, table.k);

  const rule = (name: RuleStep, parts: Partial<Scene>, picture?: "bar"): Step => ({
    name,
    title: t(`intro.${name}.title`),
    caption: t(`intro.${name}`, {
      ...SAMPLE,
      x: STRIPS.x,
      bar: SAMPLE,
      value: sample.value,
      left: parts.displayedCut ?? SAMPLE,
    }),
    picture,
    scene: sceneOf(table, {
      shading: "plain",
      hidden: ALL_HIDDEN,
      board: { bar: SAMPLE },
      ...parts,
    }),
  });
  const withStrip = (name: RuleStep, { x, ...bar }: typeof STRIPS): Step =>
    rule(name, { board: { bar, strip: x }, choices: turnAt(table, { x, ...bar }).moves }, "bar");
  const littleBars = { table: top, cell: SAMPLE, showsBars: true };
  const kindOfCut = (name: RuleStep, group: Group, shown: number): Step => {
    const cuts = inGroup(sample.cuts, group);
    return rule(name, { ...littleBars, lit: cuts, displayedCut: cuts[shown] });
  };

  /** A step that works out one cell from those before it. With `asks`, the value is hidden for the reader to give. */
  const fill = (name: string, words: CellStep, bar: Bar, asks = false): Step => {
    const analysis = analyse(table, bar);
    const { cuts, value } = analysis;
    const order = orderOf(table, bar);
    const hidden = { from: asks ? order : order + 1, fromAtStart: order };
    const line = lineOf(cuts, { covered: asks ? 0 : value, coveredAtStart: 0, gap: !asks });
    const facts = {
      equation: equation(analysis),
      value,
      values: { and: cuts.map((cut) => tinted(cut.value, cut.group)) },
      wrong: highest(cuts) + 1,
    };
    return {
      name,
      title: asks ? t("cell.question", { bar }) : t("cell.why", facts),
      caption: t(`intro.${words}`, facts),
      scene: sceneOf(table, {
        shading: "plain",
        farCorner: LAST,
        cell: bar,
        asks: true,
        hidden,
        lit: cuts,
        moving: cuts,
        line,
      }),
    };
  };
  const explained = (name: CellStep, bar: Bar, parts: Partial<Scene> = {}): Step => {
    const step = fill(name, name, bar);
    return { ...step, scene: { ...step.scene, ...parts } };
  };
  const asked = (name: string, words: CellStep, bar: Bar): Step => ({
    ...fill(name, words, bar, true),
    answered: explained("right", bar, { moving: [], focus: [] }),
  });
  const lastAsked = ASKED[ASKED.length - 1] as Bar;

  return [
    rule("bar", {}, "bar"),
    rule(
      "cut",
      { moving: sample.cuts.slice(1, 4).reverse(), displayedCut: slanting, choices: sample.cuts },
      "bar",
    ),
    rule("alone", { displayedCut: toBitter, choices: sample.cuts }, "bar"),
    withStrip("strip", { ...SAMPLE, x: STRIPS.x }),
    withStrip("lost", STRIPS),
    withStrip("value", { ...SAMPLE, x: sample.value }),
    rule("cell", littleBars),
    kindOfCut("lower", "left", 1),
    kindOfCut("shorter", "above", 0),
    kindOfCut("options", "diagonal", 1),
    explained("nothing", { y: 0, z: 0 }),
    explained("one-cut", { y: 0, z: 1 }),
    explained("two-cuts", { y: 1, z: 1 }),
    explained("next-row", { y: 0, z: 2 }),
    asked("guess", "guess", TRAP),
    explained("gap", TRAP, { moving: [], focus: [] }),
    ...ASKED.map((bar, index) => asked(`guess-${index + 2}`, "again", bar)),
    rule("rows", {
      farCorner: LAST,
      shading: "values",
      hidden: { from: sizeOf(table), fromAtStart: orderOf(table, lastAsked) + 1 },
    }),
    explained("use", SAMPLE, { shading: "unnumbered", hidden: undefined }),
  ];
}

export const intro: Lesson = {
  maxZ: LAST.z,
  about: (t) => t("lesson.intro.about"),
  emblem: "M0 22v-6h6v-6h6V4h15v18z",
  steps,
};
