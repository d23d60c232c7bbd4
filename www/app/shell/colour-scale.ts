// The scale that says what the table's colours mean.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import { blockOf } from "../../drawing/views/heatmap.ts";
import { colourScaleName, needsColourScale, SHADINGS } from "../../drawing/views/shadings.ts";
import type { Context } from "../../modes/mode.ts";
import { button } from "../../modes/panel/controls.ts";
import { words } from "../../modes/panel/words.ts";
import type { ShellContext } from "./boxes.ts";

/** Buttons that show only the even cells, or only the odd ones. Pressing the current one shows all again. */
function sheetButtons({ t, send, settings }: Context): TemplateResult {
  const buttons = (["even", "odd"] as const).map((view) => {
    const pressed = settings.view === view;
    const press = (): void => send({ type: "set", settings: { view: pressed ? "values" : view } });
    return button(t(`view.${view}`), press, { pressed });
  });
  return html`<span class="tabs">${buttons}</span>`;
}

export function colourScale({ context, screen: { scene, cells }, layout: { view } }: ShellContext): unknown {
  if (!view || !needsColourScale(scene)) return undefined;
  const { isQuiet, isSheet } = SHADINGS[scene.shading];
  const block = blockOf(view.geometry.camera, scene.shading);
  const isAveraged = block.columns * block.rows > 1;
  const isExploring = cells === "jump";
  // Pale colours need a scale only to say that they are averages.
  if (isQuiet && !(isAveraged && isExploring)) return undefined;
  // An average hides the difference between the even and the odd cells, so each can be seen alone.
  const offersSheets = isExploring && (isAveraged || isSheet);
  return html`<div class="legend">
    <span ${words(colourScaleName(context.t, scene.shading, block))}></span>
    <span translate="no">
      <span>0</span><i class=${isQuiet ? "quiet" : ""}></i><span .textContent=${scene.table.largest}></span>
    </span>
    ${offersSheets ? sheetButtons(context) : nothing}
  </div>`;
}
