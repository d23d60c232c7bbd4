// The size of the script that an embedding page loads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { forBoth } from "../lib/builds.mjs";
import { verdict } from "../lib/report.mjs";

export const MOST_KB = 120;

/** @param {string} dist */
export const kilobytes = (dist) =>
  gzipSync(readFileSync(join(dist, "chocolate-grundy.js")), { level: 9 }).length / 1000;

/** @param {import("../lib/builds.mjs").Builds} builds @returns {Promise<import("../lib/report.mjs").Row[]>} */
export async function measure(builds) {
  const sizes = await forBoth(builds, kilobytes);
  return [
    {
      what: "`dist/chocolate-grundy.js`, gzipped",
      beside: "",
      ...(await forBoth(sizes, (size) => `${size.toFixed(1)} KB`)),
      target: `≤ ${MOST_KB} KB`,
      holds: verdict(sizes.current <= MOST_KB),
    },
  ];
}
