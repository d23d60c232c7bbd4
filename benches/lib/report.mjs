// Turns measurements into ratios and verdicts, and those into a Markdown table.
import { median } from "./rounds.mjs";

/** @typedef {{ what: string, beside: string, ours: string, target: string, holds: string }} Row */
/** `ratio` compares a figure with the one beside it.
 * @typedef {{ text: string, ratio: (own: number, beside: number) => number, holds: (ratio: number) => boolean }} Target */
/** @typedef {{ ours: number, beside: number }} Round */

/** @param {number} most @param {string} [text] @returns {Target} */
export const atMost = (most, text = `≤ ${most}×`) => ({
  text,
  ratio: (own, beside) => own / beside,
  holds: (ratio) => ratio <= most,
});

/** @param {number} least @returns {Target} */
export const fasterBy = (least) => ({
  text: `≥ ${least}× as fast`,
  ratio: (own, beside) => beside / own,
  holds: (ratio) => ratio >= least,
});

/** For a figure that is only reported. */
export const NO_TARGET = atMost(Number.POSITIVE_INFINITY, "");

/** @param {number} time */
const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

/** @param {number} bytes */
export const kb = (bytes) => `${Math.round(bytes / 1000)} KB`;

/** @param {number} bytes */
export const mb = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** @param {boolean} holds */
export const verdict = (holds) => (holds ? "yes" : "**no**");

/** Each ratio is taken within a round, and the median of those is judged.
 * @param {{ what: string, beside: string, target: Target, rounds: Round[], unit?: (figure: number) => string }} measured
 * @returns {Row} */
export function ratioRow({ what, beside, target, rounds, unit = ms }) {
  const ratios = rounds.map((round) => target.ratio(round.ours, round.beside));
  const holding = ratios.filter(target.holds).length;
  // Rounds that disagree show how near the noise a verdict is.
  const split =
    holding > 0 && holding < ratios.length ? `, met in ${holding} of ${ratios.length} rounds` : "";
  return {
    what,
    beside: `${beside} (${unit(median(rounds.map((round) => round.beside)))})`,
    ours: `${median(ratios).toFixed(2)}× (${unit(median(rounds.map((round) => round.ours)))})`,
    target: target.text,
    holds: target.text && verdict(target.holds(median(ratios))) + split,
  };
}

/** @param {Row[]} rows */
export function markdown(rows) {
  const head = ["What", "Beside", "Ours", "Target", "Holds"];
  const body = rows.map((row) => [row.what, row.beside, row.ours, row.target, row.holds]);
  const widths = head.map((_, column) =>
    Math.max(...[head, ...body].map((cells) => cells[column]?.length ?? 0)),
  );
  return [head, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}
