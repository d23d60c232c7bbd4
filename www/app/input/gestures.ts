// Turns pointer events into hovers, taps, drags and pinches. A gesture that the picture does not use scrolls the
// page.
import { distance, type Point, type Size } from "../../drawing/views/shapes.ts";

/** In pixels: a press that moves no further than this is still a tap. */
const SLOP = { mouse: 8, inexact: 16 };
/** A finger that is held this long starts to hover, and picks what it is on when it lifts. */
const HOLD_MS = 350;
/** A notch of a wheel is about 100 pixels, or 3 lines. A trackpad's pinch sends many small amounts. */
const WHEEL = { mostPixels: 40, pixelsPerLine: 30, pixelsPerZoom: 100 };

export interface Tap {
  point: Point;
  /** Made with a finger or a pen. */
  inexact: boolean;
  shift: boolean;
}

export interface Handlers {
  /** The element's size in layout units. A figure or a slide deck may show it larger or smaller. */
  size(): Size | undefined;
  /** A pointer is at this point, or has left. A finger counts while it is aiming. */
  hover(point: Point | undefined, finger: boolean): void;
  tap(tap: Tap): void;
  /** What a drag from `start` to `now` should do. If undefined, the page may scroll. */
  dragging?(start: Point, now: Point, inexact: boolean): "pan" | "hover" | "markRange" | undefined;
  /** Pans the table so that the point `from` moves to `to`, and zooms by `factor`. */
  move?(from: Point, to: Point, factor: number): void;
  /** Called while a drag marks cells, and with `done` when it ends. */
  markRange?(start: Point, now: Point, done: boolean): void;
}

interface Press {
  start: Point;
  last: Point;
  time: number;
  inexact: boolean;
  /** Set once it has moved too far for a tap. */
  drag?: "pan" | "hover" | "markRange" | "idle";
}

export function bindGestures(element: HTMLElement, handlers: Handlers): void {
  const { hover, tap, dragging, move, markRange } = handlers;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, handle, { passive: false });
  const local = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => {
    const box = element.getBoundingClientRect();
    const { width, height } = handlers.size() ?? box;
    return { x: ((clientX - box.left) * width) / box.width, y: ((clientY - box.top) * height) / box.height };
  };
  let press: Press | undefined;
  let pinch: { middle: Point; spread: number } | undefined;
  /**
   * The tap that the coming `click` event will deliver. A mouse waits for that event, since only it can tell a double
   * click.
   */
  let pending: Tap | "nothing" | undefined;
  const dragOf = ({ start, time, inexact }: Press, now: Point, at: number): Press["drag"] => {
    const kind = dragging?.(start, now, inexact);
    return kind !== "markRange" && inexact && at - time > HOLD_MS ? "hover" : kind;
  };

  on("pointerdown", (event) => {
    const start = local(event);
    pending = "nothing";
    press =
      event.isPrimary && event.button === 0
        ? { start, last: start, time: event.timeStamp, inexact: event.pointerType !== "mouse" }
        : undefined;
    if (press && event.isTrusted) element.setPointerCapture(event.pointerId);
    // A second finger makes it a pinch, which aims at nothing.
    if (move && event.pointerType === "touch") hover(press && start, !!press);
  });
  on("pointermove", (event) => {
    const point = local(event);
    if (!press && event.pointerType !== "touch") hover(point, false);
    if (!press) return;
    if (!press.drag) {
      const kind = dragOf(press, point, event.timeStamp);
      const held = kind === "hover" && event.timeStamp - press.time > HOLD_MS;
      // If a drag would do nothing here, a tap may move twice as far.
      const slop = SLOP[press.inexact ? "inexact" : "mouse"] * (kind ? 1 : 2);
      if (!held && distance(point, press.start) <= slop) return;
      press.drag = kind ?? "idle";
      hover(undefined, false);
    }
    if (press.drag === "pan") move?.(press.last, point, 1);
    if (press.drag === "hover") hover(point, true);
    if (press.drag === "markRange") markRange?.(press.start, point, false);
    press.last = point;
  });
  on("pointerup", (event) => {
    const ended = press;
    const point = local(event);
    press = undefined;
    if (!ended) return;
    if (move && event.pointerType === "touch") hover(undefined, false);
    if (ended.drag === "markRange") markRange?.(ended.start, point, true);
    else if (!ended.drag || ended.drag === "hover") {
      const made = { point: ended.drag ? point : ended.start, inexact: ended.inexact, shift: event.shiftKey };
      if (made.inexact) tap(made);
      else pending = made;
    }
  });
  on("pointercancel", () => {
    press = undefined;
    hover(undefined, false);
  });
  on("pointerleave", (event) => event.pointerType !== "touch" && hover(undefined, false));
  on("contextmenu", (event) => press?.inexact && event.preventDefault());
  on("click", (event) => {
    // Voice control and switches click without pressing.
    const made = pending ?? { point: local(event), inexact: true, shift: event.shiftKey };
    pending = undefined;
    if (made !== "nothing" && event.detail) tap(made);
  });

  // Touch events, because only they can decide, swipe by swipe, whether the page scrolls.
  const followFingers = (event: TouchEvent): void => {
    const [one, other] = [...event.targetTouches].map((touch) => local(touch));
    const before = pinch;
    pinch =
      one && other && move
        ? {
            middle: { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 },
            spread: distance(one, other) || 1,
          }
        : undefined;
    if (before && pinch) move?.(before.middle, pinch.middle, pinch.spread / before.spread);
    const drag =
      event.type === "touchmove" && press && one && (press.drag ?? dragOf(press, one, event.timeStamp));
    // At the end too, or a click would land on whatever the tap has moved under the finger.
    const ours = pinch || (drag && drag !== "idle") || event.type === "touchend";
    if (!ours || !event.cancelable) return;
    event.preventDefault();
    // No click will follow.
    pending = undefined;
  };
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) on(type, followFingers);
  if (!move) return;

  on("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const point = local(event);
    const pixels = event.deltaY * (event.deltaMode ? WHEEL.pixelsPerLine : 1);
    const amount = Math.sign(pixels) * Math.min(Math.abs(pixels), WHEEL.mostPixels);
    move(point, point, Math.exp(-amount / WHEEL.pixelsPerZoom));
  });
}

/** Keeps fingers on `element` from the host. A slide deck would take our drags for its swipes. */
export function keepTouches(element: HTMLElement): void {
  const keep = (event: Event): void => {
    if ((event as PointerEvent).pointerType !== "mouse") event.stopPropagation();
  };
  for (const type of ["pointerdown", "pointermove", "touchstart", "touchmove"])
    element.addEventListener(type, keep, { passive: true });
}
