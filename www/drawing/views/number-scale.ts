// Where each number stands on the number line. If they do not all fit, those at either end are folded into a summary,
// such as "0…12".

import type { Cut } from "../../engine/records.ts";
import { valuesOf } from "../../engine/records.ts";
import { chipWidth, digitsOf } from "./pen.ts";
import type { NumberLine } from "./scene.ts";
import type { Point, Rect, Size } from "./shapes.ts";
import { around, clamp, grown, middle, rect } from "./shapes.ts";

/** The box for the numbers from `from` up to but not including `to`: one number, or a summary. */
export type Slot = Rect & { from: number; to: number };

export interface Scale {
  numeral: number;
  /** From one number to the next, in pixels. */
  pitch: number;
  slots: Slot[];
}

/** Lengths in numerals. The taller line has room to name the mex. */
export const LINE_HEIGHT = { low: 2.1, full: 2.9 };
const SLOT_HEIGHT = 1.7;
const WIDEST_SLOT = 2.1;
const SLOT_PADDING = 0.18;
const ARROW = 0.6;
/** In slots. */
const SUMMARY = 2;
const FEWEST_SLOTS = 2 * SUMMARY + 3;
/** In pixels, between chips. */
const SLOT_GAP = 2;

const narrowestSlot = (count: number): number => chipWidth(digitsOf(count - 1)) + SLOT_PADDING;

/** The width, in numerals, at which a line of `count` numbers is at its best. */
export const lineWidth = (count: number): number =>
  count * Math.max(WIDEST_SLOT, narrowestSlot(count)) + ARROW;

/**
 * The range of numbers that get a slot each, when there is `room` for only so many. It has the first hole, and as
 * much of `wanted` as fits.
 */
function unfoldedRange(
  { count, covered }: NumberLine,
  wanted: number[],
  room: number,
): { start: number; end: number } {
  if (count <= room) return { start: 0, end: count };
  const length = room - 2 * SUMMARY;
  const low = wanted.reduce((least, value) => Math.min(least, value), covered);
  const high = wanted.reduce((most, value) => Math.max(most, value), covered);
  const centred = Math.ceil((low + high - length) / 2);
  // The first hole keeps a neighbour on each side, so the summary before it holds only taken numbers.
  const start = clamp(centred, covered - length + 2, covered - 1);
  if (start <= SUMMARY || high + 1 < room - SUMMARY) return { start: 0, end: room - SUMMARY };
  if (start + length + SUMMARY >= count) return { start: count - (room - SUMMARY), end: count };
  return { start, end: start + length };
}

/** `focus` has the options that a step is about. */
export function scaleOf(size: Size, numeral: number, line: NumberLine, focus: Cut[] = []): Scale {
  const { count } = line;
  const width = size.width - ARROW * numeral;
  const room = Math.max(FEWEST_SLOTS, Math.floor(width / (narrowestSlot(count) * numeral)));
  const used = Math.min(room, count);
  const pitch = Math.min(width / used, Math.max(WIDEST_SLOT, narrowestSlot(count)) * numeral);
  const { start, end } = unfoldedRange(line, valuesOf(focus), room);

  const slots: Slot[] = [];
  let x = 0;
  const add = (from: number, to: number, span: number): void => {
    slots.push({ ...rect(x, 0, span * pitch, SLOT_HEIGHT * numeral), from, to });
    x += span * pitch;
  };
  if (start > 0) add(0, start, SUMMARY);
  for (let number = start; number < end; number++) add(number, number + 1, 1);
  if (end < count) add(end, count, SUMMARY);
  return { numeral, pitch, slots };
}

export const isSummary = ({ from, to }: Slot): boolean => to - from > 1;

export function slotOf({ slots }: Scale, number: number): Slot {
  // Only the first and the last can hold more than one number.
  const index = number - (slots[0]?.to ?? 0) + 1;
  return slots[clamp(index, 0, slots.length - 1)] as Slot;
}

/** The area of a slot's chip. */
export const chipRect = (slot: Rect): Rect => grown(slot, -SLOT_GAP / 2);

/** Where a value lands: on its own slot, or on the summary that stands for it. */
export function chipArea(scale: Scale, value: number): Rect {
  const slot = slotOf(scale, value);
  return chipRect(around(middle(slot), scale.pitch, slot.height));
}

/** The number under a point, if it has a slot of its own. */
export function numberAt({ slots }: Scale, { x }: Point): number | undefined {
  const slot = slots.find((slot) => x >= slot.x && x < slot.x + slot.width);
  return slot && !isSummary(slot) ? slot.from : undefined;
}
