// Two copies of one student's work on a set, of which either may be ahead on any question.
import type { Attempt, SetWork, Work } from "./work.ts";
import { RESULTS } from "./work.ts";

export const runOf = (set: SetWork): number => set.run?.number ?? 1;

/** How far an attempt has come. It only ever grows, and a better result counts as further. */
function progressOf({ result, solved, mistake }: Attempt = {}): number {
  const closed = result ? 1 + RESULTS.indexOf(result) : 0;
  return 4 * closed + 2 * Number(!!solved) + Number(!!mistake);
}

/** Whether there is anything to lose. */
export const hasProgress = (set: SetWork): boolean =>
  !!set.run || Object.values(set.attempts).some((attempt) => progressOf(attempt) > 0);

/** `own`, with whatever `other` has that is newer. It is `own` itself if there is nothing. */
export function mergedSet(own: SetWork, other: SetWork): SetWork {
  if (runOf(other) !== runOf(own)) return runOf(other) > runOf(own) ? other : own;
  const newer = Object.entries(other.attempts).filter(
    ([index, attempt]) => progressOf(attempt) > progressOf(own.attempts[Number(index)]),
  );
  if (!newer.length) return own;
  const at = other.at === undefined ? own.at : Math.max(own.at ?? 0, other.at);
  return { ...own, at, attempts: { ...own.attempts, ...Object.fromEntries(newer) } };
}

export const withSet = (work: Work, key: string, set: SetWork): Work => ({
  ...work,
  sets: { ...work.sets, [key]: set },
});
