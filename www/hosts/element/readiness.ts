// Whether an element can run: its promise `ready`, and the message that it shows if it cannot.

import type { Boxes } from "./boxes.ts";
import type { Failure } from "./browser.ts";

export class Readiness {
  private resolve!: () => void;
  private reject!: (error: Error) => void;
  private failure: Failure | undefined;
  readonly ready = new Promise<void>((resolve, reject) => {
    this.resolve = resolve;
    this.reject = reject;
  });

  drew(boxes: Boxes): void {
    // A lack of memory can pass. After a bug nothing can be trusted, so that message stays.
    if (this.failure === "failure.memory") {
      this.failure = undefined;
      boxes.failure.replaceChildren();
    }
    this.resolve();
  }

  /** Shows the error's message and the element's children: over the app if that `isRunning`, or else in its place. */
  fail(boxes: Boxes, failure: Failure, error: Error, isRunning: boolean): void {
    if (this.failure === failure) return;
    this.failure = failure;
    const alert = Object.assign(document.createElement("p"), { textContent: error.message });
    alert.setAttribute("role", "alert");
    boxes.failure.replaceChildren(alert, document.createElement("slot"));
    if (isRunning) boxes.outer.append(boxes.failure);
    boxes.outer.hidden = !isRunning;
    // A page that never asks for `ready` should get no unhandled rejection.
    this.ready.catch(() => undefined);
    this.reject(error);
  }
}
