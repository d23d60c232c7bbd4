// What the element asks of the browser, any of which a host may refuse.

import type { FullScreen } from "../app/host.ts";
import type { Name, Texts } from "../settings/schema.ts";
import { NAMES } from "../settings/schema.ts";
import { settingNamed } from "../settings/text.ts";
import type { Key } from "../text/say.ts";
import { NoCanvas } from "../views/canvas-pen.ts";

const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Adopted, because a strict style-src ignores style elements. A sheet belongs to one document. */
export function applyStyles(root: ShadowRoot, css: string): void {
  const page = root.ownerDocument;
  const known = sheets.get(page) ?? new Map<string, CSSStyleSheet>();
  const sheet = known.get(css) ?? new (page.defaultView as typeof globalThis).CSSStyleSheet();
  if (!known.has(css)) sheet.replaceSync(css);
  sheets.set(page, known.set(css, sheet));
  root.adoptedStyleSheets = [sheet];
}

export async function copy(root: ShadowRoot, text: string): Promise<boolean> {
  root.querySelector("textarea")?.select();
  try {
    await root.ownerDocument.defaultView?.navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** The `lang` of the element or its nearest ancestor that has one, through any shadow roots. */
export function languageOf(element: Element | undefined): string {
  const holder = element?.closest("[lang]");
  return (
    holder?.getAttribute("lang") ?? (element ? languageOf((element.getRootNode() as ShadowRoot).host) : "")
  );
}

export type Failure = Extract<Key, `failure.${string}`>;

/**
 * The engine traps only when it cannot allocate: a panic throws an ordinary Error. For a canvas with no memory, Firefox
 * throws a bare string or an NS_ERROR, and Safari an InvalidStateError.
 */
export const isOutOfMemory = (fault: unknown): boolean =>
  fault instanceof NoCanvas ||
  fault instanceof WebAssembly.RuntimeError ||
  /out of memory|allocat|NS_ERROR|InvalidStateError/i.test(`${fault}`);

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

export function fullScreenOf(element: HTMLElement): FullScreen | undefined {
  const page = element.ownerDocument;
  if (!page.fullscreenEnabled) return undefined;
  const isOn = (element.getRootNode() as Document | ShadowRoot).fullscreenElement === element;
  // A refusal leaves things as they are, which the reader can see.
  return {
    isOn,
    toggle: () => (isOn ? page.exitFullscreen() : element.requestFullscreen()).catch(() => undefined),
  };
}

export function attributesOf(element: Element, names: readonly Name[] = NAMES): Texts {
  const texts: Texts = {};
  for (const { name: key, value } of element.attributes) {
    const name = names.find((name) => name === key) ?? settingNamed(key);
    if (name && names.includes(name)) texts[name] = value;
  }
  return texts;
}
