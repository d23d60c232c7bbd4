// The whole app's DOM, each part in its rectangle.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import { NARROW } from "../../drawing/layout/one-column.ts";
import type { Layout } from "../../drawing/layout/types.ts";
import { type Rect, rect } from "../../drawing/views/shapes.ts";
import type { Theme } from "../../drawing/views/theme.ts";
import { shareDialog } from "../../export/share/dialog.ts";
import { handleKey } from "../input/keyboard.ts";
import { grooveButtons, pictureBoxes, positionStyle, type ShellContext, spokenStatus } from "./boxes.ts";
import { colourScale } from "./colour-scale.ts";
import { keepKeyboard } from "./focus.ts";
import { fullScreenButton, hasHeader, header, notices } from "./header.ts";
import type { Host } from "./host.ts";
import { zoomButtons } from "./zoom-buttons.ts";

/**
 * In ems: the widths that the header needs for full-size tabs and for its title, and the height for generous spacing.
 */
const ROOMY = { tabs: 26, header: 54, column: 33 };
/** In ems: the width of the cut buttons. */
const CUT_BUTTONS = 12.4;

function classesOf({ size, text, panel, tabs, cutButtons }: Layout, header: Rect): string {
  const classes = [
    size.width < NARROW * text && "narrow",
    header.width >= ROOMY.header * text && "broad",
    header.width < ROOMY.tabs * text && "tight",
    size.height >= ROOMY.column * text && panel.x > 0 && "roomy",
    tabs && "tabbed",
    cutButtons && "with-cut-buttons",
  ];
  return classes.filter(Boolean).join(" ");
}

/** The words about a cut go beside the cut buttons, or above them in a narrow box. */
function besideCutButtons(cutButtons: Rect, { size, text }: Layout): Rect {
  if (size.width < NARROW * text) return { ...cutButtons, height: cutButtons.height / 2 };
  return { ...cutButtons, width: cutButtons.width - CUT_BUTTONS * text };
}

export function appShell(
  shellContext: ShellContext & { layout: Layout },
  host: Host,
  theme: Theme,
): TemplateResult {
  const { context, screen, layout, input } = shellContext;
  const { fullPage } = screen;
  const { size, text, cutButtons } = layout;
  const top = fullPage ? { ...layout.header, x: 0, width: size.width } : layout.header;
  const underHeader = rect(0, top.height, size.width, size.height - top.height);
  // The colour scale uses the number line's room while that is free. Otherwise it goes in the panel.
  const band = screen.scene.line ? undefined : layout.line;
  const words = (): unknown => html`${hasHeader(context) ? nothing : fullScreenButton(context.t, host)}
    ${notices(shellContext)}${screen.panel}${band ? nothing : colourScale(shellContext)}<div class="more">${screen.more}</div>`;
  // A small box may have had no room for the chocolate, and Share then leaves it out too.
  const asShown = layout.bar ? screen : { ...screen, picture: "table-alone" as const };
  const noteScroll = (event: Event): void => (event.target as Element).classList.add("scrolled");

  return html`<div class="app ${classesOf(layout, top)}" lang=${context.t.lang}
    .style=${`width:${size.width}px;height:${size.height}px;font-size:${text}px`}
    @keydown=${(event: KeyboardEvent) => handleKey(input, event, host.frame)} @mousedown=${keepKeyboard}>
    <div class="app-focus" tabindex="-1">
      <div class="header" .style=${positionStyle(top)}>${hasHeader(context) ? header(context, host) : nothing}</div>
      <div class="stage" ?hidden=${!!fullPage}>
        <div class="lesson-tabs" .style=${positionStyle(layout.tabs)}>${layout.tabs && screen.tabs}</div>
        ${pictureBoxes(shellContext, cutButtons && besideCutButtons(cutButtons, layout))}${zoomButtons(shellContext, layout.tools)}
        <div class="cut-buttons" .style=${positionStyle(cutButtons)}>${grooveButtons(shellContext)}</div>
        <div class="band" .style=${positionStyle(band)}>${band && colourScale(shellContext)}</div>
        <div class="panel" .style=${positionStyle(layout.panel)} role="group" tabindex="0" aria-label=${screen.title}
          @scroll=${noteScroll}>${fullPage ? nothing : words()}</div>
        <div class="foot" .style=${positionStyle(layout.foot)}>${screen.foot}</div>
      </div>
      ${fullPage && html`<div class="full-page" .style=${positionStyle(underHeader)}>${notices(shellContext)}${fullPage}</div>`}
    </div>
    ${context.share.isOpen ? shareDialog(context, asShown, theme, host.shareSource()) : nothing}${spokenStatus(shellContext)}
  </div>`;
}
