// Figures and their phrases, by id. A change to one figure reaches only its own phrases, however long the page is.

import type { App } from "../app/app.ts";

export interface Figure {
  element: Element;
  app: App;
}

const figures = new Map<string, Set<Figure>>();
/** For each phrase, how it looks at its figure again. */
const phrases = new Map<string, Set<() => void>>();
const due = new Set<() => void>();

/** Each runs once, after whatever else is changing. */
function schedule(updates: Iterable<() => void>): void {
  for (const update of updates) {
    if (!due.size) setTimeout(runDue);
    due.add(update);
  }
}

function runDue(): void {
  const updates = [...due];
  due.clear();
  for (const update of updates) update();
}

export const updatePhrases = (id: string): void => schedule(phrases.get(id) ?? []);

/** Returns the way to leave again. */
export function joinPhrases(id: string, update: () => void): () => void {
  phrases.set(id, (phrases.get(id) ?? new Set()).add(update));
  schedule([update]);
  return () => {
    due.delete(update);
    phrases.get(id)?.delete(update);
  };
}

/** Returns the way to leave again. */
export function joinFigures(id: string, figure: Figure): () => void {
  figures.set(id, (figures.get(id) ?? new Set()).add(figure));
  updatePhrases(id);
  return () => {
    figures.get(id)?.delete(figure);
    updatePhrases(id);
  };
}

/** Two chapters on one page may repeat an id, so this looks outwards from the phrase, and takes the first that has it. */
export function figureFor(phrase: Element, id: string): Figure | undefined {
  const named = [...(figures.get(id) ?? [])].filter(
    ({ element }) => id && element.getRootNode() === phrase.getRootNode(),
  );
  if (named.length < 2) return named[0];
  const inside = (box: Element | null): Figure[] => named.filter(({ element }) => box?.contains(element));
  for (let box: Element | null = phrase; box; box = box.parentElement) {
    let before: Element | null = box;
    let after: Element | null = box;
    while (before || after) {
      const found = inside(after)[0] ?? inside(before).at(-1);
      if (found) return found;
      before = before?.previousElementSibling ?? null;
      after = after?.nextElementSibling ?? null;
    }
  }
  return named[0];
}
