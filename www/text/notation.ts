// Mathematics, which is written the same in every language.
import type { Bar, Cell, Group, Position } from "../engine/records.ts";

/** The paper's names for the groups. */
export const SET_NAMES: Record<Group, string> = { diagonal: "L11", above: "L12", left: "L13" };

export const pair = ({ y, z }: Bar): string => `(${y}, ${z})`;
export const triple = ({ x, y, z }: Position): string => `(${x}, ${y}, ${z})`;

/** What y cannot exceed. With no stairs, that is only `most`. */
export const boundOnY = (k: number, most: number): string => [`${most}`, "z"][k] ?? `z/${k}`;

export const equation = (cell: Cell): string => `G${pair(cell)} = ${cell.value}`;

/** The colours that a sentence can borrow from the picture, as in `<above>the column</above>`. `var` is italic. */
const TINTS = ["diagonal", "above", "left", "found", "context", "hole", "marked", "var"] as const;
export type Tint = (typeof TINTS)[number];

/** Finds a tint's name and its text. */
export const TINTED = new RegExp(`<(${TINTS.join("|")})>(.*?)</\\1>`, "g");

export const tinted = (text: string | number, tint: Tint | undefined): string =>
  tint ? `<${tint}>${text}</${tint}>` : `${text}`;

/** “…” replaces at least this many values. */
const FEWEST_LEFT_OUT = 2;

/**
 * Lists the values: "1, 4, 7", or "1, 4, 7, …, 16" if there are more than about `longest`. An option gets the colour
 * of its group, and any other cell gets `tint`.
 */
export function list(
  cells: readonly { value: number; group?: Group | undefined }[],
  longest = 5,
  tint?: Tint,
): string {
  const values = cells.map(({ value, group }) => tinted(value, group ?? tint));
  const start = values.slice(0, Math.max(3, longest - 2));
  const leftOut = values.length - start.length - 1;
  return (leftOut >= FEWEST_LEFT_OUT ? [...start, "…", ...values.slice(-1)] : values).join(", ");
}

/** These numbers in binary, all with the same number of digits. */
export function inBinary(...numbers: number[]): string[] {
  const digits = Math.max(...numbers).toString(2).length;
  return numbers.map((number) => number.toString(2).padStart(digits, "0"));
}
