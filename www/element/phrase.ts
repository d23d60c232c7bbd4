// <chocolate-grundy-link>: words in the host's prose that drive a figure.

import type { App } from "../app/app.ts";
import { GROUPS } from "../engine/records.ts";
import { confirms } from "../input/keyboard.ts";
import { useKey } from "../parts/keys.ts";
import type { Texts } from "../settings/schema.ts";
import { PHRASE_SETTINGS } from "../state/state.ts";
import css from "../styles/phrase.css";
import { sayIn } from "../text/languages.ts";
import { windowOf } from "./listening.ts";
import { applyStyles, attributesOf } from "./services.ts";

const TAG = "chocolate-grundy-link";

/** The elements that are running. */
const figures = new WeakMap<Element, App>();
/** How each phrase in a page looks at its figure again. */
const updates = new Set<() => void>();
let isQueued = false;

/** Has every phrase look again, once, after whatever has changed is on the screen. */
export function updatePhrases(): void {
  if (isQueued || !updates.size) return;
  isQueued = true;
  queueMicrotask(() => {
    isQueued = false;
    for (const update of updates) update();
  });
}

/** Lets phrases drive `element` until `signal` aborts. */
export function offerToPhrases(element: Element, app: App, signal: AbortSignal): void {
  figures.set(element, app);
  updatePhrases();
  signal.addEventListener("abort", () => {
    figures.delete(element);
    updatePhrases();
  });
}

function bringIntoView(figure: Element): void {
  const isStill = windowOf(figure).matchMedia("(prefers-reduced-motion: reduce)").matches;
  figure.scrollIntoView({ block: "nearest", behavior: isStill ? "auto" : "smooth" });
}

export function definePhrase(): void {
  class Phrase extends HTMLElement {
    static readonly observedAttributes = ["for", ...PHRASE_SETTINGS];
    readonly #root = this.attachShadow({ mode: "open" });
    /** All that a button needs is written on this, since the host's own elements are not ours to write on. */
    readonly #words = this.#root.appendChild(document.createElement("span"));
    /** The figure that is showing this phrase's preview. */
    #previewing: App | undefined;
    #hasComplained = false;

    constructor() {
      super();
      const words = this.#words;
      words.append(document.createElement("slot"));
      words.addEventListener("pointerenter", ({ pointerType }) => pointerType === "touch" || this.#preview());
      words.addEventListener("pointerleave", () => this.#endPreview());
      // A click leaves the focus here too, and a preview that outlasted the pointer would be a surprise.
      words.addEventListener("focus", () => words.matches(":hover") || this.#preview());
      words.addEventListener("blur", () => this.#endPreview());
      words.addEventListener("click", () => this.#keep());
      words.addEventListener("keydown", (event) => useKey(event, (key) => confirms(key) && this.#keep()));
    }

    get #figure(): Element | null {
      return (this.getRootNode() as Document).getElementById?.(this.getAttribute("for") ?? "") ?? null;
    }

    get #app(): App | undefined {
      return figures.get(this.#figure ?? this);
    }

    get #texts(): Texts {
      return attributesOf(this, PHRASE_SETTINGS);
    }

    connectedCallback(): void {
      applyStyles(this.#root, css);
      updates.add(this.#update);
      updatePhrases();
      // Until the page has been read, the figure may be still to come.
      this.ownerDocument.addEventListener("DOMContentLoaded", updatePhrases);
    }

    disconnectedCallback(): void {
      updates.delete(this.#update);
      this.#endPreview();
    }

    attributeChangedCallback(): void {
      this.#hasComplained = false;
      updatePhrases();
    }

    #preview(): void {
      this.#previewing = this.#app;
      this.#previewing?.preview(this.#texts);
    }

    #endPreview(): void {
      this.#previewing?.preview(undefined);
      this.#previewing = undefined;
    }

    /** Returns whether there was a figure to drive. */
    #keep(): boolean {
      const app = this.#app;
      if (!app) return false;
      app.keep(this.#texts);
      bringIntoView(this.#figure as Element);
      return true;
    }

    readonly #update = (): void => {
      const app = this.#app;
      const texts = this.#texts;
      const attributes = { role: "button", tabindex: "0", "aria-current": `${app?.agreesWith(texts)}` };
      for (const [name, value] of Object.entries(attributes)) {
        if (app) this.#words.setAttribute(name, value);
        else this.#words.removeAttribute(name);
      }
      this.#words.className = GROUPS.find((group) => group === texts.highlight) ?? "";

      const isLost =
        this.#figure?.localName !== "chocolate-grundy" && this.ownerDocument.readyState !== "loading";
      if (isLost && !this.#hasComplained)
        console.warn(sayIn("en")("phrase.noFigure", { id: this.getAttribute("for") ?? "" }), this);
      this.#hasComplained = isLost;
    };
  }
  customElements.define(TAG, Phrase);
}
