// A set of questions on paper, in black and white, with the key on its own page.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Bar } from "../../engine/records.ts";
import { tableOf } from "../../engine/table.ts";
import { button, checkbox } from "../../parts/controls.ts";
import { paragraph, words } from "../../parts/words.ts";
import type { Passing } from "../../state/actions.ts";
import { effect } from "../../state/actions.ts";
import { pair } from "../../text/notation.ts";
import { drawStill } from "../../views/plate.ts";
import type { Scene } from "../../views/scene.ts";
import { SvgPen } from "../../views/svg-pen.ts";
import type { Theme } from "../../views/theme.ts";
import type { Context, Screen } from "../mode.ts";
import type { Page } from "./exercises/exercise.ts";
import { setName } from "./hand-in.ts";
import type { QuestionSet } from "./set.ts";

const ON_PAPER: Partial<Theme> = {
  ink: "#000",
  muted: "#000",
  paper: "#fff",
  "cell-ink": "#000",
  "ramp-quiet": "#e4e4e4,#e4e4e4",
  blank: "#dedede",
  diagonal: "#333",
  above: "#333",
  left: "#333",
  chocolate: "#999",
  "chocolate-top": "#999",
  bitter: "#000",
  found: "#000",
  "found-pale": "#fff",
};

/** The figures' sizes in pixels. Three, two or one go across a page, and two tall ones go down it. */
const SIZES = {
  small: { width: 205, height: 205 },
  medium: { width: 315, height: 315 },
  tall: { width: 315, height: 440 },
  large: { width: 680, height: 590 },
};
/** The last row that a figure of each size has room for, with cells that can be told apart. */
const LAST_ROW = { small: 16, medium: 26 };
/** More blanks than this need a third column, to stay on the page. */
const TWO_COLUMNS = 12;
const NUMERAL = { small: 11, large: 15 };

function drawing(scene: Scene, name: keyof typeof SIZES, theme: Theme): SVGElement {
  const size = SIZES[name];
  const pen = new SvgPen(size, { ...theme, ...ON_PAPER });
  const roomy = name === "large" && scene.table.maxZ <= LAST_ROW.medium;
  drawStill(pen, scene, size, NUMERAL[roomy ? "large" : "small"], !!scene.cell);
  pen.svg.setAttribute("aria-hidden", "true");
  return pen.svg;
}

function smallTable(scene: Scene, index: number, theme: Theme): TemplateResult {
  const cell = scene.cell as Bar;
  const sizes = ["small", "medium"] as const;
  const size =
    sizes.find((name) => cell.z <= LAST_ROW[name]) ?? (cell.y > LAST_ROW.medium ? "large" : "tall");
  return html`<div>${paragraph(`${index + 1}. ${pair(cell)}`)}${drawing(scene, size, theme)}</div>`;
}

function answerLines({ counter, lines }: NonNullable<Page["list"]>): TemplateResult {
  const items = lines.map((line) => html`<li ${words(line)}></li>`);
  return html`<ol class="answers ${lines.length > TWO_COLUMNS ? "many" : ""}" type=${counter}>${items}</ol>`;
}

const contentOf = ({ table, tables, list }: Page, theme: Theme): unknown[] => [
  table && drawing(table, "large", theme),
  tables && html`<div class="figures">${tables.map((scene, index) => smallTable(scene, index, theme))}</div>`,
  list && answerLines(list),
];

export function worksheet(context: Context, set: QuestionSet): Pick<Screen, "title" | "spoken" | "sheet"> {
  const { settings, passing, t, send } = context;
  const { questions, first } = set;
  const { rule, blank, solved } = set.exercise.worksheet;
  const title = setName(t, settings);
  const table = tableOf(Math.max(...questions.map(({ z }) => z)), settings.k);
  const printing = { t, questions, first, table };
  const show = (passing: Passing): void => send({ type: "show", passing });

  const key = (theme: Theme): TemplateResult => html`<div class="page answer-key on-paper">
    <h2 ${words(t("worksheet.key"))}></h2>${paragraph(title)}${contentOf(solved(printing), theme)}
  </div>`;
  const sheet = (theme: Theme): TemplateResult => html`<div class="row on-screen">
      ${button(t("worksheet.close"), () => show({ desk: undefined }))}
      ${button(t("worksheet.print"), () => send(effect({ type: "print" })), { kind: "main" })}
      ${checkbox(t("worksheet.withKey"), !passing.withoutKey, (on) => show({ withoutKey: !on }))}
    </div>
    <div class="page">
      <h2 ${words(title)}></h2>${paragraph(t("worksheet.name"))}
      ${paragraph(t(`worksheet.${settings.exercise}`))}${paragraph(t(rule))}
      ${contentOf(blank(printing), theme)}
    </div>
    ${passing.withoutKey ? nothing : key(theme)}`;
  return { title, spoken: [title], sheet };
}
