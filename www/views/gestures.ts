// Pointing, clicking, panning and zooming. A plain wheel or a swipe is left to scroll the page.
import { local } from "./measure.ts";
import type { Point } from "./shapes.ts";

/** A press that moves further than this is a drag, not a click. */
const DRAG_PIXELS = 6;

interface Handlers {
  /** A mouse or pen is at this point, or has left. */
  hover(point: Point | undefined): void;
  click(point: Point, touch: boolean): void;
  /** Carries the place under `from` to `to`, zoomed by `factor`. */
  move?(from: Point, to: Point, factor: number): void;
}

export function bindGestures(
  element: HTMLElement,
  { hover, click, move }: Handlers,
  signal: AbortSignal,
): void {
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, handle, { signal, passive: false });
  let press: { start: Point; last: Point; touch: boolean; dragged: boolean } | undefined;
  let pinch: { middle: Point; spread: number } | undefined;

  on("pointerdown", (event) => {
    const start = local(element, event);
    press = { start, last: start, touch: event.pointerType === "touch", dragged: !event.isPrimary };
    if (event.button === 0 && move) element.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    const point = local(element, event);
    if (press && event.buttons === 1 && element.hasPointerCapture(event.pointerId) && !pinch) {
      press.dragged ||= Math.hypot(point.x - press.start.x, point.y - press.start.y) > DRAG_PIXELS;
      if (!press.dragged || !event.isPrimary) return;
      move?.(press.last, point, 1);
      press.last = point;
    } else if (event.pointerType !== "touch") hover(point);
  });
  on("pointerleave", (event) => event.pointerType !== "touch" && hover(undefined));
  // The press has the exact point. A click's is rounded, and on a phone may be moved.
  on("click", (event) => {
    if (!press?.dragged) click(press?.start ?? local(element, event), press?.touch ?? false);
    press = undefined;
  });
  if (!move) return;

  on("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const point = local(element, event);
    // A notch of a wheel is about 100, or 3 lines. A trackpad's pinch sends many small amounts.
    const amount = Math.max(-40, Math.min(40, event.deltaY * (event.deltaMode ? 30 : 1)));
    move(point, point, Math.exp(-amount / 100));
  });
  // Touch events, because only they can stop the page from scrolling under two fingers but not one.
  const followFingers = (event: TouchEvent): void => {
    const [one, other] = [...event.targetTouches].map((touch) => local(element, touch));
    const before = pinch;
    if (!one || !other) {
      if (pinch) press = undefined;
      pinch = undefined;
      return;
    }
    if (event.cancelable) event.preventDefault();
    const middle = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
    pinch = { middle, spread: Math.hypot(one.x - other.x, one.y - other.y) || 1 };
    if (before) move(before.middle, middle, pinch.spread / before.spread);
  };
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) on(type, followFingers);
}
