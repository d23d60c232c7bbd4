// Puts translated text into lit-html templates.

import { html, type TemplateResult } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";
import { piecesOf } from "../../text/markup.ts";
import { type Tree, toNode } from "../../text/tree.ts";

/**
 * Replaces its element's children. lit-html would keep updating its own text nodes after a browser's page translation
 * had swapped them.
 */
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

class Blocks extends Directive {
  render(_all: Tree[]): void {}

  override update({ element }: ElementPart, [all]: [Tree[]]): void {
    element.replaceChildren(...all.map((block) => toNode(block, element.ownerDocument)));
  }
}

const fillWithBlocks = directive(Blocks);

/** Puts a worksheet or a printed figure in the page. They are plain data, since pandoc's filter needs them too. */
export const blocks = (all: Tree[]): TemplateResult =>
  html`<div class="blocks" ${fillWithBlocks(all)}></div>`;
