// The types that the engine returns, and helpers for comparing them. They are plain data, so they are compared by
// value.
import type { Bar, Cell, Cut, Group } from "./generated/bindings.js";

export type * from "./generated/bindings.js";

export const GROUPS: readonly Group[] = ["diagonal", "above", "left"];

/** The groups that any of `cuts` belong to. */
export const groupsIn = (cuts: Cut[]): Group[] =>
  GROUPS.filter((group) => cuts.some((cut) => cut.group === group));

/**
 * Something that a reader can choose: a cut of the bar, or a move of the full game. It holds the position that it
 * leaves. A cut of the strip has no `group`.
 */
export type Choice = Cell & { x?: number; group: Group | undefined };

/** False for a cut of the strip. */
export const isBarCut = <Item extends Choice>(choice: Item): choice is Item & Cut =>
  choice.group !== undefined;

/** A rectangle of cells: its top left and bottom right corners. */
export type Span = [Bar, Bar];

export function sameBar(one: Bar | undefined, other: Bar | undefined): boolean {
  return one !== undefined && one.y === other?.y && one.z === other.z;
}

/** A bar (y, z). In the full game it also has a strip of x squares. */
export type Chocolate = Bar & { x?: number };

export const sameChocolate = (one: Chocolate | undefined, other: Chocolate | undefined): boolean =>
  sameBar(one, other) && one?.x === other?.x;

/** A unique number for a bar, for use in a Set or as a key. */
export const barKey = ({ y, z }: Bar): number => z * 2 ** 16 + y;

/** Returns a fast test of whether a bar is one of `bars`. */
export function among(bars: readonly Bar[] = []): (bar: Bar) => boolean {
  const keys = new Set(bars.map(barKey));
  return (bar) => keys.size > 0 && keys.has(barKey(bar));
}

/** The items of `list` at these indices. */
export const pick = <Item>(list: Item[], indices: number[]): Item[] =>
  indices.map((index) => list[index] as Item);

export const valuesOf = (cells: readonly Cell[]): number[] => cells.map((cell) => cell.value);
