// Fitting the element to paper, and printing it.
import { html, render } from "lit-html";
import { STYLES } from "../styles/index.ts";
import { windowOf } from "./listening.ts";
import { applyStyles } from "./services.ts";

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
  const window = windowOf(outer);
  // A frame keeps its size on paper, and cuts off whatever does not fit.
  const fillsFrame = window.parent !== window && Math.abs(outer.offsetHeight - window.innerHeight) <= 1;
  paper.classList.toggle("boxed", fillsFrame || isBoxed((outer.getRootNode() as ShadowRoot).host));
  paper.classList.toggle("landscape", outer.offsetWidth > outer.offsetHeight);
  paper.style.setProperty("--box", `${outer.offsetHeight}px`);
}

/** A sandboxed frame ignores print() without a word, so this returns whether printing began. */
export function printWindow(window: Window): boolean {
  let began = false;
  const note = (): void => {
    began = true;
  };
  window.addEventListener("beforeprint", note);
  window.print();
  window.removeEventListener("beforeprint", note);
  return began;
}

/** Prints `sheet` from a frame of its own, so that the rest of the host's page stays off the paper. */
export function printAlone(root: ShadowRoot, sheet: unknown): boolean {
  root.querySelector("iframe")?.remove();
  const frame = Object.assign(root.ownerDocument.createElement("iframe"), {
    className: "unseen",
    tabIndex: -1,
  });
  frame.setAttribute("aria-hidden", "true");
  root.append(frame);
  const shadow = frame.contentDocument?.body.attachShadow({ mode: "open" });
  if (!shadow) return false;
  applyStyles(shadow, STYLES);
  render(html`<div class="outer printing"><div class="printed">${sheet}</div></div>`, shadow);
  return printWindow(frame.contentWindow as Window);
}
