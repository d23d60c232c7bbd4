// Bundles www/ into dist/.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { inlinePage } from "../../www/page/inline-page.js";
import { languageScript, readCatalogues, writeLanguageModules } from "./languages.mjs";
import { root, run, say } from "./shell.mjs";
import { entryByLayers, squeezed } from "./squeeze.mjs";
import { elementWords, withKeyList } from "./words.mjs";

const dist = join(root, "dist");
/** The README states this floor, and tests/node/floor.spec.js checks what esbuild cannot lower. */
export const BROWSERS = { safari: "15", chrome: "96", firefox: "95" };
const TARGET = Object.entries(BROWSERS).map((browser) => browser.join(""));
const LIT = "lit-html (BSD-3-Clause, Copyright Google LLC)";
const FFLATE = "fflate (MIT, Copyright Arjun Barrett)";
const NOTICE = {
  engine: "/*! chocolate-grundy (MIT). */",
  element: `/*! chocolate-grundy (MIT). Includes ${LIT}. */`,
  page: `/*! chocolate-grundy (MIT). Includes ${LIT} and ${FFLATE}. */`,
};

/** A file, or the text of one. @typedef {string | import("esbuild").StdinOptions} Entry */

/** @param {Entry} entry @param {import("esbuild").BuildOptions} options */
async function bundle(entry, options) {
  const common = { absWorkingDir: root, bundle: true, minify: true, target: TARGET };
  const result = await build({
    ...common,
    ...options,
    ...(typeof entry === "string" ? { entryPoints: [entry] } : { stdin: entry }),
    legalComments: "none",
    write: false,
  });
  return result.outputFiles[0]?.text ?? "";
}

/** Imports a style sheet, with all that it imports, as minified text. @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundle(path, {}),
      loader: "text",
    }));
  },
};

/** @param {string} sign */
const escaped = (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Script text that survives its hosts. @param {string} text */
function hardened(text) {
  // esbuild leaves tagged templates unescaped, and a page that is not UTF-8 would garble them.
  const ascii = text.replace(/[\u0080-\uffff]/g, escaped);
  if (/<!--|<\/script/i.test(ascii))
    throw new Error("The bundle has text that would end an inline script early.");
  // Moodle's filter makes a link of every address that it finds, even inside a script.
  return ascii.replace(/(?<=https?):(?=\/\/)|(?<=\bwww)\./g, escaped);
}

const AS_SCRIPT = {
  format: /** @type {const} */ ("iife"),
  loader: { ".html": /** @type {const} */ ("text") },
  plugins: [cssAsText],
};

/**
 * A classic script, which unlike a module loads from disk and in sandboxed frames.
 * @param {Entry} entry
 * @param {import("esbuild").Plugin[]} [plugins]
 */
async function script(entry, plugins = []) {
  // The templates' indentation is for their readers.
  const text = await bundle(entry, { ...AS_SCRIPT, plugins: [cssAsText, ...plugins] });
  return text.replace(/\n +/g, "\n");
}

/** The page's script, in a function that lets it copy itself. */
const PAGE = { banner: "(function chocolateGrundyPage(isHandedOut){", footer: "})()" };

/** dist/page.js as it is written, with a source map, for `npm start`. */
export function debugPage() {
  writeLanguageModules();
  const wrapping = { banner: { js: PAGE.banner }, footer: { js: PAGE.footer } };
  return bundle("www/page/page.ts", { ...AS_SCRIPT, ...wrapping, minify: false, sourcemap: "inline" });
}

function writeTypes() {
  const folder = mkdtempSync(join(tmpdir(), "chocolate-grundy-"));
  const emit = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly"];
  run(process.execPath, ["node_modules/typescript/bin/tsc", ...emit, "--rootDir", ".", "--outDir", folder]);
  copyFileSync(join(folder, "www", "engine", "public.d.ts"), join(dist, "engine.d.ts"));
  copyFileSync(join(folder, "www", "types.d.ts"), join(dist, "chocolate-grundy.d.ts"));
  rmSync(folder, { recursive: true });
}

export async function buildDist() {
  say("Bundling dist/");
  mkdirSync(dist, { recursive: true });
  writeLanguageModules();
  const { en = {}, ...languages } = readCatalogues();
  /** @param {string} name @param {string} text */
  const write = (name, text) => writeFileSync(join(dist, name), text);

  const element = hardened(await squeezed(withKeyList(await script(entryByLayers(), [elementWords]))));
  // The guard lets a server import it while rendering.
  write("chocolate-grundy.js", `${NOTICE.element}\nif(typeof customElements<"u"){${element}}\n`);
  const page = `${PAGE.banner}${NOTICE.page}\n${hardened(await script("www/page/page.ts"))}${PAGE.footer}`;
  for (const [lang, catalogue] of Object.entries(languages)) {
    write(`chocolate-grundy.${lang}.js`, hardened(languageScript(lang, catalogue)));
  }
  write("page.js", page);
  write(
    "index.html",
    inlinePage(readFileSync(join(root, "index.html"), "utf8"), page, (key) => en[key] ?? ""),
  );
  write("engine.js", `${NOTICE.engine}\n${await bundle("www/engine/public.ts", { format: "esm" })}`);
  writeTypes();
}
