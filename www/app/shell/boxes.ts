// The elements that hold the table, the chocolate and the number line. They make the canvases usable by keyboard and
// screen reader.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import type { Pictures } from "../../drawing/layout/types.ts";
import { captionOf } from "../../drawing/views/caption.ts";
import { chocolateAt } from "../../drawing/views/motion.ts";
import type { Rect } from "../../drawing/views/shapes.ts";
import { type Choice, sameChocolate, valuesOf } from "../../engine/records.ts";
import { lastCell } from "../../engine/table.ts";
import { spokenBlocks } from "../../modes/lessons/xor.ts";
import type { Context, Screen } from "../../modes/mode.ts";
import { button } from "../../modes/panel/controls.ts";
import { claimKey } from "../../modes/panel/keys.ts";
import { plain } from "../../text/say.ts";
import { runsOf } from "../../text/sets.ts";
import type { InputContext } from "../input/context.ts";
import {
  cursorOf,
  firstInView,
  handleChocolateKey,
  handleTableKey,
  pointAtCell,
  pointAtNextGroove,
} from "../input/keyboard.ts";
import { px } from "../paint/overlays.ts";
import { cellId, gridRows } from "./grid.ts";

export interface ShellContext {
  context: Context;
  screen: Screen;
  layout: Pictures;
  input: InputContext;
}

/** The style that puts a box in its place, or hides one that has none. */
export const positionStyle = (area: Rect | undefined): string =>
  area?.height
    ? `left:${px(area.x)};top:${px(area.y)};width:${px(area.width)};height:${px(area.height)}`
    : "display:none";

function tableBox({ context: { t }, screen, layout, input }: ShellContext): TemplateResult {
  const { scene, cells, toggles } = screen;
  const cursor = cursorOf(input) ?? firstInView(input);
  const last = lastCell(scene.table);
  // Where the arrow keys do not select, the cursor shows while the keyboard is in the table.
  const tabbed = (event: KeyboardEvent): unknown =>
    event.key === "Tab" && cells !== "jump" && pointAtCell(input, cursor);
  // A cut that was chosen here stays chosen, since the button that takes it is outside the table.
  const left = (): void => {
    const { cursor, choice } = input.pointer();
    input.point({ cursor, choice: input.screen().cutAction && choice });
  };
  return html`<div class="plot ${cells ? "picks" : ""} ${toggles ? "repeats" : ""}" .style=${positionStyle(layout.table)} role="grid" tabindex="0"
    aria-label=${t("table.label")} aria-rowcount=${last.z + 1} aria-colcount=${last.y + 1}
    aria-activedescendant=${cellId(cursor)} @keyup=${tabbed} @blur=${left}
    @keydown=${(event: KeyboardEvent) => claimKey(event, (key) => handleTableKey(input, key, event.shiftKey))}>
    <div class="slide" aria-hidden="true" translate="no">
      <div class="heatmap layer"></div><div class="highlights layer"></div><div class="over-table layer"></div>
    </div>
    ${gridRows(t, scene, cursor)}
  </div>`;
}

function lineBox({ context: { t }, screen, layout }: ShellContext): TemplateResult {
  const { line } = screen.scene;
  const taken = line && runsOf(valuesOf(line.placed)).join("; ");
  const label = taken ? t("line.spoken", { values: taken }) : t("line.spoken.empty");
  return html`<div class="line-box" .style=${positionStyle(line && layout.line)} role="img" aria-label=${label}>
    <div class="numbers layer" aria-hidden="true" translate="no"></div><div class="over-line layer"></div>
  </div>`;
}

const isPicked = ({ cutAction, scene }: Screen, choice: Choice | undefined): boolean =>
  cutAction === "mark" && !!scene.board.picked?.some((move) => sameChocolate(move, choice));

export function grooveButtons({ context: { t }, screen, input }: ShellContext): unknown {
  const { scene, cutAction } = screen;
  const { choice } = input.pointer();
  if (!cutAction) return nothing;
  const style = { off: scene.choices.length === 0, kind: "repeats" };
  const take = (): unknown => handleChocolateKey(input, "Enter");
  return [
    button("‹", () => pointAtNextGroove(input, -1), { ...style, label: t("board.previous") }),
    button("›", () => pointAtNextGroove(input, 1), { ...style, label: t("board.next") }),
    button(t(isPicked(screen, choice) ? "board.unmark" : `board.${cutAction}`), take, { off: !choice }),
  ];
}

/** With cuts to choose from, the chocolate is a slider through its grooves. */
function chocolateBox({ context: { t }, screen, layout, input }: ShellContext): TemplateResult {
  const { scene, cutAction, toggles } = screen;
  const { choices } = scene;
  const { choice } = input.pointer();
  const caption = captionOf(t, scene, chocolateAt(scene, 1, { choice }));
  const slides = !!cutAction || choices.length > 0;
  const ifSlider = <Value>(value: Value): Value | typeof nothing => (slides ? value : nothing);
  const place = choices.findIndex((other) => sameChocolate(other, choice)) + 1;

  return html`<div class="bar-box ${cutAction ? "picks" : ""} ${toggles ? "repeats" : ""}" .style=${positionStyle(layout.bar?.area)}
    role=${slides ? "slider" : "img"} tabindex=${ifSlider(0)} aria-label=${slides ? t("board.label") : caption}
    aria-description=${scene.board.blocks ? spokenBlocks(t, scene.board.blocks) : nothing}
    aria-valuemax=${ifSlider(choices.length)} aria-valuenow=${ifSlider(place)}
    aria-valuetext=${ifSlider(isPicked(screen, choice) ? `${caption}, ${t("mark.picked")}` : caption)}
    @keydown=${(event: KeyboardEvent) => claimKey(event, (key) => handleChocolateKey(input, key))}>
    <div class="bar layer" aria-hidden="true" translate="no"></div>
  </div>`;
}

/** `caption` is where the words about a cut go. */
export const pictureBoxes = (
  shellContext: ShellContext,
  caption = shellContext.layout.bar?.caption,
): TemplateResult =>
  html`${tableBox(shellContext)}${chocolateBox(shellContext)}${lineBox(shellContext)}
    <p class="cut-caption" aria-hidden="true" .style=${positionStyle(caption)}></p>
    <div class="flights" aria-hidden="true" translate="no"></div>`;

export const spokenStatus = ({ screen }: ShellContext): TemplateResult =>
  html`<p class="unseen" role="status" .textContent=${plain(screen.spoken.join(" "))}></p>`;
