// <chocolate-grundy>: attributes and lifecycle in, the public interface out. The app does the work.
import { html, render } from "lit-html";
import { App, type Surroundings } from "./app.ts";
import { engine } from "./engine/wasm.ts";
import { NAMES, type Name, type Texts } from "./settings/schema.ts";
import { problems } from "./strings/problems.ts";
import css from "./styles/index.css";
import type { ChocolateGrundyElement } from "./types.ts";

export const TAG = "chocolate-grundy";

/** The stand-alone page's way to its element's app. Embedding pages have none. */
export const apps = new WeakMap<Element, App>();

export function defineElement(surroundings: Surroundings): void {
  if (customElements.get(TAG)) return;
  // An adopted sheet, because a strict style-src ignores style elements.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);

  class ChocolateGrundy extends HTMLElement implements ChocolateGrundyElement {
    static readonly observedAttributes = NAMES;
    readonly #root = this.attachShadow({ mode: "open" });
    #settle!: { resolve: () => void; reject: (error: Error) => void };
    readonly #ready = new Promise<void>((resolve, reject) => {
      this.#settle = { resolve, reject };
    });

    get ready(): Promise<void> {
      return this.#ready;
    }

    cellRect(y: number, z: number): DOMRect {
      return (this.isConnected && apps.get(this)?.cellRect(y, z)) || new DOMRect();
    }

    connectedCallback(): void {
      this.#root.adoptedStyleSheets = [sheet];
      // Asks reveal.js to leave our drags alone.
      this.setAttribute("data-prevent-swipe", "");
      (apps.get(this) ?? this.#start())?.connect();
    }

    disconnectedCallback(): void {
      apps.get(this)?.disconnect();
    }

    attributeChangedCallback(name: Name, _before: string | null, text: string | null): void {
      apps.get(this)?.load({ [name]: text ?? "" });
    }

    #start(): App | undefined {
      try {
        engine();
      } catch (cause) {
        const message = typeof WebAssembly === "undefined" ? problems.wasmOff : problems.wasmRefused;
        render(html`<p class="failure" role="alert">${message}</p><slot></slot>`, this.#root);
        this.#ready.catch(() => undefined);
        this.#settle.reject(new Error(message, { cause }));
        return undefined;
      }
      const app = new App(this, this.#root, surroundings, this.#settle.resolve);
      app.load(attributesOf(this));
      apps.set(this, app);
      return app;
    }
  }
  customElements.define(TAG, ChocolateGrundy);
}

export function attributesOf(element: Element): Texts {
  return Object.fromEntries(
    NAMES.filter((name) => element.hasAttribute(name)).map((name) => [name, element.getAttribute(name)]),
  );
}
