// A figure that has not started yet. It shows the picture that `render` put in it, if it has one. Such a figure starts
// only when the reader comes near it, points at it or gives it the focus. Any other starts as soon as its turn comes.

import css from "../../app/styles/waiting.css";
import { applyStyles } from "./browser.ts";
import { listen, whenNearnessChanges } from "./listening.ts";
import { dequeue, enqueue } from "./start-queue.ts";

const isLastInPage = ({ nextSibling, parentNode }: Node): boolean =>
  !nextSibling && (!parentNode || isLastInPage(parentNode));

export class Waiting {
  private readonly stopped = new AbortController();
  private readonly slot = document.createElement("slot");
  /** The live figure has controls, so Tab must not pass it by. */
  private readonly tabStop = Object.assign(document.createElement("div"), { tabIndex: 0 });

  /** `start` must call `stop`, and draw the live figure at once. */
  constructor(
    private readonly root: ShadowRoot,
    private readonly start: () => void,
  ) {
    const { host } = root;
    const { signal } = this.stopped;
    root.append(this.tabStop, this.slot);
    applyStyles(root, css);
    listen(host, "pointerover", signal, start);
    listen(this.tabStop, "focus", signal, () => this.startWithFocus());
    enqueue(host, this.takeTurn);
  }

  /** Starts in its turn, even if the reader is far away. */
  startSoon(): void {
    enqueue(this.root.host, this.start);
  }

  stop(): void {
    this.stopped.abort();
    this.slot.remove();
    this.tabStop.remove();
    dequeue(this.root.host);
  }

  private readonly takeTurn = (): void => {
    const { host } = this.root;
    // The parser may have paused between the element's start tag and its picture.
    const mayGetPicture = host.ownerDocument.readyState === "loading" && isLastInPage(host);
    if (host.querySelector("[data-picture]")) this.waitForReader();
    else if (mayGetPicture) enqueue(host, this.takeTurn);
    else this.start();
  };

  private waitForReader(): void {
    whenNearnessChanges(this.root.host, this.stopped.signal, (isNear) => isNear && this.startSoon());
  }

  private startWithFocus(): void {
    this.start();
    const controls = this.root.querySelectorAll<HTMLElement>('[tabindex="0"], button');
    const first = [...controls].find((control) => control.offsetParent);
    (first ?? this.root.querySelector<HTMLElement>(".app-focus"))?.focus();
  }
}
