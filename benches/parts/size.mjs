// The size of the script that an embedding page loads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/lib/shell.mjs";
import { verdict } from "../lib/report.mjs";

/** A tripwire for an accident, such as a large library. No code is written to stay under it. */
export const MOST_KB = 175;

export const kilobytes = (path = join(root, "dist", "chocolate-grundy.js")) =>
  gzipSync(readFileSync(path), { level: 9 }).length / 1000;

/** @returns {import("../lib/report.mjs").Row[]} */
export const measure = () => [
  {
    what: "`dist/chocolate-grundy.js`, gzipped",
    beside: "",
    ours: `${kilobytes().toFixed(1)} KB`,
    target: `≤ ${MOST_KB} KB`,
    holds: verdict(kilobytes() <= MOST_KB),
  },
];
