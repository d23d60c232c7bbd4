// What goes on paper, as plain data. A browser prints it, and pandoc's filter turns it into parts of a document.

import type { TemplateResult } from "lit-html";
import { html } from "lit-html";
import type { Tree } from "../text/tree.ts";
import { toNode } from "../text/tree.ts";
import { paragraph, words } from "./words.ts";

export type Block =
  | { kind: "heading" | "text"; text: string }
  /** `label` stands above the picture, and `caption` under it. `scale` shrinks it from its own size. */
  | { kind: "picture"; svg: Tree; label?: string; caption?: string[]; scale?: number }
  | { kind: "list"; counter: "A" | "1"; lines: string[] };

/** More lines than this need a third column, to stay on the page. */
const TWO_COLUMNS = 12;

function block(one: Block): unknown {
  switch (one.kind) {
    case "heading":
      return html`<h2 ${words(one.text)}></h2>`;
    case "text":
      return paragraph(one.text);
    case "picture":
      return html`<div class="drawing ${(one.scale ?? 1) < 1 ? "small" : ""}">
        ${paragraph(one.label)}${toNode(one.svg, document)}${one.caption?.map((text) => paragraph(text))}
      </div>`;
    case "list":
      return html`<ol class="answers ${one.lines.length > TWO_COLUMNS ? "many" : ""}" type=${one.counter}>
        ${one.lines.map((line) => html`<li ${words(line)}></li>`)}
      </ol>`;
  }
}

export const blocks = (all: Block[]): TemplateResult => html`<div class="blocks">${all.map(block)}</div>`;
