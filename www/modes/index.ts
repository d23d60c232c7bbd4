// The one way from a state to the next, and from a state to its screen.

import type { ModeName } from "../settings/vocabulary.ts";
import type { Action, Change } from "../state/actions.ts";
import { applied, dismissed, opened, type State, stateOf, withPhrase } from "../state/state.ts";
import { examples } from "./examples.ts";
import { explore } from "./explore.ts";
import { asFigure } from "./figure.ts";
import { highlighted } from "./highlight.ts";
import type { Context, Mode, Screen } from "./mode.ts";
import { play } from "./play.ts";
import { practice } from "./practice/practice.ts";

const MODES: Record<ModeName, Mode> = { explore, examples, play, practice };

export function screenOf(context: Context): Screen {
  const own = MODES[context.settings.mode].screen(context);
  return highlighted(context, asFigure(context, own));
}

/** What lasts only until the reader does something else. */
const FLEETING = {
  auto: false,
  isListing: false,
  restarted: undefined,
  refused: undefined,
  notice: undefined,
  uncopied: undefined,
};

export interface Outcome extends Pick<Change, "reports"> {
  state: State;
  /** The length of the animation to start. If absent, one that is running goes on. */
  motionMs?: number;
}

export function reduce(state: State, action: Action): Outcome | undefined {
  const mode = MODES[state.settings.mode];
  if (action.type === "show") return { state: applied(state, action) };
  if (action.type === "dismiss")
    return {
      state: applied(dismissed(state, action.names), { passing: { notice: undefined, warning: undefined } }),
    };
  if (action.type === "zoom")
    return { state: applied(state, mode.act(state, action) ?? { settings: { zoom: action.zoom } }) };
  if (action.type === "phrase") return { state: withPhrase(state, action.texts), motionMs: 0 };
  if (action.type === "write")
    return {
      state: stateOf({ ...state.texts, ...action.texts }, state.work, {
        ...state.passing,
        ...action.passing,
      }),
    };
  if (action.type === "open") {
    const { settings = {} } = action;
    return { state: applied(opened(state, action.mode, settings.exercise), { settings }), motionMs: 0 };
  }
  const change: Change | undefined = action.type === "set" ? action : mode.act(state, action);
  if (!change) return undefined;
  const next = applied(state, { ...change, passing: { ...FLEETING, ...change.passing } });
  return { state: next, motionMs: change.motionMs ?? 0, reports: change.reports };
}
