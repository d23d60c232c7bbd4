// How every sentence gets into the page.

import { html, type TemplateResult } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";
import { piecesOf } from "../../text/markup.ts";
import { type Tree, tagged, toNode } from "../../text/tree.ts";

/** Replaces all that is in its element. A browser's page translation swaps our text nodes, so updating them would do nothing. */
class Words extends Directive {
  private text: string | undefined;

  render(_text: string): void {}

  override update({ element }: ElementPart, [text]: [string]): void {
    if (text === this.text) return;
    element.replaceChildren(...piecesOf(text).map((piece) => toNode(piece, element.ownerDocument)));
    this.text = text;
  }
}

/** Gives an element its text, as in `<p ${words(text)}></p>`. Text that a user typed goes in `.textContent`. */
export const words = directive(Words);

/** A paragraph, or nothing if there is nothing to say. */
export const paragraph = (text: string | false | undefined, kind = ""): TemplateResult | undefined =>
  text ? html`<p class=${kind} ${words(text)}></p>` : undefined;

/** A line of mathematics. */
export const mathematics = (text: string): TemplateResult =>
  html`<p class="mathematics" translate="no" ${words(text)}></p>`;

/** What goes on paper is plain data, since pandoc's filter needs it too. */
export const blocks = (all: Tree[]): unknown => toNode(tagged("div", all, { class: "blocks" }), document);
