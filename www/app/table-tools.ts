// The camera's buttons, and the legend of the table's colours.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import { ZOOM_STEP } from "../input/keyboard.ts";
import { button } from "../parts/controls.ts";
import { words } from "../parts/words.ts";
import { numeralSize, showsCell, showsWhole } from "../views/camera.ts";
import { blockOf } from "../views/heatmap.ts";
import { hasRamp, legendName } from "../views/plate.ts";
import { SHADINGS } from "../views/shadings.ts";
import type { Viewing } from "./boxes.ts";
import { at } from "./boxes.ts";

export function cameraButtons({ context: { t, send }, screen, layout, scope: { lens } }: Viewing): unknown {
  const { scene, zoom, cells } = screen;
  const { geometry, tools } = layout;
  if (!geometry || !tools) return nothing;
  const isWhole = showsWhole(geometry);
  const isSmall = numeralSize(geometry, 2) < geometry.numeral;
  const isFiddly = cells === "mark" && geometry.camera.height < 2 * geometry.numeral;
  // The rest of a plain table has nothing to show, unless a step has marked something there.
  const hasMore = scene.shading !== "ground" || scene.marks.some((mark) => !showsCell(geometry, mark));

  const toCell = button(t("table.argument"), () => send({ type: "zoom", zoom: undefined }));
  // Where all three buttons would cover cells, marking gets the two that zoom.
  const offersWhole = !isWhole && (zoom || isSmall || (hasMore && !isFiddly));
  const zooming = html`<span>
    ${button("−", () => lens.zoom(1 / ZOOM_STEP), { label: t("table.zoomOut"), off: isWhole, kind: "repeats" })}
    ${button("+", () => lens.zoom(ZOOM_STEP), { label: t("table.zoomIn"), kind: "repeats" })}
  </span>`;
  return html`<div class="tools" .style=${at(tools)}>
    ${isWhole && zoom && scene.cell ? toCell : nothing}
    ${offersWhole ? button(t("table.whole"), lens.showWhole) : nothing}
    ${zoom || isFiddly || isSmall ? zooming : nothing}
  </div>`;
}

/** The legend stands in for the number line. Where that is showing, it goes with the words, and so covers no cell. */
export const hasLegendInBand = ({ screen, layout }: Viewing): boolean => !!layout.line && !screen.scene.line;

export function legend({
  context,
  screen: { scene, cells },
  layout: { geometry, figure },
}: Viewing): TemplateResult | undefined {
  const { t, send, settings } = context;
  if (!geometry || figure || !hasRamp(scene)) return undefined;
  const { isQuiet, isSheet } = SHADINGS[scene.shading];
  const block = blockOf(geometry.camera, scene.shading);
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
    <span ${words(legendName(t, scene, block))}></span>
    <span translate="no">
      <span>0</span><i class=${isQuiet ? "quiet" : ""}></i><span .textContent=${scene.table.largest}></span>
    </span>
    ${(averages || isSheet) && isExploring ? sheets : nothing}
  </div>`;
}
