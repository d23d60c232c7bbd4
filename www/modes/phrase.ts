// What a phrase in the host's prose means for its figure.

import type { Written } from "../settings/parameters.ts";
import { PHRASE_SETTINGS, type Texts } from "../settings/schema.ts";
import { differingIn, type State, withPhrase } from "../state/state.ts";
import { problemsOf, stillScreen } from "./index.ts";

export interface Meaning {
  state: State;
  /** True if the figure would answer it with a message. */
  isRefused(): boolean;
  /** True if a figure in this state already shows it. */
  isShownBy(state: State): boolean;
}

export function meaningOf(authored: State, { texts, fault }: Written): Meaning {
  const names = PHRASE_SETTINGS.filter((name) => texts[name] !== undefined);
  const own: Texts = Object.fromEntries(names.map((name) => [name, texts[name]]));
  const state = withPhrase(authored, { texts: own, fault });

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
