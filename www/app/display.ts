// Keeps the DOM and the pictures up to date with the state. A change asks for one animation frame, which draws it.

import { render } from "lit-html";
import type { View } from "../drawing/layout/types.ts";
import type { Pointer } from "../drawing/views/motion.ts";
import type { Scene } from "../drawing/views/scene.ts";
import { type Bar, sameChocolate } from "../engine/records.ts";
import { hasCell } from "../engine/table.ts";
import { screenOf } from "../modes/index.ts";
import { type Context, isFigureScreen, type Screen } from "../modes/mode.ts";
import type { Send } from "../state/actions.ts";
import { type Arranged, arrange } from "./arrange.ts";
import type { InputContext } from "./input/context.ts";
import { PanZoom } from "./input/pan-zoom.ts";
import { bindPointers } from "./input/pointers.ts";
import type { PaintInput } from "./paint/overlays.ts";
import { Painter } from "./paint/painter.ts";
import { captionFitter } from "./shell/fit-caption.ts";
import { keepingFocus } from "./shell/focus.ts";
import type { Host } from "./shell/host.ts";

/** While the mouse sweeps the table, the outlines follow every move. The chocolate is redrawn only this often. */
const SWEEP_MS = 100;

/** The pointer, without any cell or cut that the new scene lacks. */
function validPointer({ table, choices }: Scene, pointer: Pointer): Pointer {
  const ifInTable = (bar: Bar | undefined): Bar | undefined => (bar && hasCell(table, bar) ? bar : undefined);
  const choice = pointer.choice && choices.find((other) => sameChocolate(other, pointer.choice));
  return { ...pointer, choice, cell: ifInTable(pointer.cell), cursor: ifInTable(pointer.cursor) };
}

export class Display {
  /** What the DOM shows now. */
  rendered: Arranged | undefined;
  readonly input: InputContext;
  private pointer: Pointer = {};
  private painter: Painter | undefined;
  /** The table's element. It is replaced when a figure becomes the app, or the app a figure. */
  private plot: HTMLElement | undefined;
  /** Set only while the element is in a page. */
  private window: Window | undefined;
  private reducedMotion: MediaQueryList | undefined;
  /** True if the state has changed since the last render. */
  private isStale = true;
  /** Rendering can remove a focused field, whose `change` event then asks for another render. That one must wait. */
  private isRendering = false;
  private frameRequest = 0;
  private animation = { startedAt: 0, lengthMs: 0 };
  private autoTimer: number | undefined;
  private sweepTimer: number | undefined;
  private readonly fitCaption = captionFitter();

  /** `context` gives the present state. It is told whether an animation is running. */
  constructor(
    private readonly host: Host,
    private readonly context: (moving: boolean) => Context,
    send: Send,
  ) {
    this.input = {
      screen: () => (this.rendered as Arranged).screen,
      layout: () => (this.rendered as Arranged).layout,
      pointer: () => this.pointer,
      point: (pointer) => this.point(pointer),
      canPageScroll: () => {
        const isAlone = host.isWholePage && this.window === this.window?.top;
        return !isAlone || host.frame.scrollHeight > host.frame.clientHeight;
      },
      send,
      panZoom: new PanZoom(
        () => this.rendered?.layout.view,
        (zoom) => send({ type: "zoom", zoom }),
        (dragged) => this.painter?.drag(dragged),
      ),
    };
  }

  /** Runs in `window` until `signal` aborts. */
  connect(window: Window, signal: AbortSignal): void {
    this.window = window;
    this.reducedMotion = window.matchMedia("(prefers-reduced-motion: reduce)");
    this.isStale = true;
    // Not in a frame, since a hidden page gets no frames and `ready` must still resolve.
    queueMicrotask(() => this.draw());
    signal.addEventListener("abort", () => {
      window.cancelAnimationFrame(this.frameRequest);
      window.clearTimeout(this.autoTimer);
      this.frameRequest = 0;
      this.window = undefined;
    });
  }

  /** Draws again in the next frame. `motionMs` starts an animation of that length, and 0 ends the present one. */
  redraw(motionMs?: number): void {
    if (motionMs !== undefined)
      this.animation = { startedAt: performance.now(), lengthMs: motionMs && this.mayAnimate ? motionMs : 0 };
    this.isStale = true;
    this.askForFrame();
  }

  /** How the table would be seen if `screen` were shown in this element. */
  viewFor(screen: Screen): View | undefined {
    return this.window && arrange(this.host, this.input, this.context(false), screen).layout.view;
  }

  /** Brings the DOM and then the pictures up to date, at once. */
  draw(): void {
    this.update();
    const { rendered, painter, host } = this;
    if (!rendered || !painter || !this.window) return;
    this.reportingFaults(() => {
      painter.paint(this.paintInput(rendered), this.input.panZoom.dragged, this.mayAnimate);
      if (!isFigureScreen(rendered.screen)) this.fitCaption(host.frame, rendered);
      host.onDrawn();
    });
  }

  /** Brings the DOM up to date, at once. */
  update(): void {
    const { host, rendered: before } = this;
    const moving = this.progress < 1;
    // Some screens change when their animation ends.
    const isOutOfDate = this.isStale || moving !== before?.context.moving;
    if (!this.window || this.isRendering || !isOutOfDate) return;
    this.isStale = false;
    this.reportingFaults(() => {
      const context = this.context(moving);
      const screen = screenOf(context);
      const isNewMode = context.settings.mode !== before?.context.settings.mode;
      if (isNewMode && host.frame.style.overflowY) host.frame.scrollTop = 0;
      this.pointer = validPointer(screen.scene, this.pointer);
      this.rendered = arrange(host, this.input, context, screen);
      this.renderShell(this.rendered, screen.topic !== before?.screen.topic);
      this.scheduleAuto(screen, before?.screen);
    });
  }

  private paintInput({ context, screen, layout, theme, ratio }: Arranged): PaintInput {
    const { pointer, progress } = this;
    return { scene: screen.scene, t: context.t, layout, theme, ratio, pointer, progress };
  }

  private askForFrame(): void {
    if (this.frameRequest || !this.window) return;
    this.frameRequest = this.window.requestAnimationFrame(() => {
      this.frameRequest = 0;
      if (this.progress < 1) this.askForFrame();
      this.draw();
    });
  }

  private renderShell({ template }: Arranged, isNewTopic: boolean): void {
    const { root, frame } = this.host;
    this.isRendering = true;
    this.reportingFaults(() => keepingFocus(root, isNewTopic, () => render(template(), frame)));
    this.isRendering = false;
    if (this.plot?.isConnected) return;
    // The shell's elements are new, so they need a painter and listeners.
    const find = (className: string): HTMLElement => frame.querySelector(`.${className}`) as HTMLElement;
    this.plot = find("plot");
    this.painter = new Painter(find);
    bindPointers(this.input, find);
  }

  /** From 0 to 1 through the animation, and 1 when there is none. */
  private get progress(): number {
    const { startedAt, lengthMs } = this.animation;
    return lengthMs ? Math.min(1, (performance.now() - startedAt) / lengthMs) : 1;
  }

  private get mayAnimate(): boolean {
    return !this.reducedMotion?.matches;
  }

  private point(pointer: Pointer): void {
    const { pointer: before, rendered } = this;
    if (!rendered || JSON.stringify(before) === JSON.stringify(pointer)) return;
    this.pointer = pointer;
    // The DOM names the chosen groove and the keyboard's cell. Any other hover changes only the picture.
    const isChoosingGroove = rendered.screen.cutAction || this.host.root.activeElement?.matches(".bar-box");
    if (isChoosingGroove || pointer.cursor !== before.cursor) this.renderShell(rendered, false);
    const isSweeping = !!pointer.cell && !!this.sweepTimer && !pointer.draggedOver;
    if (isSweeping) this.painter?.outline(this.paintInput(rendered));
    else this.askForFrame();
    if (pointer.cell) this.drawSoon();
  }

  private drawSoon(): void {
    this.sweepTimer ??= this.window?.setTimeout(() => {
      this.sweepTimer = undefined;
      this.askForFrame();
    }, SWEEP_MS);
  }

  /** Starts or stops the timer with which Auto goes to a lesson's next step. */
  private scheduleAuto({ auto, topic }: Screen, before: Screen | undefined): void {
    const isUnchanged = !!auto === !!before?.auto && topic === before?.topic;
    if (isUnchanged) return;
    this.window?.clearTimeout(this.autoTimer);
    if (!auto) return;
    const remainingMs = this.animation.lengthMs * (1 - this.progress);
    this.autoTimer = this.window?.setTimeout(() => this.input.send(auto.action), remainingMs + auto.waitMs);
  }

  private reportingFaults(work: () => void): void {
    try {
      work();
    } catch (fault) {
      this.host.onFault(fault);
    }
  }
}
