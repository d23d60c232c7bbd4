// Every view draws with a pen, so the screen, the exported figure and the worksheet share one drawing.
import type { Theme } from "./theme.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Rect = Point & Size;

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

/** Paths are SVG path data. */
export interface Pen {
  readonly theme: Theme;
  fill(path: string, colour: string, alpha?: number): void;
  stroke(path: string, colour: string, width: number, dash?: number): void;
  /** `y` is the middle of a numeral's height. */
  text(text: string | number, x: number, y: number, lettering: Lettering): void;
  bitmap(bitmap: Bitmap, rect: Rect, smooth: boolean): void;
  /** Draws with `rect` as the page: clipped to it, and from its corner. */
  inside(rect: Rect, draw: () => void): void;
}

export const BASELINE = 0.36;

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** Two decimals are finer than any pixel, and keep paths short. */
export const short = (length: number): number => Math.round(length * 100) / 100;

export function segment(x: number, y: number, toX: number, toY: number): string {
  return `M${short(x)} ${short(y)}L${short(toX)} ${short(toY)}`;
}

export function box(x: number, y: number, width: number, height: number, radius = 0): string {
  const [across, down, r] = [short(width - 2 * radius), short(height - 2 * radius), short(radius)];
  const start = `M${short(x + radius)} ${short(y)}`;
  if (!r) return `${start}h${across}v${down}h${-across}z`;
  const turn = `a${r} ${r} 0 0 1 `;
  return `${start}h${across}${turn}${r} ${r}v${down}${turn}${-r} ${r}h${-across}${turn}${-r} ${-r}v${-down}${turn}${r} ${-r}z`;
}

/** A square round `centre`. A `roundness` of 0.5 makes it a circle. */
export function square({ x, y }: Point, side: number, roundness = 0): string {
  return box(x - side / 2, y - side / 2, side, side, side * roundness);
}

/** Its points are cut off `blunt` pixels to each side, which makes more room inside. */
export function diamond({ x, y }: Point, width: number, blunt: number): string {
  const [tip, slope] = [short(2 * blunt), short(width / 2 - blunt)];
  const start = `M${short(x - blunt)} ${short(y - width / 2)}`;
  return `${start}h${tip}l${slope} ${slope}v${tip}l${-slope} ${slope}h${-tip}l${-slope} ${-slope}v${-tip}z`;
}
