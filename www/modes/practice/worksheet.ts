// A set of questions on paper, in black and white, with the key on its own page.

import { html, nothing } from "lit-html";
import type { Bar } from "../../engine/records.ts";
import type { Block } from "../../parts/blocks.ts";
import { blocks } from "../../parts/blocks.ts";
import { button, checkbox } from "../../parts/controls.ts";
import type { PracticeUi } from "../../state/ui.ts";
import { pair } from "../../text/notation.ts";
import type { Tree } from "../../text/tree.ts";
import { emptyCorner, frameOf, labelSize, wholeCamera } from "../../views/camera.ts";
import { drawChocolate, slabOf } from "../../views/chocolate.ts";
import { drawHeatmap } from "../../views/heatmap.ts";
import { drawHighlights } from "../../views/highlights.ts";
import { stillAt } from "../../views/motion.ts";
import type { Scene } from "../../views/scene.ts";
import { rect } from "../../views/shapes.ts";
import { SvgPen } from "../../views/svg-pen.ts";
import { THEMES } from "../../views/theme.ts";
import type { Context, FullPage } from "../mode.ts";
import { setName } from "./hand-in.ts";
import { type QuestionSet, tableOfSet } from "./set.ts";

/** The figures' sizes in pixels. Three, two or one go across a page, and two tall ones go down it. */
const SIZES = {
  small: { width: 205, height: 205 },
  medium: { width: 315, height: 315 },
  tall: { width: 315, height: 440 },
  large: { width: 680, height: 590 },
};
/** The last row that a figure of each size has room for, with cells that can be told apart, or in a medium one written in. */
const LAST_ROW = { small: 16, medium: 26, written: 11 };
const NUMERAL = { small: 11, large: 15 };
/** The chocolate's height as a share of the table's. */
const BAR_SHARE = 0.33;

/** The whole table, and in its empty corner the bar of its cell. */
function drawing(scene: Scene, name: keyof typeof SIZES): Tree {
  const size = SIZES[name];
  const { k, maxZ } = scene.table;
  const numeral = NUMERAL[name === "large" && maxZ <= LAST_ROW.medium ? "large" : "small"];
  const frame = frameOf(scene.table, size, numeral);
  const geometry = { ...frame, camera: wholeCamera(frame) };
  const pen = new SvgPen(size, THEMES.worksheet);
  drawHeatmap(pen, geometry, scene);
  drawHighlights(pen, geometry, scene, 1);

  const height = size.height * BAR_SHARE;
  const x = emptyCorner(geometry, height);
  const corner = rect(x, 0, size.width - x, height);
  const still = stillAt(scene);
  if (scene.cell && corner.width > height)
    pen.inside(corner, () => drawChocolate(pen, slabOf(still, k, corner, labelSize(numeral)), still, k));
  return pen.svg;
}

function smallTable(scene: Scene, index: number): Block {
  const cell = scene.cell as Bar;
  const sizes = ["small", "medium"] as const;
  const size =
    sizes.find((name) => cell.z <= LAST_ROW[name]) ?? (cell.y > LAST_ROW.medium ? "large" : "tall");
  return { kind: "picture", label: `${index + 1}. ${pair(cell)}`, svg: drawing(scene, size) };
}

/** The questions, or with "solved" the key. */
function pageOf({ t }: Context, set: QuestionSet, which: "blank" | "solved"): Block[] {
  const { table, tables = [], list } = set.exercise.worksheet[which]({ ...set, t, table: tableOfSet(set) });
  const all = tables.map(smallTable);
  if (table)
    all.push({
      kind: "picture",
      svg: drawing(table, table.table.maxZ <= LAST_ROW.written ? "medium" : "large"),
    });
  if (list) all.push({ kind: "list", ...list });
  return all;
}

/** The instructions and the questions, without a title. */
export function worksheet(context: Context, set: QuestionSet): Block[] {
  const { t, settings } = context;
  return [
    { kind: "text", text: t(`worksheet.${settings.exercise}`) },
    { kind: "text", text: t(set.exercise.worksheet.rule) },
    ...pageOf(context, set, "blank"),
  ];
}

export function worksheetPage(context: Context, set: QuestionSet): FullPage {
  const { settings, practice, t, send } = context;
  const title = setName(t, settings, set);
  const show = (practice: PracticeUi): void => send({ type: "show", practice });
  const headed = (heading: string, text: string, rest: Block[]): unknown =>
    blocks([{ kind: "heading", text: heading }, { kind: "text", text }, ...rest]);
  const key = (): unknown =>
    html`<div class="page answer-key on-paper">${headed(t("worksheet.key"), title, pageOf(context, set, "solved"))}</div>`;
  const fullPage = html`<div class="row on-screen">
      ${button(t("worksheet.close"), () => show({ desk: undefined }))}
      ${button(t("worksheet.print"), () => send({ type: "print" }), { kind: "main" })}
      ${checkbox(t("worksheet.withKey"), !practice.withoutKey, (on) => show({ withoutKey: !on }))}
    </div>
    <div class="page">${headed(title, t("worksheet.name"), worksheet(context, set))}</div>
    ${practice.withoutKey ? nothing : key()}`;
  return { title, spoken: [title], fullPage };
}
