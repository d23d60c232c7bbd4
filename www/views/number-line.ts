// A chip for each value that is taken, and a hole for each that is not. The mex is the first hole.

import { among } from "../engine/records.ts";
import type { Chip } from "./chips.ts";
import { drawChips, fillOf, NUMERAL_SHARE, tileShape } from "./chips.ts";
import { arrived, stretchAt } from "./motion.ts";
import type { Scale, Slot } from "./number-scale.ts";
import { chipArea, isSummary, LINE_HEIGHT, slotOf, tileOf } from "./number-scale.ts";
import type { Pen } from "./pen.ts";
import type { NumberLine, Scene } from "./scene.ts";
import { grown, middle, type Point, rect, segment } from "./shapes.ts";
import { inkOn } from "./theme.ts";

/** Lengths in numerals. */
const AXIS_GAP = 0.17;
const ARROWHEAD = 0.22;
const WORDS = 0.85;
const CUE = { reach: 0.11, inset: 0.25 };
/** In pixels. */
const STRETCH_BAR = 3;
const GAP_OUTLINE = 2;
const DASH = 3;
const HOLE_INSET = 0.75;

/** What the parts of the line share. */
interface Drawing {
  pen: Pen;
  scale: Scale;
  line: NumberLine;
  height: number;
  /** The covered stretch's length by now. */
  reach: number;
}

/** One chip for each value that has landed: the one that the step is about, or else the first. */
function chipsOf(scale: Scale, scene: Scene, line: NumberLine, progress: number): Map<number, Chip> {
  const { focus, moving } = scene;
  const isInTheAir = among(moving?.slice(arrived(scene, progress, 1)));
  const isInFocus = among(focus);
  const chips = new Map<number, Chip>();
  for (const cut of line.placed) {
    const { group, value } = cut;
    if (isInTheAir(cut) || isSummary(slotOf(scale, value))) continue;
    const pale = focus ? !isInFocus(cut) : line.gap && value > line.covered;
    if (!chips.has(value) || isInFocus(cut))
      chips.set(value, { ...chipArea(scale, value), group, value, pale });
  }
  return chips;
}

export function drawNumberLine(pen: Pen, scale: Scale, height: number, scene: Scene, progress: number): void {
  const { line } = scene;
  if (!line) return;
  const drawing = { pen, scale, line, height, reach: stretchAt(scene, progress) };
  const chips = chipsOf(scale, scene, line, progress);
  for (const slot of scale.slots) {
    if (isSummary(slot)) drawSummary(drawing, slot);
    else if (!chips.has(slot.from)) drawHole(drawing, slot);
  }
  drawAxis(drawing);
  drawChips(pen, [...chips.values()], scale.numeral);
  for (const chip of chips.values()) drawCue(drawing, chip);
}

const SLOPES = { diagonal: { x: 1, y: 1 }, above: { x: 0, y: 1 }, left: { x: 1.5, y: 0 } };

/** A short stroke that runs as the chip's group does in the table, for a reader who cannot tell the colours apart. */
function drawCue({ pen, scale: { numeral } }: Drawing, chip: Chip): void {
  const { x, y } = SLOPES[chip.group];
  const end = (way: number): Point => ({
    x: chip.x + (CUE.inset + way * x * CUE.reach) * numeral,
    y: chip.y + (CUE.inset + way * y * CUE.reach) * numeral,
  });
  pen.stroke(segment(end(-1), end(1)), inkOn(fillOf(pen, chip)), Math.max(1, numeral / 14));
}

function write(
  { pen, scale }: Drawing,
  text: string | number,
  slot: Slot,
  colour: string,
  bold = false,
): void {
  const { x, y } = middle(slot);
  pen.text(text, x, y, { size: scale.numeral, colour, bold, room: tileOf(slot).width * NUMERAL_SHARE });
}

/** The numbers before the stretch are all taken, and so are drawn solid. */
function drawSummary(drawing: Drawing, slot: Slot): void {
  const { pen } = drawing;
  const isTaken = slot.from === 0;
  if (isTaken) pen.fill(tileShape(tileOf(slot)), pen.theme.rule);
  write(drawing, `${slot.from}…${slot.to - 1}`, slot, pen.theme[isTaken ? "ink" : "muted"]);
}

function drawHole(drawing: Drawing, slot: Slot): void {
  const { pen, scale, line, height, reach } = drawing;
  const { theme } = pen;
  const shape = tileShape(grown(tileOf(slot), -HOLE_INSET));
  const isMex = line.gap && slot.from === reach && reach === line.covered;
  if (!isMex) {
    const { parity } = line;
    const isSteppedOver = parity && slot.from > parity.top && (slot.from % 2 === 1) !== parity.odd;
    pen.stroke(shape, theme[isSteppedOver ? "ink" : "edge"], 1, DASH);
    write(drawing, slot.from, slot, theme.muted);
    return;
  }
  pen.fill(shape, theme["found-pale"]);
  pen.stroke(shape, theme.found, GAP_OUTLINE);
  write(drawing, slot.from, slot, theme["found-ink"], true);
  const size = scale.numeral * WORDS;
  if (height >= LINE_HEIGHT.full * scale.numeral - 1)
    pen.text("mex", middle(slot).x, height - size * 0.55, { size, colour: theme["found-ink"], bold: true });
}

/** The line itself, which is heavy as far as there is no hole. */
function drawAxis({ pen, scale, reach }: Drawing): void {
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
