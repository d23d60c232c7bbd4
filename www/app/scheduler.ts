// Many changes in one task make one commit.

/** How much has to be done again: the DOM alone, or first the screen that it shows. */
export type Stale = "shell" | "screen";

export class Scheduler {
  private stale: Stale | undefined;

  constructor(private readonly update: (stale: Stale) => void) {}

  /** Notes a change. It is committed before the browser's next event or frame. */
  invalidate(what: Stale): void {
    if (!this.stale) queueMicrotask(() => this.commit());
    if (this.stale !== "screen") this.stale = what;
  }

  /** Does now whatever is waiting. */
  commit(): void {
    const { stale } = this;
    // First, so that a change which the update itself makes is not lost.
    this.stale = undefined;
    if (stale) this.update(stale);
  }
}
