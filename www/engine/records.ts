// The engine's records, and how to compare them. They are plain data, so always by value.
import type { Bar, Cell, Cut, Group } from "./generated/bindings.js";

export type * from "./generated/bindings.js";

export const GROUPS: readonly Group[] = ["diagonal", "above", "left"];

/** The groups that any of `cuts` belong to. */
export const groupsIn = (cuts: Cut[]): Group[] =>
  GROUPS.filter((group) => cuts.some((cut) => cut.group === group));

/** A cut of the bar, or a move of the full game: both are named by what they leave. */
export type Break = Cell & { x?: number; group: Group | undefined };

/** A rectangle of cells: its top left and bottom right corners. */
export type Span = [Bar, Bar];

export function sameBar(one: Bar | undefined, other: Bar | undefined): boolean {
  return one !== undefined && one.y === other?.y && one.z === other.z;
}

/** A bar, with a strip beside it where it belongs to the full game. */
export type Chocolate = Bar & { x?: number };

export const sameChocolate = (one: Chocolate | undefined, other: Chocolate | undefined): boolean =>
  sameBar(one, other) && one?.x === other?.x;

/** A number that only this bar has. */
export const barKey = ({ y, z }: Bar): number => z * 2 ** 16 + y;

/** A quick test of whether a bar is among `bars`. */
export function among(bars: readonly Bar[] = []): (bar: Bar) => boolean {
  const keys = new Set(bars.map(barKey));
  return (bar) => keys.size > 0 && keys.has(barKey(bar));
}

/** The members of `list` that one of the engine's records points at. */
export const pick = <Item>(list: Item[], indices: number[]): Item[] =>
  indices.map((index) => list[index] as Item);

export const valuesOf = (cells: readonly Cell[]): number[] => cells.map((cell) => cell.value);
