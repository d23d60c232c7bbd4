// An element's whole state, and the changes that are the same in every mode.

import type { Change } from "./actions.ts";
import type { Written } from "./settings/parameters.ts";
import type { Name, Settings, Texts } from "./settings/schema.ts";
import { ownedBy, PHRASE_SETTINGS, SETTINGS } from "./settings/schema.ts";
import type { Reading } from "./settings/text.ts";
import { overlay, readSettings, spell, textsOf, withSettings } from "./settings/text.ts";
import { unusedIn } from "./settings/unused.ts";
import type { ModeName } from "./settings/vocabulary.ts";
import type { Ui } from "./ui.ts";
import { LEAVING, NO_UI } from "./ui.ts";
import type { Work } from "./work.ts";
import { NO_WORK } from "./work.ts";

export interface State extends Reading, Ui {
  work: Work;
}

const PER_EXERCISE = ownedBy("subject", "exercise");
const PER_MODE = ownedBy("subject", "exercise", "mode");

/** The texts of these settings. One that is missing comes out empty, which clears it. */
const only = (texts: Texts, names: Name[]): Texts =>
  Object.fromEntries(names.map((name) => [name, texts[name] ?? ""]));

/** The state that an author's link or attributes open, with messages about anything in them that does nothing. */
export function stateOf({ texts, fault }: Written, work = NO_WORK): State {
  const reading = readSettings(texts);
  return { ...NO_UI, ...reading, work, messages: { fault, unused: unusedIn(texts, reading.settings) } };
}

export const applied = (state: State, change: Change): State => ({
  ...state,
  ...(change.settings && withSettings(state, change.settings)),
  work: change.work ? { ...state.work, ...change.work } : state.work,
  messages: { ...state.messages, ...change.messages },
  lesson: { ...state.lesson, ...change.lesson },
  play: { ...state.play, ...change.play },
  practice: { ...state.practice, ...change.practice },
  share: { ...state.share, ...change.share },
  saving: { ...state.saving, ...change.saving },
});

/** With these texts read in place of the settings that they name. */
export const withTexts = (state: State, texts: Texts): State => ({
  ...state,
  ...readSettings(overlay(textsOf(state), texts)),
});

/** The key in `work.left`: the mode, or in Practice the exercise. */
export const tabOf = ({ mode, exercise }: Pick<Settings, "mode" | "exercise">): string =>
  mode === "practice" ? exercise : mode;

/** `work.left`, with the present mode or exercise added. */
export const leftWith = (state: State): Work["left"] => ({
  ...state.work.left,
  [tabOf(state.settings)]: only(textsOf(state), [...PER_MODE, ...ownedBy("carried")]),
});

/** Goes to a mode, or an exercise, as the reader last left it. */
export function opened(state: State, mode: ModeName, exercise = state.settings.exercise): State {
  const { settings, work } = state;
  const left = leftWith(state);
  const found = left[tabOf({ mode, exercise })] ?? only({}, mode === settings.mode ? PER_EXERCISE : PER_MODE);
  const next = withTexts(state, { ...found, mode, exercise });
  return applied(next, { ...LEAVING, work: { left, home: work.home ?? settings.mode } });
}

/** The host has changed the attribute `name`, so `authored` has changed too. The reader keeps whatever still applies. */
export function attributeChanged(state: State, name: Name, attributes: Texts, authored: State): State {
  // The author chooses the mode, until the reader has chosen one.
  const setsMode = name === "mode" || name === "example" || (SETTINGS[name].implies && !state.work.home);
  const mode = attributes.mode?.trim() ? attributes.mode : authored.settings.mode;
  const next = withTexts(state, {
    ...(setsMode && { mode }),
    ...(name !== "mode" && only(attributes, [name])),
  });
  const hasMoved = next.settings.mode !== state.settings.mode;
  const work = hasMoved || name === "controls" ? { home: undefined } : {};
  const messages = { unused: name === "lang" ? state.messages.unused : authored.messages.unused };
  if (!SETTINGS[name].picksSubject && !hasMoved) return applied(next, { work, messages });

  const outdated = hasMoved
    ? PER_MODE.filter((other) => other !== "example")
    : name === "exercise"
      ? PER_EXERCISE
      : ownedBy("subject");
  return applied(applied(withTexts(next, only(attributes, outdated)), LEAVING), { work, messages });
}

/** Those of `names` that have different values in the two. */
export const differingIn = (
  one: Settings,
  other: Settings,
  names: readonly Name[] = PHRASE_SETTINGS,
): Name[] => names.filter((name) => spell(name, one[name]) !== spell(name, other[name]));
