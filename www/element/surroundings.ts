// The element's box, colours and scale: measuring them, and noticing when they change.
import type { Conditions } from "../app/host.ts";
import { hostScale } from "../input/gestures.ts";
import type { Settings } from "../settings/schema.ts";
import { COLOURS, type Theme } from "../views/theme.ts";

/** An element within this share of the window's height from it is drawn. */
const NEAR = 0.5;
/** What a hidden element is laid out for. */
const HIDDEN_BOX = { width: 640, height: 512 };
/** Shares of the element, in a box that it used to fill, at which to look again. */
const GROWTH = [0.1, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99, 1];

/** The element's lasting boxes. */
export interface Boxes {
  outer: HTMLElement;
  /** Gives the element its height where the host gives none. Its colours are the host's two, worked out. */
  sizer: HTMLElement;
  frame: HTMLElement;
  paper: HTMLElement;
}

type HostWindow = Window & typeof globalThis;

/** Whether something round `host` has a height of its own, and would not grow with it. A whole window is room enough. */
function isBoxed(host: Element): boolean {
  const boxes: HTMLElement[] = [];
  for (let box = host.parentElement; box; box = box.parentElement) boxes.push(box);
  // An animation, since it leaves the host's markup alone.
  const trial = host.animate({ paddingTop: ["9999px", "9999px"] }, 1);
  const { innerHeight } = host.ownerDocument.defaultView as Window;
  const boxed = boxes.some(({ clientHeight }) => clientHeight > 0 && clientHeight < innerHeight);
  trial.cancel();
  return boxed;
}

export class Surroundings {
  private known: { key: string; conditions: Conditions } | undefined;
  private theme: Theme | undefined;
  private near: boolean | undefined;
  private printing = false;

  constructor(private readonly boxes: Boxes) {}

  private get window(): HostWindow {
    return this.boxes.outer.ownerDocument.defaultView as HostWindow;
  }

  /** Rounded, since a transformed box measures a little differently wherever it is. */
  private get ratio(): number {
    return this.window.devicePixelRatio * (+hostScale(this.boxes.outer).toFixed(3) || 1);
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

  /** Calls `changed` when the element may need drawing again: with `lost` from scratch, and with `urgent` before the next frame. */
  watch(signal: AbortSignal, changed: (how: { lost?: boolean; urgent?: boolean }) => void): void {
    const { window, boxes } = this;
    const { outer } = boxes;
    const page = outer.ownerDocument;
    const on = (target: EventTarget, types: string, listener: (event: Event) => void): void => {
      for (const type of types.split(" ")) target.addEventListener(type, listener, { signal, capture: true });
    };
    const again = (how: Parameters<typeof changed>[0] = {}): void => {
      this.known = undefined;
      changed(how);
    };
    let nextLook = 0;
    const ifRescaled = (): void => {
      if (!this.known || this.ratio === this.known.conditions.ratio) return;
      again();
      // A moving scale is followed until it rests. Two frames on, as the host may move it late in the next.
      window.cancelAnimationFrame(nextLook);
      nextLook = window.requestAnimationFrame(() => {
        nextLook = window.requestAnimationFrame(ifRescaled);
      });
    };
    this.known = undefined;
    this.near = undefined;

    let size = "";
    // The frame is what was measured. The sizer's text shows a change of font.
    const resizes = new window.ResizeObserver(() => {
      const now = `${[outer.offsetWidth, outer.offsetHeight, boxes.sizer.firstElementChild?.clientWidth]}`;
      const box = this.known?.conditions.box;
      const news = size
        ? now !== size
        : box?.width !== outer.offsetWidth || box.height !== outer.offsetHeight;
      size = now;
      if (news && !this.printing) again({ urgent: true, lost: true });
    });
    for (const box of [outer, boxes.sizer.firstElementChild as Element]) resizes.observe(box);

    // Nothing tells of a transform, but a new scale changes how much of the element is in a box just inside it.
    let growth: IntersectionObserver | undefined;
    const watchGrowth = (): void => {
      growth?.disconnect();
      if (!this.near) return;
      const box = outer.getBoundingClientRect();
      const { clientWidth, clientHeight } = page.documentElement;
      const rootMargin = [-box.top, box.right - clientWidth, box.bottom - clientHeight, -box.left]
        .map((side) => `${Math.floor(side) - 1}px`)
        .join(" ");
      const moved = (entries: IntersectionObserverEntry[]): void => {
        const now = entries.pop()?.boundingClientRect as DOMRect;
        if (now.width === box.width && now.top === box.top && now.left === box.left) return;
        ifRescaled();
        watchGrowth();
      };
      growth = new window.IntersectionObserver(moved, { root: page, rootMargin, threshold: GROWTH });
      growth.observe(outer);
    };
    const nearness = new window.IntersectionObserver(
      (entries) => {
        this.near = entries.pop()?.isIntersecting;
        if (this.near !== this.known?.conditions.near) again({ urgent: true });
        ifRescaled();
        watchGrowth();
      },
      { root: page, rootMargin: `${NEAR * 100}%` },
    );
    nearness.observe(outer);
    signal.addEventListener("abort", () => {
      for (const observer of [resizes, nearness, growth]) observer?.disconnect();
      window.cancelAnimationFrame(nextLook);
    });

    on(window, "resize", ifRescaled);
    on(page, "transitionend animationend", ifRescaled);
    on(outer, "pointerenter", (event) => event.target === outer && ifRescaled());
    // The styles make a change of the host's colours end a transition.
    on(boxes.sizer, "transitionend", () => again());
    on(outer, "contextrestored", () => again({ lost: true }));
    on(page.fonts, "loadingdone", () => again({ lost: true }));
    for (const query of ["(prefers-color-scheme: dark)", "(forced-colors: active)"])
      on(window.matchMedia(query), "change", () => again());
    // A query tells only of leaving its own ratio, so each screen needs a new one.
    const watchScreen = (): void => {
      ifRescaled();
      window
        .matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`)
        .addEventListener("change", watchScreen, { signal, once: true });
    };
    watchScreen();
    on(window, "beforeprint afterprint", ({ type }) => {
      this.printing = type === "beforeprint";
      boxes.paper.classList.toggle(
        "boxed",
        this.printing && isBoxed((outer.getRootNode() as ShadowRoot).host),
      );
      boxes.paper.style.setProperty("--box", `${outer.offsetHeight}px`);
      again({ urgent: true });
    });
    // A slide deck would take our drags for its swipes.
    for (const type of ["pointerdown", "pointermove", "touchstart", "touchmove"]) {
      outer.addEventListener(
        type,
        (event) => (event as PointerEvent).pointerType === "mouse" || event.stopPropagation(),
        { signal, passive: true },
      );
    }
  }
}
