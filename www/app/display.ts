// The one loop: something has changed, so ask for a frame, and in it draw what is different.

import { render } from "lit-html";
import type { Pointer } from "../drawing/views/motion.ts";
import type { Scene } from "../drawing/views/scene.ts";
import { type Bar, sameChocolate } from "../engine/records.ts";
import { hasCell } from "../engine/table.ts";
import { screenOf } from "../modes/index.ts";
import type { Context, Screen } from "../modes/mode.ts";
import type { Send } from "../state/actions.ts";
import { arrange, type Shown } from "./arrange.ts";
import type { Scope } from "./input/context.ts";
import { Lens } from "./input/pan-zoom.ts";
import { bindPointers } from "./input/pointers.ts";
import { Painter } from "./paint/painter.ts";
import { keepingPlace } from "./shell/focus.ts";
import type { Host } from "./shell/host.ts";

/** The pointer, without whatever `scene` no longer has. */
function within({ table, choices }: Scene, pointer: Pointer): Pointer {
  const known = (bar: Bar | undefined): Bar | undefined => (bar && hasCell(table, bar) ? bar : undefined);
  const choice = choices.find((other) => sameChocolate(other, pointer.choice));
  return { ...pointer, choice, cell: known(pointer.cell), cursor: known(pointer.cursor) };
}

export class Display {
  /** What the DOM has now. */
  shown: Shown | undefined;
  readonly scope: Scope;
  private pointer: Pointer = {};
  private painter: Painter | undefined;
  private plot: HTMLElement | undefined;
  /** Only while the element is in a page. */
  private window: Window | undefined;
  private reducedMotion: MediaQueryList | undefined;
  private isStale = true;
  /** Rendering can remove a focused box, whose `change` then sends an action. That waits for the next frame. */
  private isRendering = false;
  private frame = 0;
  private motion = { start: 0, ms: 0 };
  private autoTimer: number | undefined;

  constructor(
    private readonly host: Host,
    private readonly context: (moving: boolean) => Context,
    send: Send,
  ) {
    this.scope = {
      screen: () => (this.shown as Shown).screen,
      layout: () => (this.shown as Shown).layout,
      pointer: () => this.pointer,
      point: (pointer) => this.point(pointer),
      send,
      lens: new Lens(
        () => this.shown?.layout.view,
        (zoom) => send({ type: "zoom", zoom }),
        () => this.askForFrame(),
      ),
    };
  }

  connect(window: Window, signal: AbortSignal): void {
    this.window = window;
    this.reducedMotion = window.matchMedia("(prefers-reduced-motion: reduce)");
    this.isStale = true;
    // At once and not in a frame, since a hidden page gets no frames and `ready` must still settle.
    queueMicrotask(() => this.draw());
    signal.addEventListener("abort", () => {
      window.cancelAnimationFrame(this.frame);
      window.clearTimeout(this.autoTimer);
      this.frame = 0;
      this.window = undefined;
    });
  }

  /** The state or the surroundings have changed. With `motionMs` a new animation starts, and 0 ends the last. */
  redraw(motionMs?: number): void {
    if (motionMs !== undefined)
      this.motion = { start: performance.now(), ms: motionMs && this.mayMove ? motionMs : 0 };
    this.isStale = true;
    this.askForFrame();
  }

  private askForFrame(): void {
    this.frame ||=
      this.window?.requestAnimationFrame(() => {
        this.frame = 0;
        if (this.progress < 1) this.askForFrame();
        this.draw();
      }) ?? 0;
  }

  /** Brings the DOM and then the pictures up to date. */
  draw(): void {
    this.update();
    const { shown, painter, pointer, progress } = this;
    if (!shown || !painter || !this.window) return;
    const { context, screen, layout, theme, ratio } = shown;
    const picture = { scene: screen.scene, t: context.t, layout, theme, ratio, pointer, progress };
    this.guarded(() => {
      painter.paint(picture, this.scope.lens.sliding, this.mayMove);
      this.host.drew();
    });
  }

  /** Brings the DOM up to date. */
  update(): void {
    const { host, scope, shown: before } = this;
    const moving = this.progress < 1;
    if (!this.window || this.isRendering || !(this.isStale || moving !== before?.context.moving)) return;
    this.isStale = false;
    this.guarded(() => {
      const context = this.context(moving);
      const screen = screenOf(context);
      this.pointer = within(screen.scene, this.pointer);
      this.shown = arrange(host, scope, context, screen, before);
      this.renderShell(this.shown, screen.topic !== before?.screen.topic);
      this.setAutoTimer(screen, before?.screen);
    });
  }

  private renderShell({ shell }: Shown, isNewTopic: boolean): void {
    const { root, frame } = this.host;
    this.isRendering = true;
    this.guarded(() => keepingPlace(root, isNewTopic, () => render(shell(), frame)));
    this.isRendering = false;
    // A figure and the app have different elements.
    const part = (name: string): HTMLElement => frame.querySelector(`.${name}`) as HTMLElement;
    if (this.plot?.isConnected) return;
    this.plot = part("plot");
    this.painter = new Painter(part);
    bindPointers(this.scope, part);
  }

  /** From 0 to 1 through the animation, and 1 when there is none. */
  private get progress(): number {
    const { start, ms } = this.motion;
    return ms ? Math.min(1, (performance.now() - start) / ms) : 1;
  }

  private get mayMove(): boolean {
    return !this.reducedMotion?.matches;
  }

  private point(pointer: Pointer): void {
    const { pointer: before, shown } = this;
    if (!shown || JSON.stringify(before) === JSON.stringify(pointer)) return;
    this.pointer = pointer;
    // A mouse over the picture changes only the picture, unless it is choosing a groove.
    const isChoosing = shown.screen.knife || this.host.root.activeElement?.matches(".bar-box");
    if (isChoosing || pointer.cursor !== before.cursor) this.renderShell(shown, false);
    this.askForFrame();
  }

  private setAutoTimer({ auto, topic }: Screen, before: Screen | undefined): void {
    if (!auto === !before?.auto && topic === before?.topic) return;
    this.window?.clearTimeout(this.autoTimer);
    const remainingMs = this.motion.ms * (1 - this.progress);
    this.autoTimer =
      auto && this.window?.setTimeout(() => this.scope.send(auto.action), remainingMs + auto.waitMs);
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (fault) {
      this.host.drew(fault);
    }
  }
}
