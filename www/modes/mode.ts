// A mode is two pure functions: from the state to a screen, and from the state and an action to a change.

import type { LayoutRequest } from "../drawing/layout/types.ts";
import type { LegendEntry } from "../drawing/views/scene.ts";
import type { Action, Change, Send } from "../state/actions.ts";
import type { Settings } from "../state/settings/schema.ts";
import { isFigure } from "../state/settings/schema.ts";
import type { Problems } from "../state/settings/text.ts";
import type { Control } from "../state/settings/vocabulary.ts";
import type { State } from "../state/state.ts";
import type { Say } from "../text/say.ts";

export interface Context extends State {
  readonly t: Say;
  readonly send: Send;
  /** The state as the author wrote it. `reset` returns to it, and exists once the reader has changed a figure. */
  readonly authored: State;
  readonly reset?: (() => void) | undefined;
  /** True while the last change is being animated. */
  readonly moving: boolean;
}

/** All that a mode shows at one moment. The fields typed `unknown` are lit-html content. */
export interface Screen extends LayoutRequest {
  title: string;
  /** Names what the panel is about. When it changes, the panel scrolls back to its top. */
  topic: string;
  panel: unknown;
  /** The lessons' tabs. */
  tabs?: unknown;
  /** The folds at the end of the panel. */
  more?: unknown;
  /** The results, a worksheet or a list, which take the place of the picture and the panel. */
  fullPage?: unknown;
  /** The present step of a lesson or an argument. */
  step?: { name: string; number: number; total: number };
  /** What a screen reader says when this changes. */
  spoken: string[];
  legend?: LegendEntry[];
  /** Settings that only this mode can find fault with, such as a step that the lesson lacks. */
  problems?: Problems;
  /** True if the panel has a box for a number. */
  hasAnswerBox?: boolean;
  /** True if a second click undoes the first, so that two quick clicks both count. */
  toggles?: boolean;
  /** What the button beside the chocolate does to the chosen groove. If absent, there is no such button. */
  cutAction?: "break" | "mark" | undefined;
  /** Keyboard shortcuts. "ignore" does nothing, but keeps the key from the host page. */
  keys?: Record<string, Action | "ignore" | undefined>;
  /** An action that is sent automatically, `waitMs` after the animation has ended. */
  auto?: { waitMs: number; action: Action } | undefined;
}

/** What takes the place of a screen's picture and panel. */
export type FullPage = Pick<Screen, "title" | "spoken" | "fullPage">;

export interface Mode {
  screen(context: Context): Screen;
  /** Undefined if this mode ignores the action. `random` is from 0 to 1, for a new id or seed. */
  act(state: State, action: Action, random: number): Change | undefined;
}

/** Whether the reader gets this control. A figure has none. */
export const allows = (settings: Settings, control: Control): boolean =>
  settings.controls.includes(control) && !isFigure(settings);

/** False for the whole app. */
export const isFigureScreen = (screen: Screen): boolean => screen.parts !== undefined;
