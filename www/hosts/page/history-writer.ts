// Limits how often the history is written, since browsers refuse frequent writes.

/** Older WebKit throws after 100 writes in 30 seconds. A burst, and then one for each pause, stays under that. */
const BURST = 30;
const PAUSE_MS = 450;
/** A refused write is tried again this often, after ever longer pauses. A sandboxed frame refuses for ever. */
const RETRIES = 6;
/** A page that is still here this long after it began to leave is staying. */
const LEAVING_MS = 20_000;

/**
 * Returns a way to ask for `write`: at once if that is `urgent` and allowed, and otherwise after the frame.
 * `write` says whether the browser took it, or nothing if it had nothing to write.
 */
export function throttledWriter(write: () => boolean | undefined): (urgent: boolean) => void {
  /** The time at which a full burst is allowed again. */
  let restedAt = 0;
  let refusals = 0;
  let notBefore = 0;
  let timer: number | undefined;

  const wait = (): number => Math.max(restedAt - (BURST - 2) * PAUSE_MS, notBefore) - performance.now();
  const attempt = (): void => {
    const isTaken = write();
    if (isTaken === undefined) return;
    restedAt = Math.max(restedAt, performance.now()) + PAUSE_MS;
    refusals = isTaken ? 0 : refusals + 1;
    if (isTaken || refusals > RETRIES) return;
    notBefore = performance.now() + PAUSE_MS * 2 ** (refusals - 1);
    ask(false);
  };
  const ring = (): void => {
    timer = wait() > 0 ? window.setTimeout(ring, wait()) : undefined;
    if (timer === undefined) attempt();
  };
  const ask = (urgent: boolean): void => {
    if (urgent && wait() <= 0) attempt();
    // After the frame, which changing the address would delay.
    else timer ??= requestAnimationFrame(() => setTimeout(ring));
  };

  window.addEventListener("beforeunload", () => {
    if (notBefore <= performance.now()) attempt();
    // A write while a reload is on its way makes Chromium drop the entry's state.
    notBefore = performance.now() + LEAVING_MS;
  });
  // iOS sends this alone.
  window.addEventListener("pagehide", () => notBefore <= performance.now() && attempt());
  window.addEventListener("pageshow", () => {
    notBefore = 0;
  });
  return ask;
}
