// A mode is two pure functions: from the state to a screen, and from the state and an action to a change.

import type { Brief } from "../drawing/layout/types.ts";
import type { KeyEntry } from "../drawing/views/scene.ts";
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
  /** The state as the author wrote it, and the way back to that once the reader has changed a figure. */
  readonly authored: State;
  readonly reset?: (() => void) | undefined;
  /** True while the last change is being animated. */
  readonly moving: boolean;
}

/** All that a mode shows at one moment. The fields typed `unknown` are lit-html content. */
export interface Screen extends Brief {
  title: string;
  /** When this changes, the panel scrolls back to its top. */
  topic: string;
  panel: unknown;
  /** The folds at the end of the panel. */
  more?: unknown;
  /** In the place of the number line. */
  scratch?: unknown;
  /** The results, a worksheet or a list, which take the place of the picture and the panel. */
  fullPage?: unknown;
  /** Where it is in a lesson or an argument. */
  step?: { name: string; number: number; total: number };
  /** What a screen reader says when this changes. */
  spoken: string[];
  key?: KeyEntry[];
  /** Settings that only this mode can find fault with, such as a step that the lesson lacks. */
  problems?: Problems;
  /** True if the panel has a box for a number. */
  typed?: boolean;
  /** True if a second click undoes the first, so that two quick clicks both count. */
  toggles?: boolean;
  /** The label of the button that takes the chosen groove. Without one, the chocolate is not played on. */
  knife?: "break" | "mark" | undefined;
  keys?: Record<string, Action | "ignore" | undefined>;
  /** An action to take by itself, this long after the animation has ended. */
  auto?: { waitMs: number; action: Action } | undefined;
}

/** What takes the place of a screen's picture and panel. */
export type FullPage = Pick<Screen, "title" | "spoken" | "fullPage">;

export interface Mode {
  screen(context: Context): Screen;
  /** Nothing, if the action means nothing here. `random` is from 0 to 1, for a new id or seed. */
  act(state: State, action: Action, random: number): Change | undefined;
}

/** A figure offers no controls. */
export const allows = (settings: Settings, control: Control): boolean =>
  settings.controls.includes(control) && !isFigure(settings);
