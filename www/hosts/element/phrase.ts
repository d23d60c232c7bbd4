// <chocolate-grundy-link>: words in the host's prose that drive a figure.

import type { App } from "../../app/app.ts";
import { isConfirmKey } from "../../app/input/keyboard.ts";
import css from "../../app/styles/phrase.css";
import { GROUPS } from "../../engine/records.ts";
import { claimKey } from "../../modes/panel/keys.ts";
import { type PhraseEffect, phraseEffect } from "../../modes/phrase.ts";
import { readLanguage } from "../../state/settings/readers.ts";
import { PHRASE_SETTINGS } from "../../state/settings/schema.ts";
import { translatorFor } from "../../text/languages.ts";
import { applyStyles, attributesOf, languageOf } from "./browser.ts";
import { windowOf } from "./listening.ts";
import { apps, changes, figureFor, waitingFigures } from "./registry.ts";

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
    /** The role and other attributes go on this inner span, so that the host's own element is not changed. */
    readonly #words = this.#root.appendChild(document.createElement("span"));
    #following: AbortController | undefined;
    #timer: number | undefined;
    /** The figure that is showing this phrase's preview. */
    #previewing: App | undefined;

    constructor() {
      super();
      const words = this.#words;
      words.append(document.createElement("slot"));
      words.addEventListener("pointerenter", ({ pointerType }) => pointerType === "touch" || this.#preview());
      words.addEventListener("pointerleave", () => this.#endPreview());
      // A click leaves the focus here too, and a preview that outlasted the pointer would be a surprise.
      words.addEventListener("focus", () => words.matches(":hover") || this.#preview());
      words.addEventListener("blur", () => this.#endPreview());
      words.addEventListener("click", () => this.#apply());
      words.addEventListener("keydown", (event) =>
        claimKey(event, (key) => isConfirmKey(key) && this.#apply()),
      );
    }

    get #id(): string {
      return this.getAttribute("for") ?? "";
    }

    /** The figure's app, which is started if it was waiting. */
    #startApp(): App | undefined {
      const figure = figureFor(this, this.#id);
      if (figure) waitingFigures.get(figure)?.();
      return figure && apps.get(figure);
    }

    #effectOn({ authored }: App): PhraseEffect {
      return phraseEffect(authored, attributesOf(this));
    }

    connectedCallback(): void {
      applyStyles(this.#root, css);
      this.attributeChangedCallback();
    }

    disconnectedCallback(): void {
      this.#following?.abort();
      this.#endPreview();
    }

    attributeChangedCallback(): void {
      this.#following?.abort();
      this.#following = new AbortController();
      if (!this.isConnected) return;
      const { signal } = this.#following;
      // Several changes in a row cause one update.
      const updateSoon = (): void => {
        this.#timer ??= window.setTimeout(() => this.#update());
      };
      changes.addEventListener(this.#id, updateSoon, { signal });
      // Until the page has been read, the figure may be still to come.
      this.ownerDocument.addEventListener("DOMContentLoaded", updateSoon, { signal });
      updateSoon();
    }

    #preview(): void {
      const app = this.#startApp();
      const effect = app && this.#effectOn(app);
      // The message that a refused phrase gets would move the page under the pointer.
      if (!effect || effect.isRefused()) return;
      this.#previewing = app;
      app.previewPhrase(effect.state);
    }

    #endPreview(): void {
      this.#previewing?.previewPhrase(undefined);
      this.#previewing = undefined;
    }

    /** Returns whether there was a figure to drive. */
    #apply(): boolean {
      const app = this.#startApp();
      if (!app) return false;
      app.applyPhrase(this.#effectOn(app).state);
      bringIntoView(figureFor(this, this.#id) as Element);
      return true;
    }

    #update(): void {
      this.#timer = undefined;
      const figure = figureFor(this, this.#id);
      const app = figure && apps.get(figure);
      const isLive = !!figure && (!!app || waitingFigures.has(figure));
      const lang = readLanguage(languageOf(figure)) ?? "en";
      const { texts } = attributesOf(this);
      // Typeset mathematics gives a button no name, and the title then stands in.
      const isMathematics = !!this.firstElementChild || /[\\$]/.test(this.textContent ?? "");
      const settings = { and: PHRASE_SETTINGS.flatMap((name) => texts[name] ?? []) };
      const attributes = {
        role: "button",
        tabindex: "0",
        "aria-current": app && `${this.#effectOn(app).isShownBy(app.state)}`,
        title: isMathematics && translatorFor(lang)("phrase.name", { settings }),
      };
      for (const [name, value] of Object.entries(attributes)) {
        if (isLive && value) this.#words.setAttribute(name, value);
        else this.#words.removeAttribute(name);
      }
      this.#words.className = GROUPS.find((group) => group === texts.highlight) ?? "";

      const isRead = this.isConnected && this.ownerDocument.readyState !== "loading";
      if (isRead && !figure) console.warn(translatorFor("en")("phrase.noFigure", { id: this.#id }), this);
    }
  }
  customElements.define("chocolate-grundy-link", Phrase);
}
