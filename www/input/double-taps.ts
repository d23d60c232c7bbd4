// The first half of a double tap changes the screen, so the second would land on something that nobody has seen.

import type { Point } from "../views/shapes.ts";
import { distance } from "../views/shapes.ts";

/** A second tap this soon, and within this many pixels, is the rest of a double tap. */
const DOUBLE_TAP = { ms: 400, reach: 24 };

/** What a press is on. It is noted at once, since the same element may then become another button. */
function kindOf({ target }: Event): "repeats" | "button" | "picture" {
  const button = (target as Element).closest("button, summary");
  if (!button) return "picture";
  return button.matches(".repeats") ? "repeats" : "button";
}

/** Drops the second half of a double tap or click, where either half is on a button. The picture has its own rule. */
export function ignoreDoubleTaps(element: HTMLElement, signal: AbortSignal): void {
  let last: { point: Point; time: number; kind: ReturnType<typeof kindOf> } | undefined;
  /** Whether the press that is under way may follow the last at once, and whether it did so unmeant. */
  let isMeant = true;
  let isEcho = false;
  const options = { signal, capture: true };
  const notePress = (event: PointerEvent): void => {
    const press = {
      point: { x: event.clientX, y: event.clientY },
      time: event.timeStamp,
      kind: kindOf(event),
    };
    const isSecond =
      !!last &&
      press.time - last.time <= DOUBLE_TAP.ms &&
      distance(press.point, last.point) <= DOUBLE_TAP.reach;
    isMeant = press.kind === last?.kind && press.kind !== "button";
    // A mouse counts its own clicks, by the reader's own setting.
    isEcho = isSecond && !isMeant && event.isPrimary && event.pointerType !== "mouse";
    if (isEcho) event.stopPropagation();
    else last = press;
  };
  const judgeClick = (event: MouseEvent): void => {
    const isDoubleClick = event.detail > 1 && !isMeant && kindOf(event) !== "picture";
    // A key's click has no detail.
    if (!event.detail || !(isEcho || isDoubleClick)) return;
    event.stopPropagation();
    event.preventDefault();
  };
  element.addEventListener("pointerdown", notePress, options);
  element.addEventListener("click", judgeClick, options);
}
