// The places that the browser's Back goes through.

import { trailOf } from "../../modes/explore.ts";
import { setOf } from "../../modes/practice/set.ts";
import { applyChange, type State, settingsByTab, tabKey, withTexts } from "../../state/state.ts";
import type { Entry } from "../storage/history-entry.ts";

/** Each of these gets a history entry: a mode, a lesson, an exercise, a cell that was clicked, and what opens over them. */
export function routeOf(state: State): string {
  const { settings, lesson, practice } = state;
  const within = {
    explore: () => [trailOf(state).length, !!settings.step],
    examples: () => [settings.example ?? "intro", !!lesson.isListing],
    play: () => [],
    practice: () => [practice.teacherView, !!setOf(state).work.watching],
  };
  return [tabKey(settings), ...within[settings.mode]()].join();
}

/** `addressed` as its entry left it. `now` is the state before, if that is of the same visit: its work is newer. */
export function returnedTo(
  addressed: State,
  { work, isListing, desk: teacherView }: Entry,
  now: State | undefined,
): State {
  const place = { lesson: { isListing }, practice: { teacherView }, messages: { unused: undefined } };
  if (!now) return applyChange({ ...addressed, work }, place);

  const left = settingsByTab(now);
  const { questions } = left[tabKey(addressed.settings)] ?? {};
  const newest = { lang: now.settings.lang, ...(questions !== undefined && { questions }) };
  const sets = Object.entries(now.work.sets).map(([key, set]) => [
    key,
    { ...set, watching: work.sets[key]?.watching },
  ]);
  const merged = { ...now.work, left, trail: work.trail, sets: Object.fromEntries(sets) };
  return applyChange(withTexts({ ...addressed, work: merged, practice: now.practice }, newest), place);
}
