// <chocolate-grundy>: attributes and lifecycle in, the public interface out. The app does the work.

import { App } from "../app/app.ts";
import { remember } from "../app/remember.ts";
import { startEngine } from "../engine/wasm.ts";
import { ignoreDoubleTaps } from "../input/double-taps.ts";
import { hostScale, keepTouches } from "../input/gestures.ts";
import { readLanguage } from "../settings/readers.ts";
import { NAMES, type Name, type Texts } from "../settings/schema.ts";
import type { Source } from "../share/formats.ts";
import { attributeChanged, stateOf } from "../state/state.ts";
import { STYLES } from "../styles/index.ts";
import { LANGUAGES, sayIn } from "../text/languages.ts";
import type { ChocolateGrundyElement } from "../types.ts";
import { listen, windowOf } from "./listening.ts";
import { definePhrase, offerToPhrases, updatePhrases } from "./phrase.ts";
import { printAlone, printWindow } from "./printing.ts";
import type { Failure } from "./services.ts";
import {
  applyStyles,
  attributesOf,
  copy,
  fullScreenOf,
  isOutOfMemory,
  isRecentEnough,
  languageOf,
  whyNotStarted,
} from "./services.ts";
import { type Boxes, Surroundings } from "./surroundings.ts";

export const TAG = "chocolate-grundy";

/** What differs between the element's script and the stand-alone page. */
export interface Edition {
  source(): Source;
  /** The languages that a reader may choose from. */
  languages: string[];
  /** Whether the page holds nothing but the element. */
  isWholePage?: boolean;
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
    readonly #surroundings = new Surroundings(this.#boxes);
    #app: App | undefined;
    #connection: AbortController | undefined;
    #lang = "";
    #catchUp: (() => void) | undefined;
    #settle!: { resolve: () => void; reject: (error: Error) => void };
    readonly #ready = new Promise<void>((resolve, reject) => {
      this.#settle = { resolve, reject };
    });

    get ready(): Promise<void> {
      return this.#ready;
    }

    cellRect(y: number, z: number): DOMRect {
      const { outer, frame } = this.#boxes;
      const display = this.#connection && this.#app?.display;
      display?.paint();
      const area = display?.cellArea({ y, z });
      const { left, top, width } = outer.getBoundingClientRect();
      const scale = hostScale(outer);
      if (!area || !width) return new DOMRect();
      return new DOMRect(
        left + area.x * scale.x,
        top + (area.y - frame.scrollTop) * scale.y,
        area.width * scale.x,
        area.height * scale.y,
      );
    }

    connectedCallback(): void {
      const connection = new AbortController();
      this.#connection = connection;
      if (!isRecentEnough()) {
        this.#fail("failure.old");
        return;
      }
      try {
        startEngine();
      } catch (fault) {
        this.#fail(whyNotStarted(fault), fault);
        return;
      }
      applyStyles(this.#root, STYLES);
      this.#run(connection.signal);
    }

    disconnectedCallback(): void {
      this.#connection?.abort();
      this.#connection = undefined;
    }

    attributeChangedCallback(name: Name | "id"): void {
      if (name === "id") updatePhrases();
      else if (name === "lang") this.#followLanguage();
      else this.#takeAttribute(name);
    }

    get #given(): Texts {
      return { ...attributesOf(this), lang: this.#lang };
    }

    #takeAttribute(name: Name): void {
      const given = this.#given;
      this.#app?.load(attributeChanged(this.#app.state, name, given), given);
    }

    #followLanguage(): void {
      const before = this.#lang;
      this.#lang = languageOf(this);
      if (this.#lang !== before) this.#takeAttribute("lang");
    }

    #run(signal: AbortSignal): void {
      const window = this.ownerDocument.defaultView;
      if (!window) return;
      this.#followLanguage();
      const app = this.#app ?? this.#create();
      app.connect(window, signal);
      offerToPhrases(this, app, signal);
      this.#surroundings.watch(signal, ({ lost, urgent } = {}) => {
        app.display.refresh("shell", lost);
        if (urgent) app.display.paint();
      });
      ignoreDoubleTaps(this.#boxes.outer, signal);
      keepTouches(this.#boxes.outer, signal);
      // Another tab may answer meanwhile, even while this page waits in the back/forward cache.
      listen(window, "storage pageshow", signal, () => this.#catchUp?.());
      const languages = new MutationObserver(() => this.#followLanguage());
      for (const tree of [this.ownerDocument, this.getRootNode()])
        languages.observe(tree, { subtree: true, attributeFilter: ["lang"] });
      signal.addEventListener("abort", () => languages.disconnect());
      globalThis.addEventListener(LANGUAGES, () => app.display.refresh("screen"), { signal });
    }

    #create(): App {
      const root = this.#root;
      const boxes = this.#boxes;
      const drew = (fault?: unknown): void => {
        if (fault) this.#fail(isOutOfMemory(fault) ? "failure.memory" : "failure.bug", fault);
        if (fault && !isOutOfMemory(fault)) throw fault;
        if (!fault && boxes.failure.firstChild) boxes.failure.replaceChildren();
        this.#settle.resolve();
      };
      const app = new App(
        {
          ...edition,
          ...boxes,
          root,
          drew,
          conditions: (theme, scrolls) => this.#surroundings.conditions(theme, scrolls),
          report: ([type, detail]) =>
            this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
          copy: (text) => copy(root, text),
          isFramed: () => this.ownerDocument.defaultView?.parent !== this.ownerDocument.defaultView,
          fullScreen: () => fullScreenOf(this),
          print: (sheet) => (edition.isWholePage ? printWindow(windowOf(this)) : printAlone(root, sheet)),
          fit: (height) => this.#surroundings.fit(height),
        },
        stateOf(this.#given),
      );
      this.#app = app;
      app.listeners.push(updatePhrases);
      edition.started?.(app, boxes);
      if (edition.remembers !== "never") this.#catchUp = remember(app, edition.remembers);
      return app;
    }

    /** Says why nothing can be shown, and shows the element's children. */
    #fail(key: Failure, cause?: unknown): void {
      const lang = this.#app?.state.settings.lang ?? readLanguage(languageOf(this));
      const message = sayIn(lang ?? "en")(key);
      const { failure, outer } = this.#boxes;
      if (failure.textContent === message) return;
      const alert = Object.assign(document.createElement("p"), { textContent: message });
      alert.setAttribute("role", "alert");
      failure.textContent = "";
      failure.append(alert, document.createElement("slot"));
      if (this.#app) outer.append(failure);
      outer.hidden = !this.#app;
      this.#ready.catch(() => undefined);
      this.#settle.reject(new Error(message, { cause }));
    }
  }
  customElements.define(TAG, ChocolateGrundy);
  definePhrase();
}
