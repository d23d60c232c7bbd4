// What the app knows of the page that it is in. The element supplies it.

import type { Layout } from "../layout/brief.ts";
import type { Context, Screen } from "../modes/mode.ts";
import type { Settings } from "../settings/schema.ts";
import type { Source } from "../share/formats.ts";
import type { Action, Report } from "../state/actions.ts";
import type { Size } from "../views/shapes.ts";
import type { Theme } from "../views/theme.ts";

/** How the element is shown, which only its host decides. */
export interface Conditions {
  box: Size;
  /** The height that a phone's keyboard leaves in view, while it is up for an answer. */
  aboveKeyboard: number | undefined;
  /** Whether the host has set the height, so that a figure cannot choose it. */
  hasOwnHeight: boolean;
  /** The browser's own size of text, and that of the text round the element. */
  fontSize: number;
  hostFontSize: number;
  /** Device pixels to a CSS pixel, with any scale that the host has put on the element. */
  ratio: number;
  theme: Theme;
  /** Far off the screen, nothing is drawn. */
  near: boolean;
  printing: boolean;
}

export interface FullScreen {
  isOn: boolean;
  toggle(): void;
}

export interface Host {
  root: ShadowRoot;
  /** The boxes for the screen and for paper. */
  frame: HTMLElement;
  paper: HTMLElement;
  /** Measures, for a theme setting. The same object comes back until something has changed. */
  conditions(theme: Settings["theme"], scrolls: boolean): Conditions;
  /** Asks for a figure's height, or with nothing for the app's. */
  fit(height: number | undefined): void;
  source(): Source;
  /** The languages that a reader may choose from. */
  languages: string[];
  report(report: Report): void;
  /** Resolve to whether the host allowed it. */
  copy(text: string): Promise<boolean>;
  print(sheet: unknown): boolean;
  isFramed(): boolean;
  /** Nothing, where the browser or a frame does not allow it. */
  fullScreen(): FullScreen | undefined;
  /** Told of a fault in drawing, or with nothing that all is well. It throws any fault that it cannot explain. */
  drew(fault?: unknown): void;
}

/** What the DOM shows now. */
export interface Rendered {
  context: Context;
  screen: Screen;
  layout: Layout;
  conditions: Conditions;
  /** Puts a figure back as its author set it, if it has been changed. */
  reset?: Action | undefined;
}
