// The whole app's DOM, each part in its rectangle.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import { NARROW } from "../../drawing/layout/one-column.ts";
import type { Layout } from "../../drawing/layout/types.ts";
import { type Rect, rect } from "../../drawing/views/shapes.ts";
import type { Theme } from "../../drawing/views/theme.ts";
import { shareDialog } from "../../export/share/dialog.ts";
import { anyKey } from "../input/keyboard.ts";
import { at, knifeButtons, pictureBoxes, spokenStatus, type Viewing } from "./boxes.ts";
import { keepKeyboard } from "./focus.ts";
import { fullScreenButton, hasHeader, header, notices } from "./header.ts";
import type { Host } from "./host.ts";
import { cameraButtons, legend } from "./table-tools.ts";

/** In ems: the widths at which the header has its tabs at full size, and its title too; a height for generous spacing. */
const ROOMY = { tabs: 26, header: 54, column: 33 };
/** In ems: the room that the knife's buttons take beside their caption. */
const KNIFE_BUTTONS = 12.4;

function classesOf({ size, text, panel, tabs, knife }: Layout, header: Rect): string {
  const classes = [
    size.width < NARROW * text && "narrow",
    header.width >= ROOMY.header * text && "broad",
    header.width < ROOMY.tabs * text && "tight",
    size.height >= ROOMY.column * text && panel.x > 0 && "roomy",
    tabs && "tabbed",
    knife && "with-knife",
  ];
  return classes.filter(Boolean).join(" ");
}

/** The words about a cut stand beside the knife's buttons, or in a narrow box above them. */
function besideKnife(knife: Rect, { size, text }: Layout): Rect {
  if (size.width < NARROW * text) return { ...knife, height: knife.height / 2 };
  return { ...knife, width: knife.width - KNIFE_BUTTONS * text };
}

export function appShell(viewing: Viewing & { layout: Layout }, host: Host, theme: Theme): TemplateResult {
  const { context, screen, layout, scope } = viewing;
  const { fullPage } = screen;
  const { size, text, knife } = layout;
  const top = fullPage ? { ...layout.header, x: 0, width: size.width } : layout.header;
  const underHeader = rect(0, top.height, size.width, size.height - top.height);
  // The legend stands in for the number line. Where that is showing, it goes with the words, and so covers no cell.
  const band = screen.scene.line ? undefined : layout.line;
  const words = (): unknown => html`${hasHeader(context) ? nothing : fullScreenButton(context.t, host)}
    ${notices(viewing)}${screen.panel}${band ? nothing : legend(viewing)}<div class="more">${screen.more}</div>`;
  const noteScroll = (event: Event): void => (event.target as Element).classList.add("scrolled");

  return html`<div class="app ${classesOf(layout, top)}" lang=${context.t.lang}
    .style=${`width:${size.width}px;height:${size.height}px;font-size:${text}px`}
    @keydown=${(event: KeyboardEvent) => anyKey(scope, event, host.frame)} @mousedown=${keepKeyboard}>
    <div class="app-focus" tabindex="-1">
      <div class="header" .style=${at(top)}>${hasHeader(context) ? header(context, host) : nothing}</div>
      <div class="stage" ?hidden=${!!fullPage}>
        <div class="lesson-tabs" .style=${at(layout.tabs)}>${layout.tabs && screen.tabs}</div>
        ${pictureBoxes(viewing, knife && besideKnife(knife, layout))}${cameraButtons(viewing, layout.tools)}
        <div class="knife" .style=${at(knife)}>${knifeButtons(viewing)}</div>
        <div class="band" .style=${at(band)}>${band && (screen.scratch ?? legend(viewing))}</div>
        <div class="panel" .style=${at(layout.panel)} role="group" tabindex="0" aria-label=${screen.title}
          @scroll=${noteScroll}>${fullPage ? nothing : words()}</div>
        <div class="foot" .style=${at(layout.foot)}>${screen.foot}</div>
      </div>
      ${fullPage && html`<div class="full-page" .style=${at(underHeader)}>${notices(viewing)}${fullPage}</div>`}
    </div>
    ${context.share.isOpen ? shareDialog(context, screen, theme, host.source()) : nothing}${spokenStatus(viewing)}
  </div>`;
}
