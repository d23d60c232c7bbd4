// The first half of a double tap changes the screen, so the second would land on something that nobody has seen.

import { distance, type Point } from "../../drawing/views/shapes.ts";

/** A second tap this soon, and within this many pixels, is the rest of a double tap. */
const DOUBLE_TAP = { ms: 300, reach: 24 };
/** What people press twice on purpose. */
const REPEATS = ".repeats, input, textarea, select, label";

/** Drops the second half of a double tap or a double click. */
export function ignoreDoubleTaps(element: HTMLElement): void {
  let last: { point: Point; time: number; repeats: boolean } | undefined;
  /** About the press that is under way. */
  let isOnPurpose = true;
  let isMouse = true;
  let isDropped = false;

  const notePress = (event: PointerEvent): void => {
    const point = { x: event.clientX, y: event.clientY };
    const press = { point, time: event.timeStamp, repeats: !!(event.target as Element).closest(REPEATS) };
    const isSecond =
      !!last && press.time - last.time <= DOUBLE_TAP.ms && distance(point, last.point) <= DOUBLE_TAP.reach;
    isOnPurpose = press.repeats && !!last?.repeats;
    isMouse = event.pointerType === "mouse";
    isDropped = isSecond && !isOnPurpose && !isMouse && event.isPrimary;
    if (isDropped) event.stopPropagation();
    else last = press;
  };
  const judgeClick = (event: MouseEvent): void => {
    // A mouse counts its own clicks, by the reader's own setting. A key's click has a count of 0.
    const isUnmeant = isMouse ? event.detail > 1 && !isOnPurpose : event.detail > 0 && isDropped;
    if (!isUnmeant) return;
    event.stopPropagation();
    event.preventDefault();
  };
  element.addEventListener("pointerdown", notePress, true);
  element.addEventListener("click", judgeClick, true);
}
