// Browser services and checks that the element needs.

import { isOutOfMemory } from "../../engine/memory.ts";
import { type AuthoredTexts, readParameters } from "../../state/settings/parameters.ts";
import type { Key } from "../../text/say.ts";

const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/**
 * Uses adopted style sheets, since a strict Content Security Policy ignores style elements. Each document needs its
 * own.
 */
export function applyStyles(root: ShadowRoot, ...texts: string[]): void {
  const page = root.ownerDocument;
  const known = sheets.get(page) ?? new Map<string, CSSStyleSheet>();
  sheets.set(page, known);
  root.adoptedStyleSheets = texts.map((css) => {
    const sheet = known.get(css) ?? new (page.defaultView as typeof globalThis).CSSStyleSheet();
    if (!known.has(css)) sheet.replaceSync(css);
    known.set(css, sheet);
    return sheet;
  });
}

/** The `lang` of the element or its nearest ancestor that has one, through any shadow roots. */
export function languageOf(element: Element | undefined): string {
  const holder = element?.closest("[lang]");
  return (
    holder?.getAttribute("lang") ?? (element ? languageOf((element.getRootNode() as ShadowRoot).host) : "")
  );
}

export type Failure = Extract<Key, `failure.${string}`>;

/** Why the engine did not start. */
export function whyNotStarted(fault: unknown): Failure {
  if (typeof WebAssembly === "undefined") return "failure.wasmOff";
  if (isOutOfMemory(fault)) return "failure.memory";
  // Chrome before 115 will not compile this much on the main thread.
  return fault instanceof RangeError ? "failure.old" : "failure.wasmRefused";
}

/** Safari got adopted style sheets in 16.4, and Firefox color-mix in 113. */
export const isRecentEnough = (): boolean =>
  "adoptedStyleSheets" in document && CSS.supports("color", "color-mix(in srgb, red, red)");

export const attributesOf = (element: Element): AuthoredTexts =>
  readParameters([...element.attributes].map(({ name, value }) => [name, value]));

/**
 * True if its end tag was forgotten, or it was written as <chocolate-grundy />. What follows then becomes its
 * children. Neither slip leaves a trace, so this goes by whether they look like the rest of a page.
 */
export function hasSwallowedPage(element: Element): boolean {
  if (element.querySelector("h1, h2, h3, h4, h5, h6, chocolate-grundy, chocolate-grundy-link")) return true;
  if (element.nextSibling) return false;
  const written = [...element.childNodes].filter((child) => !(child as Element).matches?.("[data-picture]"));
  const startsWithSpace = /^\s/.test(written[0]?.nodeValue ?? "");
  // One paragraph, tight inside the tags, is the author's words for readers without scripts.
  const hasBlocks = !!element.querySelector("p, div, ul, ol, dl, table, pre, blockquote, figure, figcaption");
  if (hasBlocks) return written.length > 1;
  return startsWithSpace && /\S$/.test(element.textContent ?? "");
}
