// Points, rectangles and outlines, in CSS pixels.
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Rect = Point & Size;

/** A rectangle, or a relative SVG path from a point. */
export type Shape = Rect | (Point & { path: string });

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));
export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

export const rect = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });
export const middle = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });
export const around = ({ x, y }: Point, width: number, height = width): Rect =>
  rect(x - width / 2, y - height / 2, width, height);
export const grown = (area: Rect, by: number): Rect =>
  around(middle(area), area.width + 2 * by, area.height + 2 * by);
export const atLeast = (area: Rect, side: number): Rect =>
  around(middle(area), Math.max(area.width, side), Math.max(area.height, side));
export const shifted = (area: Rect, by: Point): Rect => ({ ...area, x: area.x + by.x, y: area.y + by.y });

/** From the top left of `first` to the bottom right of `last`. */
export const enclosing = (first: Rect, last: Rect): Rect =>
  rect(first.x, first.y, last.x + last.width - first.x, last.y + last.height - first.y);

export const bottomOf = ({ y, height }: Rect): number => y + height;
export const fitsIn = (inner: Size, outer: Size): boolean =>
  inner.width <= outer.width && inner.height <= outer.height;

export const contains = (area: Rect, { x, y }: Point): boolean =>
  x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;

/** Two decimals are finer than any pixel, and keep paths short. */
export const toHundredths = (length: number): number => Math.round(length * 100) / 100;

export function pathOf(shape: Shape): string {
  if ("path" in shape) return shape.path;
  return `h${toHundredths(shape.width)}v${toHundredths(shape.height)}h${-toHundredths(shape.width)}z`;
}

export const segment = (from: Point, to: Point): Shape => ({
  x: from.x,
  y: from.y,
  path: `l${toHundredths(to.x - from.x)} ${toHundredths(to.y - from.y)}`,
});

/** `roundness` is the corners' radius as a share of the shorter side, so 0.5 makes a pill. */
export function rounded({ x, y, width, height }: Rect, roundness: number): Shape {
  const radius = toHundredths(Math.min(width, height) * roundness);
  const across = toHundredths(width - 2 * radius);
  const down = toHundredths(height - 2 * radius);
  const turn = (right: number, lower: number): string =>
    `a${radius} ${radius} 0 0 1 ${right * radius} ${lower * radius}`;
  const path = `h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}z`;
  return { x: x + radius, y, path };
}

export const cross = ({ x, y }: Point, reach: number): Shape[] =>
  [reach, -reach].map((rise) => segment({ x: x - reach, y: y - rise }, { x: x + reach, y: y + rise }));
