/** What Safari calls every key that an input method has taken, even the one that ends the composition. */
const COMPOSING_KEY_CODE = 229;

/** Offers a plain key to `handle`, and claims it if that returns true. */
export function useKey(event: KeyboardEvent, handle: (key: string) => boolean): void {
  const composing = event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
  if (!composing && !event.ctrlKey && !event.metaKey && !event.altKey && handle(event.key))
    event.preventDefault();
}
