// The drawing interface. A canvas and SVG both implement it, so the screen, exports and worksheets share their
// drawing code.
import type { Rect, Shape } from "./shapes.ts";
import type { Theme } from "./theme.ts";

export interface TextStyle {
  size: number;
  colour: string;
  bold?: boolean | undefined;
  italic?: boolean;
  align?: "start" | "middle" | "end";
  /** Wider text is narrowed to this, whatever the font or the language. */
  room?: number;
}

export interface Pen {
  readonly theme: Theme;
  fill(shapes: Shape | Shape[], colour: string, alpha?: number): void;
  stroke(shapes: Shape | Shape[], colour: string, width: number, dash?: number): void;
  /** `y` is the middle of a numeral's height. */
  text(text: string | number, x: number, y: number, textStyle: TextStyle): void;
  bitmap(pixels: ImageData, area: Rect, smooth: boolean): void;
  /** Runs `draw` clipped to `area`, with the origin at its top left corner. */
  inside(area: Rect, draw: () => void): void;
}

/** From a numeral's middle down to its foot, in font sizes. */
export const BASELINE = 0.36;
/** A dashed line's gaps, as a share of its dashes. */
export const DASH_GAP = 0.7;
export const BOLD = 600;

export const fontOf = (theme: Theme, { size, bold, italic }: TextStyle): string =>
  `${italic ? "italic " : ""}${bold ? BOLD : 400} ${size}px ${theme.font}`;

/** The room that a numeral needs, in multiples of its font size: in a coloured chip, and with nothing round it. */
export const CHIP_HEIGHT = 1.15;
export const NUMERAL_LINE_HEIGHT = 1.1;
export const chipWidth = (digits: number): number => 0.62 * digits + 0.31;
export const numeralWidth = (digits: number): number => 0.6 * digits + 0.12;

/** One digit is given the room of two, so that numerals do not change size at 10. */
export const digitsOf = (largest: number): number => Math.max(2, `${largest}`.length);
