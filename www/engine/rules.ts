// The engine's functions that need no table.
import { Exercise, type Limits } from "./generated/bindings.js";
import type { Bar, Cell, Position, Progression } from "./records.ts";
import { engine } from "./wasm.ts";

export const limits = (): Limits => engine().limits();
export const lastY = (z: number, k: number): number => engine().lastY(z, k);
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
