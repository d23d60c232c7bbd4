// A student's work in a course's `cmi.suspend_data`, which holds 4,096 characters. docs/formats.md has the format.

import * as v from "valibot";
import type { Attempt, SetWork } from "../../state/work.ts";
import { MISTAKES, RESULTS_WORST_FIRST, SetShape } from "../../state/work.ts";
import { type Fault, parseJson, readVersioned } from "./versions.ts";

const VERSION = 4;
export const FULL_SCORE = 100;

/** Everything that is sent to a course is worked out from this. */
export interface CourseRecord {
  /** Names the questions or the lesson, so that work on others is not taken for this. */
  task: string;
  /** A random number for one of the course's attempts. Tabs share work only within an attempt. */
  attemptId?: number | undefined;
  step: string | undefined;
  set: SetWork;
  /** The best score that the course has had, out of 100. Absent until there is something to score. */
  best: number | undefined;
  /** Once true, it stays true. */
  isComplete: boolean;
}

/** A question is its result's initial and its mistake's digit, as in "L0". A capital says that it was solved. */
function packed({ result, solved, mistake }: Attempt = {}): string {
  const letter = result?.[0] ?? "";
  return (solved ? letter.toUpperCase() : letter) + (mistake ? MISTAKES.indexOf(mistake) : "");
}

function unpacked(text: string): Attempt {
  const result = RESULTS_WORST_FIRST.find((name) => name[0] === text[0]?.toLowerCase());
  const mistake = MISTAKES.find((_, digit) => text.endsWith(`${digit}`));
  return { ...(result && { result, solved: /[A-Z]/.test(text) }), ...(mistake && { mistake }) };
}

export function suspend({ task, attemptId, step, set, best, isComplete }: CourseRecord): string {
  const length = Math.max(-1, ...Object.keys(set.attempts).map(Number)) + 1;
  const answers = Array.from({ length }, (_, index) => packed(set.attempts[index])).join();
  const { at, finished, reported, round, handedIn } = set;
  const record = {
    task,
    attemptId,
    best,
    isComplete,
    step,
    at,
    finished,
    reported,
    round,
    handedIn,
    answers,
  };
  return JSON.stringify({ version: VERSION, ...record });
}

const RecordShape = v.looseObject({
  task: v.string(),
  attemptId: v.optional(v.number()),
  best: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(FULL_SCORE))),
  isComplete: v.optional(v.boolean()),
  step: v.optional(v.pipe(v.string(), v.regex(/^[a-z\d-]*$/))),
  answers: v.pipe(v.string(), v.regex(/^[fls]?[0-7]?(,[fls]?[0-7]?)*$/i)),
});

export function resume(text: string): CourseRecord | Fault {
  const saved = readVersioned(RecordShape, VERSION, parseJson(text));
  if (typeof saved === "string") return saved;
  const { task, attemptId, best, isComplete, step, answers, ...rest } = saved;
  const { success, output: set } = v.safeParse(SetShape, {
    ...rest,
    attempts: { ...answers.split(",").map(unpacked) },
  });
  if (!success) return "saved.damaged";
  // Versions 1 and 2 had no `isComplete`, and wrote 0 for no score.
  if (isComplete === undefined)
    return { task, step, set, best: best || undefined, isComplete: best === FULL_SCORE };
  return { task, attemptId, step, set, best, isComplete };
}
