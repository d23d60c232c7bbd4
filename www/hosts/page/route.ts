// The places that the browser's Back goes through.

import { trailOf } from "../../modes/explore.ts";
import { setOf } from "../../modes/practice/set.ts";
import { applied, leftWith, type State, tabOf, withTexts } from "../../state/state.ts";
import type { Entry } from "../storage/history-entry.ts";

/** Each of these gets a history entry: a mode, a lesson, an exercise, a cell that was clicked, and what opens over them. */
export function placeOf(state: State): string {
  const { settings, lesson, practice } = state;
  const within = {
    explore: () => [trailOf(state).length, !!settings.step],
    examples: () => [settings.example ?? "intro", !!lesson.isListing],
    play: () => [],
    practice: () => [practice.desk, !!setOf(state).work.watching],
  };
  return [tabOf(settings), ...within[settings.mode]()].join();
}

/** `addressed` as its entry left it. `now` is the state before, if that is of the same visit: its work is newer. */
export function returnedTo(
  addressed: State,
  { work, isListing, desk }: Entry,
  now: State | undefined,
): State {
  const place = { lesson: { isListing }, practice: { desk }, messages: { unused: undefined } };
  if (!now) return applied({ ...addressed, work }, place);

  const left = leftWith(now);
  const { questions } = left[tabOf(addressed.settings)] ?? {};
  const newest = { lang: now.settings.lang, ...(questions !== undefined && { questions }) };
  const sets = Object.entries(now.work.sets).map(([key, set]) => [
    key,
    { ...set, watching: work.sets[key]?.watching },
  ]);
  const merged = { ...now.work, left, trail: work.trail, sets: Object.fromEntries(sets) };
  return applied(withTexts({ ...addressed, work: merged, practice: now.practice }, newest), place);
}
