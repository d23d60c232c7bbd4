// The entry point of dist/chocolate-grundy.js.
import { defineElement } from "./element.ts";

// A bundler or an inliner leaves the script with no address of its own.
const source = (document.currentScript as HTMLScriptElement | null)?.src ?? "";
const script = /^(https?|file):.*\/chocolate-grundy\.js(\?|$)/.test(source) ? source : undefined;

defineElement({
  addresses: () => (script ? { script, page: new URL("index.html", script).href } : undefined),
});
