// What the app knows of the page that it is in. The element supplies it.

import type { Size } from "../../drawing/views/shapes.ts";
import type { Theme } from "../../drawing/views/theme.ts";
import type { Source } from "../../export/share/formats.ts";
import type { Report } from "../../state/actions.ts";
import type { Settings } from "../../state/settings/schema.ts";

/** How the whole app is shown, which only its host decides. */
export interface Conditions {
  box: Size;
  /** The browser's own size of text. */
  fontSize: number;
  /** Device pixels to a CSS pixel, with any scale of the host's. Far off the screen there is none, and SVG is drawn. */
  ratio: number | undefined;
  theme: Theme;
}

export interface Host {
  root: ShadowRoot;
  /** The box that the screen goes in. */
  frame: HTMLElement;
  /** Readies the element for the app, and measures it. `scrolls` leaves room for a scroll bar. */
  measure(theme: Settings["theme"], scrolls: boolean): Conditions;
  /** Readies the element for a figure, which needs no measuring. */
  figureTheme(theme: Settings["theme"]): Theme;
  source(): Source;
  /** The languages that a reader may choose from. */
  languages: string[];
  /** True if the page holds nothing but the element. */
  isWholePage?: boolean;
  report(report: Report): void;
  /** Returns whether the browser allowed it. */
  print(content: unknown): boolean;
  /** Told of a fault in drawing, or with nothing that all is well. It throws any fault that it cannot explain. */
  drew(fault?: unknown): void;
}
