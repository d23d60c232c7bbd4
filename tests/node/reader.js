// One reader at one element, without a browser: actions go through `reduce`, and the screen is `screenOf`.

import { render } from "lit-html";
import { readOnlyContext, reduce, screenOf } from "../../www/modes/index.ts";
import { readLink } from "../../www/state/settings/link.ts";
import { stateOf } from "../../www/state/state.ts";

/** The elements that hold a sentence. */
const SENTENCES = "h2, h3, p, summary, button, label > span";

export class Reader {
  /** Each event so far, as its type and its detail. */
  #events = [];
  #actions = 0;
  #box = document.createElement("div");

  constructor(link, work) {
    this.state = stateOf(readLink(link), work);
    this.authored = this.state;
  }

  send = (action) => {
    if (action.type === "copy") this.copied = action.text;
    // A different number each time, and the same ones in every run.
    const outcome = reduce(this.state, action, (++this.#actions * 0.618) % 1);
    this.state = outcome?.state ?? this.state;
    this.#events.push(...(outcome?.events ?? []));
  };

  get screen() {
    return screenOf({ ...readOnlyContext(this.state), send: this.send, authored: this.authored });
  }

  /** The panel and its buttons, or the page that takes their place, with every fold open. */
  get dom() {
    const { fullPage, panel, more, foot } = this.screen;
    render(fullPage ?? [panel, more, foot], this.#box);
    for (const fold of this.#box.querySelectorAll("details")) fold.open = true;
    return this.#box;
  }

  /** All the words on the screen, a line for each. */
  get text() {
    return [...this.dom.querySelectorAll(SENTENCES)].map((part) => part.textContent).join("\n");
  }

  /** Each button, by its name. */
  get buttons() {
    const buttons = [...this.dom.querySelectorAll("button")];
    return new Map(
      buttons.map((button) => [button.getAttribute("aria-label") ?? button.textContent, button]),
    );
  }

  press(...names) {
    for (const name of names) {
      const button = this.buttons.get(name);
      if (!button) throw new Error(`No button “${name}” in:\n${this.text}`);
      button.click();
    }
  }

  click(y, z) {
    this.send({ type: "select", bar: { y, z } });
  }

  answer(text) {
    this.send({ type: "type", text: `${text}` });
    this.press("Check");
  }

  events(type) {
    return this.#events.filter(([name]) => name === type).map(([, detail]) => detail);
  }
}
