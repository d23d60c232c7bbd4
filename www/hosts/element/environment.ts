// The element's box, colours and scale: measuring them, and noticing when they change. A figure needs none of that.

import type { Measurements } from "../../app/shell/host.ts";
import { THEMES, type Theme } from "../../drawing/views/theme.ts";
import { memo } from "../../engine/memo.ts";
import type { Settings } from "../../state/settings/schema.ts";
import type { Boxes } from "./boxes.ts";
import { listen, NEAR, whenNearnessChanges, windowOf } from "./listening.ts";

/** What a hidden element is laid out for. */
const HIDDEN_BOX = { width: 640, height: 512 };
/** Text brighter than this, out of 1, stands on a dark page. */
const LIGHT_TEXT = 0.54;
const DARK_SYSTEM = "(prefers-color-scheme: dark)";
const FORCED_COLOURS = "(forced-colors: active)";

/** A figure's text takes its colour from CSS. */
const FIGURE_THEMES = {
  page: THEMES.page,
  light: { ...THEMES.light, ink: "currentColor" },
  dark: { ...THEMES.dark, ink: "currentColor" },
};

/** `colour` is as the browser works it out: rgb(0, 128, 255), or color(srgb 0 0.5 1). */
function isLight(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = colour.match(/-?[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
  const brightness = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  return brightness > LIGHT_TEXT * (colour.startsWith("rgb") ? 255 : 1);
}

/**
 * Lasts from the element's insertion in a page until its removal. `changed` is called when it has to be drawn again.
 */
export class Environment {
  /** Counts the changes that make the measurements out of date. */
  private changes = 0;
  /** The app's last measurements. A figure has none. */
  private measured: Measurements | undefined;
  private isWatching = false;
  /** Only an app that is near the window gets canvases, since they use much memory. */
  private isNear: boolean | undefined;

  constructor(
    private readonly boxes: Boxes,
    private readonly signal: AbortSignal,
    private readonly changed: () => void,
  ) {
    for (const query of [DARK_SYSTEM, FORCED_COLOURS])
      listen(this.media(query), "change", signal, this.again);
  }

  private media(query: string): MediaQueryList {
    return windowOf(this.boxes.outer).matchMedia(query);
  }

  private readonly again = (): void => {
    this.changes++;
    this.changed();
  };

  figureTheme(setting: Settings["theme"]): Theme {
    const name = setting === "auto" ? (this.media(DARK_SYSTEM).matches ? "dark" : "light") : setting;
    this.changes++;
    this.measured = undefined;
    this.boxes.outer.dataset.look = `figure ${name}`;
    return FIGURE_THEMES[name];
  }

  /** Rounded, since a transformed box measures a little differently wherever it is. */
  private get ratio(): number {
    const { outer } = this.boxes;
    const shown = outer.getBoundingClientRect().width;
    // The element's own width is rounded, which is no scale.
    const scale = Math.abs(shown - outer.offsetWidth) < 1 ? 1 : shown / outer.offsetWidth;
    return windowOf(outer).devicePixelRatio * (+scale.toFixed(3) || 1);
  }

  /** Measures only after a change, since that forces a layout. */
  readonly measure = memo(
    (setting: Settings["theme"], scrolls: boolean) => [setting, scrolls, this.changes],
    (setting, scrolls) => this.measureNow(setting, scrolls),
  );

  private measureNow(setting: Settings["theme"], scrolls: boolean): Measurements {
    const { outer, frame, sizer, probe } = this.boxes;
    // Finish any transition first, or the old colours would be read.
    const settled = (element: Element): CSSStyleDeclaration => {
      for (const transition of element.getAnimations()) transition.finish();
      return windowOf(outer).getComputedStyle(element);
    };
    const followsSystem = setting === "auto" || this.media(FORCED_COLOURS).matches;
    const isChosenDark = setting === "page" ? isLight(settled(probe).backgroundColor) : setting === "dark";
    const name = (followsSystem ? this.media(DARK_SYSTEM).matches : isChosenDark) ? "dark" : "light";
    outer.dataset.look = name;
    frame.style.overflowY = scrolls ? "scroll" : "";

    const style = settled(sizer);
    this.isNear ??= outer.getBoundingClientRect().top < windowOf(outer).innerHeight * (1 + NEAR);
    const measurements = {
      box: frame.clientWidth ? { width: frame.clientWidth, height: frame.clientHeight } : HIDDEN_BOX,
      fontSize: Number.parseFloat(style.fontSize) || 16,
      ratio: this.isNear ? this.ratio : undefined,
      theme: {
        ...THEMES[name],
        ink: style.lightingColor,
        background: style.floodColor,
        font: style.fontFamily,
      },
    };
    this.measured = measurements;
    if (!this.isWatching) this.watch();
    return measurements;
  }

  private watch(): void {
    const { signal, again } = this;
    const { outer, sizer, probe } = this.boxes;
    const window = windowOf(outer);
    this.isWatching = true;

    // The sample's width shows a change of font.
    const sample = sizer.firstElementChild as Element;
    const sizes = (): string => [outer.offsetWidth, outer.offsetHeight, sample.clientWidth].join();
    let seen = sizes();
    const observer = new window.ResizeObserver(() => {
      const before = seen;
      seen = sizes();
      if (seen !== before && this.measured) again();
    });
    observer.observe(outer);
    observer.observe(sample);
    signal.addEventListener("abort", () => observer.disconnect());
    whenNearnessChanges(outer, signal, (isNear) => {
      if (isNear === this.isNear) return;
      this.isNear = isNear;
      again();
    });

    // These two boxes have a 1 ms transition on their colours, so `transitionend` tells us when the host changes
    // them.
    for (const box of [sizer, probe]) listen(box, "transitionend", signal, again);
    listen(outer, "contextrestored", signal, again);
    listen(outer.ownerDocument.fonts, "loadingdone", signal, again);

    // No event tells of a new scale. A slide deck sets one after a resize, or as it shows a slide.
    const checkScale = (): void => {
      const drawnAt = this.measured?.ratio;
      if (!signal.aborted && drawnAt && drawnAt !== this.ratio) again();
    };
    const checkSoon = (): unknown => window.requestAnimationFrame(checkScale);
    listen(window, "resize transitionend animationend", signal, checkSoon);
    listen(outer, "pointerenter", signal, ({ target }) => target === outer && checkScale());
    // A query can only tell that the ratio has left one value, so each change needs a new one.
    const watchPixelRatio = (): void => {
      const onChange = (): void => {
        checkSoon();
        watchPixelRatio();
      };
      this.media(`(resolution: ${window.devicePixelRatio}dppx)`).addEventListener("change", onChange, {
        signal,
        once: true,
      });
    };
    watchPixelRatio();
  }
}
