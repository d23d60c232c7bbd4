// What counts as a place for the browser's Back, and what the state becomes on arriving at a history entry.
// The work belongs to the tab. Only a reload takes it from an entry unasked.

import { setOf } from "../../modes/practice/set.ts";
import { settingText } from "../../state/settings/text.ts";
import { applyChange, type State, settingsByTab, tabKey, withTexts } from "../../state/state.ts";
import { type Copy, isOwnCopy, isWorthKeeping, NO_WORK, type Work, withSet } from "../../state/work.ts";
import type { Entry } from "../storage/history-entry.ts";

/** Names the place. A move to another gets a history entry, and the steps within one do not. */
export function routeOf(state: State): string {
  const { settings, lesson, practice } = state;
  const detail = {
    explore: () => [settingText("cell", settings.cell), !!settings.step],
    examples: () => [settings.example ?? "intro", !!lesson.isListing],
    play: () => [],
    practice: () => [settings.seed, practice.teacherView, !!setOf(state).work.watching],
  };
  return [tabKey(settings), ...detail[settings.mode]()].join();
}

/** The entry for a state's place, without its work. */
export function entryOf(state: State, visit: number): Entry {
  const { settings, lesson, practice, work } = state;
  const watching = settings.mode === "practice" ? setOf(state).work.watching : undefined;
  return {
    visit,
    student: work.student,
    isListing: lesson.isListing,
    teacherView: practice.teacherView,
    watching,
  };
}

/** `addressed`, which is the state that the address gives, with this work and whatever the entry had open. */
const atEntry = (addressed: State, { isListing, teacherView }: Entry, work: Work): State =>
  applyChange(
    { ...addressed, work },
    { lesson: { isListing }, practice: { teacherView }, messages: { unused: undefined } },
  );

/** All the answers in `work`, as copies to offer. */
function copiesIn({ sets, setAside = [] }: Work): Copy[] {
  const worthKeeping = Object.entries(sets).filter(([, set]) => isWorthKeeping(set));
  return [...worthKeeping.map(([key, set]) => ({ key, set, savedAt: Date.now() })), ...setAside];
}

/** Where two copies are the same student's work on the same set, the earlier in the list stays. */
const distinct = (copies: Copy[]): Copy[] =>
  copies.filter((copy) => copy === copies.find(({ key, set }) => key === copy.key && set.id === copy.set.id));

export const afterReload = (addressed: State, entry: Entry): State =>
  atEntry(addressed, entry, entry.work ?? NO_WORK);

/** After a link is opened, or a return from another site. Anyone may be at the computer, so all answers are set aside. */
export function afterOpening(addressed: State, entry: Entry | undefined, tabsWork: Work): State {
  const entrysWork = entry?.work ?? NO_WORK;
  const setAside = distinct([...copiesIn(tabsWork), ...copiesIn(entrysWork)]);
  const withoutKey = tabsWork.withoutKey ?? entrysWork.withoutKey;
  const work = { ...entrysWork, sets: {}, student: undefined, declined: undefined, setAside, withoutKey };
  return entry ? atEntry(addressed, entry, work) : { ...addressed, work };
}

/** The tab's work after Back or Forward. Anyone else's answers that were left in the entry are at most offered. */
function workAt(entry: Entry, now: State, isSameVisit: boolean): Work {
  const { sets, student, declined = [], setAside = [], withoutKey } = now.work;
  const isNew = (copy: Copy): boolean =>
    !isOwnCopy(now.work, copy) && !declined.some((id) => id === copy.set.id);
  const offered = distinct([...setAside, ...copiesIn(entry.work ?? NO_WORK).filter(isNew)]);
  // A game, and the settings of each mode, belong to the link that was opened.
  const ofLink = isSameVisit ? { ...now.work, left: settingsByTab(now) } : (entry.work ?? NO_WORK);
  return { ...ofLink, sets, student, declined, setAside: offered, withoutKey };
}

/** After Back or Forward within the page. `now` is the state before it. */
export function afterTraversal(addressed: State, entry: Entry, now: State, isSameVisit: boolean): State {
  let state = atEntry({ ...addressed, saving: now.saving }, entry, workAt(entry, now, isSameVisit));
  state = applyChange(state, { practice: { signature: now.practice.signature } });
  // A teacher's list is work too, so an entry's older list does not replace it.
  const { questions } = state.work.left[tabKey(state.settings)] ?? {};
  if (isSameVisit)
    state = withTexts(state, { lang: now.settings.lang, ...(questions !== undefined && { questions }) });
  if (state.settings.mode !== "practice") return state;

  const set = setOf(state);
  const wasAnothersPlace = entry.student !== undefined && entry.student !== state.work.student;
  if (wasAnothersPlace) state = applyChange(state, { settings: set.exercise.flow.goTo(set.first).settings });
  if (!state.work.sets[set.key]) return state;
  const watching = wasAnothersPlace ? undefined : entry.watching;
  return { ...state, work: withSet(state.work, set.key, { ...set.work, watching }) };
}
