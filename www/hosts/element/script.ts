// The element as a script in someone else's page.
import { defineElement } from "./element.ts";

/** `hasLanguages` says that this copy carries every language, so that a snippet needs no second script. */
export function defineAsScript(hasLanguages: boolean): void {
  // A bundler or an inliner leaves the script with no address of its own.
  const address = (document.currentScript as HTMLScriptElement | null)?.src ?? "";
  const script = /^(https?|file):.*\/chocolate-grundy\.js(\?|$)/.test(address) ? address : undefined;
  defineElement({ source: () => ({ script, hasLanguages }), languages: [], remembers: false });
}
