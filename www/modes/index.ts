// The one way from a state to the next, and from a state to its screen.

import type { Action, Change } from "../state/actions.ts";
import { isFigure, NAMES, SETTINGS } from "../state/settings/schema.ts";
import { type Problems, spell } from "../state/settings/text.ts";
import type { ModeName } from "../state/settings/vocabulary.ts";
import type { State } from "../state/state.ts";
import { applied, opened, withTexts } from "../state/state.ts";
import { LEAVING } from "../state/ui.ts";
import { sayIn } from "../text/languages.ts";
import { endedScreen } from "./ended.ts";
import { examples } from "./examples.ts";
import { explore } from "./explore.ts";
import { asFigure } from "./figure.ts";
import { highlighted } from "./highlight.ts";
import type { Context, Mode, Screen } from "./mode.ts";
import { play } from "./play/play.ts";
import { practice } from "./practice/practice.ts";

const MODES: Record<ModeName, Mode> = { explore, examples, play, practice };

export function screenOf(context: Context): Screen {
  if (context.saving.hasEnded) return endedScreen(context);
  const { mode, zoom } = context.settings;
  const screen = highlighted(context, { zoom, ...MODES[mode].screen(context) });
  return isFigure(context.settings) ? asFigure(context, screen) : screen;
}

/** The context for a state that nobody will act on, as on paper. */
export const stillContext = (state: State): Context => ({
  ...state,
  t: sayIn(state.settings.lang),
  send: () => undefined,
  authored: state,
  moving: false,
});

export const stillScreen = (state: State): Screen => screenOf(stillContext(state));

/** Every setting that gets a message. Of two messages about one setting, that about its text wins. */
export const problemsOf = ({ messages, problems }: State, screen: Screen): Problems => ({
  ...messages.unused,
  ...screen.problems,
  ...problems,
});

/** What any action of the reader's puts an end to. */
const FLEETING: Change = { ...LEAVING, play: {}, practice: { isClearing: false } };

export interface Outcome extends Pick<Change, "reports"> {
  state: State;
  /** The length of the animation to start. If absent, one that is running goes on. */
  motionMs?: number;
}

/** Nothing, if the action changes nothing. `random` comes from the caller, so that this stays a pure function. */
export function reduce(state: State, action: Action, random: number): Outcome | undefined {
  const own = (): Change | undefined => MODES[state.settings.mode].act(state, action, random);
  switch (action.type) {
    case "show":
      return { state: applied(action.texts ? withTexts(state, action.texts) : state, action) };
    case "zoom":
      return { state: applied(state, own() ?? { settings: { zoom: action.zoom } }) };
    case "dismiss": {
      // The bad text is replaced by what is in use.
      const { settings, problems } = state;
      const names = action.names.map((name) => [name, problems[name] ? spell(name, settings[name]) : ""]);
      const messages = { ...LEAVING.messages, warning: undefined };
      return { state: applied(withTexts(state, Object.fromEntries(names)), { messages }) };
    }
    case "open": {
      const { mode, settings = {} } = action;
      return { state: applied(opened(state, mode, settings.exercise), { settings }), motionMs: 0 };
    }
  }
  // These two carry a change of their own, to which the mode may add.
  const change: Change | undefined =
    action.type === "set" || action.type === "step" ? { ...action, ...own() } : own();
  if (!change) return undefined;
  // Another cell, lesson or set starts from its first step, unless the change names one.
  const restarts = NAMES.some((name) => SETTINGS[name].picksSubject && name in (change.settings ?? {}));
  const cleared = applied(state, { ...FLEETING, settings: restarts ? { step: undefined } : undefined });
  return { state: applied(cleared, change), motionMs: change.motionMs ?? 0, reports: change.reports };
}
