// The command `render` on a long page, beside one a tenth as long.
import { element, inProse, rendered } from "../lib/pages.mjs";
import { atMost, ratioRow } from "../lib/report.mjs";
import { inTurns } from "../lib/rounds.mjs";

const ROUNDS = 3;

/** @param {number} count */
function timeFor(count) {
  const page = inProse(Array(count).fill(element('show="table" max-z="6" cell="2,5"')));
  const start = performance.now();
  rendered(page);
  return performance.now() - start;
}

export async function measure() {
  const rounds = await inTurns(ROUNDS, { beside: () => timeFor(120), ours: () => timeFor(1200) });
  return [ratioRow({ what: "`render`, 1,200 figures", beside: "120", target: atMost(10), rounds })];
}
