import { readFileSync } from "node:fs";

/** The code blocks of one language in a page of the manual, so that tests run them as they are written there. */
export function snippets(page, language) {
  const text = readFileSync(new URL(`../${page}`, import.meta.url), "utf8");
  const blocks = text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "gms"));
  return [...blocks].map(([, code]) => code);
}
