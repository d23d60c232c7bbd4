// Filling the table by mex, beside programs in plain JavaScript.
import { fillTable } from "../lib/engine.mjs";
import { heading, median, ms, row } from "../lib/report.mjs";
import { bands } from "../peers/bands.mjs";
import { bitSets } from "../peers/bit-sets.mjs";
import { textbook } from "../peers/textbook.mjs";

/** @typedef {(maxZ: number) => Uint16Array} Fill */

/** @type {Fill} */
const engine = (maxZ) => fillTable(maxZ).values;
/** The floor: every fill has to get this memory and write to it. @type {Fill} */
const bareWrite = (maxZ) => new Uint16Array(((maxZ + 1) * (maxZ + 2)) / 2).fill(1);

const NAMES = new Map([
  [bitSets, "bit sets, JavaScript"],
  [bands, "the engine's method, JavaScript"],
  [textbook, "textbook program, JavaScript"],
  [bareWrite, "bare write of the array"],
]);

/** The textbook program is cubic, so it gets a small table of its own. */
const SIZES = [
  { maxZ: 256, rounds: 7, peers: [textbook, bitSets] },
  { maxZ: 1024, rounds: 41, peers: [bitSets, bands, bareWrite], target: 3 },
  { maxZ: 4096, rounds: 7, peers: [bitSets, bands, bareWrite], target: 5 },
];

/** Also warms each fill up, so that none is timed before it is compiled. @param {Fill[]} fills @param {number} maxZ */
function checkAgreement(fills, maxZ) {
  const expected = Buffer.from(engine(maxZ).buffer);
  for (const fill of fills) {
    const same = expected.equals(Buffer.from(fill(maxZ).buffer));
    if (!same && fill !== bareWrite)
      throw new Error(`${fill.name} disagrees with the engine to z = ${maxZ}.`);
  }
}

/** The fills take turns, so that a busy spell on the machine slows them alike.
 * @param {Fill[]} fills @param {number} maxZ @param {number} rounds */
function medianTimes(fills, maxZ, rounds) {
  const runs = fills.map((fill) => ({ fill, times: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < rounds; round++) {
    for (const { fill, times } of runs) {
      const start = performance.now();
      fill(maxZ);
      times.push(performance.now() - start);
    }
  }
  return runs.map(({ times }) => median(times));
}

export function measure() {
  for (const { maxZ, rounds, peers, target } of SIZES) {
    checkAgreement(peers, maxZ);
    const [own = 0, ...times] = medianTimes([engine, ...peers], maxZ, rounds);
    const lead = (times[peers.indexOf(bitSets)] ?? 0) / own;
    heading(`Fill to z = ${maxZ}: median of ${rounds}, the same values from every fill`);
    const check = target ? { target: `≥ ${target}×`, holds: lead >= target } : undefined;
    row(`fillTable(${maxZ}), wasm`, ms(own), `${lead.toFixed(1)}× as fast as the bit sets`, check);
    peers.forEach((peer, index) => {
      const time = times[index] ?? 0;
      row(
        NAMES.get(peer) ?? peer.name,
        ms(time),
        `${(time / own).toFixed(time < own ? 2 : 1)}× the time of fillTable`,
      );
    });
  }
}
