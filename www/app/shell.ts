// The element's DOM, each part in its rectangle. The canvases are made once and stay, whatever the mode.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import { anyKey } from "../input/keyboard.ts";
import type { Scope } from "../input/scope.ts";
import { NARROW } from "../layout/tall.ts";
import { iconButton } from "../parts/icons.ts";
import { plain } from "../text/say.ts";
import type { Rect } from "../views/shapes.ts";
import { rect } from "../views/shapes.ts";
import { at, chocolateBox, lineBox, tableBox } from "./boxes.ts";
import { keepKeyboard } from "./focus.ts";
import type { Rendered } from "./host.ts";
import { cameraButtons, hasLegendInBand, legend } from "./table-tools.ts";

/** In ems: the widths at which the header has its tabs at full size, and its title too; a height for generous spacing. */
const ROOMY = { tabs: 26, header: 54, column: 33 };

export interface Shell extends Rendered {
  scope: Scope;
  header: unknown;
  /** The way to full screen, where there is no header to hold it. */
  expand: unknown;
  notices: unknown;
  /** In place of the picture and the panel. */
  sheet: unknown;
  dialog: unknown;
}

function classesOf({ layout }: Shell, header: Rect): string {
  const { size, text, panel, tabs } = layout;
  const classes = [
    size.width < NARROW * text && "narrow",
    header.width >= ROOMY.header * text && "broad",
    header.width < ROOMY.tabs * text && "tight",
    size.height >= ROOMY.column * text && panel.x > 0 && !layout.figure && !layout.isAboveKeyboard && "roomy",
    tabs && "tabbed",
    layout.figure && "in-prose",
    layout.isAboveKeyboard && "typing",
  ];
  return classes.filter(Boolean).join(" ");
}

function panel(parts: Shell): TemplateResult {
  const { screen, layout, sheet } = parts;
  const noteScroll = (event: Event): void => (event.target as Element).classList.add("scrolled");
  const legendHere = hasLegendInBand(parts) ? undefined : legend(parts);
  const notices = layout.figure ? undefined : parts.notices;
  const content = html`${parts.expand}${notices}${screen.panel}${legendHere}
    <div class="more">${screen.more}</div>`;
  return html`<div class="panel" .style=${at(layout.panel)} role="group" tabindex="0" aria-label=${screen.title}
    @scroll=${noteScroll}>${sheet ? nothing : content}</div>`;
}

/** What lies over a figure: its messages, and once it has been changed, the way back. */
function overFigure({ context: { t, send }, layout, reset, notices }: Shell): unknown {
  if (!layout.figure) return nothing;
  const { x, y, width } = layout.figure.pictures;
  const side = 2 * layout.text;
  const corner = rect(Math.min(x + width, layout.size.width - side), y, side, side);
  const back = reset && iconButton("reset", t("figure.reset"), () => send(reset));
  return html`<div class="reset" .style=${at(corner)}>${back}</div>${notices}`;
}

export function shell(parts: Shell): TemplateResult {
  const { context, screen, layout, scope, sheet, dialog } = parts;
  const { size, text } = layout;
  const header = sheet ? { ...layout.header, x: 0, width: size.width } : layout.header;
  const band = screen.scratch ?? legend(parts);
  const underHeader = rect(0, header.height, size.width, size.height - header.height);

  return html`<div class="app ${classesOf(parts, header)}" lang=${context.t.lang}
    role=${layout.figure ? "figure" : nothing} aria-label=${layout.figure ? screen.title : nothing}
    .style=${`width:${size.width}px;height:${size.height}px;font-size:${text}px`}
    @keydown=${(event: KeyboardEvent) => anyKey(scope, event, event.currentTarget as Element)} @mousedown=${keepKeyboard}>
    <div class="app-focus" tabindex="-1" ?inert=${!!dialog}>
      <div class="header" .style=${at(header)}>${parts.header}</div>
      <div class="stage" ?hidden=${!!sheet}>
        <div class="lesson-tabs" .style=${at(layout.tabs)}>${layout.tabs && screen.tabs}</div>
        ${tableBox(parts)}${cameraButtons(parts)}${chocolateBox(parts)}${lineBox(parts)}
        ${hasLegendInBand(parts) ? html`<div class="band" .style=${at(layout.line)}>${band}</div>` : nothing}
        ${panel(parts)}
        <div class="foot" .style=${at(layout.foot)}>${screen.foot}</div>
        ${overFigure(parts)}
        <div class="flights" aria-hidden="true"></div>
      </div>
      ${sheet && html`<div class="sheet" .style=${at(underHeader)}>${parts.notices}${sheet}</div>`}
    </div>
    ${dialog}
    <p class="unseen" role="status" .textContent=${plain(screen.spoken.join(" "))}></p>
  </div>`;
}
