export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Rect = Point & Size;

/** A rectangle, or relative SVG path steps from a point. */
export type Shape = Rect | (Point & { steps: string });

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** Two decimals are finer than any pixel, and keep paths short. */
export const short = (length: number): number => Math.round(length * 100) / 100;

export function stepsOf(shape: Shape): string {
  if ("steps" in shape) return shape.steps;
  return `h${short(shape.width)}v${short(shape.height)}h${-short(shape.width)}z`;
}

export function segment(x: number, y: number, toX: number, toY: number): Shape {
  return { x, y, steps: `l${short(toX - x)} ${short(toY - y)}` };
}

export function box(x: number, y: number, width: number, height: number, radius = 0): Shape {
  if (!radius) return { x, y, width, height };
  const [across, down, r] = [short(width - 2 * radius), short(height - 2 * radius), short(radius)];
  const turn = `a${r} ${r} 0 0 1 `;
  const steps = `h${across}${turn}${r} ${r}v${down}${turn}${-r} ${r}h${-across}${turn}${-r} ${-r}v${-down}${turn}${r} ${-r}z`;
  return { x: x + radius, y, steps };
}

/** A square round a centre. A `roundness` of 0.5 makes it a circle. */
export function square({ x, y }: Point, side: number, roundness = 0): Shape {
  return box(x - side / 2, y - side / 2, side, side, side * roundness);
}

/** Its points are cut off `blunt` pixels to each side, which makes more room inside. */
export function diamond({ x, y }: Point, width: number, blunt: number): Shape {
  const [tip, slope] = [short(2 * blunt), short(width / 2 - blunt)];
  const steps = `h${tip}l${slope} ${slope}v${tip}l${-slope} ${slope}h${-tip}l${-slope} ${-slope}v${-tip}z`;
  return { x: x - blunt, y: y - width / 2, steps };
}

export function cross({ x, y }: Point, reach: number): Shape[] {
  return [reach, -reach].map((rise) => segment(x - reach, y - rise, x + reach, y + rise));
}
