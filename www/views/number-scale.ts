// Where each number stands on the number line.
import type { Cut, Group } from "../engine/wasm.ts";
import type { NumberLine } from "../scene.ts";
import { type Chip, GROUPS } from "./chips.ts";
import type { Point, Size } from "./shapes.ts";

/** Narrower columns cannot be told apart, so the numbers round the gap are enlarged and the rest squeezed. */
export const NARROWEST_COLUMN = 8;
const WIDEST_COLUMN_EMS = 3.2;

export class NumberScale {
  readonly left: number;
  readonly right: number;
  readonly lane: number;
  /** The line runs from 0 to one less than this. */
  readonly count: number;
  /** The numbers that have a full column: from `first`, up to but not including `end`. */
  readonly first: number;
  readonly end: number;
  readonly column: number;
  readonly named: boolean;
  private readonly before: number;

  constructor(
    readonly size: Size,
    fontSize: number,
    line: NumberLine | undefined,
  ) {
    this.named = size.width > 46 * fontSize;
    this.left = fontSize * (this.named ? 4.4 : 1);
    this.right = size.width;
    this.lane = size.height / 4.35;
    // From the options alone, so that the length says nothing about the mex.
    const room = size.width - this.left;
    const fewest = Math.ceil(room / (fontSize * WIDEST_COLUMN_EMS));
    this.count = (line?.analysis.cuts ?? []).reduce((count, cut) => Math.max(count, cut.value + 3), fewest);
    const even = room / this.count;
    if (even >= NARROWEST_COLUMN) {
      [this.first, this.end, this.column, this.before] = [0, this.count, even, 0];
      return;
    }
    this.column = Math.max(this.lane, fontSize * (0.45 * `${this.count}`.length + 0.6));
    const reach = Math.max(1, Math.floor((room * 0.25) / this.column));
    const covered = line?.covered ?? 0;
    [this.first, this.end] = [Math.max(0, covered - reach), Math.min(this.count, covered + reach + 1)];
    const rest = room - (this.end - this.first) * this.column;
    const [below, above] = [Math.sqrt(this.first), Math.sqrt(this.count - this.end)];
    this.before = Math.min((rest * below) / (below + above), this.first * this.column);
  }

  /** The left edge of a number's column. */
  edge(number: number): number {
    const { left, before, first, end, column, count, right } = this;
    if (number < first) return left + (before * number) / first;
    const lensEnd = left + before + (Math.min(number, end) - first) * column;
    return number <= end ? lensEnd : lensEnd + ((right - lensEnd) * (number - end)) / (count - end);
  }

  width(number: number): number {
    return this.edge(number + 1) - this.edge(number);
  }

  centre(number: number, group: Group): Point {
    return { x: this.edge(number + 0.5), y: this.lane * (GROUPS.indexOf(group) + 0.55) };
  }

  chip(cut: Cut): Chip {
    const side = Math.min(this.width(cut.value) * 0.94, this.lane * 0.86);
    const numeral = Math.min(side * 0.36 + 5, (side * 1.4) / Math.max(2, `${cut.value}`.length));
    const { x, y } = this.centre(cut.value, cut.group);
    return { x, y, cut, side, numeral: numeral < 7.5 ? 0 : Math.round(numeral) };
  }

  at({ x, y }: Point): { number: number; group: Group | undefined } {
    let number = -1;
    while (number < this.count && this.edge(number + 1) <= x) number++;
    return { number, group: GROUPS[Math.floor(y / this.lane)] };
  }
}
