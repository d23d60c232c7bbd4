// Helpers for listeners and observers, which last until a signal aborts.

export const windowOf = (element: Element): typeof window =>
  element.ownerDocument.defaultView as typeof window;

/** Listens for each of `types` until `signal` aborts. It captures, since some of them do not bubble. */
export function listen(
  target: EventTarget,
  types: string,
  signal: AbortSignal,
  listener: (event: Event) => void,
): void {
  for (const type of types.split(" ")) target.addEventListener(type, listener, { signal, capture: true });
}

/** An element is near if it is within this share of the window's height from it. */
export const NEAR = 0.5;

/** Tells `listener` whether the element is near the window, at once and after each change. */
export function whenNearnessChanges(
  element: Element,
  signal: AbortSignal,
  listener: (isNear: boolean) => void,
): void {
  const observer = new (windowOf(element).IntersectionObserver)(
    (entries) => listener(!!entries.pop()?.isIntersecting),
    { root: element.ownerDocument, rootMargin: `${NEAR * 100}%` },
  );
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
