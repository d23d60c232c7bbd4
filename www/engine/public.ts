// The package's entry point `chocolate-grundy/engine`.

import { engine } from "./wasm.ts";

export interface Options {
  /** The game is k * y <= z. From 0 to 8; the default is 1. With 0 the bar is a rectangle, and the table a square. */
  k?: number | undefined;
}

/** A bar and its Grundy number. */
export interface Cell {
  y: number;
  z: number;
  value: number;
}

/** A bar's options in the paper's three groups. `value` is the least number that none of them has. */
export interface Explanation extends Cell {
  k: number;
  /** L11, top to bottom. Empty for a rectangle. */
  diagonal: Cell[];
  /** L12, top to bottom. */
  above: Cell[];
  /** L13, left to right. */
  left: Cell[];
}

/** A strip of `x` squares, the bitter square, and the bar (y, z). */
export interface Position {
  x: number;
  y: number;
  z: number;
}

/** Plain data, which needs no freeing. */
export interface Table {
  k: number;
  maxZ: number;
  /** Row after row from z = 0. */
  values: Uint16Array;
  /** Where each row starts in `values`, then where the last one ends. */
  rowStarts: Uint32Array;
  /** G(y, z). Throws if the table has no such cell. */
  get(y: number, z: number): number;
}

const tablePrototype = {
  get(this: Table, y: number, z: number): number {
    const whole = Number.isInteger(y) && Number.isInteger(z) && y >= 0;
    const index = whole ? (this.rowStarts[z] as number) + y : Number.NaN;
    // `checkCell` throws, with a message that names the bad argument.
    if (!whole || !(index < (this.rowStarts[z + 1] as number)))
      engine().checkCell(y, z, this.maxZ, { k: this.k });
    return this.values[index] as number;
  },
};

/** Computes rows 0 to `maxZ` (at most 4096) by mex. */
export function fillTable(maxZ: number, options?: Options): Table {
  const handle = engine().fillTable(maxZ, options);
  try {
    const data = { k: handle.k, maxZ: handle.maxZ, values: handle.values(), rowStarts: handle.rowStarts() };
    return Object.assign(Object.create(tablePrototype), data);
  } finally {
    handle.free();
  }
}

/** The options of (y, z), for z up to 4096. */
export function explain(y: number, z: number, options?: Options): Explanation {
  return engine().explain(y, z, options);
}

/** G(y, z) by closed form, for z up to 1,000,000,000. */
export function grundy(y: number, z: number, options?: Options): number {
  return engine().grundy(y, z, options);
}

/** Every winning move, as the position it leaves, for x up to 8192 and z up to 4096. */
export function winningMoves(x: number, y: number, z: number, options?: Options): Position[] {
  return engine().winningMoves(x, y, z, options);
}
