// A set of questions on paper, in black and white, with the key on its own page.

import { html, nothing } from "lit-html";
import { viewOf } from "../../drawing/layout/framing.ts";
import { drawPictures } from "../../drawing/layout/layers.ts";
import { emptyCornerX, labelSize, viewportOf, wholeCamera } from "../../drawing/views/camera.ts";
import { chocolateGeometry, chocolateHeight, drawChocolate } from "../../drawing/views/chocolate.ts";
import type { Scene } from "../../drawing/views/scene.ts";
import { grown, rect, segment } from "../../drawing/views/shapes.ts";
import { SvgPen } from "../../drawing/views/svg-pen.ts";
import { THEMES } from "../../drawing/views/theme.ts";
import type { Bar, Position } from "../../engine/records.ts";
import { lastRowFor, shapeOf } from "../../engine/rules.ts";
import { piecesOf, sentence } from "../../text/markup.ts";
import { pair, triple } from "../../text/notation.ts";
import { type Tree, tagged } from "../../text/tree.ts";
import type { Context, FullPage } from "../mode.ts";
import { button, checkbox } from "../panel/controls.ts";
import { blocks } from "../panel/words.ts";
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
const POSITION = { size: { width: 315, height: 128 }, chocolateWidth: 195, lines: 4 };
const NUMERAL = { small: 11, large: 15 };
/** The chocolate's height as a share of the table's. */
const BAR_SHARE = 0.33;
/** More lines than this need a third column, to stay on the page. */
const TWO_COLUMNS = 12;

/** The whole table, and in its empty corner the bar of its cell. */
function drawing(scene: Scene, name: keyof typeof SIZES): Tree {
  const size = SIZES[name];
  const numeral = NUMERAL[name === "large" && scene.table.maxZ <= LAST_ROW.medium ? "large" : "small"];
  const viewport = viewportOf(scene.table, size, numeral);
  // With a pixel to spare, so that the last cell's outline is not cut.
  const camera = wholeCamera({ ...viewport, plot: grown(viewport.plot, -1) });
  const view = viewOf({ resting: { ...viewport, camera } });
  const height = size.height * BAR_SHARE;
  const x = emptyCornerX(view.geometry, height);
  const area = rect(x, 0, size.width - x, height);
  const bar = scene.cell && area.width > height ? { area, label: labelSize(numeral) } : undefined;
  const pen = new SvgPen(size, THEMES.worksheet);
  drawPictures(pen, scene, {
    size,
    text: numeral,
    lineNumeral: numeral,
    table: { x: 0, y: 0, ...size },
    view,
    bar,
  });
  return pen.svg;
}

const numbered = (index: number, name: string, svg: Tree): Tree =>
  tagged("p", [sentence(`${index + 1}. ${name}`, "span"), tagged("br"), svg], { class: "drawing" });

function smallTable(scene: Scene, index: number): Tree {
  const cell = scene.cell as Bar;
  const sizes = ["small", "medium"] as const;
  const size =
    sizes.find((name) => lastRowFor(cell) <= LAST_ROW[name]) ?? (cell.y > LAST_ROW.medium ? "large" : "tall");
  return numbered(index, pair(cell), drawing(scene, size));
}

/** A position's chocolate, and beside it ruled lines for the answer. */
function positionToSolve({ x, ...bar }: Position, index: number, k: number): Tree {
  const { size, chocolateWidth, lines } = POSITION;
  const pen = new SvgPen(size, THEMES.worksheet);
  const chocolate = { bar, strip: x };
  // No taller than it needs, so that it stands right under its number.
  const height = Math.min(size.height, chocolateHeight({ x, ...bar }, chocolateWidth, NUMERAL.small));
  drawChocolate(
    pen,
    chocolateGeometry(chocolate, k, { width: chocolateWidth, height }, NUMERAL.small),
    chocolate,
    k,
  );
  const rules = Array.from({ length: lines }, (_, line) => {
    const y = ((line + 1) * size.height) / lines - 1;
    return segment({ x: chocolateWidth, y }, { x: size.width, y });
  });
  pen.stroke(rules, pen.theme["tile-edge"], 0.6);
  return numbered(index, triple({ x, ...bar }), pen.svg);
}

/** The questions, or with "solved" the key. */
function pageOf({ t }: Context, set: QuestionSet, which: "blank" | "solved"): Tree[] {
  const {
    table,
    tables = [],
    positions = [],
    list,
  } = set.exercise.worksheet[which]({ ...set, t, table: tableOfSet(set) });
  const nameOf = set.exercise.worksheet.nameOf ?? ((index: number) => index + 1);
  const all = [
    ...tables.map(smallTable),
    ...positions.map((position, index) => positionToSolve(position, index, set.k)),
  ];
  if (table) {
    const size = table.table.maxZ <= LAST_ROW.written ? "medium" : "large";
    all.push(tagged("p", [drawing(table, size)], { class: "drawing" }));
  }
  if (list) {
    const lines = list.map((line, index) => tagged("p", [`${nameOf(index)}. `, ...piecesOf(line)]));
    all.push(tagged("div", lines, { class: list.length > TWO_COLUMNS ? "answers many" : "answers" }));
  }
  return all;
}

/** The instructions and the questions, without a title. */
export function worksheet(context: Context, set: QuestionSet): Tree[] {
  const { t, settings } = context;
  const rule = t(set.exercise.worksheet.rule ?? `worksheet.tableRule.${shapeOf(set.k)}`);
  return [sentence(t(`worksheet.${settings.exercise}`)), sentence(rule), ...pageOf(context, set, "blank")];
}

export function worksheetPage(context: Context, set: QuestionSet): FullPage {
  const { settings, work, t, send } = context;
  const title = setName(t, settings, set);
  const headed = (heading: string, text: string, rest: Tree[]): unknown =>
    blocks([sentence(heading, "h2"), sentence(text), ...rest]);
  const key = (): unknown =>
    html`<div class="page answer-key print-only">${headed(t("worksheet.key"), title, pageOf(context, set, "solved"))}</div>`;
  const fullPage = html`<div class="row screen-only">
      ${button(t("worksheet.close"), () => send({ type: "show", practice: { teacherView: undefined } }))}
      ${button(t("worksheet.print"), () => send({ type: "print" }), { kind: "main" })}
      ${checkbox(t("worksheet.withKey"), !work.withoutKey, () => send({ type: "toggleKey" }))}
    </div>
    <div class="page">${headed(title, t("worksheet.name"), worksheet(context, set))}</div>
    ${work.withoutKey ? nothing : key()}`;
  return { title, spoken: [title], fullPage };
}
