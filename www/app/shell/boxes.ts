// The DOM round each of the three views: what the keyboard and a screen reader have in place of its canvas.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import type { Pictures } from "../../drawing/layout/types.ts";
import { captionOf } from "../../drawing/views/caption.ts";
import { stillAt } from "../../drawing/views/motion.ts";
import type { Rect } from "../../drawing/views/shapes.ts";
import { type Break, sameChocolate, valuesOf } from "../../engine/records.ts";
import { lastCell } from "../../engine/table.ts";
import type { Context, Screen } from "../../modes/mode.ts";
import { button } from "../../modes/panel/controls.ts";
import { useKey } from "../../modes/panel/keys.ts";
import { plain } from "../../text/say.ts";
import { runsOf } from "../../text/sets.ts";
import type { Scope } from "../input/context.ts";
import { boardKey, cursorOf, firstInView, pointAlong, pointAtCell, tableKey } from "../input/keyboard.ts";
import { px } from "../paint/overlays.ts";
import { cellId, gridRows } from "./grid.ts";

export interface Viewing {
  context: Context;
  screen: Screen;
  layout: Pictures;
  scope: Scope;
}

/** The style that puts a box in its place, or hides one that has none. */
export const at = (area: Rect | undefined): string =>
  area?.height
    ? `left:${px(area.x)};top:${px(area.y)};width:${px(area.width)};height:${px(area.height)}`
    : "display:none";

function tableBox({ context: { t }, screen, layout, scope }: Viewing): TemplateResult {
  const { scene, cells, toggles } = screen;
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
  return html`<div class="plot ${cells ? "picks" : ""} ${toggles ? "repeats" : ""}" .style=${at(layout.table)} role="grid" tabindex="0"
    aria-label=${t("table.label")} aria-rowcount=${last.z + 1} aria-colcount=${last.y + 1}
    aria-activedescendant=${cellId(cursor)} @keyup=${tabbed} @blur=${left}
    @keydown=${(event: KeyboardEvent) => useKey(event, (key) => tableKey(scope, key, event.shiftKey))}>
    <div class="slide" aria-hidden="true" translate="no">
      <div class="heatmap layer"></div><div class="highlights layer"></div><div class="over-table layer"></div>
    </div>
    ${gridRows(t, scene, cursor)}
  </div>`;
}

function lineBox({ context: { t }, screen, layout }: Viewing): TemplateResult {
  const { line } = screen.scene;
  const taken = line && runsOf(valuesOf(line.placed)).join("; ");
  const label = taken ? t("line.spoken", { values: taken }) : t("line.spoken.empty");
  return html`<div class="line-box" .style=${at(line && layout.line)} role="img" aria-label=${label}>
    <div class="numbers layer" aria-hidden="true" translate="no"></div><div class="over-line layer"></div>
  </div>`;
}

const isPicked = ({ knife, scene }: Screen, choice: Break | undefined): boolean =>
  knife === "mark" && !!scene.board.picked?.some((move) => sameChocolate(move, choice));

export function knifeButtons({ context: { t }, screen, scope }: Viewing): unknown {
  const { scene, knife } = screen;
  const { choice } = scope.pointer();
  if (!knife) return nothing;
  const style = { off: scene.choices.length === 0, kind: "repeats" };
  const take = (): unknown => boardKey(scope, "Enter");
  return [
    button("‹", () => pointAlong(scope, -1), { ...style, label: t("board.previous") }),
    button("›", () => pointAlong(scope, 1), { ...style, label: t("board.next") }),
    button(t(isPicked(screen, choice) ? "board.unmark" : `board.${knife}`), take, { off: !choice }),
  ];
}

/** With cuts to choose from, the chocolate is a slider through its grooves. */
function chocolateBox({ context: { t }, screen, layout, scope }: Viewing): TemplateResult {
  const { scene, knife, toggles } = screen;
  const { choices } = scene;
  const { choice } = scope.pointer();
  const caption = captionOf(t, scene, stillAt(scene, 1, { choice }));
  const slides = !!knife || choices.length > 0;
  const ifSlider = <Value>(value: Value): Value | typeof nothing => (slides ? value : nothing);
  const place = choices.findIndex((other) => sameChocolate(other, choice)) + 1;

  return html`<div class="bar-box ${knife ? "picks" : ""} ${toggles ? "repeats" : ""}" .style=${at(layout.bar?.area)}
    role=${slides ? "slider" : "img"} tabindex=${ifSlider(0)} aria-label=${slides ? t("board.label") : caption}
    aria-valuemax=${ifSlider(choices.length)} aria-valuenow=${ifSlider(place)}
    aria-valuetext=${ifSlider(isPicked(screen, choice) ? `${caption}, ${t("mark.picked")}` : caption)}
    @keydown=${(event: KeyboardEvent) => useKey(event, (key) => boardKey(scope, key))}>
    <div class="bar layer" aria-hidden="true" translate="no"></div>
  </div>`;
}

/** `caption` is where the words about a cut go. */
export const pictureBoxes = (viewing: Viewing, caption = viewing.layout.bar?.caption): TemplateResult =>
  html`${tableBox(viewing)}${chocolateBox(viewing)}${lineBox(viewing)}
    <p class="cut-caption" aria-hidden="true" .style=${at(caption)}></p>
    <div class="flights" aria-hidden="true" translate="no"></div>`;

export const spokenStatus = ({ screen }: Viewing): TemplateResult =>
  html`<p class="unseen" role="status" .textContent=${plain(screen.spoken.join(" "))}></p>`;
