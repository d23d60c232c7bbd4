// The one way in which two copies of a student's work on a set become one, wherever they were stored.

import type { Attempt, SetWork, Work } from "../../state/work.ts";
import { RESULTS, roundOf, withSet } from "../../state/work.ts";

/** Whatever happened in either copy has happened. So a mistake in one tab is not undone by an answer in another. */
function mergedAttempt(own: Attempt = {}, other: Attempt = {}): Attempt {
  const isNewer = (other.edits ?? 0) > (own.edits ?? 0);
  // The draft of a solved question is its right answer.
  const draft = !own.solved === !other.solved ? (isNewer ? other : own) : own.solved ? own : other;
  const { mistake, wrongAnswer } = own.mistake ? own : other;
  const worst = RESULTS.find((result) => result === own.result || result === other.result);
  return { ...draft, mistake, wrongAnswer, result: worst === "first" && mistake ? "later" : worst };
}

const FIELDS = ["result", "solved", "mistake", "edits"] as const;
const isSame = (one: Attempt, other: Attempt = {}): boolean =>
  FIELDS.every((field) => (one[field] || 0) === (other[field] || 0));

/** `own`, with whatever `other` adds. It is `own` itself if that is nothing. A later round wins whole. */
export function mergedSet(own: SetWork, other: SetWork): SetWork {
  if (roundOf(other) !== roundOf(own)) return roundOf(other) > roundOf(own) ? other : own;
  const changed = Object.entries(other.attempts)
    .map(([index, attempt]) => [Number(index), mergedAttempt(own.attempts[Number(index)], attempt)] as const)
    .filter(([index, attempt]) => !isSame(attempt, own.attempts[index]));
  const isNewlyHandedIn = !!other.handedIn && !own.handedIn;
  if (!changed.length && !isNewlyHandedIn) return own;
  return {
    ...own,
    handedIn: own.handedIn || other.handedIn,
    at: other.at === undefined ? own.at : Math.max(own.at ?? 0, other.at),
    attempts: { ...own.attempts, ...Object.fromEntries(changed) },
  };
}

/** `work`, with a copy of one of its sets merged in. It is `work` itself if the copy adds nothing. */
export function withCopy(work: Work, key: string, copy: SetWork): Work {
  const own = work.sets[key] ?? { attempts: {} };
  const merged = mergedSet(own, copy);
  return merged === own ? work : withSet(work, key, merged);
}
