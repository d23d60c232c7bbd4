// When the canvases are painted, for as long as the element is in one page.
import { bindPointers } from "../input/pointers.ts";
import type { Scope } from "../input/scope.ts";
import type { Geometry } from "../views/camera.ts";
import type { Clock } from "./clock.ts";
import type { Host, Rendered } from "./host.ts";
import type { Picture } from "./stage.ts";
import { Stage } from "./stage.ts";

const HOVER_PAINT_MS = 100;

export class Painter {
  /** Made after the first rendering, which makes the canvases. */
  private stage: Stage | undefined;
  /** Whether the camera travels to where it is next drawn. */
  private glides = false;
  private paintedAt = 0;

  constructor(
    readonly clock: Clock,
    private readonly host: Host,
    private readonly scope: Scope,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => {
      clock.stop();
      this.release();
    });
  }

  /** The state has changed. `ended` is called when a new animation has run its course. */
  start(motionMs: number | undefined, ended: () => void): void {
    const { clock } = this;
    this.glides = true;
    if (motionMs === undefined) return;
    clock.animate(motionMs);
    clock.alarm("moved", clock.remainingMs, clock.progress < 1 ? ended : undefined);
  }

  /** The DOM has been rendered. In a box that `isNew`, the camera does not travel. */
  requestPaint(isNew: boolean): void {
    if (isNew) this.glides = false;
    if (!this.stage) {
      this.stage = new Stage(this.host.frame);
      bindPointers(this.scope, this.stage.surfaces, this.signal);
    }
    this.clock.requestFrame();
  }

  release(): void {
    this.stage?.release();
  }

  preview(geometry: Geometry): void {
    this.stage?.preview(geometry);
  }

  /** The outlines keep up with a mouse that sweeps the table. The chocolate costs more, and goes at a reader's pace. */
  followHover(rendered: Rendered): void {
    const { clock } = this;
    const wait = this.scope.pointer().cell ? this.paintedAt + HOVER_PAINT_MS - performance.now() : 0;
    if (wait <= 0) clock.requestFrame();
    else this.stage?.outline(this.pictureOf(rendered));
    clock.alarm("hover", wait, wait > 0 ? () => clock.requestFrame() : undefined);
  }

  paint(rendered: Rendered): void {
    try {
      if (!rendered.conditions.near || rendered.screen.sheet) this.release();
      else this.stage?.paint(this.pictureOf(rendered), this.glides && this.clock.mayMove);
      this.glides = false;
      this.paintedAt = performance.now();
      this.host.drew();
    } catch (fault) {
      this.release();
      this.host.drew(fault);
    }
  }

  private pictureOf({ context: { t }, screen: { scene }, layout, conditions }: Rendered): Picture {
    return { ...conditions, t, scene, layout, progress: this.clock.progress, pointer: this.scope.pointer() };
  }
}
