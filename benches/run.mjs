// `npm run bench -- [--against=<commit>] [part…]`. docs/performance.md has the methods.
import { cpus } from "node:os";
import { join } from "node:path";
import { fail, output, root, say } from "../scripts/lib/shell.mjs";
import { buildCommit, resolveCommit } from "./lib/builds.mjs";
import { markdown } from "./lib/report.mjs";

const PARTS = ["load", "gestures", "click", "lesson", "fill", "memory", "size"];
const AGAINST = "--against=";
const LAST_RELEASE = "fc88bfb";

const args = process.argv.slice(2);
const asked = args.filter((arg) => !arg.startsWith(AGAINST));
const unknown = asked.find((name) => !PARTS.includes(name));
if (unknown !== undefined) {
  fail(`"${unknown}" is neither ${AGAINST}<commit> nor a part. The parts are: ${PARTS.join(", ")}.`);
}
const against = args.findLast((arg) => arg.startsWith(AGAINST))?.slice(AGAINST.length);
const commit = resolveCommit(against ?? LAST_RELEASE);

const builds = { earlier: buildCommit(commit), current: join(root, "dist") };
await import("../scripts/build.mjs");

/** @type {import("./lib/report.mjs").Row[]} */
const rows = [];
for (const name of PARTS.filter((part) => asked.length === 0 || asked.includes(part))) {
  say(`Measuring: ${name}`);
  // Imported only now, since they need the packages.
  rows.push(...(await (await import(`./parts/${name}.mjs`)).measure(builds)));
}

const { findBrowser } = await import("../scripts/lib/browser.mjs");
const browser = await findBrowser();
// On Windows, asking Chrome for its version opens a window instead.
const version =
  browser && process.platform !== "win32" && output(browser, ["--version"]).match(/^\D+\d+/)?.[0];
const machine = [cpus()[0]?.model, `${cpus().length} cores`, `Node ${process.versions.node}`, version];
// A miss does not fail the run: a busy machine can cause one.
console.log(`\n${markdown(rows, commit.slice(0, 7))}\n\nMeasured on ${machine.filter(Boolean).join(", ")}.`);
