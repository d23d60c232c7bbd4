// Fitting the element to paper.
import { windowOf } from "./listening.ts";

/**
 * Whether something round `host` has a height of its own. On paper the element takes the height of its drawing, and in
 * such a box it would run over the text that follows.
 */
function isBoxed(host: Element): boolean {
  const boxes: HTMLElement[] = [];
  for (let box = host.parentElement; box; box = box.parentElement) boxes.push(box);
  // No style says whether a box grows with its content. So the element is made very tall for a moment, and a box that
  // stays lower than the window does not. An animation does that without writing on the host's markup.
  const trial = host.animate({ paddingTop: ["9999px", "9999px"] }, 1);
  const { innerHeight } = windowOf(host);
  const boxed = boxes.some(({ clientHeight }) => clientHeight > 0 && clientHeight < innerHeight);
  trial.cancel();
  return boxed;
}

/** Tells the styles of `paper` what room it has. */
export function fitToPaper(paper: HTMLElement, outer: HTMLElement): void {
  paper.classList.toggle("boxed", isBoxed((outer.getRootNode() as ShadowRoot).host));
  paper.style.setProperty("--box", `${outer.offsetHeight}px`);
}
