// The element as a script in someone else's page.
import { defineElement } from "./element.ts";

/** This script's own URL, for the embed code that Share writes. */
function scriptUrl(): string | undefined {
  const url = (document.currentScript as HTMLScriptElement | null)?.src ?? "";
  // If it is inline, or inside a site's own bundle, it has no URL that another page could use.
  return /^(https?|file):.*\/chocolate-grundy\.js(\?|$)/.test(url) ? url : undefined;
}

/** With `hasAllLanguages`, the embed code needs no second script for Spanish or Japanese. */
export function defineAsScript(hasAllLanguages: boolean): void {
  const script = scriptUrl();
  defineElement({ shareSource: () => ({ script, hasAllLanguages }), languageMenu: [], savesWork: false });
}
