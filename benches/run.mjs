// `npm run bench -- [part…]`. docs/performance.md has the methods.
import { cpus } from "node:os";
import { fail, output, say } from "../scripts/lib/shell.mjs";
import { markdown } from "./lib/report.mjs";

const PARTS = ["load", "peers", "gestures", "click", "render", "fill", "memory", "size"];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !PARTS.includes(name));
if (unknown !== undefined) fail(`"${unknown}" is not a part. The parts are: ${PARTS.join(", ")}.`);

await import("../scripts/build.mjs");

/** @type {import("./lib/report.mjs").Row[]} */
const rows = [];
for (const name of PARTS.filter((part) => asked.length === 0 || asked.includes(part))) {
  say(`Measuring: ${name}`);
  // Imported only now, since they need the packages.
  rows.push(...(await (await import(`./parts/${name}.mjs`)).measure()));
}

const { findBrowser } = await import("../scripts/lib/browser.mjs");
const browser = await findBrowser();
// On Windows, asking Chrome for its version opens a window instead.
const version =
  browser && process.platform !== "win32" && output(browser, ["--version"]).match(/^\D+\d+/)?.[0];
const machine = [cpus()[0]?.model, `${cpus().length} cores`, `Node ${process.versions.node}`, version];
// A miss does not fail the run: a busy machine can cause one.
console.log(`\n${markdown(rows)}\n\nMeasured on ${machine.filter(Boolean).join(", ")}.`);
