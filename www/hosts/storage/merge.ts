// Merges two copies of one student's work on a set, such as those of two tabs.

import type { Attempt, SetWork, Work } from "../../state/work.ts";
import { RESULTS_WORST_FIRST, roundOf, withSet } from "../../state/work.ts";

/** The copy whose typed answer and marked cells are kept: the one that is solved, or else the one that was edited more. */
function furtherAlong(own: Attempt, other: Attempt): Attempt {
  if (!!own.solved !== !!other.solved) return own.solved ? own : other;
  return (other.edits ?? 0) > (own.edits ?? 0) ? other : own;
}

/** A mistake in either copy counts. So a right answer in one tab does not undo a wrong one in another. */
function mergedAttempt(own: Attempt, other: Attempt): Attempt {
  const { mistake, wrongAnswer } = own.mistake ? own : other;
  const worseResult = RESULTS_WORST_FIRST.find((result) => result === own.result || result === other.result);
  // "Right at the first try" becomes "right after a mistake".
  const result = worseResult === "first" && mistake ? "later" : worseResult;
  return { ...furtherAlong(own, other), mistake, wrongAnswer, result };
}

/** Every change to the typed answer or the marked cells adds to `edits`, so they need no comparing. */
const isSameAttempt = (one: Attempt, other: Attempt): boolean =>
  one.result === other.result &&
  one.mistake === other.mistake &&
  !!one.solved === !!other.solved &&
  (one.edits ?? 0) === (other.edits ?? 0);

/** Returns `own` itself if `other` adds nothing. If their rounds differ, the later round wins. */
export function mergedSet(own: SetWork, other: SetWork): SetWork {
  if (roundOf(other) !== roundOf(own)) return roundOf(other) > roundOf(own) ? other : own;
  const changed: SetWork["attempts"] = {};
  for (const [index, otherAttempt] of Object.entries(other.attempts)) {
    const ownAttempt = own.attempts[index] ?? {};
    const merged = mergedAttempt(ownAttempt, otherAttempt);
    if (!isSameAttempt(merged, ownAttempt)) changed[index] = merged;
  }
  const isNewlyHandedIn = !!other.handedIn && !own.handedIn;
  if (!Object.keys(changed).length && !isNewlyHandedIn) return own;
  const furthestQuestion = other.at === undefined ? own.at : Math.max(own.at ?? 0, other.at);
  return {
    ...own,
    handedIn: own.handedIn || other.handedIn,
    at: furthestQuestion,
    attempts: { ...own.attempts, ...changed },
  };
}

/** `work`, with a copy of one of its sets merged in. It is `work` itself if the copy adds nothing. */
export function withCopy(work: Work, key: string, copy: SetWork): Work {
  const own = work.sets[key] ?? { attempts: {} };
  const merged = mergedSet(own, copy);
  return merged === own ? work : withSet(work, key, merged);
}
