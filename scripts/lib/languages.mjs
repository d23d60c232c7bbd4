// Reads the catalogues in www/text, and writes what the code and dist/ need from them.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

const folder = join(root, "www", "text");

/** Every catalogue, by its language. @returns {Record<string, Record<string, string>>} */
export function readCatalogues() {
  const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
  return Object.fromEntries(
    files.map((name) => [
      name.slice(0, -".json".length),
      JSON.parse(readFileSync(join(folder, name), "utf8")),
    ]),
  );
}

/** A key without its plural form. @param {string} key */
export const stemOf = (key) => key.replace(/_(zero|one|two|few|many|other)$/, "");

/** @param {string} entry */
export const blanksOf = (entry) => [...entry.matchAll(/{{(\w+)}}/g)].map(([, name]) => `${name}`);

/** The types of the keys and their blanks, and the list of languages for the stand-alone page. */
export function writeLanguageModules() {
  const { en = {}, ...others } = readCatalogues();
  /** @type {Map<string, Set<string>>} */
  const keys = new Map();
  for (const [key, entry] of Object.entries(en)) {
    const stem = stemOf(key);
    keys.set(
      stem,
      new Set([...(keys.get(stem) ?? []), ...blanksOf(entry), ...(stem === key ? [] : ["count"])]),
    );
  }
  const members = [...keys].map(
    ([key, blanks]) => `  "${key}": ${[...blanks].map((name) => `"${name}"`).join(" | ") || "never"};\n`,
  );
  const generated = join(folder, "generated");
  mkdirSync(generated, { recursive: true });
  writeFileSync(join(generated, "blanks.ts"), `export interface Blanks {\n${members.join("")}}\n`);
  writeFileSync(
    join(generated, "shipped.ts"),
    `export const shipped: Record<string, Record<string, string>> = ${JSON.stringify(others)};\n`,
  );
}

/**
 * The script that gives the element a language, as www/text/languages.ts expects.
 * @param {string} lang
 * @param {Record<string, string>} catalogue
 */
export function languageScript(lang, catalogue) {
  return `((name) => {
  const key = Symbol.for(name);
  globalThis[key] = { ...globalThis[key], ${JSON.stringify(lang)}: ${JSON.stringify(catalogue)} };
  if (globalThis.dispatchEvent) dispatchEvent(new Event(name));
})("chocolate-grundy-languages");
`;
}
