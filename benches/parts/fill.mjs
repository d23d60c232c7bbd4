// Filling the table by mex, beside bit sets in plain JavaScript.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/shell.mjs";
import { atMost, fasterBy, ratioRow } from "../lib/report.mjs";
import { inTurns } from "../lib/rounds.mjs";
import { bitSets } from "../peers/bit-sets.mjs";

/** @typedef {(maxZ: number) => Uint16Array} Fill */

const SIZES = [
  { maxZ: 1024, count: 41, lead: 3.5 },
  { maxZ: 4096, count: 7, lead: 10 },
];

/** The engine, as its users import it. @type {typeof import("../../www/engine/public.ts")} */
const { fillTable } = await import(pathToFileURL(join(root, "dist", "engine.js")).href);
/** @type {Fill} */
const engineFill = (maxZ) => fillTable(maxZ).values;

/** @param {Fill} fill @param {number} maxZ */
const timer = (fill, maxZ) => () => {
  const start = performance.now();
  fill(maxZ);
  return performance.now() - start;
};

export async function measure() {
  const rows = [];
  for (const { maxZ, count, lead } of SIZES) {
    // The check also warms each fill up, so that none is timed before it is compiled.
    const expected = Buffer.from(bitSets(maxZ).buffer);
    if (!expected.equals(Buffer.from(engineFill(maxZ).buffer)))
      throw new Error(`The fills to ${maxZ} disagree.`);
    const rounds = await inTurns(count, { ours: timer(engineFill, maxZ), beside: timer(bitSets, maxZ) });
    rows.push(
      ratioRow({ what: `Fill to ${maxZ}`, beside: "bit sets in JavaScript", target: fasterBy(lead), rounds }),
    );
  }
  /** @type {Fill} */
  const fillSquare = (maxZ) => fillTable(maxZ, { k: 0 }).values;
  fillSquare(4096);
  const rounds = await inTurns(7, { ours: timer(fillSquare, 4096), beside: timer(engineFill, 4096) });
  return [
    ...rows,
    ratioRow({ what: "Fill the square to 4096", beside: "the triangle", target: atMost(3), rounds }),
  ];
}
