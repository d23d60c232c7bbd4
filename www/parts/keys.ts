/** Offers a plain key to `handle`, and claims it if that returns true. */
export function useKey(event: KeyboardEvent, handle: (key: string) => boolean): void {
  if (!event.ctrlKey && !event.metaKey && !event.altKey && handle(event.key)) event.preventDefault();
}
