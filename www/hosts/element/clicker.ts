// Handles keys that are pressed while nothing has the focus, such as those of a presenter's remote.

import type { Display } from "../../app/display.ts";
import { handleKey } from "../../app/input/keyboard.ts";
import { listen, windowOf } from "./listening.ts";

/** True if the element is in sight on a page that does not scroll. Elsewhere the Page keys are for scrolling. */
function isOnSlide(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  const scrolls = element.ownerDocument.documentElement.scrollHeight > windowOf(element).innerHeight + 1;
  const tree = element.getRootNode() as Document;
  return !scrolls && tree.elementFromPoint(x + width / 2, y + height / 2) === element;
}

/** A clicker sends Page Up and Page Down, which step a lesson on a slide. The stand-alone page takes every key. */
export function followClicker(
  display: Display,
  element: Element,
  isWholePage: boolean,
  signal: AbortSignal,
): void {
  listen(windowOf(element), "keydown", signal, (event) => {
    const { key, target } = event as KeyboardEvent;
    if (!display.rendered || target !== element.ownerDocument.body) return;
    const steps = key.startsWith("Page") && display.rendered.screen.keys?.[key];
    if (isWholePage || (steps && isOnSlide(element)))
      handleKey(display.input, event as KeyboardEvent, element.shadowRoot as ShadowRoot);
  });
}
