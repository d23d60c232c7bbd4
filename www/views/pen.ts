// Every view draws with a pen, so the screen, the exported figure and the worksheet share one drawing.
import type { Rect, Shape } from "./shapes.ts";
import type { Theme } from "./theme.ts";

export interface Lettering {
  size: number;
  colour: string;
  bold?: boolean;
  align?: "start" | "middle" | "end";
}

/** Pixels that have been put on a canvas, ready to be drawn again and again. */
export interface Bitmap {
  pixels: ImageData;
  canvas: HTMLCanvasElement;
}

export interface Pen {
  readonly theme: Theme;
  fill(shapes: Shape | Shape[], colour: string, alpha?: number): void;
  stroke(shapes: Shape | Shape[], colour: string, width: number, dash?: number): void;
  /** `y` is the middle of a numeral's height. */
  text(text: string | number, x: number, y: number, lettering: Lettering): void;
  bitmap(bitmap: Bitmap, rect: Rect, smooth: boolean): void;
  /** Draws with `rect` as the page: clipped to it, and from its corner. */
  inside(rect: Rect, draw: () => void): void;
}

export const BASELINE = 0.36;
