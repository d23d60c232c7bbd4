// Limits how often the history is written, since browsers refuse frequent writes.

/** Older WebKit throws after 100 writes in 30 seconds. A burst, and then one write for each pause, stays under that. */
const BURST = 28;
const PAUSE_MS = 450;
/** A refused write is tried again this often, after ever longer pauses. A sandboxed frame refuses for ever. */
const RETRIES = 6;
/** A page that is still here this long after it began to unload is staying. */
const UNLOADING_MS = 20_000;

export class HistoryThrottle {
  /** The time at which a full burst is allowed again. */
  private restedAt = 0;
  /** No write may happen before this time, because of a refusal or an unload. */
  private blockedUntil = 0;
  private refusals = 0;
  private isScheduled = false;

  /** `write` returns whether the browser took it, or undefined if there was nothing to write. */
  constructor(private readonly write: () => boolean | undefined) {
    window.addEventListener("beforeunload", () => {
      this.writeNow();
      // A write while a reload is on its way makes Chromium drop the entry's state.
      this.blockedUntil = performance.now() + UNLOADING_MS;
    });
    // iOS sends this without `beforeunload`.
    window.addEventListener("pagehide", () => this.writeNow());
    window.addEventListener("pageshow", () => {
      this.blockedUntil = 0;
    });
  }

  /** For a move, which Back would skip if it waited. This ignores the limit, and waits only after a refusal. */
  writeNow(): void {
    if (this.blockedUntil <= performance.now()) this.attempt();
    else this.schedule();
  }

  /** Writes within the limit: at once if it `isUrgent`, and otherwise after the next frame. */
  writeSoon(isUrgent: boolean): void {
    if (isUrgent && this.waitMs <= 0) this.attempt();
    else this.schedule();
  }

  private get waitMs(): number {
    return Math.max(this.restedAt - BURST * PAUSE_MS, this.blockedUntil) - performance.now();
  }

  private schedule(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    const whenAllowed = (): void => {
      this.isScheduled = this.waitMs > 0;
      if (this.isScheduled) setTimeout(whenAllowed, this.waitMs);
      else this.attempt();
    };
    // After the frame, which changing the address would delay.
    requestAnimationFrame(() => setTimeout(whenAllowed));
  }

  private attempt(): void {
    const isTaken = this.write();
    if (isTaken === undefined) return;
    const now = performance.now();
    // Moves beyond the limit run up no debt, or the address would lag long after a run of quick clicks.
    this.restedAt = Math.min(Math.max(this.restedAt, now), now + BURST * PAUSE_MS) + PAUSE_MS;
    this.refusals = isTaken ? 0 : this.refusals + 1;
    if (isTaken || this.refusals > RETRIES) return;
    this.blockedUntil = now + PAUSE_MS * 2 ** (this.refusals - 1);
    this.schedule();
  }
}
