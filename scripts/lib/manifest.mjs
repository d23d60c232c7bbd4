// The custom-elements manifest, from which editors complete the attributes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

/** The last column of the reference's table row for `name`, as plain text. @param {string} name */
function describe(name) {
  const rows = readFileSync(join(root, "docs", "reference.md"), "utf8").split("\n");
  const row = rows.find((line) => line.startsWith(`| \`${name}\``)) ?? "";
  return row
    .split("|")
    .at(-2)
    ?.trim()
    .replace(/\[([^\]]*)\]\([^)]*\)/g, "$1");
}

/** @param {typeof import("../../www/state/settings/schema.ts")} schema */
export function manifestOf({ NAMES, PHRASE_SETTINGS, SETTINGS }) {
  /** @param {(typeof NAMES)[number]} name */
  const attribute = (name) => {
    const { words, isList } = SETTINGS[name];
    const choices = [...(words ?? []).map((word) => `"${word}"`), ...(isList || !words ? ["string"] : [])];
    return { name, description: describe(name), type: { text: choices.join(" | ") } };
  };
  /** @param {string} name @param {string} tagName @param {object[]} attributes */
  const element = (name, tagName, attributes) => ({
    kind: "class",
    customElement: true,
    name,
    tagName,
    attributes,
  });
  const target = {
    name: "for",
    description: "The id of the figure that these words drive.",
    type: { text: "string" },
  };
  const declarations = [
    element("ChocolateGrundy", "chocolate-grundy", NAMES.map(attribute)),
    element("ChocolateGrundyLink", "chocolate-grundy-link", [target, ...PHRASE_SETTINGS.map(attribute)]),
  ];
  const exports = declarations.map(({ name, tagName }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name },
  }));
  return {
    schemaVersion: "2.1.0",
    modules: [{ kind: "javascript-module", path: "dist/chocolate-grundy.js", declarations, exports }],
  };
}
