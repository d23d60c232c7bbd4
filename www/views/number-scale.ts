// Where each number stands on the number line: in one row with a lane for each group, or wrapped into rows.
import { type Cut, GROUPS, type Group } from "../engine/records.ts";
import { chipWidth, digitsOf } from "./pen.ts";
import { around, clamp, contains, middle, type Point, type Rect, rect, type Size } from "./shapes.ts";

/** The place of the numbers `from` up to but not including `to`: one number, or a squeezed stretch. */
export type Slot = Rect & { from: number; to: number };

export interface Scale {
  /** In one row, each slot has a lane for each group and one for its number. */
  lanes: boolean;
  numeral: number;
  /** The room for the lanes' names on their left, or for a title above wrapped rows. */
  names: number;
  slots: Slot[];
}

/** Lengths in numerals. */
export const LANES_HEIGHT = 6.2;
export const ROW_HEIGHT = 1.55;
export const TITLE_HEIGHT = 1.3;
const NAMES_WIDTH = 5;
const LARGEST_SLOT = { width: 2.8, height: 2.2, inLanes: 4 };
/** In pixels, between wrapped chips. */
const SLOT_GAP = 2;
/** In pixels: a group's line of ticks under a wrapped stretch, and the width of one tick. */
const THIN_LANE = 1.2;
const TICK = { narrowest: 2, widest: 8 };
/** Numerals shrink to this share of their size before any number is left out. */
const LEAST_SHARE = 0.75;
/** Rows of ten are the easiest to read. */
const TEN = 10;
/** A line this many slots long keeps its lanes even when its ends are squeezed. */
const LONG_LINE = 14;
const SQUEEZED_SLOTS = 4;
const LANES = GROUPS.length + 1;

/** The least width of a slot, in numerals. */
export const slotWidth = (count: number): number => chipWidth(digitsOf(count - 1));
/** A wrapped slot has a gap beside its chip. */
export const wrappedWidth = (count: number): number => slotWidth(count) + 0.15;

/** The scale for 0 to `count` − 1. If they cannot all be shown, those round `centre` are. */
export function scaleOf(size: Size, numeral: number, count: number, centre: number): Scale {
  const tallEnough = size.height >= LANES_HEIGHT * numeral - 1;
  const slot = slotWidth(count) * numeral;
  const names = size.width >= count * slot + NAMES_WIDTH * numeral ? NAMES_WIDTH * numeral : 0;
  const inLanes = (columns: number, names: number): Scale => {
    const width = Math.min((size.width - names) / columns, LARGEST_SLOT.inLanes * numeral);
    return {
      lanes: true,
      numeral,
      names,
      slots: lay(rect(names, 0, width, size.height), columns, 1, count, centre),
    };
  };
  if (tallEnough && count * slot <= size.width) return inLanes(count, names);

  const wrapped = wrappedWidth(count);
  const fitting = (columns: number, title: number): number =>
    Math.min(
      numeral,
      size.width / columns / wrapped,
      (size.height - title) / Math.ceil(count / columns) / ROW_HEIGHT,
    );
  const most = Math.max(1, Math.floor(size.width / (wrapped * numeral * LEAST_SHARE)));
  const options = [TITLE_HEIGHT * numeral, 0].flatMap((title) =>
    [TEN, 2 * TEN, ...Array.from({ length: most }, (_, index) => most - index)].map((columns) => ({
      columns,
      title,
      size: fitting(columns, title),
    })),
  );
  const best = options.reduce((best, option) => (option.size > best.size + 0.01 ? option : best));
  const whole = best.size >= numeral * LEAST_SHARE;
  if (!whole && tallEnough && size.width >= LONG_LINE * slot + NAMES_WIDTH * numeral)
    return inLanes(Math.floor((size.width - NAMES_WIDTH * numeral) / slot), NAMES_WIDTH * numeral);

  const title = whole ? best.title : 0;
  const columns = whole ? best.columns : Math.max(1, Math.floor(size.width / (wrapped * numeral)));
  const rows = whole
    ? Math.ceil(count / columns)
    : Math.max(3, Math.floor(size.height / (ROW_HEIGHT * numeral)));
  const first = rect(
    0,
    title,
    Math.min(size.width / columns, whole ? LARGEST_SLOT.width * numeral : size.width),
    Math.min((size.height - title) / rows, LARGEST_SLOT.height * numeral),
  );
  const slots = lay(first, columns, rows, count, centre);
  return { lanes: false, numeral: whole ? Math.round(best.size * 20) / 20 : numeral, names: title, slots };
}

/** Fills a grid whose first slot is `first`. Where it is too small, a stretch at either end is squeezed. */
function lay(first: Rect, columns: number, rows: number, count: number, centre: number): Slot[] {
  const room = columns * rows;
  const slots: Slot[] = [];
  let used = 0;
  const add = (from: number, to: number, span: number): void => {
    const x = first.x + (used % columns) * first.width;
    const y = first.y + Math.floor(used / columns) * first.height;
    slots.push({ ...rect(x, y, span * first.width, first.height), from, to });
    used += span;
  };
  const span = Math.min(columns, Math.max(SQUEEZED_SLOTS, Math.floor(room / (rows > 1 ? room : 4))));
  const half = Math.floor((room - 2 * span) / 2);
  const start = count <= room || centre - half <= span ? 0 : Math.min(centre - half, count - (room - span));
  const left = room - (start ? span : 0);
  const end = start + left >= count ? count : start + left - span;
  if (start) add(0, start, span);
  for (let number = start; number < end; number++) add(number, number + 1, 1);
  if (end < count) add(end, count, span);
  return slots;
}

export function slotOf({ slots }: Scale, number: number): Slot | undefined {
  // Only the first and the last can hold more than one number.
  const index = clamp(number - (slots[0]?.to ?? 0) + 1, 0, slots.length - 1);
  return number < (slots[index]?.to ?? 0) ? slots[index] : undefined;
}

/** Lane number `lane` of a slot, from the top. The last holds the slot's number. */
export const laneOf = (slot: Rect, lane: number): Rect =>
  rect(slot.x, slot.y + (lane * slot.height) / LANES, slot.width, slot.height / LANES);

/** The area of a wrapped slot's chip. */
export const tileOf = (slot: Rect): Rect =>
  around(middle(slot), slot.width - SLOT_GAP, slot.height - SLOT_GAP);

/** Where an option is drawn. In a squeezed stretch it is a tick. */
export function chipArea(scale: Scale, { value, group }: Pick<Cut, "value" | "group">): Rect {
  const slot = slotOf(scale, value) as Slot;
  const lane = laneOf(slot, GROUPS.indexOf(group));
  const numbers = slot.to - slot.from;
  if (numbers > 1) {
    const tick = slot.width / numbers;
    const area = rect(
      slot.x + (value - slot.from) * tick,
      lane.y + lane.height / 4,
      clamp(tick - 1, TICK.narrowest, TICK.widest),
      lane.height / 2,
    );
    return scale.lanes
      ? area
      : { ...area, y: slot.y + slot.height + (GROUPS.indexOf(group) - LANES) * THIN_LANE, height: THIN_LANE };
  }
  if (!scale.lanes) return tileOf(slot);
  return around(middle(lane), Math.min(lane.width - 1, lane.height * 1.4), lane.height - SLOT_GAP);
}

/** The number under a point, and the lane if there are lanes. */
export function numberAt(
  scale: Scale,
  point: Point,
): { number: number; group: Group | undefined } | undefined {
  const slot = scale.slots.find((slot) => contains(slot, point));
  if (!slot) return undefined;
  const number = slot.from + Math.floor(((point.x - slot.x) / slot.width) * (slot.to - slot.from));
  return { number, group: scale.lanes ? GROUPS[Math.floor((point.y / slot.height) * LANES)] : undefined };
}
