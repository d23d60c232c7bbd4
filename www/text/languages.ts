// The languages that have been loaded. A language's script may run before or after the element's.
import { type Catalogue, type Say, speaker } from "./say.ts";

/**
 * The name of the shared list, and of the window's event that says it has grown. scripts/lib/languages.mjs has
 * it too.
 */
export const LANGUAGES = "chocolate-grundy-languages";

export function catalogues(): Record<string, Catalogue | undefined> {
  const shared = globalThis as unknown as Record<symbol, Record<string, Catalogue> | undefined>;
  const list = shared[Symbol.for(LANGUAGES)] ?? {};
  shared[Symbol.for(LANGUAGES)] = list;
  return list;
}

/** English, for a language that is not there. */
export function sayIn(lang: string): Say {
  const catalogue = catalogues()[lang];
  return catalogue ? speaker(lang, catalogue) : speaker();
}
