// A set of questions on paper, in black and white, with the key on its own page.
import { html, nothing, type TemplateResult } from "lit-html";
import type { LiveTable } from "../engine/table.ts";
import { engine, type Question } from "../engine/wasm.ts";
import { withBar } from "../modes/boards.ts";
import { winningMoves } from "../modes/game-scene.ts";
import type { Host, View } from "../modes/mode.ts";
import { button } from "../parts/controls.ts";
import type { Mark, Scene } from "../scene.ts";
import { equation, joined, pair } from "../strings/phrases.ts";
import { describeMove } from "../strings/play.ts";
import { practice, worksheet } from "../strings/practice.ts";
import { SvgPen } from "../views/svg-pen.ts";
import type { Theme } from "../views/theme.ts";
import { drawBar, drawTable } from "./figure.ts";

const ON_PAPER: Partial<Theme> = {
  fontSize: 15,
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

const letter = (index: number): string => String.fromCharCode("A".charCodeAt(0) + index);

export class Worksheet {
  private readonly maxZ: number;
  private readonly pages: { sheet: unknown; key: unknown };
  private blocked = false;

  constructor(
    private readonly host: Host,
    private readonly questions: Question[],
    private readonly close: () => void,
  ) {
    this.maxZ = host.settings.exercise === "fill" ? (questions.at(-1)?.z ?? 0) : engine().limits().practice;
    this.pages = this[host.settings.exercise]();
  }

  private table(maxZ = this.maxZ): LiveTable {
    return this.host.table(maxZ, this.host.settings.k);
  }

  private scene(table: LiveTable, parts: Partial<Scene> = {}): Scene {
    return withBar(
      { table, shading: "quiet", lit: [], marks: [], choices: [], ...parts },
      parts.cell ?? { y: 0, z: 0 },
      undefined,
    );
  }

  private figure(table: LiveTable, side: number, parts?: Partial<Scene>): SVGElement {
    const size = { width: side, height: side };
    const pen = new SvgPen(size, { ...this.host.theme, ...ON_PAPER });
    const scene = this.scene(table, parts);
    const { inset } = drawTable(pen, scene, size);
    if (scene.cell) drawBar(pen, scene, { x: side - inset.width, y: 0, ...inset });
    pen.svg.setAttribute("aria-hidden", "true");
    return pen.svg;
  }

  private options(): Worksheet["pages"] {
    const page = (solved: boolean): TemplateResult =>
      html`<div class="figures">${this.questions.map((question, index) => {
        const table = this.table(question.z + 1);
        const parts = {
          hidden: { from: 0, to: table.size },
          cell: question,
          lit: solved ? table.analyse(question).cuts : [],
        };
        return html`<div><p>${index + 1}. ${pair(question)}</p>${this.figure(table, index < 6 ? 205 : 315, parts)}</div>`;
      })}</div>`;
    return { sheet: page(false), key: page(true) };
  }

  /** One table for all the questions: with one each, the larger would show the answers to the smaller. */
  private value(): Worksheet["pages"] {
    const table = this.table();
    const marks = this.questions.map(
      (question, index): Mark => ({ ...question, value: 0, kind: "blank", label: letter(index) }),
    );
    const answers = (write: (question: Question) => string): TemplateResult =>
      html`<ol class="answers" type="A">${this.questions.map((question) => html`<li>${write(question)}</li>`)}</ol>`;
    return {
      sheet: html`${this.figure(table, 660, { marks })}${answers((question) => `G${pair(question)} =`)}`,
      key: answers((question) => equation(table.analyse(question))),
    };
  }

  private fill(): Worksheet["pages"] {
    const table = this.table();
    return {
      sheet: this.figure(table, 660, { hidden: { from: 0, to: table.size } }),
      key: this.figure(table, 660),
    };
  }

  private moves(): Worksheet["pages"] {
    const table = this.table();
    const answers = (write: (question: Question) => string): TemplateResult =>
      html`<ol class="answers">${this.questions.map((question) => html`<li>${worksheet.position(question)}: ${write(question)}</li>`)}</ol>`;
    const solve = ({ x, y, z }: Question): string =>
      joined(winningMoves(table.handle.turn(x, y, z)).map(describeMove)) || worksheet.none;
    return { sheet: html`${this.figure(table, 620)}${answers(() => "")}`, key: answers(solve) };
  }

  /** A sandboxed frame ignores print() without a word, so see whether printing began. */
  private print(): void {
    const listening = new AbortController();
    this.blocked = true;
    const began = (): void => {
      this.blocked = false;
    };
    window.addEventListener("beforeprint", began, { signal: listening.signal });
    window.print();
    listening.abort();
    this.host.update();
  }

  view(): View {
    const { exercise, seed, k } = this.host.settings;
    const title = worksheet.title(practice.names[exercise], exercise === "fill" ? undefined : seed, k);
    const sheet = html`<div class="sheet">
      <div class="row">
        ${button(worksheet.close, this.close)}${button(worksheet.print, () => this.print(), { kind: "main" })}
        <span class="muted" role="status">${this.blocked ? worksheet.blocked : worksheet.note}</span>
      </div>
      <div class="page"><h2>${title}</h2><p>${worksheet.name}</p><p>${worksheet.tasks[exercise]} ${exercise === "options" ? worksheet.cutRule : worksheet.tableRule}</p>${this.pages.sheet}</div>
      <div class="page answer-key"><h2>${worksheet.key} · ${title}</h2>${this.pages.key}</div>
    </div>`;
    const hidden = { from: 0, to: this.table().size };
    return {
      layout: "no-line",
      scene: this.scene(this.table(), { hidden }),
      title,
      panel: html`${nothing}`,
      announcement: title,
      sheet,
    };
  }
}
