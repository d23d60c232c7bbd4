// What the element asks of the browser, any of which a host may refuse.

import type { FullScreen } from "../app/host.ts";
import type { Name, Texts } from "../settings/schema.ts";
import { NAMES } from "../settings/schema.ts";
import { settingNamed } from "../settings/text.ts";
import type { Key } from "../text/say.ts";
import { NoCanvas } from "../views/canvas-pen.ts";

const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** A sheet belongs to one document, so this is done again wherever an element is put. */
export function applyStyles(root: ShadowRoot, css: string): void {
  const page = root.ownerDocument;
  const window = page.defaultView as typeof globalThis | null;
  if (window && root.adoptedStyleSheets) {
    // Adopted, because a strict style-src ignores style elements.
    const known = sheets.get(page) ?? new Map<string, CSSStyleSheet>();
    const sheet = known.get(css) ?? new window.CSSStyleSheet();
    if (!known.has(css)) sheet.replaceSync(css);
    sheets.set(page, known.set(css, sheet));
    root.adoptedStyleSheets = [sheet];
  } else if (!root.querySelector("style"))
    root.append(Object.assign(page.createElement("style"), { textContent: css }));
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

/** A module with one function that returns an external reference, the newest thing that the engine uses. */
const REFERENCE_TYPES = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 111];

export type Failure = Extract<Key, `failure.${string}`>;

/** Firefox throws a bare string or an NS_ERROR, and Safari an InvalidStateError for a canvas that it could not back. */
export const isOutOfMemory = (fault: unknown): boolean =>
  fault instanceof NoCanvas ||
  fault instanceof WebAssembly.RuntimeError ||
  /out of memory|alloc|NS_ERROR|InvalidStateError/i.test(`${fault}`);

/** Why the engine did not start. */
export function whyNotStarted(fault: unknown): Failure {
  if (typeof WebAssembly === "undefined") return "failure.wasmOff";
  if (!WebAssembly.validate(new Uint8Array(REFERENCE_TYPES))) return "failure.old";
  return fault instanceof RangeError || isOutOfMemory(fault) ? "failure.memory" : "failure.wasmRefused";
}

/** Whether the browser has the newest things that the front end uses. */
export const isRecentEnough = (): boolean => "ListFormat" in Intl && CSS.supports("aspect-ratio", "1");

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
