// The buttons that zoom the table.

import { html, nothing } from "lit-html";
import type { Layout } from "../../drawing/layout/types.ts";
import { showsCell, showsWhole } from "../../drawing/views/camera.ts";
import type { Mark } from "../../drawing/views/scene.ts";
import { button } from "../../modes/panel/controls.ts";
import { cursorOf, ZOOM_STEP } from "../input/keyboard.ts";
import type { ShellContext } from "./boxes.ts";
import { positionStyle } from "./boxes.ts";

export function zoomButtons(
  { context, screen, layout, input }: ShellContext,
  tools: Layout["tools"],
): unknown {
  if (!layout.view || !tools) return nothing;
  const { t, send } = context;
  const { scene, zoom } = screen;
  const { panZoom } = input;
  const { geometry, resting } = layout.view;
  const isWholeInView = showsWhole(geometry);

  // The reader has zoomed out from a view of the selected cell.
  const offersCell = isWholeInView && !!zoom && !!scene.cell && !showsWhole(resting);
  const isMarkInView = (mark: Mark): boolean =>
    showsCell(geometry, mark) && showsCell(geometry, mark.to ?? mark);
  // During an argument the rest of the table is blank, unless a step has marked something there.
  const isRestBlank = scene.shading === "unnumbered" && scene.marks.every(isMarkInView);
  const offersWhole = !isWholeInView && (tools.zooms || !isRestBlank);
  const zoomBy = (factor: number): void => panZoom.zoom(factor, cursorOf(input));
  const inAndOut = [
    button("−", () => zoomBy(1 / ZOOM_STEP), {
      label: t("table.zoomOut"),
      off: isWholeInView,
      kind: "repeats",
    }),
    button("+", () => zoomBy(ZOOM_STEP), { label: t("table.zoomIn"), kind: "repeats" }),
  ];
  return html`<div class="tools" .style=${positionStyle(tools)}>
    ${offersCell ? button(t("table.argument"), () => send({ type: "zoom", zoom: undefined })) : nothing}
    ${offersWhole ? button(t("table.whole"), () => panZoom.showWhole()) : nothing}
    ${tools.zooms ? inAndOut : nothing}
  </div>`;
}
