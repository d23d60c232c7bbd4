// Starts figures a few at a time, nearest first, so that a long page never freezes.

import { windowOf } from "./listening.ts";

/** A batch ends after this long, unless figures that are in view are still waiting. */
const BATCH_MS = 20;

const queue = new Map<Element, () => void>();
let scheduled: { frame: number; timer: number } | undefined;

/** In pixels. It is 0 for an element that is in view, and the largest number for a hidden one. */
function distanceFromView(element: Element): number {
  const [box] = element.getClientRects();
  return box ? Math.max(0, -box.bottom, box.top - windowOf(element).innerHeight) : Number.MAX_VALUE;
}

/** The next batch runs before the next frame is painted. A hidden page gets no frames, and uses the timer. */
function schedule(): void {
  scheduled ??= { frame: requestAnimationFrame(runBatch), timer: window.setTimeout(runBatch) };
}

function runBatch(): void {
  cancelAnimationFrame(scheduled?.frame ?? 0);
  clearTimeout(scheduled?.timer);
  scheduled = undefined;
  if (!queue.size) return;
  // First, so that a figure that throws does not stop the rest.
  schedule();

  const deadline = performance.now() + BATCH_MS;
  const nearestFirst = [...queue.keys()]
    .map((element) => ({ element, distance: distanceFromView(element) }))
    .sort((one, other) => one.distance - other.distance);
  for (const { element } of nearestFirst) {
    // Measured again, since each figure that starts pushes the later ones down.
    if (performance.now() > deadline && distanceFromView(element) > 0) return;
    const start = queue.get(element);
    queue.delete(element);
    start?.();
  }
}

export function enqueue(element: Element, start: () => void): void {
  queue.set(element, start);
  schedule();
}

export function dequeue(element: Element): void {
  queue.delete(element);
}
