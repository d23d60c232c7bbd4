// Bundles www/ into dist/, with one esbuild call for each file.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { inlinePage } from "../../www/hosts/page/inline-page.js";
import { filterSource } from "./filter.mjs";
import { languageScript, readCatalogues, writeLanguageModules } from "./languages.mjs";
import { manifestOf } from "./manifest.mjs";
import { root, run, say } from "./shell.mjs";

/** @typedef {import("esbuild").BuildOptions} Options */

const dist = join(root, "dist");
/** The README states this floor, and tests/node/floor.spec.js checks what esbuild cannot lower. */
export const BROWSERS = { safari: "16.4", chrome: "115", firefox: "115" };

/** @param {string[]} libraries */
const notice = (...libraries) =>
  `/*! chocolate-grundy (MIT).${libraries.map((library) => ` Includes ${library}.`).join("")} */`;
const LIT = "lit-html (BSD-3-Clause, Copyright Google LLC)";
const VALIBOT = "valibot (MIT, Copyright Fabian Hiller)";
const PARSE5 = "parse5 (MIT, Copyright Ivan Nikulin) and entities (BSD-2-Clause, Copyright Felix Boehm)";
const ATOMIC =
  "write-file-atomic (ISC, Copyright Rebecca Turner), signal-exit (ISC, Copyright Benjamin Coe, Isaac Z. Schlueter and Contributors) and imurmurhash (MIT, Copyright Gary Court and Jens Taylor)";
const FFLATE = "fflate (MIT, Copyright Arjun Barrett)";

/** @type {Options} */
const COMMON = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  legalComments: "none",
  target: Object.entries(BROWSERS).map((browser) => browser.join("")),
  loader: { ".wasm": "binary", ".css": "text", ".html": "text" },
};

/** A classic script, which unlike a module loads from disk and in sandboxed frames. @type {Options} */
export const ELEMENT = {
  ...COMMON,
  entryPoints: ["www/main.ts"],
  outfile: "dist/chocolate-grundy.js",
  format: "iife",
  // The guard lets a server import it while rendering.
  banner: { js: `${notice(LIT, VALIBOT)}\nif(typeof customElements!=="undefined"){` },
  footer: { js: "}" },
};

/** The stand-alone page's script, in a named function so that it can copy itself. @type {Options} */
export const PAGE = {
  ...COMMON,
  entryPoints: ["www/hosts/page/page.ts"],
  outfile: "dist/page.js",
  format: "iife",
  banner: { js: `(function chocolateGrundyPage(isHandedOut){${notice(LIT, VALIBOT, FFLATE)}` },
  footer: { js: "})()" },
};

/** @type {Options} */
const ENGINE = {
  ...COMMON,
  entryPoints: ["www/engine/public.ts"],
  outfile: "dist/engine.js",
  format: "esm",
  banner: { js: notice() },
};

/** For drawing with no browser. lit-html has a build for Node, which needs no `document`. @type {Options} */
const FIGURE = {
  ...COMMON,
  entryPoints: ["www/hosts/cli/public.ts"],
  outfile: "dist/figure.js",
  format: "esm",
  platform: "neutral",
  conditions: ["node"],
  inject: ["www/hosts/cli/image-data.ts"],
  banner: { js: notice(LIT, VALIBOT) },
};

/** write-file-atomic is CommonJS, and expects these two. */
const COMMON_JS = `import{createRequire}from"node:module";const require=createRequire(import.meta.url),__filename=import.meta.url;`;

/** @type {Options} */
const COMMAND = {
  ...FIGURE,
  entryPoints: ["www/hosts/cli/command.ts"],
  outfile: "dist/command.js",
  platform: "node",
  banner: { js: `#!/usr/bin/env node\n${notice(LIT, VALIBOT, PARSE5, ATOMIC)}\n${COMMON_JS}` },
};

async function writeManifest() {
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: ["www/state/settings/schema.ts"],
    format: "esm",
    write: false,
  });
  const schema = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? "")}`);
  writeFileSync(join(dist, "custom-elements.json"), JSON.stringify(manifestOf(schema), null, 2));
}

/** @param {string} sign */
const escaped = (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Writes a script so that it survives its hosts. @param {string} path @param {string} text */
function writeForHosts(path, text) {
  if (/<!--|<\/script/i.test(text))
    throw new Error(`${path} has text that would end an inline script early.`);
  // esbuild leaves tagged templates unescaped, and a page that is not UTF-8 would garble them.
  const ascii = text.replace(/[\u0080-\uffff]/g, escaped);
  // Moodle's filter makes a link of every address that it finds, even inside a script.
  writeFileSync(path, ascii.replace(/(?<=https?):(?=\/\/)|(?<=\bwww)\./g, escaped));
}

function writeTypes() {
  const folder = mkdtempSync(join(tmpdir(), "chocolate-grundy-"));
  const emit = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly"];
  run(process.execPath, ["node_modules/typescript/bin/tsc", ...emit, "--rootDir", ".", "--outDir", folder]);
  copyFileSync(join(folder, "www", "engine", "public.d.ts"), join(dist, "engine.d.ts"));
  copyFileSync(join(folder, "www", "hosts", "cli", "public.d.ts"), join(dist, "figure.d.ts"));
  copyFileSync(join(folder, "www", "types.d.ts"), join(dist, "chocolate-grundy.d.ts"));
  rmSync(folder, { recursive: true });
}

export async function buildDist() {
  say("Bundling dist/");
  mkdirSync(dist, { recursive: true });
  writeLanguageModules();
  for (const script of [ELEMENT, PAGE]) {
    const { outputFiles } = await build({ ...script, write: false });
    for (const { path, text } of outputFiles) writeForHosts(path, text);
  }
  for (const module of [ENGINE, FIGURE, COMMAND]) await build(module);
  writeFileSync(join(dist, "filter.lua"), filterSource());
  await writeManifest();

  const { en = {}, ...languages } = readCatalogues();
  for (const [lang, catalogue] of Object.entries(languages))
    writeForHosts(join(dist, `chocolate-grundy.${lang}.js`), languageScript(lang, catalogue));
  const template = readFileSync(join(root, "index.html"), "utf8");
  const script = readFileSync(join(dist, "page.js"), "utf8");
  writeFileSync(
    join(dist, "index.html"),
    inlinePage(template, script, (key) => en[key] ?? ""),
  );
  writeTypes();
}
