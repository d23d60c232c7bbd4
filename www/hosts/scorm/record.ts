// The record of the one task that a package sets, and what a course is told of it. These functions are pure.

import { lessonPosition } from "../../modes/examples.ts";
import { isHandedIn, scoreOf, setOf } from "../../modes/practice/set.ts";
import type { Settings } from "../../state/settings/schema.ts";
import type { State } from "../../state/state.ts";
import { hasProgress, NO_WORK, roundOf } from "../../state/work.ts";
import { mergedSet } from "../storage/merge.ts";
import type { CourseRecord } from "../storage/suspend-data.ts";
import { FULL_SCORE, suspend } from "../storage/suspend-data.ts";
import { interactionsOf } from "./interactions.ts";
import { SCORE, STATUS, SUSPEND_DATA, type Values } from "./session.ts";

/** Names what the package sets. `packaged` has the settings that it was made with. */
function taskOf(packaged: Settings): string {
  const { mode, example = "intro" } = packaged;
  if (mode === "practice") return setOf({ settings: packaged, work: NO_WORK }).key;
  return mode === "examples" ? example : mode;
}

export const emptyRecord = (packaged: Settings): CourseRecord => ({
  task: taskOf(packaged),
  ...allOrNothing(false),
});

const higher = (one: number | undefined, other: number | undefined): number | undefined =>
  one === undefined || other === undefined ? (one ?? other) : Math.max(one, other);

/** Joins this tab's record with an earlier one, or another tab's. It keeps the better score, and the `step` of `own`. */
export const mergedRecord = (own: CourseRecord, other: CourseRecord): CourseRecord => ({
  ...own,
  set: mergedSet(own.set, other.set),
  best: higher(own.best, other.best),
  isComplete: own.isComplete || other.isComplete,
});

/** What the screen shows now. Its `best` is the present score, until it is merged with the record. */
type Progress = Omit<CourseRecord, "task" | "attemptId">;

function inPractice(packaged: Settings, { settings, work }: State): Progress {
  const set = setOf({ settings: packaged, work });
  const { score, total } = scoreOf(set);
  // A course may lock a completed attempt, so reaching the results by skipping is not enough.
  const isComplete = isHandedIn(set);
  const isShowing = settings.mode === "practice" && setOf({ settings, work }).key === set.key;
  const percent = Number(((FULL_SCORE * score) / total).toFixed(2));
  return {
    step: isShowing ? settings.step : undefined,
    set: set.work,
    best: isComplete || hasProgress(set.work) ? percent : undefined,
    isComplete,
  };
}

const allOrNothing = (isComplete: boolean, step?: string): Progress => ({
  step,
  set: { attempts: {} },
  best: isComplete ? FULL_SCORE : undefined,
  isComplete,
});

function inLesson({ example = "intro" }: Settings, { settings }: State): Progress {
  const place = settings.mode === "examples" ? lessonPosition(settings) : undefined;
  if (place?.example !== example) return allOrNothing(false);
  return allOrNothing(place.index === place.steps.length - 1, settings.step);
}

/** Explore and Play are complete as soon as the student `hasActed`. */
function progressOf(packaged: Settings, state: State, hasActed: boolean): Progress {
  if (packaged.mode === "practice") return inPractice(packaged, state);
  return packaged.mode === "examples" ? inLesson(packaged, state) : allOrNothing(hasActed);
}

/** `record`, brought up to date with the screen. Only the first round is graded. */
export function recordAfter(
  record: CourseRecord,
  packaged: Settings,
  state: State,
  hasActed: boolean,
): CourseRecord {
  const now = progressOf(packaged, state, hasActed);
  if (roundOf(now.set) > roundOf(record.set)) return record;
  const updated = { ...record, ...now };
  // So that the earlier score and completion are kept, if they were better.
  return mergedRecord(updated, record);
}

export function scormValues(record: CourseRecord, packaged: Settings): Values {
  const { best, isComplete, set, task } = record;
  const work = { ...NO_WORK, sets: { [task]: set } };
  return {
    [SUSPEND_DATA]: suspend(record),
    // Set from the start, since a closing tab may never get to say so.
    "cmi.core.exit": "suspend",
    ...(packaged.mode === "practice" && interactionsOf(setOf({ settings: packaged, work }), record.step)),
    ...(best !== undefined && {
      "cmi.core.score.min": "0",
      "cmi.core.score.max": `${FULL_SCORE}`,
      [SCORE]: `${best}`,
    }),
    // After the score, which Open edX publishes when it sees this.
    [STATUS]: isComplete ? "completed" : "incomplete",
  };
}
