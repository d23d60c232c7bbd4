// Puts a screen into the element's two boxes: the one for the screen, and while printing the one for paper.

import { html, nothing, render } from "lit-html";
import type { Scope } from "../input/scope.ts";
import { shareDialog } from "../share/dialog.ts";
import { plateSvg } from "../share/formats.ts";
import { figureSvg } from "./figure-svg.ts";
import { keepingPlace } from "./focus.ts";
import { fullScreenButton, hasHeader, header, notices } from "./header.ts";
import type { Host, Rendered } from "./host.ts";
import { shell } from "./shell.ts";

function renderFrame(host: Host, scope: Scope, rendered: Rendered): void {
  const { context, screen, conditions } = rendered;
  const { t, settings, passing } = context;
  const { theme } = conditions;
  const isSharing = passing.sharing?.isOpen;
  // The dialog has a place of its own for a notice.
  const messages = [isSharing ? undefined : passing.notice, passing.warning];
  const plate = screen.sheet ? undefined : screen;
  const parts = {
    ...rendered,
    scope,
    header: hasHeader(context) ? header(context, host) : undefined,
    expand: hasHeader(context) || screen.parts ? undefined : fullScreenButton(t, host),
    notices: notices(context, { ...screen.problems, ...context.problems }, messages),
    sheet: screen.sheet?.(theme),
    dialog: isSharing
      ? shareDialog(context, { t, settings, plate, theme, source: host.source() })
      : undefined,
  };
  render(shell(parts), host.frame);
}

/** A drawing that scales, since the paper's width is not known until after this. */
function onPaper({ context: { t }, screen, layout, conditions: { theme } }: Rendered): unknown {
  if (screen.sheet) return screen.sheet(theme);
  const words = html`<div class="panel">${screen.panel}<div class="more">${screen.more}</div></div>`;
  if (!layout.figure) return html`<div class="figure">${plateSvg(t, screen, theme)}${words}</div>`;
  const drawing = figureSvg(screen.scene, layout, layout.figure.pictures, theme);
  return html`<div class="in-prose" .style=${`font-size:${layout.text}px`}>${drawing}${words}</div>`;
}

/** What a reader has unfolded is printed too. */
function unfoldAlike({ frame, paper }: Host): void {
  const folds = frame.querySelectorAll("details");
  paper.querySelectorAll("details").forEach((fold, index) => {
    fold.open = !!folds[index]?.open;
    // The browser's own event would come after the printing.
    fold.dispatchEvent(new Event("toggle"));
  });
}

export function renderAll(host: Host, scope: Scope, rendered: Rendered, before: Rendered | undefined): void {
  const { context, screen, layout, conditions } = rendered;
  const { mode, example } = context.settings;
  const hasMoved = mode !== before?.context.settings.mode || example !== before.context.settings.example;
  // The whole element scrolls only in the smallest boxes.
  if (hasMoved && !screen.parts && layout.size.height > conditions.box.height) host.frame.scrollTop = 0;
  keepingPlace(host.root, screen.place !== before?.screen.place, () => renderFrame(host, scope, rendered));
  // The browser has scrolled to where the box for the answer was before.
  if (layout.isAboveKeyboard && layout.size.height !== before?.layout.size.height)
    host.frame.scrollIntoView();
  if (!conditions.printing && !before?.conditions.printing) return;
  render(conditions.printing ? onPaper(rendered) : nothing, host.paper);
  unfoldAlike(host);
}
