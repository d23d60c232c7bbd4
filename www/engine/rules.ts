// The engine's functions that need no table.
import { Exercise, type Limits } from "./generated/bindings.js";
import { memo } from "./memo.ts";
import { type Bar, type Cell, GROUPS, type Group, type Position, type Progression } from "./records.ts";
import { engine } from "./wasm.ts";

export const limits = memo(
  () => [],
  (): Limits => engine().limits(),
);

/** The largest y that a bar with this z can have, but at most `most`. */
export const lastY = (z: number, k: number, most = limits().z): number => engine().lastY(z, k, most);

/** A bar has stairs, and its table is a triangle. Or with k = 0 it is a rectangle, and its table is a square. */
export type BarShape = "stairs" | "rectangle";
export const shapeOf = (k: number): BarShape => (engine().hasStairs(k) ? "stairs" : "rectangle");

/** The groups that a cell's options can be in. */
export const groupsFor = (k: number): readonly Group[] =>
  GROUPS.filter((group) => group !== "diagonal" || shapeOf(k) === "stairs");

/** The last row of the smallest table that has this bar. No table is wider than it is tall. */
export const lastRowFor = ({ y, z }: Bar): number => Math.max(y, z);

export const mex = (values: number[]): number => engine().mex(values);
export const progressions = (values: number[]): Progression[] => engine().progressions(values);

/** The height of each of the bar's columns, in squares. */
export const heightsOf = ({ y, z }: Bar, k: number): Uint32Array => engine().heights(y, z, k);

/** Every cell for k = 1, in the order of placing one value at a time. */
export const sieve = (maxZ: number): Cell[] => engine().sieve(maxZ);

/** The exercises, by the engine's names for them. */
export type Series = keyof typeof Exercise;

export const seededQuestions = (series: Series, seed: number, k: number, fillTo: number): Position[] =>
  engine().questions(Exercise[series], seed, k, fillTo);
