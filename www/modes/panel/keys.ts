// A helper for keyboard handlers.

/** The `keyCode` that Safari reports during IME composition, even for the Enter that ends it. */
const COMPOSING_KEY_CODE = 229;

/**
 * Calls `handle` for a key that has no Ctrl, Alt or Meta, and is not part of composed text. If that returns true, the
 * browser's own action is prevented.
 */
export function claimKey(event: KeyboardEvent, handle: (key: string) => boolean): void {
  const composing = event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
  if (!composing && !event.ctrlKey && !event.metaKey && !event.altKey && handle(event.key))
    event.preventDefault();
}
