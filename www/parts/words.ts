// How every sentence gets into the page.

import { html, type TemplateResult } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";
import { NOTATION, TINTED } from "../text/notation.ts";

/** Shorter notation is kept on one line. */
const UNBROKEN = 20;

function span(page: Document, className: string, textContent: string, isNotation: boolean): HTMLElement {
  const element = Object.assign(page.createElement("span"), { className, textContent });
  if (isNotation) element.setAttribute("translate", "no");
  return element;
}

const withNotation = (text: string, page: Document): (Node | string)[] =>
  text.split(NOTATION).map((part, index) => {
    const isNotation = index % 2 === 1;
    return isNotation ? span(page, part.length < UNBROKEN ? "unbroken" : "", part, true) : part;
  });

function withTints(text: string, page: Document): (Node | string)[] {
  // Plain text, a tint's name and its text, in turn.
  const parts = text.split(TINTED);
  const isInList = (index: number): boolean => index > 0 && /^, (…, )?$/.test(parts[index] ?? "");
  return parts.flatMap((part, index) => {
    if (index % 3 === 1) return [];
    if (index % 3 === 2) return span(page, `tint ${parts[index - 1]}`, part, /\d/.test(part));
    if (!isInList(index) || index === parts.length - 1) return withNotation(part, page);
    // A list's first and last values are not left alone on a line.
    const spaced = isInList(index - 3) && isInList(index + 3) ? part : part.replaceAll(" ", "\u00a0");
    // Tints part the values by themselves. The commas stay for whoever copies or hears them.
    return spaced.split(/(,)/).map((sign) => (sign === "," ? span(page, "comma", sign, true) : sign));
  });
}

/**
 * Replaces all that is in `element`, with **stars** as bold, tints, and notation marked. It never parses markup.
 * A browser's page translation swaps our text nodes for its own, so one that was only updated would freeze.
 */
export function write(element: Element, text: string): void {
  const page = element.ownerDocument;
  const parts = text.split("**").flatMap((part, index) => {
    if (index % 2 === 0) return withTints(part, page);
    const strong = page.createElement("strong");
    strong.append(...withTints(part, page));
    return strong;
  });
  element.replaceChildren(...parts.filter(Boolean));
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
  html`<p class="mathematics" translate="no" .textContent=${text}></p>`;
