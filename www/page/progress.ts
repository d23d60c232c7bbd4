// How far a student is with the one task that a package sets.

import { placeInLesson } from "../modes/examples.ts";
import { openIndices, scoreOf, setOf } from "../modes/practice/set.ts";
import type { Settings } from "../settings/schema.ts";
import { hasProgress } from "../state/merge.ts";
import type { State } from "../state/state.ts";
import type { SetWork } from "../state/work.ts";
import type { Suspended } from "./suspend-data.ts";

const FULL = 100;
const NO_ANSWERS: SetWork = { attempts: {} };

export interface Progress extends Omit<Suspended, "best"> {
  /** Out of 100. Absent until there is something to score. */
  score: number | undefined;
  complete: boolean;
}

function inPractice(built: Settings, { settings, work }: State): Progress {
  const set = setOf({ settings: built, work });
  const { score, total } = scoreOf(set);
  // A course may lock a completed attempt, so reaching the results by skipping is not enough.
  const complete = !!set.work.handedIn || openIndices(set).length === 0;
  const isOnIt = settings.mode === "practice" && setOf({ settings, work }).key === set.key;
  const percent = Math.round((FULL * FULL * score) / total) / FULL;
  return {
    task: set.key,
    step: isOnIt ? settings.step : undefined,
    set: set.work,
    score: complete || hasProgress(set.work) ? percent : undefined,
    complete,
  };
}

/** `built` has the package's settings. `used` says that the student has done anything at all. */
export function progressWith(built: Settings, state: State, used: boolean): Progress {
  const { mode, example = "intro" } = built;
  if (mode === "practice") return inPractice(built, state);
  const { settings } = state;
  const isOnIt = mode === "examples" && settings.mode === mode && (settings.example ?? "intro") === example;
  const place = isOnIt && placeInLesson(settings);
  const complete = mode === "examples" ? !!place && place.index === place.steps.length - 1 : used;
  return {
    task: mode === "examples" ? example : mode,
    step: isOnIt ? settings.step : undefined,
    set: NO_ANSWERS,
    score: complete ? FULL : undefined,
    complete,
  };
}
