// Small pieces that the rest of the catalogue is built from.
import type { Bar, Cell } from "../engine/wasm.ts";

/** No-break spaces keep a bar's name, and an equation, on one line. */
export const pair = ({ y, z }: Bar): string => `(${y},\u00a0${z})`;
export const equation = (cell: Cell): string => `G${pair(cell)}\u00a0=\u00a0${cell.value}`;
export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const signed = (step: number): string => (step < 0 ? `−${-step}` : `+${step}`);
export const parity = (odd: boolean): string => (odd ? "odd" : "even");
/** "0", "0 and 1", or "every number from 0 to 9". */
export const stretch = (low: number, high: number): string =>
  high - low > 1 ? `every number from ${low} to ${high}` : joined([...new Set([`${low}`, `${high}`])]);

/** "1 and 4", "1, 4, 7", or past `longest` values "1, 4, 7, … 16". A longer limit keeps more of the start. */
export function list(cells: { value: number }[], longest = 5): string {
  const values = (cells.length > longest ? cells.slice(0, Math.max(3, longest - 2)) : cells)
    .map((cell) => cell.value)
    .join(cells.length === 2 ? " and " : ", ");
  return cells.length > longest ? `${values}, … ${cells.at(-1)?.value}` : values;
}

export function joined(words: readonly string[], last = "and"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}`;
}
