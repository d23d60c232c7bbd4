// Statistics, and the lines that are printed.

export const FRAME_MS = 1000 / 60;

/** @type {string[]} */
const missed = [];
let targets = 0;

/** The least sample that this share of the samples does not exceed. @param {number[]} samples @param {number} share */
export function quantile(samples, share) {
  const found = samples.toSorted((one, other) => one - other)[Math.ceil(share * samples.length) - 1];
  if (found === undefined) throw new Error("Nothing was measured.");
  return found;
}

/** @param {number[]} samples */
export const median = (samples) => quantile(samples, 0.5);

/** @param {number} time */
export const ms = (time) => `${time.toFixed(time < 1 ? 2 : time < 100 ? 1 : 0)} ms`;

/** @param {string} title */
export function heading(title) {
  console.log(`\n${title}`);
}

/** @param {string} name @param {string} figure @param {string} [remark] @param {{ target: string, holds: boolean }} [check] */
export function row(name, figure, remark = "", check) {
  const verdict = check ? `${check.holds ? "holds " : "MISSED"}  ${check.target}` : "";
  console.log(`  ${name.padEnd(44)}${figure.padStart(9)}  ${remark.padEnd(36)}${verdict}`.trimEnd());
  if (check) targets++;
  if (check && !check.holds) missed.push(name);
}

/** A miss does not fail the run: timings depend on the machine. */
export function summarise() {
  heading(`${targets - missed.length} of ${targets} targets hold.`);
  for (const name of missed) console.log(`  Missed: ${name}`);
}
