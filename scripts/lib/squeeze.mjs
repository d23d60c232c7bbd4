// What makes the element's script smaller after gzip, without changing what it does.
import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { minify } from "terser";
import { root } from "./shell.mjs";

/** The folders of www/, from the bottom up. A file imports only from its own layer and those below. */
export const LAYERS = [
  "engine",
  "text",
  "settings",
  "state",
  "views",
  "layout",
  "parts",
  "lessons",
  "modes",
  "input",
  "share",
  "app",
  "element",
  "page",
];

/** An entry point that takes the layers one by one. Gzip looks back only 32 KB, so like code should stand together. */
export function entryByLayers() {
  const paths = LAYERS.slice(0, LAYERS.indexOf("element")).flatMap((layer) =>
    readdirSync(join(root, "www", layer), { recursive: true, encoding: "utf8" })
      .map((name) => `${layer}/${name.replaceAll(sep, "/")}`)
      .filter((path) => path.endsWith(".ts") && !path.includes("generated"))
      .sort(),
  );
  return {
    contents: [...paths, "main.ts"].map((path) => `import "./www/${path}";`).join(""),
    resolveDir: root,
  };
}

/** By their frequency in code. Terser would count the packed wasm too. */
const LETTERS = "etnriaoslcdhupmfgybwvkxzjq";

/** @param {number} index @returns {string} */
function shortName(index) {
  const rest = Math.floor(index / LETTERS.length);
  return LETTERS.charAt(index % LETTERS.length) + (rest ? shortName(rest - 1) : "");
}

/** A second minifier saves 3 KB but takes seconds, so it is only for the script that sites load. @param {string} text */
export async function squeezed(text) {
  const mangle = { nth_identifier: { get: shortName } };
  const { code = "" } = await minify(text, { ecma: 2020, compress: { passes: 2 }, mangle });
  return code;
}
