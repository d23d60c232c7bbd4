/** An element's one source of time. It queues at most one frame and one alarm, and neither while idle. */
export class Clock {
  private frame = 0;
  private alarm = 0;
  private start = 0;
  private duration = 0;

  constructor(private readonly onFrame: () => void) {}

  /** From 0 to 1 through the current animation, and 1 when there is none. */
  get progress(): number {
    return this.duration ? Math.min(1, (performance.now() - this.start) / this.duration) : 1;
  }

  get hasAlarm(): boolean {
    return this.alarm !== 0;
  }

  clearAlarm(): void {
    clearTimeout(this.alarm);
    this.alarm = 0;
  }

  /** Starts an animation, or with 0 ends the current one. Either way the alarm is cleared. */
  animate(duration: number): void {
    this.clearAlarm();
    this.duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : duration;
    this.start = performance.now();
  }

  /** Calls `ring` this long after the animation ends. */
  after(delay: number, ring: () => void): void {
    this.clearAlarm();
    this.alarm = window.setTimeout(ring, this.duration * (1 - this.progress) + delay);
  }

  requestFrame(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      // Asked first, so that the last frame is always drawn at 1.
      if (this.progress < 1) this.requestFrame();
      this.onFrame();
    });
  }

  stop(): void {
    this.animate(0);
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }
}
