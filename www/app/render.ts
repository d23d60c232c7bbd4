// Puts a screen into the element's two boxes: the one for the screen, and while printing the one for paper.

import { html, nothing, render } from "lit-html";
import type { Scope } from "../input/scope.ts";
import { shareDialog } from "../share/dialog.ts";
import { plateSvg } from "../share/formats.ts";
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
    expand: hasHeader(context) ? undefined : fullScreenButton(t, host),
    notices: notices(context, { ...screen.problems, ...context.problems }, messages),
    sheet: screen.sheet?.(theme),
    dialog: isSharing
      ? shareDialog(context, { t, settings, plate, theme, source: host.source() })
      : undefined,
  };
  render(shell(parts), host.frame);
}

/** A drawing that scales, since the paper's width is not known until after this. */
function onPaper({ context: { t }, screen, conditions: { theme } }: Rendered): unknown {
  if (screen.sheet) return screen.sheet(theme);
  return html`<div class="figure">${plateSvg(t, screen, theme)}<div class="panel">${screen.panel}</div></div>`;
}

export function renderAll(host: Host, scope: Scope, rendered: Rendered, before: Rendered | undefined): void {
  const { context, screen, layout, conditions } = rendered;
  const { mode, example } = context.settings;
  const hasMoved = mode !== before?.context.settings.mode || example !== before.context.settings.example;
  // The whole element scrolls only in the smallest boxes.
  if (hasMoved && layout.size.height > conditions.box.height) host.frame.scrollTop = 0;
  keepingPlace(host.root, screen.place !== before?.screen.place, () => renderFrame(host, scope, rendered));
  if (conditions.printing) render(onPaper(rendered), host.paper);
  else if (before?.conditions.printing) render(nothing, host.paper);
}
