// The element <chocolate-grundy>: its lifecycle, attributes and public members. It passes them on to an App.

import { App } from "../../app/app.ts";
import { ignoreDoubleTaps } from "../../app/input/double-taps.ts";
import { keepTouches } from "../../app/input/gestures.ts";
import type { Host } from "../../app/shell/host.ts";
import { STYLES } from "../../app/styles/index.ts";
import { cellRect } from "../../drawing/views/camera.ts";
import { isOutOfMemory } from "../../engine/memory.ts";
import { checkCell } from "../../engine/table.ts";
import { startEngine } from "../../engine/wasm.ts";
import type { AuthoredTexts } from "../../state/settings/parameters.ts";
import { readLanguage } from "../../state/settings/readers.ts";
import { NAMES, type Name } from "../../state/settings/schema.ts";
import { attributeChanged, stateOf } from "../../state/state.ts";
import { LANGUAGES, translatorFor } from "../../text/languages.ts";
import type { ChocolateGrundyElement } from "../../types.ts";
import { Remembering } from "../storage/remember.ts";
import type { Failure } from "./browser.ts";
import {
  applyStyles,
  attributesOf,
  hasSwallowedPage,
  isRecentEnough,
  languageOf,
  whyNotStarted,
} from "./browser.ts";
import { followClicker } from "./clicker.ts";
import { type Boxes, Environment } from "./environment.ts";
import { listen, windowOf } from "./listening.ts";
import { definePhrase } from "./phrase.ts";
import { followPrinting, printAlone, printWindow } from "./printing.ts";
import { apps, TAG, updatePhrases } from "./registry.ts";

/** What differs between the element's script and the stand-alone page. */
export interface ElementOptions extends Pick<Host, "source" | "languages" | "isWholePage"> {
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
  // A canvas has a natural width, so the element does not collapse where its host gives it none, as in a float.
  Object.assign(add(sizer, "", "canvas"), { width: 640, height: 0 });
  return {
    failure,
    outer,
    sizer,
    probe: add(root, "probe"),
    frame: add(outer, "frame"),
    printed: add(outer, "printed"),
  };
}

export function defineElement(options: ElementOptions): void {
  if (customElements.get(TAG)) return;

  class ChocolateGrundy extends HTMLElement implements ChocolateGrundyElement {
    static readonly observedAttributes = [...NAMES, "id"];
    readonly #root = this.attachShadow({ mode: "open" });
    readonly #boxes = build(this.#root);
    #environment: Environment | undefined;
    #app: App | undefined;
    #connection: AbortController | undefined;
    #failure: Failure | undefined;
    #lang = "";
    #remembering: Remembering | undefined;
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
      if (!display?.rendered) return new DOMRect();
      checkCell(display.rendered.screen.scene.table, bar);
      const { geometry } = display.input.panZoom;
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
        startEngine();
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

    get #written(): AuthoredTexts {
      const { texts, fault } = attributesOf(this);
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
      this.#environment = new Environment(this.#boxes, signal, () => {
        display.redraw();
        display.draw();
      });
      app.connect(window, signal);
      updatePhrases(this.id);
      followPrinting(app, this.#boxes, !!options.isWholePage, signal);
      followClicker(display, this, !!options.isWholePage, signal);
      // Another tab may answer meanwhile, even while this page waits in the back/forward cache.
      listen(window, "storage pageshow", signal, (event) => this.#remembering?.onStorage(event));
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
      console.warn(translatorFor("en")("element.unclosed"), this);
    }

    #create(): App {
      const root = this.#root;
      const boxes = this.#boxes;
      const environment = (): Environment => this.#environment as Environment;
      const host: Host = {
        ...options,
        root,
        frame: boxes.frame,
        onDrawn: () => this.#onDrawn(),
        onFault: (fault) => this.#onFault(fault),
        measure: (theme, scrolls) => environment().measure(theme, scrolls),
        figureTheme: (theme) => environment().figureTheme(theme),
        report: ([type, detail]) =>
          this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
        print: (content) => (options.isWholePage ? printWindow(windowOf(this)) : printAlone(root, content)),
      };
      const app = new App(host, stateOf(this.#written));
      this.#app = app;
      apps.set(this, app);
      app.listeners.push(() => updatePhrases(this.id));
      ignoreDoubleTaps(boxes.outer);
      keepTouches(boxes.outer);
      options.started?.(app, boxes);
      if (options.remembers !== "never") this.#remembering = new Remembering(app, options.remembers);
      return app;
    }

    #onDrawn(): void {
      // A lack of memory can pass. After a bug nothing can be trusted, so that message stays.
      if (this.#failure === "failure.memory") {
        this.#failure = undefined;
        this.#boxes.failure.replaceChildren();
      }
      this.#settle.resolve();
    }

    #onFault(fault: unknown): void {
      this.#fail(isOutOfMemory(fault) ? "failure.memory" : "failure.bug", fault);
      if (!isOutOfMemory(fault)) throw fault;
    }

    /** Says why nothing can be shown, and shows the element's children. */
    #fail(key: Failure, cause?: unknown): void {
      const lang = this.#app?.state.settings.lang ?? readLanguage(languageOf(this));
      const message = translatorFor(lang ?? "en")(key);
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
