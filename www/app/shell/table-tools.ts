// The camera's buttons, and the legend of the table's colours.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import type { Layout } from "../../drawing/layout/types.ts";
import { showsCell, showsWhole } from "../../drawing/views/camera.ts";
import { blockOf } from "../../drawing/views/heatmap.ts";
import { hasRamp, legendName, SHADINGS } from "../../drawing/views/shadings.ts";
import { button } from "../../modes/panel/controls.ts";
import { words } from "../../modes/panel/words.ts";
import { cursorOf, ZOOM_STEP } from "../input/keyboard.ts";
import type { Viewing } from "./boxes.ts";
import { at } from "./boxes.ts";

export function cameraButtons({ context, screen, layout, scope }: Viewing, tools: Layout["tools"]): unknown {
  const { t, send } = context;
  const { scene, zoom } = screen;
  const { lens } = scope;
  if (!layout.view || !tools) return nothing;
  const { geometry, resting } = layout.view;
  const isWhole = showsWhole(geometry);
  // The rest of a plain table has nothing to show, unless a step has marked something there.
  const hasMore =
    tools.zooms || scene.shading !== "ground" || scene.marks.some((mark) => !showsCell(geometry, mark));
  const toCell = button(t("table.argument"), () => send({ type: "zoom", zoom: undefined }));
  const zoomBy = (factor: number) => (): void => lens.zoom(factor, cursorOf(scope));
  const zooming = [
    button("−", zoomBy(1 / ZOOM_STEP), { label: t("table.zoomOut"), off: isWhole, kind: "repeats" }),
    button("+", zoomBy(ZOOM_STEP), { label: t("table.zoomIn"), kind: "repeats" }),
  ];
  return html`<div class="tools" .style=${at(tools)}>
    ${isWhole && zoom && scene.cell && !showsWhole(resting) ? toCell : nothing}
    ${!isWhole && hasMore ? button(t("table.whole"), () => lens.showWhole()) : nothing}
    ${tools.zooms ? zooming : nothing}
  </div>`;
}

export function legend({ context, screen: { scene, cells }, layout: { view } }: Viewing): unknown {
  const { t, send, settings } = context;
  if (!view || !hasRamp(scene)) return undefined;
  const { isQuiet, isSheet } = SHADINGS[scene.shading];
  const block = blockOf(view.geometry.camera, scene.shading);
  const averages = block.columns * block.rows > 1;
  const isExploring = cells === "jump";
  // Pale colours need a legend only to say that they are averages.
  if (isQuiet && !(averages && isExploring)) return undefined;

  const sheetButton = (name: "even" | "odd"): TemplateResult => {
    const pressed = settings.view === name;
    const press = (): void => send({ type: "set", settings: { view: pressed ? "values" : name } });
    return button(t(`view.${name}`), press, { pressed });
  };
  const sheets = html`<span class="tabs">${sheetButton("even")}${sheetButton("odd")}</span>`;
  return html`<div class="legend">
    <span ${words(legendName(t, scene.shading, block))}></span>
    <span translate="no">
      <span>0</span><i class=${isQuiet ? "quiet" : ""}></i><span .textContent=${scene.table.largest}></span>
    </span>
    ${(averages || isSheet) && isExploring ? sheets : nothing}
  </div>`;
}
