// Shows a state: works out its screen, lays that out, renders the DOM, and has the canvases painted.

import type { Bar } from "../engine/records.ts";
import { sameChocolate } from "../engine/records.ts";
import { checkCell, hasCell } from "../engine/table.ts";
import { cursorOf } from "../input/keyboard.ts";
import type { Pointer, Scope } from "../input/scope.ts";
import type { Brief, Layout } from "../layout/brief.ts";
import { sizesFor } from "../layout/brief.ts";
import type { FigureRoom } from "../layout/figure.ts";
import { layOutFigure } from "../layout/figure.ts";
import { layOut } from "../layout/layout.ts";
import { layOutTyping } from "../layout/typing.ts";
import { screenOf } from "../modes/index.ts";
import type { Context, Screen } from "../modes/mode.ts";
import type { Send } from "../state/actions.ts";
import type { State } from "../state/state.ts";
import { sayIn } from "../text/languages.ts";
import type { Say } from "../text/say.ts";
import type { Camera } from "../views/camera.ts";
import { cellRect } from "../views/camera.ts";
import type { Scene } from "../views/scene.ts";
import type { Rect } from "../views/shapes.ts";
import { shifted } from "../views/shapes.ts";
import { Clock } from "./clock.ts";
import { hasHeader } from "./header.ts";
import type { Host, Rendered } from "./host.ts";
import { Painter } from "./painter.ts";
import { renderAll } from "./render.ts";
import type { Stale } from "./scheduler.ts";
import { Scheduler } from "./scheduler.ts";
import { viewfinder } from "./viewfinder.ts";
import type { Trial } from "./zoom.ts";

/** An element that starts far off the screen only takes its room, and leaves the page this long to appear. */
const FAR_WAIT_MS = 250;

/** What the app wants shown. */
export interface Showing extends Pick<Rendered, "reset"> {
  state: State;
  /** As its author set it. */
  given: State;
  isPreview: boolean;
}

const briefOf = (context: Context, screen: Screen): Brief => ({
  ...screen,
  hasHeader: hasHeader(context),
  hasFoot: !!screen.foot,
});

/** The pointer, without whatever `scene` no longer has. */
function within({ table, choices }: Scene, pointer: Pointer): Pointer {
  const known = (bar: Bar | undefined): Bar | undefined => (bar && hasCell(table, bar) ? bar : undefined);
  const choice = choices.find((other) => sameChocolate(other, pointer.choice));
  return { ...pointer, choice, cell: known(pointer.cell), cursor: known(pointer.cursor) };
}

export class Display {
  /** The step that the state is at, whatever is being previewed. */
  step: Screen["step"];
  /** A figure as its author set it, which keeps its size from changing. */
  private original: { state: State; t: Say; brief: FigureRoom["given"] } | undefined;
  private pointer: Pointer = {};
  /** Until the DOM has first been rendered. */
  private mayWait = true;
  private rendered: Rendered | undefined;
  /** Only while the element is in a page. */
  private painter: Painter | undefined;
  private readonly scheduler = new Scheduler((stale) => this.update(stale));
  private readonly lens = viewfinder({
    layout: () => this.rendered?.layout,
    commit: () => this.commit(),
    cursor: () => cursorOf(this.scope),
    preview: (geometry) => this.painter?.preview(geometry),
    alarm: (delayMs, ring) => this.painter?.clock.alarm("rest", delayMs, ring),
    setZoom: (zoom) => this.scope.send({ type: "zoom", zoom }),
  });
  readonly scope: Scope;

  constructor(
    private readonly host: Host,
    private readonly showing: () => Showing,
    send: Send,
  ) {
    this.scope = {
      screen: () => this.rendered?.screen as Screen,
      pointer: () => this.pointer,
      point: (pointer) => this.point(pointer),
      send,
      lens: this.lens,
    };
  }

  connect(window: Window, signal: AbortSignal): void {
    this.painter = new Painter(new Clock(window, () => this.paint()), this.host, this.scope, signal);
    signal.addEventListener("abort", () => {
      this.painter = undefined;
    });
    this.refresh("screen");
    // At once and not in a frame, since a hidden page gets no frames and `ready` must still settle.
    queueMicrotask(() => signal.aborted || this.paint());
  }

  /** The state has changed. With `motionMs` a new animation starts, and without it one that is running goes on. */
  follow(motionMs: number | undefined): void {
    this.painter?.start(motionMs, () => this.follow(0));
    this.refresh("screen");
  }

  /** Shows a change. With `redraw`, the canvases cannot be trusted to hold what was drawn on them. */
  refresh(what: Stale, redraw = false): void {
    if (redraw) this.painter?.release();
    this.scheduler.invalidate(what);
  }

  commit(): void {
    this.scheduler.commit();
  }

  /** The results or the worksheet, for printing. */
  get sheet(): unknown {
    return this.rendered?.screen.sheet?.(this.rendered.conditions.theme);
  }

  /** Draws now, and not in the next frame. */
  paint(): void {
    this.commit();
    if (this.rendered) this.painter?.paint(this.rendered);
  }

  /** Where a cell was last drawn, from the element's corner. Throws if the table has no such cell. */
  cellArea(bar: Bar): Rect | undefined {
    if (!this.rendered) return undefined;
    const { screen, layout } = this.rendered;
    checkCell(screen.scene.table, bar);
    const geometry = this.lens.geometry();
    return geometry && layout.table && !screen.sheet
      ? shifted(cellRect(geometry, bar), layout.table)
      : undefined;
  }

  readonly trial: Trial = (state) => {
    const context = this.contextOf(state);
    return this.rendered && this.layoutOf({ ...this.rendered, context, screen: screenOf(context) });
  };

  private layoutOf({ context, screen, conditions }: Omit<Rendered, "layout">, held?: Camera): Layout {
    const {
      box,
      fontSize,
      hostFontSize,
      hasOwnHeight,
      aboveKeyboard = Number.POSITIVE_INFINITY,
    } = conditions;
    const brief = briefOf(context, screen);
    if (!screen.parts) {
      const layout = layOut(box, fontSize, brief, held);
      const isCovered = screen.typed && aboveKeyboard < layout.size.height;
      return isCovered ? layOutTyping(brief, layout, aboveKeyboard, sizesFor(box, fontSize).numeral) : layout;
    }
    const given = this.originalOf(context, screen);
    const height = hasOwnHeight ? box.height : undefined;
    return layOutFigure(brief, { given, fontSize: hostFontSize, width: box.width, height }, held);
  }

  private originalOf(context: Context, screen: Screen): FigureRoom["given"] {
    const { given: state } = this.showing();
    const { t } = context;
    if (this.original?.state !== state || this.original.t !== t) {
      const isUntouched = context.texts === state.texts;
      const first = isUntouched ? screen : screenOf({ ...context, ...state });
      const problems = { ...first.problems, ...state.problems };
      this.original = { state, t, brief: { ...briefOf(context, first.parts ? first : screen), problems } };
    }
    return this.original.brief;
  }

  private contextOf(state: State): Context {
    const moving = !!this.painter && this.painter.clock.progress < 1;
    return { ...state, t: sayIn(state.settings.lang), send: this.scope.send, moving };
  }

  private point(pointer: Pointer): void {
    const { pointer: before, rendered } = this;
    if (JSON.stringify(before) === JSON.stringify(pointer)) return;
    this.pointer = pointer;
    // A mouse over the picture changes only the picture, unless it is choosing a groove.
    const isChoosing = rendered?.screen.knife || this.host.root.activeElement?.matches(".bar-box");
    if (isChoosing || pointer.cursor !== before.cursor) this.refresh("shell");
    else if (rendered) this.painter?.followHover(rendered);
  }

  private update(stale: Stale): void {
    const { host, painter, rendered: before } = this;
    if (!painter) return;
    try {
      const rendered = this.arrange(stale === "shell" ? before : undefined);
      this.rendered = rendered;
      host.fit(rendered.layout.figure?.height);
      this.pointer = within(rendered.screen.scene, this.pointer);
      this.setAutoAlarm(painter.clock, rendered.screen, before?.screen);
      if (this.waits(painter.clock, rendered)) return;
      renderAll(host, this.scope, rendered, before);
      painter.requestPaint(rendered.conditions !== before?.conditions);
    } catch (fault) {
      this.rendered = undefined;
      host.drew(fault);
    }
  }

  /** It cannot wait until it is near: Tab and a screen reader go where nothing has scrolled yet. */
  private waits(clock: Clock, { conditions }: Rendered): boolean {
    this.mayWait &&= !conditions.near && !conditions.printing;
    const wake = (): void => {
      this.mayWait = false;
      this.refresh("shell");
    };
    clock.alarm("far", FAR_WAIT_MS, this.mayWait ? wake : undefined);
    return this.mayWait;
  }

  /** The screen of the present state, in the present box. `kept` has the screen already. */
  private arrange(kept: Rendered | undefined): Rendered {
    const { state, isPreview, reset } = this.showing();
    const context = kept?.context ?? this.contextOf(state);
    const screen = kept?.screen ?? screenOf(context);
    if (!isPreview) this.step = screen.step;
    // The app measures the height that it asks for, and a figure may have asked for another.
    if (!screen.parts) this.host.fit(undefined);
    const measured = (scrolls: boolean): Rendered => {
      const conditions = this.host.conditions(context.settings.theme, scrolls);
      if (conditions === kept?.conditions) return kept;
      const held = this.lens.held(screen.zoom, conditions.box, screen.scene.table);
      return {
        context,
        screen,
        conditions,
        reset,
        layout: this.layoutOf({ context, screen, conditions }, held),
      };
    };
    const first = measured(false);
    // A scroll bar takes some of the width.
    return !screen.parts && first.layout.size.height > first.conditions.box.height ? measured(true) : first;
  }

  private setAutoAlarm(clock: Clock, { auto, place }: Screen, before: Screen | undefined): void {
    if (!auto === !before?.auto && place === before?.place) return;
    const ring = auto && (() => this.scope.send(auto.action));
    clock.alarm("auto", clock.remainingMs + (auto?.waitMs ?? 0), ring);
  }
}
