// What the app knows of the page that it is in. The element supplies it.

import type { Size } from "../../drawing/views/shapes.ts";
import type { Theme } from "../../drawing/views/theme.ts";
import type { Source } from "../../export/share/formats.ts";
import type { PublicEvent } from "../../state/actions.ts";
import type { Settings } from "../../state/settings/schema.ts";

/** What the element has measured of its page. */
export interface Measurements {
  box: Size;
  /** The browser's own size of text. */
  fontSize: number;
  /**
   * Device pixels to a CSS pixel, including any CSS transform. Undefined far off the screen, where SVG is drawn to
   * save memory.
   */
  ratio: number | undefined;
  theme: Theme;
}

export interface Host {
  root: ShadowRoot;
  /** The box that the screen goes in. */
  frame: HTMLElement;
  /** Styles the element as the app, and measures it. `scrolls` leaves room for a scroll bar. */
  measure(theme: Settings["theme"], scrolls: boolean): Measurements;
  /** Styles the element as a figure, and returns its colours. */
  figureTheme(theme: Settings["theme"]): Theme;
  /** Where this copy of the program came from, for the links and files that Share gives. */
  shareSource(): Source;
  /** The languages that a reader may choose from. */
  languageMenu: string[];
  /** True if the page holds nothing but the element. */
  isWholePage?: boolean;
  report(report: PublicEvent): void;
  /** Returns whether the browser allowed it. */
  print(content: unknown): boolean;
  onDrawn(): void;
  /** Drawing has failed. This shows a message, and throws the fault again unless it is a lack of memory. */
  onFault(fault: unknown): void;
}
