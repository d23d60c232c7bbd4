// Measuring in turns, so that a busy spell on the machine slows every side of a ratio alike.

/** @param {number[]} samples */
export function median(samples) {
  const sorted = samples.toSorted((one, other) => one - other);
  const low = sorted[(sorted.length - 1) >> 1];
  const high = sorted[sorted.length >> 1];
  if (low === undefined || high === undefined) throw new Error("Nothing was measured.");
  return (low + high) / 2;
}

/** Takes one sample from each side in every round.
 * @template {string} Side
 * @param {number} count @param {Record<Side, (round: number) => number | Promise<number>>} sides */
export async function inTurns(count, sides) {
  const names = /** @type {Side[]} */ (Object.keys(sides));
  /** @type {Record<Side, number>[]} */
  const rounds = [];
  for (let round = 0; round < count; round++) {
    const samples = /** @type {Record<Side, number>} */ ({});
    // The order changes, so that no side always goes first.
    for (const name of round % 2 ? names.toReversed() : names) samples[name] = await sides[name](round);
    rounds.push(samples);
  }
  return rounds;
}
