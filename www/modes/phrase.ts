// What a phrase in the host's prose does to its figure.

import type { AuthoredTexts } from "../state/settings/parameters.ts";
import { PHRASE_SETTINGS } from "../state/settings/schema.ts";
import { textsOf } from "../state/settings/text.ts";
import { changedSettings, type State, stateOf } from "../state/state.ts";
import { problemsOf, readOnlyScreen } from "./index.ts";
import { cancelsAuthoredZoom } from "./zoom.ts";

export interface PhraseEffect {
  /** The state that the phrase puts its figure in. */
  state: State;
  /** True if one of the phrase's settings is bad, so that the figure would show a message. */
  isRefused(): boolean;
  /** True if a figure in this state already shows what the phrase asks for. */
  isShownBy(state: State): boolean;
}

/** Applies the phrase's settings to the figure as its author wrote it. */
export function phraseEffect(authored: State, { texts: phrase, fault }: AuthoredTexts): PhraseEffect {
  const names = PHRASE_SETTINGS.filter((name) => phrase[name] !== undefined);
  const texts = textsOf(authored);
  const isLesson = authored.settings.mode === "examples";
  // A new cell has different steps, so the author's step is dropped.
  if (phrase.cell && !isLesson) texts.step = "";
  if (cancelsAuthoredZoom(phrase)) texts.zoom = "";
  // In a lesson a zoom applies only to a step that is named.
  if (isLesson && phrase.zoom) texts.step ||= "1";
  for (const name of names) texts[name] = phrase[name];
  const state = stateOf({ texts, fault });

  const isRefused = (): boolean => {
    const problems = problemsOf(state, readOnlyScreen(state));
    return !!fault || names.some((name) => problems[name]);
  };
  const isShownBy = (now: State): boolean => {
    if (changedSettings(state.settings, now.settings).some((name) => name !== "step")) return false;
    // One step can be given by name or by number, so this compares the steps that they resolve to.
    return readOnlyScreen(state).step?.name === readOnlyScreen(now).step?.name && !isRefused();
  };
  return { state, isRefused, isShownBy };
}
