// Noticing that the element has been scaled, or moved to another screen. No one event tells of that.
import { listen, windowOf } from "./listening.ts";

/** Shares of the element, in a box that it used to fill, at which to look again. */
const GROWTH = [0.1, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99, 1];

/** Calls `moved` once `element` no longer fills the part of the window that it fills now. */
function observePlace(element: HTMLElement, moved: () => void): IntersectionObserver {
  const page = element.ownerDocument;
  const box = element.getBoundingClientRect();
  const { clientWidth, clientHeight } = page.documentElement;
  const margins = [-box.top, box.right - clientWidth, box.bottom - clientHeight, -box.left];
  // A pixel inside the element, so that shrinking changes its share as well as growing.
  const rootMargin = margins.map((margin) => `${Math.floor(margin) - 1}px`).join(" ");
  const compare = (entries: IntersectionObserverEntry[]): void => {
    const now = entries.pop()?.boundingClientRect as DOMRect;
    if (now.width !== box.width || now.top !== box.top || now.left !== box.left) moved();
  };
  const observer = new (windowOf(element).IntersectionObserver)(compare, {
    root: page,
    rootMargin,
    threshold: GROWTH,
  });
  observer.observe(element);
  return observer;
}

/**
 * Calls `check` whenever the scale may have changed, and again for as long as that says that it has.
 * Returns a switch for the closer watch, which is of use only near the screen.
 */
export function watchScale(
  element: HTMLElement,
  signal: AbortSignal,
  check: () => boolean,
): (isNear: boolean) => void {
  const window = windowOf(element);
  let nextLook = 0;
  let observer: IntersectionObserver | undefined;

  const look = (): void => {
    if (!check()) return;
    // Two frames on, as the host may move it late in the next.
    window.cancelAnimationFrame(nextLook);
    nextLook = window.requestAnimationFrame(() => {
      nextLook = window.requestAnimationFrame(look);
    });
  };
  const watchClosely = (isNear: boolean): void => {
    look();
    observer?.disconnect();
    if (isNear) observer = observePlace(element, () => watchClosely(true));
  };
  // A query tells only of leaving its own ratio, so each screen needs a new one.
  const watchScreen = (): void => {
    look();
    const query = window.matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
    query.addEventListener("change", watchScreen, { signal, once: true });
  };

  watchScreen();
  listen(window, "resize", signal, look);
  listen(element.ownerDocument, "transitionend animationend", signal, look);
  listen(element, "pointerenter", signal, (event) => event.target === element && look());
  signal.addEventListener("abort", () => {
    observer?.disconnect();
    window.cancelAnimationFrame(nextLook);
  });
  return watchClosely;
}
