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
import { addBoxes, type Boxes } from "./boxes.ts";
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
import { Environment } from "./environment.ts";
import { listen, windowOf } from "./listening.ts";
import { definePhrase } from "./phrase.ts";
import { printAlone, printWindow, showLiveVersion, showPrintedVersion } from "./printing.ts";
import { Readiness } from "./readiness.ts";
import { apps, TAG, updatePhrases, waitingFigures } from "./registry.ts";
import { Waiting } from "./waiting.ts";

/** What differs between the element's script and the stand-alone page. */
export interface ElementOptions extends Pick<Host, "shareSource" | "languageMenu" | "isWholePage"> {
  /** Whether answers are kept in the browser by default, or with "never" whatever the setting says. */
  savesWork: boolean | "never";
  /** Called once for each element, before it is first drawn. */
  started?(app: App, boxes: Boxes): void;
}

export function defineElement(options: ElementOptions): void {
  if (customElements.get(TAG)) return;

  class ChocolateGrundy extends HTMLElement implements ChocolateGrundyElement {
    static readonly observedAttributes = [...NAMES, "id"];
    readonly #root = this.attachShadow({ mode: "open" });
    readonly #readiness = new Readiness();
    #madeBoxes: Boxes | undefined;
    /** Set while the element is in a page. */
    #connection: AbortController | undefined;
    /** Set while it is a figure that has not started. */
    #waiting: Waiting | undefined;
    #environment: Environment | undefined;
    #app: App | undefined;
    #lang = "";
    #remembering: Remembering | undefined;
    #isReadyWanted = false;

    get ready(): Promise<void> {
      this.#isReadyWanted = true;
      this.#waiting?.startSoon();
      return this.#readiness.ready;
    }

    cellRect(column: number, row: number): DOMRect {
      this.#endWaiting();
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
      const { signal } = this.#connection;
      listen(window, "beforeprint", signal, () => {
        this.#endWaiting();
        if (this.#app) showPrintedVersion(this.#app, this.#boxes, !!options.isWholePage);
      });
      listen(window, "afterprint", signal, () => this.#app && showLiveVersion(this.#boxes));
      // A page may have hundreds of figures, but has few whole apps.
      const mayWait = this.hasAttribute("show") && !this.#madeBoxes && !options.isWholePage;
      if (mayWait) this.#wait();
      else this.#start(signal);
    }

    disconnectedCallback(): void {
      this.#stopWaiting();
      this.#connection?.abort();
      this.#connection = undefined;
      updatePhrases(this.id);
    }

    attributeChangedCallback(name: Name | "id", old: string | null): void {
      if (name === "id") for (const id of [old ?? "", this.id]) updatePhrases(id);
      else if (name === "lang") this.#followLanguage();
      else this.#takeAttribute(name);
    }

    get #boxes(): Boxes {
      this.#madeBoxes ??= addBoxes(this.#root);
      return this.#madeBoxes;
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

    #wait(): void {
      const start = (): void => this.#endWaiting();
      this.#waiting = new Waiting(this.#root, start);
      if (this.#isReadyWanted) this.#waiting.startSoon();
      waitingFigures.set(this, start);
      updatePhrases(this.id);
    }

    #stopWaiting(): void {
      this.#waiting?.stop();
      this.#waiting = undefined;
      waitingFigures.delete(this);
    }

    /** If it is waiting, starts and draws it at once. */
    #endWaiting(): void {
      if (!this.#waiting || !this.#connection) return;
      this.#stopWaiting();
      updatePhrases(this.id);
      this.#start(this.#connection.signal);
      this.#app?.display.draw();
    }

    #start(signal: AbortSignal): void {
      applyStyles(this.#root, STYLES);
      try {
        startEngine();
      } catch (fault) {
        this.#fail(whyNotStarted(fault), fault);
        return;
      }
      this.#run(windowOf(this), signal);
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
        onDrawn: () => this.#readiness.drew(boxes),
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
      if (options.savesWork !== "never") this.#remembering = new Remembering(app, options.savesWork);
      return app;
    }

    #onFault(fault: unknown): void {
      this.#fail(isOutOfMemory(fault) ? "failure.memory" : "failure.bug", fault);
      if (!isOutOfMemory(fault)) throw fault;
    }

    #fail(failure: Failure, cause?: unknown): void {
      const lang = this.#app?.state.settings.lang ?? readLanguage(languageOf(this));
      const error = new Error(translatorFor(lang ?? "en")(failure), { cause });
      this.#readiness.fail(this.#boxes, failure, error, !!this.#app);
    }
  }
  customElements.define(TAG, ChocolateGrundy);
  definePhrase();
}
