// Where each number stands on the number line. If they do not all fit, those at either end are folded into a
// summary, such as "0…12". If even the ones that a step is about do not fit, those between them become thin slivers.

import { type Cut, valuesOf } from "../../engine/records.ts";
import { chipWidth, digitsOf } from "./pen.ts";
import type { NumberLine } from "./scene.ts";
import { around, clamp, grown, middle, type Point, type Rect, rect, type Size } from "./shapes.ts";

/** The numbers from `from` up to but not including `to`: one number, or a summary. Its width is in numerals. */
interface Piece {
  from: number;
  to: number;
  width: number;
  /** Its numeral, or a summary's range. A sliver has none. */
  text?: string | number;
}

/** A piece in its place, in pixels. */
export type Slot = Piece & Rect;

export interface Scale {
  numeral: number;
  slots: Slot[];
}

/** Lengths in numerals. The taller line has room to name the mex. */
export const LINE_HEIGHT = { low: 2.1, full: 2.9 };
const SLOT_HEIGHT = 1.7;
const WIDEST_SLOT = 2.1;
const SLOT_PADDING = 0.18;
const ARROW = 0.6;
const TIGHT = { digit: 0.48, padding: 0.42, sliver: 0.36 };
/** In slots. */
const SUMMARY = 2;
const FEWEST_SLOTS = 2 * SUMMARY + 3;
/** In pixels, between chips. */
const SLOT_GAP = 2;
/** A step with more numbers than this between its least and its greatest is too wide to show whole. */
const WIDEST_TIGHT_RANGE = 60;

const narrowestSlot = (count: number): number => chipWidth(digitsOf(count - 1)) + SLOT_PADDING;
const widestSlot = (count: number): number => Math.max(WIDEST_SLOT, narrowestSlot(count));
const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from }, (_, index) => from + index);
const totalWidth = (pieces: Piece[]): number => pieces.reduce((sum, { width }) => sum + width, 0);

/** The width, in numerals, at which a line of `count` numbers is at its best. */
export const lineWidth = (count: number): number => count * widestSlot(count) + ARROW;

/** The numbers from `start` up to `end`, which get a slot each. */
interface NumberRange {
  start: number;
  end: number;
}

/** The range for `room` slots of equal width. It has the first hole, and as much of `wanted` as fits. */
function evenRange({ count, covered }: NumberLine, wanted: NumberRange, room: number): NumberRange {
  if (count <= room) return { start: 0, end: count };
  const length = room - 2 * SUMMARY;
  const centred = Math.floor((wanted.start + wanted.end - length) / 2);
  // The first hole keeps a neighbour on each side, so the summary before it holds only taken numbers.
  const start = clamp(centred, covered - length + 2, covered - 1);
  if (start <= SUMMARY || wanted.end <= room - SUMMARY) return { start: 0, end: room - SUMMARY };
  if (start + length + SUMMARY >= count) return { start: count - (room - SUMMARY), end: count };
  return { start, end: start + length };
}

/** Pieces of equal width, with a summary for the numbers on either side of the shown. */
function evenPieces({ start, end }: NumberRange, count: number, width: number): Piece[] {
  const summary = (from: number, to: number): Piece[] =>
    to > from ? [{ from, to, width: SUMMARY * width, text: `${from}…${to - 1}` }] : [];
  const numbers = range(start, end).map((number) => ({ from: number, to: number + 1, width, text: number }));
  return [...summary(0, start), ...numbers, ...summary(end, count)];
}

/** Pieces that are only as wide as their text. A number that is not `lettered` is a sliver. */
function tightPieces(shown: NumberRange, count: number, isLettered: (number: number) => boolean): Piece[] {
  const piece = (from: number, to: number, text: string | number): Piece => ({
    from,
    to,
    text,
    width: `${text}`.length * TIGHT.digit + TIGHT.padding,
  });
  // A summary of one number would be no shorter than the number.
  const start = shown.start > 1 ? shown.start : 0;
  const end = shown.end < count - 1 ? shown.end : count;
  const numbers = range(start, end).map((number) =>
    isLettered(number)
      ? piece(number, number + 1, number)
      : { from: number, to: number + 1, width: TIGHT.sliver },
  );
  return [
    ...(start ? [piece(0, start, `0…${start - 1}`)] : []),
    ...numbers,
    ...(end < count ? [piece(end, count, "…")] : []),
  ];
}

function piecesOf(line: NumberLine, focus: Cut[], width: number): Piece[] {
  const { count, covered, named = [] } = line;
  const numbers = [...valuesOf(focus), ...named, Math.max(0, covered - 1), covered];
  const wanted = {
    start: numbers.reduce((least, number) => Math.min(least, number)),
    end: numbers.reduce((most, number) => Math.max(most, number)) + 1,
  };
  const room = Math.max(FEWEST_SLOTS, Math.floor(width / narrowestSlot(count)));
  const shown = evenRange(line, wanted, room);
  const even = evenPieces(shown, count, Math.min(width / Math.min(room, count), widestSlot(count)));
  const showsWanted = shown.start <= wanted.start && shown.end >= wanted.end;
  if (showsWanted || wanted.end - wanted.start > WIDEST_TIGHT_RANGE) return even;

  const choices = [() => true, (number: number) => number === 0 || numbers.includes(number)];
  const tight = choices
    .map((isLettered) => tightPieces(wanted, count, isLettered))
    .find((pieces) => totalWidth(pieces) <= width);
  if (!tight) return even;
  const stretch = width / totalWidth(tight);
  return tight.map((piece) => ({ ...piece, width: piece.width * stretch }));
}

/** `focus` has the options that a step is about. */
export function scaleOf(size: Size, numeral: number, line: NumberLine, focus: Cut[] = []): Scale {
  let x = 0;
  const slots = piecesOf(line, focus, size.width / numeral - ARROW).map((piece) => {
    const slot = { ...piece, ...rect(x, 0, piece.width * numeral, SLOT_HEIGHT * numeral) };
    x += slot.width;
    return slot;
  });
  return { numeral, slots };
}

export const isSummary = ({ from, to }: Slot): boolean => to - from > 1;

export function slotOf({ slots }: Scale, number: number): Slot {
  // Only the first and the last can hold more than one number.
  const index = number - (slots[0]?.to ?? 0) + 1;
  return slots[clamp(index, 0, slots.length - 1)] as Slot;
}

/** The area of a slot's chip. */
export const chipRect = (slot: Rect): Rect => grown(slot, -SLOT_GAP / 2);

/** Where a value lands: on its own slot, or on the middle of the summary that stands for it. */
export function chipArea(scale: Scale, value: number): Rect {
  const slot = slotOf(scale, value);
  const width = isSummary(slot) ? narrowestSlot(value + 1) * scale.numeral : slot.width;
  return chipRect(around(middle(slot), width, slot.height));
}

/** The number under a point, if it has a slot of its own. */
export function numberAt({ slots }: Scale, { x }: Point): number | undefined {
  const slot = slots.find((slot) => x >= slot.x && x < slot.x + slot.width);
  return slot && !isSummary(slot) ? slot.from : undefined;
}
