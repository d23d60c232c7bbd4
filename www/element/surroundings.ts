// The element's box, colours and scale: measuring them, and noticing when they change.

import type { Conditions } from "../app/host.ts";
import { hostScale } from "../input/gestures.ts";
import type { Settings } from "../settings/schema.ts";
import { COLOURS, type Theme } from "../views/theme.ts";
import type { HostWindow } from "./listening.ts";
import { listen, windowOf } from "./listening.ts";
import { fitToPaper } from "./printing.ts";
import { watchScale } from "./scale.ts";

/** An element within this share of the window's height from it is drawn. */
const NEAR = 0.5;
/** What a hidden element is laid out for. */
const HIDDEN_BOX = { width: 640, height: 512 };

/** The element's lasting boxes. */
export interface Boxes {
  outer: HTMLElement;
  /** Gives the element its height where the host gives none. Its colours are the host's two, worked out. */
  sizer: HTMLElement;
  frame: HTMLElement;
  paper: HTMLElement;
}

/** The element may need drawing again: with `lost` from scratch, and with `urgent` before the next frame. */
type Changed = (how?: { lost?: boolean; urgent?: boolean }) => void;

export class Surroundings {
  private known: { key: string; conditions: Conditions } | undefined;
  private theme: Theme | undefined;
  private near: boolean | undefined;
  private printing = false;

  constructor(private readonly boxes: Boxes) {}

  private get window(): HostWindow {
    return windowOf(this.boxes.outer);
  }

  /** Rounded, since a transformed box measures a little differently wherever it is. */
  private get ratio(): number {
    const { x, y } = hostScale(this.boxes.outer);
    return this.window.devicePixelRatio * (+Math.max(x, y).toFixed(3) || 1);
  }

  /** Measures only after a change, since that forces a layout. */
  conditions(setting: Settings["theme"], scrolls: boolean): Conditions {
    const key = `${setting} ${scrolls}`;
    if (this.known?.key === key) return this.known.conditions;
    const { window, printing } = this;
    const { outer, frame } = this.boxes;
    const matches = (query: string): boolean => window.matchMedia(query).matches;
    const followsSystem = setting === "auto" || matches("(forced-colors: active)");
    outer.classList.toggle(
      "dark",
      !printing && (followsSystem ? matches("(prefers-color-scheme: dark)") : setting === "dark"),
    );
    frame.style.overflowY = scrolls ? "scroll" : "";

    const { top, bottom, width } = outer.getBoundingClientRect();
    const reach = window.innerHeight * NEAR;
    const near = width > 0 && (this.near ?? (bottom > -reach && top < window.innerHeight + reach));
    // Or the colours would be read at the start of their transition.
    for (const transition of this.boxes.sizer.getAnimations()) transition.finish();
    const style = window.getComputedStyle(this.boxes.sizer);
    const conditions = {
      box: width ? { width: frame.clientWidth, height: frame.clientHeight } : HIDDEN_BOX,
      fontSize: Number.parseFloat(style.fontSize) || 16,
      ratio: this.ratio,
      theme: this.readTheme(style),
      near,
      printing,
    };
    this.known = { key, conditions };
    return conditions;
  }

  /** The same object while nothing has changed, so that layers can compare themes cheaply. */
  private readTheme(style: CSSStyleDeclaration): Theme {
    const colours = Object.fromEntries(
      COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]),
    );
    const theme = {
      ...colours,
      ink: style.lightingColor,
      paper: style.floodColor,
      font: style.fontFamily,
    } as Theme;
    if (JSON.stringify(theme) !== JSON.stringify(this.theme)) this.theme = theme;
    return this.theme as Theme;
  }

  watch(signal: AbortSignal, changed: Changed): void {
    this.known = undefined;
    this.near = undefined;
    const again: Changed = (how) => {
      this.known = undefined;
      changed(how);
    };
    this.watchSize(signal, again);
    this.watchPlace(signal, again);
    this.watchLooks(signal, again);
    this.watchPrinting(signal, again);
  }

  private watchSize(signal: AbortSignal, again: Changed): void {
    const { outer, sizer } = this.boxes;
    // Its width shows a change of font.
    const sample = sizer.firstElementChild as Element;
    let seen: string | undefined;
    const observer = new this.window.ResizeObserver(() => {
      const { offsetWidth, offsetHeight } = outer;
      const now = [offsetWidth, offsetHeight, sample.clientWidth].join();
      // An observer always reports once, and that is news only if the box is not the one that was measured.
      const box = this.known?.conditions.box;
      const isNews = seen ? now !== seen : box?.width !== offsetWidth || box.height !== offsetHeight;
      seen = now;
      if (isNews && !this.printing) again({ urgent: true, lost: true });
    });
    observer.observe(outer);
    observer.observe(sample);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** How near the screen it is, and at what scale. */
  private watchPlace(signal: AbortSignal, again: Changed): void {
    const { outer } = this.boxes;
    const watchClosely = watchScale(outer, signal, () => {
      const isRescaled = !!this.known && this.ratio !== this.known.conditions.ratio;
      if (isRescaled) again();
      return isRescaled;
    });
    const noteNearness = (entries: IntersectionObserverEntry[]): void => {
      this.near = !!entries.pop()?.isIntersecting;
      if (this.near !== this.known?.conditions.near) again({ urgent: true });
      watchClosely(this.near);
    };
    const reach = { root: outer.ownerDocument, rootMargin: `${NEAR * 100}%` };
    const observer = new this.window.IntersectionObserver(noteNearness, reach);
    observer.observe(outer);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Colours, fonts, and canvases that the browser has had to clear. */
  private watchLooks(signal: AbortSignal, again: Changed): void {
    const { outer, sizer } = this.boxes;
    // The styles make a change of the host's colours end a transition.
    listen(sizer, "transitionend", signal, () => again());
    listen(outer, "contextrestored", signal, () => again({ lost: true }));
    listen(outer.ownerDocument.fonts, "loadingdone", signal, () => again({ lost: true }));
    for (const query of ["(prefers-color-scheme: dark)", "(forced-colors: active)"])
      listen(this.window.matchMedia(query), "change", signal, () => again());
  }

  private watchPrinting(signal: AbortSignal, again: Changed): void {
    listen(this.window, "beforeprint afterprint", signal, ({ type }) => {
      this.printing = type === "beforeprint";
      if (this.printing) fitToPaper(this.boxes.paper, this.boxes.outer);
      again({ urgent: true });
    });
  }
}
