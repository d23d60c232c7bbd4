// Printing. Just before a page prints, the live content is swapped for a static version: every step of a lesson, or a
// whole worksheet.
import { html, nothing, render } from "lit-html";
import type { App } from "../../app/app.ts";
import { STYLES } from "../../app/styles/index.ts";
import { pictureBlock, printedBlocks } from "../../export/print/blocks.ts";
import { readOnlyContext, screenOf } from "../../modes/index.ts";
import { blocks } from "../../modes/panel/words.ts";
import type { Boxes } from "./boxes.ts";
import { applyStyles } from "./browser.ts";
import { windowOf } from "./listening.ts";

/** In pixels: a slide, or a page that a script has laid out, is lower than this. */
const TALLEST_PAGE = 1400;
/** A height that was meant for the screen would cut a worksheet short, or let it run over the text that follows. */
const ANY_HEIGHT = "@media print{:host{height:auto!important;overflow:visible!important}}";

/** True if the element cannot grow on paper, since it fills a frame or stands on a slide. */
function isBoxed(host: Element): boolean {
  const window = windowOf(host);
  for (let box = host.parentElement; box && box !== host.ownerDocument.body; box = box.parentElement) {
    const clips = /hidden|clip/.test(window.getComputedStyle(box).overflowY);
    if (clips && box.clientHeight < TALLEST_PAGE) return true;
  }
  return window.parent !== window && Math.abs(host.clientHeight - window.innerHeight) <= 1;
}

/** In someone's page it prints as it was written. The stand-alone page prints what the reader sees. */
export function showPrintedVersion(app: App, { outer, printed }: Boxes, isWholePage: boolean): void {
  const root = outer.getRootNode() as ShadowRoot;
  const context = readOnlyContext(isWholePage ? app.state : app.authored);
  const screen = screenOf(context);
  const boxed = isBoxed(root.host);
  const all = isWholePage || boxed ? [pictureBlock(context, screen)] : printedBlocks(app.authored);
  printed.style.height = boxed && !screen.fullPage ? `${outer.offsetHeight}px` : "";
  const isOnePicture = all.length === 1 && all[0]?.attributes.class === "drawing";
  printed.className = `printed ${isOnePicture && !screen.fullPage ? "single" : ""}`;
  printed.lang = context.t.lang;
  if (!isOnePicture) applyStyles(root, STYLES, ANY_HEIGHT);
  render((isWholePage && screen.fullPage) || blocks(all), printed);
  outer.classList.add("printing");
}

export function showLiveVersion({ outer, printed }: Boxes): void {
  outer.classList.remove("printing");
  applyStyles(outer.getRootNode() as ShadowRoot, STYLES);
  render(nothing, printed);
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

/** Prints `content` from a frame of its own, so that the rest of the host's page stays off the paper. */
export function printAlone(root: ShadowRoot, content: unknown): boolean {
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
  render(html`<div class="outer printing"><div class="printed">${content}</div></div>`, shadow);
  return printWindow(frame.contentWindow as Window);
}
