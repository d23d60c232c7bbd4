// <chocolate-grundy-link>: words in the host's prose that drive a figure.

import type { App } from "../app/app.ts";
import { GROUPS } from "../engine/records.ts";
import { confirms } from "../input/keyboard.ts";
import { type Meaning, meaningOf } from "../modes/phrase.ts";
import { useKey } from "../parts/keys.ts";
import { PHRASE_SETTINGS } from "../settings/schema.ts";
import type { State } from "../state/state.ts";
import css from "../styles/phrase.css";
import { sayIn } from "../text/languages.ts";
import { figureFor, joinPhrases, updatePhrases } from "./figures.ts";
import { windowOf } from "./listening.ts";
import { applyStyles, writtenOn } from "./services.ts";

function bringIntoView(figure: Element): void {
  for (let fold = figure.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
  const isStill = windowOf(figure).matchMedia("(prefers-reduced-motion: reduce)").matches;
  figure.scrollIntoView({ block: "nearest", behavior: isStill ? "auto" : "smooth" });
}

export function definePhrase(): void {
  class Phrase extends HTMLElement {
    static readonly observedAttributes = ["for", ...PHRASE_SETTINGS];
    readonly #root = this.attachShadow({ mode: "open" });
    /** All that a button needs is written on this, since the host's own elements are not ours to write on. */
    readonly #words = this.#root.appendChild(document.createElement("span"));
    #known: { authored: State; meaning: Meaning } | undefined;
    #leave: (() => void) | undefined;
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

    get #id(): string {
      return this.getAttribute("for") ?? "";
    }

    #meaningIn({ authored }: App): Meaning {
      if (this.#known?.authored !== authored)
        this.#known = { authored, meaning: meaningOf(authored, writtenOn(this)) };
      return this.#known.meaning;
    }

    connectedCallback(): void {
      applyStyles(this.#root, css);
      this.attributeChangedCallback();
    }

    disconnectedCallback(): void {
      this.#leave?.();
      this.#endPreview();
    }

    attributeChangedCallback(): void {
      this.#known = undefined;
      this.#hasComplained = false;
      this.#leave?.();
      this.#leave = this.isConnected ? joinPhrases(this.#id, this.#update) : undefined;
    }

    #preview(): void {
      const app = figureFor(this, this.#id)?.app;
      // The message that a refused phrase gets would move the page under the pointer.
      if (!app || this.#meaningIn(app).isRefused()) return;
      this.#previewing = app;
      app.preview(this.#meaningIn(app).state);
    }

    #endPreview(): void {
      this.#previewing?.preview(undefined);
      this.#previewing = undefined;
    }

    /** Returns whether there was a figure to drive. */
    #keep(): boolean {
      const figure = figureFor(this, this.#id);
      if (!figure) return false;
      figure.app.keep(this.#meaningIn(figure.app).state);
      bringIntoView(figure.element);
      return true;
    }

    readonly #update = (): void => {
      const app = figureFor(this, this.#id)?.app;
      const { texts } = writtenOn(this);
      // Typeset mathematics gives a button no name, and the title then stands in.
      const isMathematics = !!this.firstElementChild || /[\\$]/.test(this.textContent ?? "");
      const settings = { and: PHRASE_SETTINGS.flatMap((name) => texts[name] ?? []) };
      const attributes = {
        role: "button",
        tabindex: "0",
        "aria-current": app && `${this.#meaningIn(app).isShownBy(app.state)}`,
        title: app && isMathematics && sayIn(app.state.settings.lang)("phrase.name", { settings }),
      };
      for (const [name, value] of Object.entries(attributes)) {
        if (app && value) this.#words.setAttribute(name, value);
        else this.#words.removeAttribute(name);
      }
      this.#words.className = GROUPS.find((group) => group === texts.highlight) ?? "";

      // Until the page has been read, the figure may be still to come.
      const page = this.ownerDocument;
      if (!app && page.readyState === "loading")
        page.addEventListener("DOMContentLoaded", () => updatePhrases(this.#id));
      const named = (this.getRootNode() as Document).getElementById?.(this.#id);
      const isLost = !app && page.readyState !== "loading" && named?.localName !== "chocolate-grundy";
      if (isLost && !this.#hasComplained)
        console.warn(sayIn("en")("phrase.noFigure", { id: this.#id }), this);
      this.#hasComplained = isLost;
    };
  }
  customElements.define("chocolate-grundy-link", Phrase);
}
