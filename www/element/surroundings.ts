// The element's box, colours and scale: measuring them, and noticing when they change.

import type { Conditions } from "../app/host.ts";
import { hostScale } from "../input/gestures.ts";
import type { Settings } from "../settings/schema.ts";
import { COLOURS, type Theme } from "../views/theme.ts";
import type { HostWindow } from "./listening.ts";
import { listen, windowOf } from "./listening.ts";
import { roomAboveKeyboard, watchKeyboard } from "./phone-keyboard.ts";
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
  /** Inherits the colour and the size of the host's text. */
  probe: HTMLElement;
  frame: HTMLElement;
  paper: HTMLElement;
}

/** The element may need drawing again: with `lost` from scratch, and with `urgent` before the next frame. */
type Changed = (how?: { lost?: boolean; urgent?: boolean }) => void;

/** Text brighter than this, out of 1, stands on a dark page. */
const LIGHT_TEXT = 0.54;

/** `colour` is as the browser works it out: rgb(0, 128, 255), or color(srgb 0 0.5 1). */
function isLight(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = colour.match(/-?[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
  const brightness = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  return brightness > LIGHT_TEXT * (colour.startsWith("rgb") ? 255 : 1);
}

export class Surroundings {
  private known: { key: string; conditions: Conditions } | undefined;
  private theme: Theme | undefined;
  private near: boolean | undefined;
  private printing = false;
  /** The height that a figure has asked for. */
  private fitted: number | undefined;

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
    const { outer, frame, sizer, probe } = this.boxes;
    // Or the colours would be read at the start of their transition.
    const settled = (element: Element): CSSStyleDeclaration => {
      for (const transition of element.getAnimations()) transition.finish();
      return window.getComputedStyle(element);
    };
    const hostText = settled(probe);
    outer.classList.toggle("printing", printing);
    outer.classList.toggle("dark", !printing && this.isDark(setting, hostText));
    frame.style.overflowY = scrolls ? "scroll" : "";

    const { top, bottom, width } = outer.getBoundingClientRect();
    const reach = window.innerHeight * NEAR;
    const near = width > 0 && (this.near ?? (bottom > -reach && top < window.innerHeight + reach));
    const style = settled(sizer);
    const conditions = {
      box: width ? { width: frame.clientWidth, height: frame.clientHeight } : HIDDEN_BOX,
      aboveKeyboard: roomAboveKeyboard(outer),
      hasOwnHeight: outer.offsetHeight !== sizer.offsetHeight,
      fontSize: Number.parseFloat(style.fontSize) || 16,
      hostFontSize: Number.parseFloat(hostText.fontSize) || 16,
      ratio: this.ratio,
      theme: this.readTheme(style),
      near,
      printing,
    };
    this.known = { key, conditions };
    return conditions;
  }

  private isDark(setting: Settings["theme"], hostText: CSSStyleDeclaration): boolean {
    const matches = (query: string): boolean => this.window.matchMedia(query).matches;
    if (setting === "auto" || matches("(forced-colors: active)"))
      return matches("(prefers-color-scheme: dark)");
    return setting === "page" ? isLight(hostText.backgroundColor) : setting === "dark";
  }

  fit(height: number | undefined): void {
    if (height === this.fitted) return;
    this.fitted = height;
    this.boxes.sizer.style.paddingTop = height === undefined ? "" : `${height}px`;
    const conditions = this.known?.conditions;
    // A figure's new height is known without measuring, which would force a layout for each figure on the page.
    if (height === undefined) this.known = undefined;
    else if (conditions && !conditions.hasOwnHeight) conditions.box = { ...conditions.box, height };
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
    watchKeyboard(this.boxes.outer, signal, () => {
      if (roomAboveKeyboard(this.boxes.outer) !== this.known?.conditions.aboveKeyboard) again();
    });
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
      if (!isNews || this.printing) return;
      const redraw = (): void => again({ urgent: true, lost: true });
      // A figure's height follows its width. Changing that inside an observer would raise an error in the host's page.
      if (this.fitted === undefined) redraw();
      else this.window.requestAnimationFrame(() => signal.aborted || redraw());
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
    const { outer, sizer, probe } = this.boxes;
    // The styles make a change of the host's colours end a transition.
    for (const box of [sizer, probe]) listen(box, "transitionend", signal, () => again({ urgent: true }));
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
