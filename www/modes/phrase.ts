// What a phrase in the host's prose means for its figure.

import type { Written } from "../state/settings/parameters.ts";
import { PHRASE_SETTINGS } from "../state/settings/schema.ts";
import { textsOf } from "../state/settings/text.ts";
import { differingIn, type State, stateOf } from "../state/state.ts";
import { problemsOf, stillScreen } from "./index.ts";

export interface Meaning {
  state: State;
  /** True if the figure would answer it with a message. */
  isRefused(): boolean;
  /** True if a figure in this state already shows it. */
  isShownBy(state: State): boolean;
}

/** Its settings, laid over the figure as the author wrote it. */
export function meaningOf(authored: State, { texts, fault }: Written): Meaning {
  const names = PHRASE_SETTINGS.filter((name) => texts[name] !== undefined);
  const meant = textsOf(authored);
  const isLesson = authored.settings.mode === "examples";
  // The author's step was for the author's cell, and the author's zoom for the author's subject.
  if (texts.cell && !isLesson) meant.step = "";
  if (texts.cell || texts.step || texts.highlight) meant.zoom = "";
  if (isLesson && texts.zoom) meant.step ||= "1";
  for (const name of names) meant[name] = texts[name];
  const state = stateOf({ texts: meant, fault });

  const isRefused = (): boolean => {
    const problems = problemsOf(state, stillScreen(state));
    return !!fault || names.some((name) => problems[name]);
  };
  const isShownBy = (now: State): boolean => {
    // A step has a name and a number, so it is compared by what it opens.
    if (differingIn(state.settings, now.settings).some((name) => name !== "step")) return false;
    return stillScreen(state).step?.name === stillScreen(now).step?.name && !isRefused();
  };
  return { state, isRefused, isShownBy };
}
