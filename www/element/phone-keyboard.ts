// The room that a phone's keyboard leaves.
import { listen, windowOf } from "./listening.ts";

/** Less than this share of the screen's height is in view only while a keyboard is up. */
const KEYBOARD_SHARE = 0.66;

/** Only the top window's shrinks for a keyboard, and a frame of another origin may not look at that. */
function viewportOf(element: Element): VisualViewport | undefined {
  try {
    return windowOf(element).top?.visualViewport ?? undefined;
  } catch {
    return undefined;
  }
}

/** The height in view, if a keyboard is up for the answer's box inside `outer`. */
export function roomAboveKeyboard(outer: HTMLElement): number | undefined {
  const window = windowOf(outer);
  const isAnswering = (outer.getRootNode() as ShadowRoot).activeElement?.matches(".answer");
  const viewport = isAnswering && window.matchMedia("(pointer: coarse)").matches && viewportOf(outer);
  // A pinch shrinks the viewport too, by its scale.
  const isUp = viewport && viewport.height * viewport.scale < KEYBOARD_SHARE * window.screen.height;
  return isUp ? Math.floor(viewport.height) : undefined;
}

export function watchKeyboard(outer: HTMLElement, signal: AbortSignal, changed: () => void): void {
  const viewport = viewportOf(outer);
  if (viewport) listen(viewport, "resize", signal, changed);
}
