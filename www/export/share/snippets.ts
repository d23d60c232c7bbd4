// Text that a teacher pastes or uploads. Whatever goes into markup is escaped here.
import type { Texts } from "../../state/settings/schema.ts";
import type { Say } from "../../text/say.ts";
import { escaped } from "../../text/tree.ts";

export const attributes = (texts: Texts): string =>
  Object.entries(texts)
    .map(([name, text]) => ` ${name}="${escaped(text)}"`)
    .join("");

export const SCRIPT_NAME = "chocolate-grundy.js";

/** The element's script, and beside it the language's, unless the first has that inside. */
export function scriptsFor(t: Say, hasAllLanguages: boolean, address = SCRIPT_NAME): string[] {
  return t.lang === "en" || hasAllLanguages
    ? [address]
    : [address, address.replace(/\.js(\?|$)/, `.${t.lang}.js$1`)];
}

export function element(t: Say, scripts: string[], texts: Texts): string {
  const tags = scripts.map((address) => `<script src="${escaped(address)}"></script>\n`).join("");
  return `${tags}<chocolate-grundy${attributes(texts)}>${escaped(t("page.fallback"))}</chocolate-grundy>`;
}

/** Whether only this computer, or its own network, can open an address. */
export function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  const local = /(^|\.)local(host)?$|^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3}$|^\[::1?\]$/;
  return !protocol.startsWith("http") || local.test(hostname);
}
