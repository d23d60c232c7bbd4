// Draws the number line: a coloured chip for each value that is taken, and a hole for each that is not. The mex is
// the first hole.

import { among } from "../../engine/records.ts";
import { coveredAt, landedCount } from "./motion.ts";
import type { Scale, Slot } from "./number-scale.ts";
import { chipArea, chipRect, isSummary, LINE_HEIGHT, slotOf } from "./number-scale.ts";
import type { Pen } from "./pen.ts";
import type { NumberLine, Scene } from "./scene.ts";
import { grown, middle, rect, segment } from "./shapes.ts";
import { type Chip, drawChips, drawTiles, FOUND, type TileStyle } from "./tiles.ts";

/** Lengths in numerals. */
const AXIS_GAP = 0.17;
const ARROWHEAD = 0.22;
const WORDS = 0.85;
/** In pixels. */
const STRETCH_BAR = 3;
const HOLE_INSET = 0.75;

/** One chip for each value that has landed: the one that the step is about, or else the first. */
function chipsOf(scale: Scale, scene: Scene, line: NumberLine, progress: number): Map<number, Chip> {
  const { focus, moving } = scene;
  const isInTheAir = among(moving?.slice(landedCount(scene, progress)));
  const isInFocus = among(focus);
  const chips = new Map<number, Chip>();
  for (const cut of line.placed) {
    const { group, value } = cut;
    const slot = slotOf(scale, value);
    if (isSummary(slot) || isInTheAir(cut)) continue;
    const isPale = focus ? !isInFocus(cut) : !!line.gap && value > line.covered;
    if (!chips.has(value) || isInFocus(cut))
      chips.set(value, { ...chipArea(scale, value), group, text: slot.text, isPale });
  }
  return chips;
}

/** The style of a slot with no chip. A summary that starts at 0 holds only taken numbers, so it is solid. */
function slotStyle(slot: Slot, { parity }: NumberLine): TileStyle {
  if (isSummary(slot))
    return slot.from ? { ink: "muted", isPale: true } : { fill: "rule", ink: "ink", isPale: true };
  const isSteppedOver = parity && slot.from > parity.top && (slot.from % 2 === 1) !== parity.odd;
  return { outline: isSteppedOver ? "ink" : "edge", ink: "muted", isPale: true };
}

export function drawNumberLine(pen: Pen, scale: Scale, height: number, scene: Scene, progress: number): void {
  const { line } = scene;
  if (!line) return;
  const { numeral, slots } = scale;
  const reach = coveredAt(scene, progress);
  const chips = chipsOf(scale, scene, line, progress);
  const mex = line.gap && reach === line.covered ? slots.find(({ from }) => from === reach) : undefined;
  for (const slot of slots.filter(({ from }) => !chips.has(from))) {
    const tile = { ...grown(chipRect(slot), isSummary(slot) ? 0 : -HOLE_INSET), text: slot.text };
    drawTiles(pen, [tile], slot === mex ? FOUND : slotStyle(slot, line), numeral);
  }
  const size = numeral * WORDS;
  if (mex && height >= LINE_HEIGHT.full * numeral - 1)
    pen.text("mex", middle(mex).x, height - size * 0.55, {
      size,
      colour: pen.theme["found-ink"],
      bold: true,
    });
  drawAxis(pen, scale, reach);
  drawChips(pen, [...chips.values()], numeral);
}

/** The arrow under the numbers. It is thick as far as the first hole. */
function drawAxis(pen: Pen, scale: Scale, reach: number): void {
  const { numeral, slots } = scale;
  const first = slots[0] as Slot;
  const last = slots[slots.length - 1] as Slot;
  const y = Math.round(first.height + AXIS_GAP * numeral);
  const head = ARROWHEAD * numeral;
  const tip = { x: last.x + last.width + 2 * head, y };
  const barbs = [-head, head].map((rise) => segment({ x: tip.x - 1.5 * head, y: y + rise }, tip));
  pen.stroke([segment({ x: first.x, y }, tip), ...barbs], pen.theme.edge, 1);

  const front = slotOf(scale, reach);
  const end = front.x + (front.width * (reach - front.from)) / (front.to - front.from);
  pen.fill(rect(first.x, y - STRETCH_BAR / 2, end - first.x, STRETCH_BAR), pen.theme.ink);
}
