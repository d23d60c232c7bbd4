// <chocolate-grundy>: attributes and lifecycle in, the public interface out. The app does the work.

import { App } from "../../app/app.ts";
import { ignoreDoubleTaps } from "../../app/input/double-taps.ts";
import { keepTouches } from "../../app/input/gestures.ts";
import type { Host } from "../../app/shell/host.ts";
import { STYLES } from "../../app/styles/index.ts";
import { cellRect } from "../../drawing/views/camera.ts";
import { limits } from "../../engine/rules.ts";
import { checkCell } from "../../engine/table.ts";
import type { Written } from "../../state/settings/parameters.ts";
import { readLanguage } from "../../state/settings/readers.ts";
import { NAMES, type Name } from "../../state/settings/schema.ts";
import { attributeChanged, stateOf } from "../../state/state.ts";
import { LANGUAGES, sayIn } from "../../text/languages.ts";
import type { ChocolateGrundyElement } from "../../types.ts";
import { remember } from "../storage/remember.ts";
import type { Failure } from "./browser.ts";
import {
  applyStyles,
  hasSwallowedPage,
  isOutOfMemory,
  isRecentEnough,
  languageOf,
  whyNotStarted,
  writtenOn,
} from "./browser.ts";
import { followClicker } from "./clicker.ts";
import { type Boxes, Surroundings } from "./environment.ts";
import { listen, windowOf } from "./listening.ts";
import { definePhrase } from "./phrase.ts";
import { followPrinting, printAlone, printWindow } from "./printing.ts";
import { apps, TAG, updatePhrases } from "./registry.ts";

/** What differs between the element's script and the stand-alone page. */
export interface Edition extends Pick<Host, "source" | "languages" | "isWholePage"> {
  /** Whether answers are kept in the browser by default, or with "never" whatever the setting says. */
  remembers: boolean | "never";
  /** Called once for each element, before it is first drawn. */
  started?(app: App, boxes: Boxes): void;
}

function build(root: ShadowRoot): Boxes & { failure: HTMLElement } {
  const add = (parent: ParentNode, className: string, tag = "div"): HTMLElement =>
    parent.appendChild(Object.assign(document.createElement(tag), { className }));
  const failure = add(root, "failed");
  const outer = add(root, "outer");
  const sizer = add(outer, "sizer");
  add(sizer, "", "span");
  // The one kind of box that asks for a width where the host gives none, as in a float, and insists on none.
  Object.assign(add(sizer, "", "canvas"), { width: 640, height: 0 });
  return {
    failure,
    outer,
    sizer,
    probe: add(root, "probe"),
    frame: add(outer, "frame"),
    paper: add(outer, "printed"),
  };
}

export function defineElement(edition: Edition): void {
  if (customElements.get(TAG)) return;

  class ChocolateGrundy extends HTMLElement implements ChocolateGrundyElement {
    static readonly observedAttributes = [...NAMES, "id"];
    readonly #root = this.attachShadow({ mode: "open" });
    readonly #boxes = build(this.#root);
    #surroundings: Surroundings | undefined;
    #app: App | undefined;
    #connection: AbortController | undefined;
    #failure: Failure | undefined;
    #lang = "";
    #catchUp: (() => void) | undefined;
    #settle!: { resolve: () => void; reject: (error: Error) => void };
    readonly #ready = new Promise<void>((resolve, reject) => {
      this.#settle = { resolve, reject };
    });

    get ready(): Promise<void> {
      return this.#ready;
    }

    cellRect(column: number, row: number): DOMRect {
      const bar = { y: column, z: row };
      const display = this.#connection && this.#app?.display;
      display?.draw();
      if (!display?.shown) return new DOMRect();
      checkCell(display.shown.screen.scene.table, bar);
      const { geometry } = display.scope.lens;
      const box = this.#root.querySelector(".plot")?.getBoundingClientRect();
      if (!geometry || !box?.width) return new DOMRect();
      const { x, y, width, height } = cellRect(geometry, bar);
      const across = box.width / geometry.size.width;
      const down = box.height / geometry.size.height;
      return new DOMRect(box.x + x * across, box.y + y * down, width * across, height * down);
    }

    connectedCallback(): void {
      const window = this.ownerDocument.defaultView;
      this.#connection = new AbortController();
      if (!window) return;
      if (!isRecentEnough()) {
        this.#fail("failure.old");
        return;
      }
      applyStyles(this.#root, STYLES);
      try {
        // The first call starts the engine.
        limits();
      } catch (fault) {
        this.#fail(whyNotStarted(fault), fault);
        return;
      }
      this.#run(window, this.#connection.signal);
    }

    disconnectedCallback(): void {
      this.#connection?.abort();
      this.#connection = undefined;
      updatePhrases(this.id);
    }

    attributeChangedCallback(name: Name | "id", old: string | null): void {
      if (name === "id") for (const id of [old ?? "", this.id]) updatePhrases(id);
      else if (name === "lang") this.#followLanguage();
      else this.#takeAttribute(name);
    }

    get #written(): Written {
      const { texts, fault } = writtenOn(this);
      return { texts: { ...texts, lang: this.#lang }, fault };
    }

    #takeAttribute(name: Name): void {
      if (!this.#app) return;
      const written = this.#written;
      const authored = stateOf(written);
      this.#app.load(attributeChanged(this.#app.state, name, written.texts, authored), authored);
    }

    #followLanguage(): void {
      const before = this.#lang;
      this.#lang = languageOf(this);
      if (this.#lang !== before) this.#takeAttribute("lang");
    }

    #run(window: Window, signal: AbortSignal): void {
      this.#followLanguage();
      const app = this.#app ?? this.#create();
      const { display } = app;
      this.#surroundings = new Surroundings(this.#boxes, signal, () => {
        display.redraw();
        display.draw();
      });
      app.connect(window, signal);
      updatePhrases(this.id);
      followPrinting(app, this.#boxes, !!edition.isWholePage, signal);
      followClicker(display, this, !!edition.isWholePage, signal);
      // Another tab may answer meanwhile, even while this page waits in the back/forward cache.
      listen(window, "storage pageshow", signal, () => this.#catchUp?.());
      const languages = new MutationObserver(() => this.#followLanguage());
      for (const tree of [this.ownerDocument, this.getRootNode()])
        languages.observe(tree, { subtree: true, attributeFilter: ["lang"] });
      signal.addEventListener("abort", () => languages.disconnect());
      globalThis.addEventListener(LANGUAGES, () => display.redraw(), { signal });

      const page = this.ownerDocument;
      if (page.readyState === "loading")
        listen(page, "DOMContentLoaded", signal, () => this.#showSwallowed());
      else this.#showSwallowed();
    }

    #showSwallowed(): void {
      if (this.#root.querySelector("slot") || !hasSwallowedPage(this)) return;
      this.#root.append(document.createElement("slot"));
      console.warn(sayIn("en")("element.unclosed"), this);
    }

    #create(): App {
      const root = this.#root;
      const boxes = this.#boxes;
      const surroundings = (): Surroundings => this.#surroundings as Surroundings;
      const host: Host = {
        ...edition,
        root,
        frame: boxes.frame,
        drew: (fault) => this.#drew(fault),
        measure: (theme, scrolls) => surroundings().measure(theme, scrolls),
        figureTheme: (theme) => surroundings().figureTheme(theme),
        report: ([type, detail]) =>
          this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
        print: (content) => (edition.isWholePage ? printWindow(windowOf(this)) : printAlone(root, content)),
      };
      const app = new App(host, stateOf(this.#written));
      this.#app = app;
      apps.set(this, app);
      app.listeners.push(() => updatePhrases(this.id));
      ignoreDoubleTaps(boxes.outer);
      keepTouches(boxes.outer);
      edition.started?.(app, boxes);
      if (edition.remembers !== "never") this.#catchUp = remember(app, edition.remembers);
      return app;
    }

    #drew(fault: unknown): void {
      if (fault) {
        this.#fail(isOutOfMemory(fault) ? "failure.memory" : "failure.bug", fault);
        if (!isOutOfMemory(fault)) throw fault;
      } else if (this.#failure === "failure.memory") {
        // A shortage can pass. After a bug nothing can be trusted, so that message stays.
        this.#failure = undefined;
        this.#boxes.failure.replaceChildren();
      }
      this.#settle.resolve();
    }

    /** Says why nothing can be shown, and shows the element's children. */
    #fail(key: Failure, cause?: unknown): void {
      const lang = this.#app?.state.settings.lang ?? readLanguage(languageOf(this));
      const message = sayIn(lang ?? "en")(key);
      const { failure, outer } = this.#boxes;
      if (this.#failure === key) return;
      this.#failure = key;
      const alert = Object.assign(document.createElement("p"), { textContent: message });
      alert.setAttribute("role", "alert");
      failure.replaceChildren(alert, document.createElement("slot"));
      if (this.#app) outer.append(failure);
      outer.hidden = !this.#app;
      this.#ready.catch(() => undefined);
      this.#settle.reject(new Error(message, { cause }));
    }
  }
  customElements.define(TAG, ChocolateGrundy);
  definePhrase();
}
