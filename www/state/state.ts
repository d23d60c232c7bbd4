// An element's whole state, and the changes that are the same in every mode.

import type { Name, Settings, Texts } from "../settings/schema.ts";
import { ownedBy, SETTINGS } from "../settings/schema.ts";
import { overlay, type Problems, readSettings, writeSettings } from "../settings/text.ts";
import type { ModeName } from "../settings/vocabulary.ts";
import type { Change, Passing } from "./actions.ts";
import { NO_WORK, type Work } from "./work.ts";

export interface State {
  /** The settings as they were given. */
  readonly texts: Texts;
  readonly settings: Settings;
  readonly problems: Problems;
  readonly work: Work;
  readonly passing: Passing;
}

const PER_EXERCISE = ownedBy("subject", "exercise");
const PER_MODE = ownedBy("subject", "exercise", "mode");

const only = (texts: Texts, names: Name[]): Texts =>
  Object.fromEntries(names.map((name) => [name, texts[name] ?? ""]));

/** Somewhere that a reader can leave and come back to: a mode, or in practice an exercise. */
const placeOf = ({ mode, exercise }: Pick<Settings, "mode" | "exercise">): string =>
  mode === "practice" ? exercise : mode;

export const stateOf = (texts: Texts, work = NO_WORK, passing: Passing = {}): State => ({
  texts,
  ...readSettings(texts),
  work,
  passing,
});

/** The part of `passing` that outlasts a change of mode or of subject. */
export const lasting = ({ warning, sharing, keeper, offered, name }: Passing): Passing => ({
  warning,
  sharing,
  keeper,
  offered,
  name,
});

export function applied(state: State, { settings, work, passing }: Change): State {
  const next = { ...state, work: { ...state.work, ...work }, passing: { ...state.passing, ...passing } };
  return settings ? stateOf({ ...state.texts, ...writeSettings(settings) }, next.work, next.passing) : next;
}

/** Goes to a mode, or an exercise, as the reader last left it. */
export function opened(
  { texts, settings, work, passing }: State,
  mode: ModeName,
  exercise = settings.exercise,
): State {
  const left = { ...work.left, [placeOf(settings)]: only(texts, [...PER_MODE, ...ownedBy("carried")]) };
  const found =
    left[placeOf({ mode, exercise })] ?? only({}, mode === settings.mode ? PER_EXERCISE : PER_MODE);
  return stateOf(
    { ...texts, ...found, mode },
    { ...work, left, home: work.home ?? settings.mode },
    lasting(passing),
  );
}

/** The host has changed the attribute `name`. What the reader had set under the old one goes back to `attributes`. */
export function attributeChanged(state: State, name: Name, attributes: Texts): State {
  const texts = overlay(state.texts, only(attributes, [name]));
  const moved = readSettings(texts).settings.mode !== state.settings.mode;
  const work = moved || name === "controls" ? { ...state.work, home: undefined } : state.work;
  if (!SETTINGS[name].picksSubject) return stateOf(texts, work, state.passing);
  return stateOf({ ...texts, ...only(attributes, outdatedBy(name, moved)) }, work, lasting(state.passing));
}

/** The settings that lose their meaning when the host changes `name`, which may have moved to another mode. */
function outdatedBy(name: Name, moved: boolean): Name[] {
  // `example` has been settled already, since it decides the mode.
  if (moved) return PER_MODE.filter((other) => other !== "example");
  return name === "exercise" ? PER_EXERCISE : ownedBy("subject");
}

/** The settings that a phrase in the host's prose may carry. */
export const PHRASE_SETTINGS = ["cell", "step", "highlight", "view", "zoom"] as const satisfies Name[];

/** As a phrase leaves it. A new cell ends the old one's step, and a new step its zoom. */
export function withPhrase(state: State, texts: Texts): State {
  const isLesson = state.settings.mode === "examples";
  const ended = "cell" in texts && !isLesson ? { step: "", zoom: "" } : "step" in texts && { zoom: "" };
  const next = { ...state.texts, ...ended, ...texts };
  // In a lesson, a zoom needs a step to belong to.
  if (isLesson && texts.zoom) next.step ||= "1";
  return stateOf(next, { ...state.work, trail: [], replies: {} }, lasting(state.passing));
}

/** Forgets the bad text of these settings. */
export function dismissed(state: State, names: Name[]): State {
  const good = writeSettings(state.settings);
  const texts = Object.fromEntries(names.map((name) => [name, state.problems[name] ? good[name] : ""]));
  return stateOf({ ...state.texts, ...texts }, state.work, state.passing);
}
