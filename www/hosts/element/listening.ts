// Helpers for event listeners.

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
