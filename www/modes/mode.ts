// A mode is two pure functions: from the state to a screen, and from the state and an action to a change.

import type { Brief } from "../layout/brief.ts";
import type { Settings } from "../settings/schema.ts";
import type { Problems } from "../settings/text.ts";
import type { Control } from "../settings/vocabulary.ts";
import type { Action, Change, Send } from "../state/actions.ts";
import type { State } from "../state/state.ts";
import type { Say } from "../text/say.ts";
import type { Theme } from "../views/theme.ts";

export type Given = Pick<State, "settings" | "problems" | "work" | "passing">;

export interface Context extends State {
  readonly t: Say;
  readonly send: Send;
  /** Whether the last change is still being animated. */
  readonly moving: boolean;
}

/** All that a mode shows at one moment. */
export interface Screen extends Omit<Brief, "hasHeader" | "hasFoot"> {
  title: string;
  /** Changes when the panel should go back to its top. */
  place: string;
  panel: unknown;
  /** After the rest of the panel: what is folded away. */
  more?: unknown;
  /** In the place of the number line. */
  scratch?: unknown;
  /** The buttons, which stay in view while the panel scrolls. */
  foot?: unknown;
  /** Where it is in a lesson or an argument. */
  step?: { name: string; number: number; total: number };
  /** What a screen reader says when this changes. */
  spoken: string[];
  /** Swatches and their meanings, for a figure. */
  key?: (readonly [string, string])[];
  /** Settings that only this mode can find fault with. */
  problems?: Problems;
  /** What a click on a cell does. With `jump` the arrow keys do the same, and with `mark` a drag marks a run. */
  cells?: "select" | "jump" | "mark" | undefined;
  /** Whether the foot has a box for a number. */
  typed?: boolean;
  /** Whether a second click undoes the first, so that a quick one is meant. */
  toggles?: boolean;
  /** The button that takes the pointed groove. Without one, the chocolate is not played on. */
  knife?: { label: "break" | "mark" } | undefined;
  keys?: Record<string, Action | "ignore" | undefined>;
  /** What to do by itself, this long after the animation has ended. */
  auto?: { waitMs: number; action: Action } | undefined;
  /** Shown in place of everything else, and printed as it is. */
  sheet?: (theme: Theme) => unknown;
}

export interface Mode {
  screen(context: Context): Screen;
  /** Nothing, if the action means nothing here and now. */
  act(given: Given, action: Action): Change | undefined;
}

/** Whether the element is a figure in someone's prose, and not the whole app. */
export const isFigure = ({ show, mode }: Settings): boolean =>
  show.length > 0 && (mode === "explore" || mode === "examples");

export const allows = (settings: Settings, control: Control): boolean =>
  settings.controls.includes(control) && !isFigure(settings);
