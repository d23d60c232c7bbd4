// Joins the pandoc filter's Lua files into one, so that pandoc needs only one path.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "./shell.mjs";

const folder = join(root, "www", "hosts", "cli", "pandoc");
const MAIN = "filter.lua";

/** @param {string} name */
const read = (name) => readFileSync(join(folder, name), "utf8");

/** `require("grundy.NAME")` finds each of the others. Quarto replaces Lua's own `require`, so this has its own. */
export function filterSource() {
  const modules = readdirSync(folder)
    .filter((name) => name.endsWith(".lua") && name !== MAIN)
    .map((name) => `modules["grundy.${basename(name, ".lua")}"] = function()\n${read(name)}end\n`);
  const loader = "local modules = {}\nlocal function require(name) return modules[name]() end\n";
  return [loader, ...modules, read(MAIN)].join("\n");
}
