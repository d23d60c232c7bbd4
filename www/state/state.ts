// An element's whole state, and the changes that are the same in every mode.

import type { Change } from "./actions.ts";
import type { AuthoredTexts } from "./settings/parameters.ts";
import type { Name, Settings, Texts } from "./settings/schema.ts";
import { PHRASE_SETTINGS, SETTINGS, settingsLasting } from "./settings/schema.ts";
import type { ParsedSettings } from "./settings/text.ts";
import { overlay, readSettings, settingText, textsOf, withSettings } from "./settings/text.ts";
import { unusedIn } from "./settings/unused.ts";
import type { ModeName } from "./settings/vocabulary.ts";
import type { Ui } from "./ui.ts";
import { CLOSE_TRANSIENT, NO_UI } from "./ui.ts";
import type { Work } from "./work.ts";
import { NO_WORK } from "./work.ts";

export interface State extends ParsedSettings, Ui {
  work: Work;
}

/** The settings that each exercise, and each mode, has its own values of. */
const PER_EXERCISE = settingsLasting("subject", "exercise");
const PER_MODE = settingsLasting("subject", "exercise", "mode");

/** The texts of these settings. One that is missing becomes "", which clears that setting. */
const pickTexts = (texts: Texts, names: Name[]): Texts =>
  Object.fromEntries(names.map((name) => [name, texts[name] ?? ""]));

/** The state that an author's link or attributes open, with messages about anything in them that does nothing. */
export function stateOf({ texts, fault }: AuthoredTexts, work = NO_WORK): State {
  const parsed = readSettings(texts);
  return { ...NO_UI, ...parsed, work, messages: { fault, unused: unusedIn(texts, parsed.settings) } };
}

export const applyChange = (state: State, change: Change): State => ({
  ...state,
  ...(change.settings && withSettings(state, change.settings)),
  work: change.work ? { ...state.work, ...change.work } : state.work,
  messages: { ...state.messages, ...change.messages },
  lesson: { ...state.lesson, ...change.lesson },
  explore: { ...state.explore, ...change.explore },
  practice: { ...state.practice, ...change.practice },
  share: { ...state.share, ...change.share },
  saving: { ...state.saving, ...change.saving },
});

/** The state with these settings read from text. Bad text becomes a problem. */
export const withTexts = (state: State, texts: Texts): State => ({
  ...state,
  ...readSettings(overlay(textsOf(state), texts)),
});

/** Names the mode, or in Practice the exercise. Each of these tabs remembers its settings, in `work.left`. */
export const tabKey = ({ mode, exercise }: Pick<Settings, "mode" | "exercise">): string =>
  mode === "practice" ? exercise : mode;

/** The settings of every tab that has been visited, including the present one. */
export const settingsByTab = (state: State): Work["left"] => ({
  ...state.work.left,
  [tabKey(state.settings)]: pickTexts(textsOf(state), [...PER_MODE, ...settingsLasting("carried")]),
});

/** Goes to a mode or an exercise, with the settings that it had when the reader left it. */
export function openTab(state: State, mode: ModeName, exercise = state.settings.exercise): State {
  const { settings, work } = state;
  const left = settingsByTab(state);
  const forFirstVisit = pickTexts({}, mode === settings.mode ? PER_EXERCISE : PER_MODE);
  const texts = left[tabKey({ mode, exercise })] ?? forFirstVisit;
  const next = withTexts(state, { ...texts, mode, exercise });
  return applyChange(next, { ...CLOSE_TRANSIENT, work: { left, home: work.home ?? settings.mode } });
}

/** The settings that go back to their attributes when the host changes `name`. A new `cell`, say, resets `step`. */
function resetBy(name: Name, isNewMode: boolean): Name[] {
  if (isNewMode) return PER_MODE.filter((other) => other !== "example");
  if (name === "exercise") return PER_EXERCISE;
  return SETTINGS[name].picksSubject ? settingsLasting("subject") : [];
}

/**
 * The state after the host has changed the attribute `name`. The reader keeps whatever still applies.
 * `authored` is the state that the new `attributes` give by themselves.
 */
export function attributeChanged(state: State, name: Name, attributes: Texts, authored: State): State {
  // A setting such as `exercise` implies a mode, unless the reader has chosen one.
  const hasReaderChosenMode = !!state.work.home;
  const setsMode = name === "mode" || name === "example" || (SETTINGS[name].implies && !hasReaderChosenMode);
  const changed = name === "mode" ? {} : pickTexts(attributes, [name]);
  if (setsMode) changed.mode = attributes.mode?.trim() ? attributes.mode : authored.settings.mode;
  let next = withTexts(state, changed);

  const isNewMode = next.settings.mode !== state.settings.mode;
  const reset = resetBy(name, isNewMode);
  if (reset.length) next = applyChange(withTexts(next, pickTexts(attributes, reset)), CLOSE_TRANSIENT);
  const work = isNewMode || name === "controls" ? { home: undefined } : {};
  // A new language does not bring back messages that were dismissed.
  const { unused } = name === "lang" ? state.messages : authored.messages;
  return applyChange(next, { work, messages: { unused } });
}

/** Those of `names` that have different values in the two. */
export const changedSettings = (
  one: Settings,
  other: Settings,
  names: readonly Name[] = PHRASE_SETTINGS,
): Name[] => names.filter((name) => settingText(name, one[name]) !== settingText(name, other[name]));
