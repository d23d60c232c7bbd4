// How every sentence gets into the page.

import { html, type TemplateResult } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";
import type { Piece } from "../text/markup.ts";
import { piecesOf } from "../text/markup.ts";

function nodeOf(piece: Piece, page: Document): Node | string {
  if (typeof piece === "string") return piece;
  const element = page.createElement(piece.tag);
  if (piece.className) element.className = piece.className;
  if (piece.isNotation) element.setAttribute("translate", "no");
  element.append(...piece.content.map((inner) => nodeOf(inner, page)));
  return element;
}

/**
 * Replaces all that is in `element`. A browser's page translation swaps our text nodes for its own, so one that was
 * only updated would freeze.
 */
export function write(element: Element, text: string): void {
  element.replaceChildren(...piecesOf(text).map((piece) => nodeOf(piece, element.ownerDocument)));
}

class Words extends Directive {
  private text: string | undefined;

  render(_text: string): void {}

  override update({ element }: ElementPart, [text]: [string]): void {
    if (text !== this.text) write(element, text);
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
