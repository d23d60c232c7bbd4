// Turns measurements into ratios and verdicts, and those into a Markdown table.
import { median } from "./rounds.mjs";

/** @typedef {{ what: string, beside: string, earlier: string, current: string, target: string, holds: string }} Row */
/** `ratio` compares a figure with the one beside it.
 * @typedef {{ text: string, ratio: (own: number, beside: number) => number, holds: (ratio: number) => boolean }} Target */
/**
 * With no `beside`, the earlier build is the yardstick.
 * @typedef {{ earlier: number, current: number, beside?: number }} Round
 */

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

export const NO_SLOWER = atMost(1, "no slower");

/** @param {number} time */
const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

/** @param {boolean} holds */
export const verdict = (holds) => (holds ? "yes" : "**no**");

/** Each ratio is taken within a round, and the median of those is judged.
 * @param {{ what: string, beside?: string, target: Target, rounds: Round[], unit?: (figure: number) => string }} measured
 * @returns {Row} */
export function ratioRow({ what, beside = "the earlier commit", target, rounds, unit = ms }) {
  /** @param {Round} round */
  const yardstick = (round) => round.beside ?? round.earlier;
  /** @param {"earlier" | "current"} build */
  const ratios = (build) => rounds.map((round) => target.ratio(round[build], yardstick(round)));
  /** @param {"earlier" | "current"} build */
  const cell = (build) =>
    `${median(ratios(build)).toFixed(2)}× (${unit(median(rounds.map((round) => round[build])))})`;

  const own = ratios("current");
  const holds = target.holds(median(own));
  const holding = own.filter(target.holds).length;
  // Rounds that disagree show how near the noise a verdict is.
  const split = holding > 0 && holding < own.length ? `, met in ${holding} of ${own.length} rounds` : "";
  return {
    what,
    beside: `${beside} (${unit(median(rounds.map(yardstick)))})`,
    earlier: cell("earlier"),
    current: cell("current"),
    target: target.text,
    holds: verdict(holds) + split,
  };
}

/** @param {Row[]} rows @param {string} commit */
export function markdown(rows, commit) {
  const head = ["What", "Beside", `At ${commit}`, "Now", "Target", "Holds"];
  const body = rows.map((row) => [row.what, row.beside, row.earlier, row.current, row.target, row.holds]);
  const widths = head.map((_, column) =>
    Math.max(...[head, ...body].map((cells) => cells[column]?.length ?? 0)),
  );
  return [head, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}
