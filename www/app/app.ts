// Wires one element together: actions change the state, the state gives a screen, and the screen is laid out and drawn.
import { html, nothing, render } from "lit-html";
import { type Bar, sameBar, sameChocolate } from "../engine/records.ts";
import { checkCell, hasCell } from "../engine/table.ts";
import { anyKey, cursorOf } from "../input/keyboard.ts";
import { bindPointers } from "../input/pointers.ts";
import type { Pointer, Scope } from "../input/scope.ts";
import type { Layout } from "../layout/brief.ts";
import { layOut } from "../layout/layout.ts";
import { reduce, screenOf } from "../modes/index.ts";
import type { Context, Screen } from "../modes/mode.ts";
import { ShareDialog } from "../share/dialog.ts";
import { plateSvg } from "../share/formats.ts";
import type { Action } from "../state/actions.ts";
import type { State } from "../state/state.ts";
import { sayIn } from "../text/languages.ts";
import type { Message } from "../text/say.ts";
import { cellRect, showsWhole } from "../views/camera.ts";
import { contains, middle, type Rect, shifted } from "../views/shapes.ts";
import { Clock } from "./clock.ts";
import { keepingPlace } from "./focus.ts";
import { hasHeader, header, notices } from "./header.ts";
import type { Conditions, Host } from "./host.ts";
import { shell } from "./shell.ts";
import { Stage } from "./stage.ts";
import { viewfinder } from "./viewfinder.ts";

const HOVER_PAINT_MS = 100;

interface Shown {
  context: Context;
  screen: Screen;
  layout: Layout;
  conditions: Conditions;
}

export class App {
  /** Called after each change of state. The stand-alone page listens. */
  readonly listeners: ((byReader: boolean) => void)[] = [];
  /** Stays until it is dismissed, as a word about saving must. */
  private warning: Message | undefined;
  private pointer: Pointer = {};
  private shown: Shown | undefined;
  /** How much has to be done again before the next paint. */
  private stale: "screen" | "shell" | undefined;
  private glides = false;
  private paintedAt = 0;
  private live: { clock: Clock; signal: AbortSignal; bound?: boolean } | undefined;
  private stage: Stage | undefined;
  private readonly share: ShareDialog;
  private readonly scope: Scope;
  private readonly lens = viewfinder({
    geometry: () => this.current()?.layout.geometry,
    cursor: () => cursorOf(this.scope),
    covers: (area) => {
      const { tools, table, geometry } = this.shown?.layout ?? {};
      return !!tools && !!table && !!geometry?.zoomed && contains(tools, middle(shifted(area, table)));
    },
    preview: (geometry) => this.stage?.preview(geometry),
    alarm: (delayMs, ring) => this.live?.clock.alarm("rest", delayMs, ring),
    setZoom: (zoom) => this.send({ type: "zoom", zoom }),
  });

  constructor(
    private readonly host: Host,
    private now: State,
  ) {
    // A change to the shell alone leaves the screen as it is, and can wait for the one that the action brings.
    const screen = (): Screen => (this.stale === "shell" ? this.shown : this.current())?.screen as Screen;
    this.scope = {
      screen,
      pointer: () => this.pointer,
      point: (pointer) => this.point(pointer),
      send: this.send,
      lens: this.lens,
    };
    const isFramed = (): boolean =>
      host.root.ownerDocument.defaultView?.parent !== host.root.ownerDocument.defaultView;
    this.share = new ShareDialog({ refresh: () => this.refresh("shell"), copy: host.copy, isFramed });
  }

  get state(): State {
    return this.now;
  }

  /** Runs in `window` until `signal` aborts. */
  connect(window: Window, signal: AbortSignal): void {
    const clock = new Clock(window, () => this.paint());
    this.live = { clock, signal };
    signal.addEventListener("abort", () => {
      clock.stop();
      this.stage?.release();
      this.live = undefined;
      this.now = { ...this.now, passing: { ...this.now.passing, auto: false } };
    });
    this.stale = "screen";
    // At once and not in a frame, since a hidden page gets no frames and `ready` must still settle.
    queueMicrotask(() => signal.aborted || this.paint());
  }

  /** Takes a state from outside: from attributes, the page's address or a course. */
  load(state: State): void {
    const { example, cell, step, mode } = state.settings;
    const before = this.now.settings;
    const same =
      example === before.example &&
      mode === before.mode &&
      step === before.step &&
      (cell === before.cell || sameBar(cell, before.cell));
    this.become(state, same ? undefined : 0, false);
  }

  warn(warning: Message | undefined): void {
    this.warning = warning;
    this.refresh("shell");
  }

  key(event: KeyboardEvent): void {
    anyKey(this.scope, event);
  }

  readonly send = (action: Action): void => {
    const show = (notice: Message | undefined, uncopied = false): void =>
      this.send({ type: "show", passing: { notice, uncopied } });
    if (action.type === "print") show(this.host.print() ? undefined : ["share.printBlocked"]);
    if (action.type === "copy") {
      this.host
        .copy(action.text)
        .then((copied) => show([copied ? "share.copied" : "share.copyBlocked"], !copied));
    }
    if (action.type === "dismiss") this.warning = undefined;
    const outcome = reduce(this.now, action);
    if (!outcome) return;
    const { settings } = this.now;
    // What was pointed at belongs to the picture that is going.
    if (["step", "open", "question", "jump"].includes(action.type)) this.pointer = {};
    this.become(outcome.state, outcome.motionMs, true);
    const { zoom, cell } = this.now.settings;
    if (zoom && (action.type === "zoom" || (cell && !sameBar(cell, settings.cell))))
      this.dropNeedlessZoom(action.type !== "zoom");
    if (action.type === "jump" && action.bar) this.lens.follow(action.bar);
    for (const report of outcome.reports ?? []) this.host.report(report);
  };

  /** The camera's own choice is taken when it shows the same, or makes a newly picked cell's argument readable. */
  private dropNeedlessZoom(picked: boolean): void {
    const shown = this.current();
    if (!shown?.layout.geometry) return;
    const { geometry, readable } = this.layoutOf(
      { ...shown.screen, zoom: undefined },
      shown.context,
      shown.conditions,
    );
    const same = geometry && showsWhole(geometry) && showsWhole(shown.layout.geometry);
    const outcome =
      (same || (picked && readable === "argument")) && reduce(this.now, { type: "zoom", zoom: undefined });
    if (outcome) this.become(outcome.state, undefined, true);
  }

  private become(state: State, motionMs: number | undefined, byReader: boolean): void {
    this.now = state;
    this.glides = true;
    const clock = this.live?.clock;
    if (clock && motionMs !== undefined) {
      clock.animate(motionMs);
      clock.alarm(
        "moved",
        clock.remainingMs,
        clock.progress < 1 ? () => this.become(this.now, 0, false) : undefined,
      );
    }
    this.refresh();
    for (const listener of this.listeners) listener(byReader);
  }

  private point(pointer: Pointer): void {
    const before = this.pointer;
    if (JSON.stringify(before) === JSON.stringify(pointer)) return;
    this.pointer = pointer;
    // A mouse over the picture changes only the picture, unless it is choosing a groove.
    const spoken =
      pointer.cursor !== before.cursor ||
      this.shown?.screen.knife ||
      this.host.root.activeElement?.matches(".bar-box");
    if (spoken) this.refresh("shell");
    else if (this.live && this.shown) this.followHover(this.live.clock, this.shown);
  }

  /** The outlines keep up with a mouse that sweeps the table. The chocolate and its caption cost more, and go at a reader's pace. */
  private followHover(clock: Clock, { screen, layout }: Shown): void {
    const wait = this.pointer.cell ? this.paintedAt + HOVER_PAINT_MS - performance.now() : 0;
    if (wait <= 0) clock.requestFrame();
    else
      this.stage?.outline({ scene: screen.scene, layout, pointer: this.pointer, progress: clock.progress });
    clock.alarm("hover", wait, wait > 0 ? () => clock.requestFrame() : undefined);
  }

  /** Shows a change. With `redraw`, the canvases cannot be trusted to hold what was drawn on them. */
  refresh(what: "screen" | "shell" = "screen", redraw = false): void {
    if (redraw) this.stage?.release();
    if (!this.stale) queueMicrotask(() => this.current());
    this.stale = this.stale === "screen" ? "screen" : what;
  }

  private layoutOf(screen: Screen, context: Context, { box, fontSize }: Conditions, held = false): Layout {
    const brief = { ...screen, hasHeader: hasHeader(context), hasFoot: !!screen.foot };
    const { maxZ, k } = screen.scene.table;
    return layOut(
      box,
      fontSize,
      brief,
      held ? this.lens.held(screen.zoom, `${[box.width, box.height, maxZ, k]}`) : undefined,
    );
  }

  /** Brings the DOM up to date, and returns what it shows. */
  private current(): Shown | undefined {
    const { stale, live } = this;
    if (!stale || !live) return this.shown;
    this.stale = undefined;
    try {
      this.update(stale, live.clock);
      this.stage ??= new Stage(this.host.frame);
      if (!live.bound) this.bind(this.stage, live.signal);
      live.bound = true;
      live.clock.requestFrame();
    } catch (fault) {
      this.shown = undefined;
      this.host.drew(fault);
    }
    return this.shown;
  }

  private bind(stage: Stage, signal: AbortSignal): void {
    const plot = stage.part("plot");
    const bar = stage.part("bar-box");
    const line = stage.part("line-box");
    const rest = stage.part("app-focus");
    bindPointers(
      this.scope,
      { plot, bar, line, rest, slab: () => stage.slab, scale: () => stage.scale },
      signal,
    );
  }

  private update(stale: "screen" | "shell", clock: Clock): void {
    const { host, now: state, shown: before } = this;
    const t = sayIn(state.settings.lang);
    const fresh = stale === "screen" || !before;
    const context = fresh ? { ...state, t, send: this.send, moving: clock.progress < 1 } : before.context;
    const screen = fresh ? screenOf(context) : before.screen;
    let conditions = host.conditions(state.settings.theme, false);
    let layout =
      !fresh && conditions === before.conditions
        ? before.layout
        : this.layoutOf(screen, context, conditions, true);
    if (layout.size.height > conditions.box.height) {
      conditions = host.conditions(state.settings.theme, true);
      layout = this.layoutOf(screen, context, conditions, true);
    }
    if (conditions !== before?.conditions) this.glides = false;
    this.shown = { context, screen, layout, conditions };

    const { choice, cell, cursor } = this.pointer;
    const known = (bar: Bar | undefined): Bar | undefined =>
      bar && hasCell(screen.scene.table, bar) ? bar : undefined;
    this.pointer = {
      ...this.pointer,
      choice: screen.scene.choices.find((other) => sameChocolate(other, choice)),
      cell: known(cell),
      cursor: known(cursor),
    };
    const { auto } = screen;
    if (auto?.action.type !== before?.screen.auto?.action.type || screen.place !== before?.screen.place) {
      clock.alarm("auto", clock.remainingMs + (auto?.waitMs ?? 0), auto && (() => this.send(auto.action)));
    }

    const was = before?.context.settings;
    const is = state.settings;
    // The whole element scrolls only in the smallest boxes.
    if (layout.size.height > conditions.box.height && (was?.mode !== is.mode || was.example !== is.example))
      host.frame.scrollTop = 0;
    this.render(this.shown, screen.place !== before?.screen.place);
    if (before?.conditions.printing && !conditions.printing) render(nothing, host.paper);
  }

  private render({ context, screen, layout, conditions }: Shown, isNew: boolean): void {
    const { host, now: state } = this;
    const { t } = context;
    const { theme, printing } = conditions;
    const messages = [state.passing.notice, this.warning].filter((message) => message !== undefined);
    const openShare = (): void => {
      this.send({ type: "show", passing: { auto: false } });
      this.share.show(true);
    };
    const plate = screen.sheet ? undefined : screen;
    const parts = {
      context,
      screen,
      layout,
      scope: this.scope,
      header: hasHeader(context) ? header(context, host.languages, openShare) : nothing,
      notices: notices(context, { ...screen.problems, ...state.problems }, messages),
      sheet: screen.sheet?.(theme),
      dialog: this.share.isOpen
        ? this.share.render({ t, settings: state.settings, plate, theme, source: host.source() })
        : undefined,
    };
    keepingPlace(host.root, isNew, () => render(shell(parts), host.frame));
    // On paper it is a drawing that scales, since the page's width is not known until after this.
    const printed =
      printing &&
      (screen.sheet?.(theme) ??
        html`<div class="figure">${plateSvg(t, screen, theme)}<div class="panel">${screen.panel}</div></div>`);
    if (printed) render(printed, host.paper);
  }

  /** Draws now, and not in the next frame. */
  paint(): void {
    const shown = this.current();
    const { live, stage, pointer } = this;
    if (!shown || !live || !stage) return;
    const { context, screen, layout, conditions } = shown;
    const { progress } = live.clock;
    try {
      if (!conditions.near || screen.sheet) stage.release();
      else
        stage.paint({
          ...conditions,
          scene: screen.scene,
          layout,
          progress,
          pointer,
          t: context.t,
          glides: this.glides && live.clock.mayMove,
        });
      this.glides = false;
      this.paintedAt = performance.now();
      this.host.drew();
    } catch (fault) {
      stage.release();
      this.host.drew(fault);
    }
  }

  /** Where a cell is, from the element's corner. Throws if the table has no such cell. */
  cellArea(bar: Bar): Rect | undefined {
    this.refresh("shell");
    this.paint();
    if (this.shown) checkCell(this.shown.screen.scene.table, bar);
    const geometry = this.lens.geometry();
    const table = this.shown?.layout.table;
    return geometry && table && !this.shown?.screen.sheet
      ? shifted(cellRect(geometry, bar), table)
      : undefined;
  }
}
