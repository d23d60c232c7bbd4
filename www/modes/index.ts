// `reduce` gives the state after an action, and `screenOf` gives a state's screen. Both pass the work to the present
// mode.

import type { Action, Change } from "../state/actions.ts";
import { isFigure, NAMES, SETTINGS } from "../state/settings/schema.ts";
import { type Problems, settingText } from "../state/settings/text.ts";
import type { ModeName } from "../state/settings/vocabulary.ts";
import type { State } from "../state/state.ts";
import { applyChange, openTab, withTexts } from "../state/state.ts";
import { CLOSE_TRANSIENT } from "../state/ui.ts";
import { translatorFor } from "../text/languages.ts";
import { endedScreen } from "./ended.ts";
import { examples } from "./examples.ts";
import { explore } from "./explore.ts";
import { asFigure } from "./figure.ts";
import { highlighted } from "./highlight.ts";
import type { Context, Mode, Screen } from "./mode.ts";
import { play } from "./play/play.ts";
import { practice } from "./practice/practice.ts";
import { withTypedQuestions } from "./practice/question-list.ts";
import { zoomInUse } from "./zoom.ts";

const MODES: Record<ModeName, Mode> = { explore, examples, play, practice };

export function screenOf(context: Context): Screen {
  if (context.saving.hasEnded) return endedScreen(context);
  const { settings } = context;
  const screen = highlighted(context, { ...MODES[settings.mode].screen(context), zoom: zoomInUse(settings) });
  return isFigure(context.settings) ? asFigure(context, screen) : screen;
}

/** A context whose buttons do nothing, for print and for working a screen out. */
export const readOnlyContext = (state: State): Context => ({
  ...state,
  t: translatorFor(state.settings.lang),
  send: () => undefined,
  authored: state,
  moving: false,
});

export const readOnlyScreen = (state: State): Screen => screenOf(readOnlyContext(state));

/** Every setting that gets a message. If one has several, the message about bad text wins. */
export const problemsOf = ({ messages, problems }: State, screen: Screen): Problems => ({
  ...messages.unused,
  ...screen.problems,
  ...problems,
});

/** Messages, Auto and open lists end with any action that changes the work or the settings. */
const CLEARED_BY_ANY_ACTION: Change = { ...CLOSE_TRANSIENT, practice: { isClearing: false } };

export interface Outcome extends Pick<Change, "events"> {
  state: State;
  /** The length of the animation to start. If absent, one that is running goes on. */
  motionMs?: number;
}

/** Undefined if the action changes nothing. `random` comes from the caller, so that this stays a pure function. */
export function reduce(state: State, action: Action, random: number): Outcome | undefined {
  const isTypingList = action.type === "show" && action.practice?.typedQuestions !== undefined;
  return outcomeOf(isTypingList ? state : withTypedQuestions(state), action, random);
}

function outcomeOf(state: State, action: Action, random: number): Outcome | undefined {
  const modesChange = (): Change | undefined => MODES[state.settings.mode].act(state, action, random);
  switch (action.type) {
    case "show":
      return { state: applyChange(state, action) };
    case "toggleKey":
      return { state: applyChange(state, { work: { withoutKey: !state.work.withoutKey } }) };
    case "zoom":
      return { state: applyChange(state, modesChange() ?? { settings: { zoom: action.zoom } }) };
    case "dismiss": {
      // Each bad text is replaced by the value that is in use.
      const { settings, problems } = state;
      const names = action.names.map((name) => [
        name,
        problems[name] ? settingText(name, settings[name]) : "",
      ]);
      const messages = { ...CLOSE_TRANSIENT.messages, warning: undefined };
      return { state: applyChange(withTexts(state, Object.fromEntries(names)), { messages }) };
    }
    case "open": {
      const { mode, settings = {} } = action;
      return { state: applyChange(openTab(state, mode, settings.exercise), { settings }), motionMs: 0 };
    }
  }
  // These two carry a change of their own, to which the mode may add.
  const change: Change | undefined =
    action.type === "set" || action.type === "step" ? { ...action, ...modesChange() } : modesChange();
  if (!change) return undefined;
  // Another cell, lesson or set starts from its first step, unless the change names one.
  const restarts = NAMES.some((name) => SETTINGS[name].picksSubject && name in (change.settings ?? {}));
  const cleared = applyChange(state, {
    ...CLEARED_BY_ANY_ACTION,
    settings: restarts ? { step: undefined } : undefined,
  });
  return { state: applyChange(cleared, change), motionMs: change.motionMs ?? 0, events: change.events };
}
