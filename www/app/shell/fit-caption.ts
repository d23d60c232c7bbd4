// The layout leaves room for a caption in an ordinary font. In a wide one, such as DejaVu Sans, it may need smaller type.

import { memo } from "../../engine/memo.ts";
import type { ShellContext } from "./boxes.ts";

/** Shares of the usual size, which are tried in turn. A caption that fits at none of them scrolls. */
const SCALES = [1, 0.94, 0.88, 0.82];

function fit(frame: HTMLElement): void {
  const panel = frame.querySelector<HTMLElement>(".panel");
  const caption = panel?.querySelector<HTMLElement>(".caption");
  if (!panel || !caption) return;
  // What follows the caption in a question has to stay in sight too.
  const last = panel.querySelector<HTMLElement>(".scratch") ?? caption;
  const pinnedRow = panel.querySelector<HTMLElement>(".actions, .status ~ .more > details:not([open])");
  const room = panel.clientHeight - (pinnedRow?.offsetHeight ?? 0);
  const fitsAt = (scale: number): boolean => {
    panel.style.setProperty("--caption-scale", `${scale}`);
    return last.offsetTop + last.offsetHeight <= room;
  };
  if (!SCALES.some(fitsAt)) panel.style.removeProperty("--caption-scale");
}

/** Returns a function that shrinks the caption until it fits the panel. It measures once for each render. */
export const captionFitter = (): ((frame: HTMLElement, rendered: ShellContext) => void) =>
  memo((_: HTMLElement, rendered: ShellContext) => [rendered], fit);
