// What the screen says, from the product's own catalogue.
import { readFileSync } from "node:fs";

const catalogue = JSON.parse(readFileSync(new URL("../../www/text/en.json", import.meta.url), "utf8"));

/** A key that is missing gives a text that no screen has, so the check that needs it fails. */
export const text = (key, values = {}) =>
  (catalogue[key] ?? `(en.json has no ${key})`)
    .replaceAll("**", "")
    .replace(/{{(\w+)}}/g, (_, name) => values[name]);
