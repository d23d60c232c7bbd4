// Bundles www/ into dist/.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { inlinePage } from "../../www/share/inline-page.js";
import { fail, root, run, say } from "./shell.mjs";

const dist = join(root, "dist");
const TARGET = "es2022";
const NOTICE =
  "/*! chocolate-grundy (MIT). Includes lit-html (BSD-3-Clause, Copyright Google LLC) and fflate (MIT, Copyright Arjun Barrett). */";

/** @param {string} entry @param {import("esbuild").BuildOptions} options */
async function bundle(entry, options) {
  const common = { absWorkingDir: root, bundle: true, minify: true, target: TARGET };
  const result = await build({
    ...common,
    ...options,
    entryPoints: [entry],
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

/** A classic script, which unlike a module loads from disk and in sandboxed frames. @param {string} entry */
async function script(entry) {
  const text = await bundle(entry, { format: "iife", loader: { ".html": "text" }, plugins: [cssAsText] });
  // esbuild leaves tagged templates unescaped, and a page that is not UTF-8 would garble them.
  const ascii = text.replace(
    /[\u0080-\uffff]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  if (/<!--|<\/script/i.test(ascii)) fail(`${entry} has text that would end an inline script early.`);
  return ascii;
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
  /** @param {string} name @param {string} text */
  const write = (name, text) => writeFileSync(join(dist, name), text);

  // The guard lets a server import it while rendering.
  write("chocolate-grundy.js", `${NOTICE}\nif(typeof customElements<"u"){${await script("www/main.ts")}}\n`);
  const page = `(function chocolateGrundyPage(){${NOTICE}\n${await script("www/page/page.ts")}})()`;
  write("page.js", page);
  write("index.html", inlinePage(readFileSync(join(root, "index.html"), "utf8"), page));
  write("engine.js", `${NOTICE}\n${await bundle("www/engine/public.ts", { format: "esm" })}`);
  writeTypes();
}
