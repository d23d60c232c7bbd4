// Sizes and points in an element's own pixels, whatever scale a host such as a slide deck has put on it.
import type { Point, Size } from "./shapes.ts";

/** Phones refuse larger canvases. */
const MOST_PIXELS = 2 ** 24;

/** A box's size in CSS pixels, and how many device pixels each has. */
export type Surface = Size & { ratio: number };

export function hostScale(element: HTMLElement): number {
  const shown = element.getBoundingClientRect().width;
  // offsetWidth is rounded, which is no scale.
  return Math.abs(shown - element.offsetWidth) < 1 ? 1 : shown / element.offsetWidth;
}

export function measure(element: HTMLElement): Surface {
  const { clientWidth: width, clientHeight: height } = element;
  const ratio = Math.min(devicePixelRatio * hostScale(element), Math.sqrt(MOST_PIXELS / (width * height)));
  return { width, height, ratio: ratio || 1 };
}

export function local(
  element: HTMLElement,
  { clientX, clientY }: { clientX: number; clientY: number },
): Point {
  const { left, top } = element.getBoundingClientRect();
  const scale = hostScale(element);
  return { x: (clientX - left) / scale, y: (clientY - top) / scale };
}
