// A figure's DOM: its pictures, and with `steps` the words and buttons under them. CSS sizes it all.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import { FIGURE_EM } from "../../drawing/layout/figure.ts";
import type { FigureRoom } from "../../drawing/layout/figure-room.ts";
import { iconButton } from "../../modes/panel/icons.ts";
import { handleKey } from "../input/keyboard.ts";
import { pictureBoxes, type ShellContext, spokenStatus } from "./boxes.ts";
import { keepKeyboard } from "./focus.ts";
import { notices } from "./header.ts";
import type { Host } from "./host.ts";

/** Alone in a window, a figure grows with its text until it fills that. */
function windowFont(room: FigureRoom): string {
  const { width, height } = room.sizeAt(Number.POSITIVE_INFINITY);
  return `font-size:clamp(${FIGURE_EM}px, min(94vw / ${width}, 94vh / ${height}) * ${FIGURE_EM}, 64px)`;
}

export function figureShell(shellContext: ShellContext, host: Host, room: FigureRoom): TemplateResult {
  const { context, screen, layout, input } = shellContext;
  const { t, reset } = context;
  const { size } = layout;
  const sizes = `--across:${size.width};--down:${size.height};--width:${room.width};--gutter:${room.gutter};--words:${room.words}`;
  const words =
    screen.panel &&
    html`<div class="words">
    <div><div class="panel" role="group" tabindex="0" aria-label=${screen.title}>${screen.panel}</div>
    <div class="foot">${screen.foot}</div></div>
  </div>`;
  return html`<div class="app figure app-focus ${host.isWholePage ? "whole-page" : ""}" tabindex="-1" lang=${t.lang} role="figure" aria-label=${screen.title}
    .style=${`${sizes};${host.isWholePage ? windowFont(room) : ""}`}
    @keydown=${(event: KeyboardEvent) => handleKey(input, event, host.frame)} @mousedown=${keepKeyboard}>
    ${notices(shellContext)}
    <div class="pictures" data-nosnippet><div class="stage">${pictureBoxes(shellContext)}</div></div>
    ${words}${reset ? iconButton("reset", t("figure.reset"), reset, "reset") : nothing}${spokenStatus(shellContext)}
  </div>`;
}
