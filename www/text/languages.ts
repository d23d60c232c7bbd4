// The languages that have been loaded. A language's script may run before or after the element's.
import { type Catalogue, type Say, translator } from "./say.ts";

/**
 * The name of the global object that holds the catalogues, and of the event that says one was added.
 * scripts/lib/languages.mjs uses it too.
 */
export const LANGUAGES = "chocolate-grundy-languages";

export function catalogues(): Record<string, Catalogue | undefined> {
  const shared = globalThis as unknown as Record<symbol, Record<string, Catalogue> | undefined>;
  const list = shared[Symbol.for(LANGUAGES)] ?? {};
  shared[Symbol.for(LANGUAGES)] = list;
  return list;
}

/** Falls back on English if the language has not been loaded. */
export function translatorFor(lang: string): Say {
  const catalogue = catalogues()[lang];
  return catalogue ? translator(lang, catalogue) : translator();
}
