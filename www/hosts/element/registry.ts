// Lets a phrase find its figure by id, and hear when that figure changes.

import type { App } from "../../app/app.ts";

export const TAG = "chocolate-grundy";

/** The app of each element that has started. */
export const apps = new WeakMap<Element, App>();

/** For each figure that has not started, a function that starts it at once. */
export const waitingFigures = new WeakMap<Element, () => void>();

/** Its events are named after the id of a figure that has changed, come or gone. */
export const changes = new EventTarget();

export function updatePhrases(id: string): void {
  if (id) changes.dispatchEvent(new Event(id));
}

/** The figure with this id. Two chapters on one page may repeat an id, and the one nearest to the phrase then wins. */
export function figureFor(phrase: Element, id: string): Element | undefined {
  const tree = phrase.getRootNode() as ParentNode;
  const named = id ? [...tree.querySelectorAll(`${TAG}#${CSS.escape(id)}`)] : [];
  if (named.length < 2) return named[0];
  const figuresIn = (element: Element | null): Element[] =>
    named.filter((figure) => element?.contains(figure));
  // Search outwards through the siblings, then go up a level. On a tie, the figure after the phrase wins.
  for (let ancestor: Element | null = phrase; ancestor; ancestor = ancestor.parentElement) {
    let before: Element | null = ancestor;
    let after: Element | null = ancestor;
    while (before || after) {
      const found = figuresIn(after)[0] ?? figuresIn(before).at(-1);
      if (found) return found;
      before = before?.previousElementSibling ?? null;
      after = after?.nextElementSibling ?? null;
    }
  }
  return named[0];
}
