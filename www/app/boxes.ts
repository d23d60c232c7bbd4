// The DOM round each of the three views: what the keyboard and a screen reader have in place of its canvas.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import type { Chocolate } from "../engine/records.ts";
import { sameChocolate, valuesOf } from "../engine/records.ts";
import { lastCell } from "../engine/table.ts";
import { boardKey, cursorOf, firstInView, pointAlong, pointAtCell, tableKey } from "../input/keyboard.ts";
import type { Scope } from "../input/scope.ts";
import { button } from "../parts/controls.ts";
import { useKey } from "../parts/keys.ts";
import { runsOf } from "../text/sets.ts";
import { captionOf } from "../views/caption.ts";
import { stillAt } from "../views/motion.ts";
import type { Rect } from "../views/shapes.ts";
import { cellId, gridRows } from "./grid.ts";
import type { Rendered } from "./host.ts";
import { slabArea } from "./stage.ts";

export type Viewing = Rendered & { scope: Scope };

/** The style that puts a box in its place, or hides one that has none. */
export const at = (area: Rect | undefined): string =>
  area?.height
    ? `left:${area.x}px;top:${area.y}px;width:${area.width}px;height:${area.height}px`
    : "display:none";

export function tableBox({
  context: { t },
  screen: { scene, cells },
  layout,
  scope,
}: Viewing): TemplateResult {
  const cursor = cursorOf(scope) ?? firstInView(scope);
  const last = lastCell(scene.table);
  // Where the arrow keys do not select, the cursor shows while the keyboard is in the table.
  const tabbed = (event: KeyboardEvent): unknown =>
    event.key === "Tab" && cells !== "jump" && pointAtCell(scope, cursor);
  // A cut that was chosen here stays chosen, since the button that takes it is outside the table.
  const left = (): void => {
    const { cursor, choice } = scope.pointer();
    scope.point({ cursor, choice: scope.screen().knife && choice });
  };
  return html`<div class="plot ${cells ? "picks" : ""}" .style=${at(layout.table)} role="grid" tabindex="0"
    aria-label=${t("table.label")} aria-rowcount=${last.z + 1} aria-colcount=${last.y + 1}
    aria-activedescendant=${cellId(cursor)} @keyup=${tabbed} @blur=${left}
    @keydown=${(event: KeyboardEvent) => useKey(event, (key) => tableKey(scope, key, event.shiftKey))}>
    <div class="slide" aria-hidden="true">
      <canvas class="heatmap" width="0" height="0"></canvas><canvas class="highlights" width="0" height="0"></canvas>
      <span class="outline cell-outline" translate="no"><span class="reading"></span><span class="loupe"></span></span>
    </div>
    ${gridRows(t, scene, cursor)}
  </div>`;
}

export function lineBox({
  context: { t },
  screen: {
    scene: { line },
  },
  layout,
}: Viewing): TemplateResult {
  const taken = line && runsOf(valuesOf(line.placed)).join("; ");
  const label = taken ? t("line.spoken", { values: taken }) : t("line.spoken.empty");
  return html`<div class="line-box" .style=${at(line && layout.line)} role="img" aria-label=${label}>
    <canvas class="numbers" width="0" height="0"></canvas><span class="outline chip-outline"></span>
  </div>`;
}

function knifeButtons({ context: { t }, screen: { scene }, scope }: Viewing, label: string): unknown[] {
  const style = { off: scene.choices.length === 0, kind: "repeats" };
  return [
    button("‹", () => pointAlong(scope, -1), { ...style, label: t("board.previous") }),
    button("›", () => pointAlong(scope, 1), { ...style, label: t("board.next") }),
    button(label, () => boardKey(scope, "Enter"), { off: !scope.pointer().choice }),
  ];
}

/** With cuts to choose from, the chocolate is a slider through its grooves. */
export function chocolateBox(viewing: Viewing): TemplateResult {
  const { context, screen, layout, scope } = viewing;
  const { t } = context;
  const { scene, knife } = screen;
  const { choices, board } = scene;
  const { choice } = scope.pointer();
  const isChosen = (other: Chocolate): boolean => sameChocolate(other, choice);
  const isMarked = knife?.label === "mark" && board.picked?.some(isChosen);
  const caption = captionOf(t, scene, stillAt(scene, 1, { choice }));
  const slides = !!knife || choices.length > 0;
  const ifSlider = <Value>(value: Value): Value | typeof nothing => (slides ? value : nothing);
  const area = slabArea(layout);
  const outer = layout.board ?? layout.inset;
  const underneath = area &&
    outer && { ...area, y: area.y + area.height, height: outer.height - area.height };

  return html`<div class="bar-box ${knife ? "picks" : ""}" .style=${at(area)} role=${slides ? "slider" : "img"}
      tabindex=${ifSlider(0)} aria-label=${slides ? t("board.label") : caption}
      aria-valuemax=${ifSlider(choices.length)} aria-valuenow=${ifSlider(choices.findIndex(isChosen) + 1)}
      aria-valuetext=${ifSlider(isMarked ? `${caption}, ${t("mark.picked")}` : caption)}
      @keydown=${(event: KeyboardEvent) => useKey(event, (key) => boardKey(scope, key))}>
      <canvas class="bar" width="0" height="0"></canvas>
    </div>
    <p class="bar-caption" aria-hidden="true" .style=${at(underneath)}></p>
    <div class="knife" .style=${at(layout.knife)}>
      <p class="knife-caption" aria-hidden="true"></p>
      ${knife && knifeButtons(viewing, t(isMarked ? "board.unmark" : `board.${knife.label}`))}
    </div>`;
}
