// A table is plain data that names a filled table in wasm. The filled ones are a cache, which nobody frees.
import { type Handle, Measure } from "./generated/bindings.js";
import type { Analysis, Bar, Cell, Contest, Position, Reason, Strands, Turn, Verdict } from "./records.ts";
import { engine } from "./wasm.ts";

export interface Table {
  readonly k: number;
  readonly maxZ: number;
  readonly largest: number;
  /** Where each row starts in reading order, then where the last one ends. */
  readonly rowStarts: Uint32Array;
}

interface Filled {
  table: Table;
  handle: Handle;
  analysis?: Analysis;
}

/** A table up to this row is filled in microseconds, so it never pushes a large one out. */
const SMALL_MAX_Z = 64;
const cache: { small?: Filled; large?: Filled } = {};

function filled({ maxZ, k }: Pick<Table, "maxZ" | "k">): Filled {
  const slot = maxZ > SMALL_MAX_Z ? "large" : "small";
  const kept = cache[slot];
  if (kept?.table.maxZ === maxZ && kept.table.k === k) return kept;
  // First, so that the new table can take the old one's memory.
  delete cache[slot];
  kept?.handle.free();
  const handle = engine().fillTable(maxZ, { k });
  const fresh = { handle, table: { k, maxZ, largest: handle.largest(), rowStarts: handle.rowStarts() } };
  cache[slot] = fresh;
  return fresh;
}

const handleOf = (table: Table): Handle => filled(table).handle;

export const tableOf = (maxZ: number, k: number): Table => filled({ maxZ, k }).table;

/** A cell's place in reading order, which is the order that the table is filled in. */
export const orderOf = (table: Table, { y, z }: Bar): number => (table.rowStarts[z] ?? 0) + y;

/** The number of cells, and so the end of reading order. */
export const sizeOf = (table: Table): number => orderOf(table, { y: 0, z: table.maxZ + 1 });

/** The number of cells in row `z`: none outside the table. */
export const rowWidth = (table: Table, z: number): number =>
  z < 0 || z > table.maxZ ? 0 : orderOf(table, { y: 0, z: z + 1 }) - orderOf(table, { y: 0, z });

/** The last cell of a row, which is on the diagonal. */
export const lastCell = (table: Table, z = table.maxZ): Bar => ({ y: rowWidth(table, z) - 1, z });

export const hasCell = (table: Table, { y, z }: Bar): boolean => y >= 0 && y < rowWidth(table, z);

/** Throws, in the engine's words, unless the table has this cell. */
export const checkCell = ({ maxZ, k }: Table, { y, z }: Bar): void => engine().checkCell(y, z, maxZ, { k });

/** The values in a rectangle of cells, row after row, with 0 outside the table. */
export const valuesIn = (table: Table, first: Bar, columns: number, rows: number): Uint32Array =>
  handleOf(table).window(first.y, first.z, columns, rows);

export const cellAt = (table: Table, { y, z }: Bar): Cell => ({
  y,
  z,
  value: valuesIn(table, { y, z }, 1, 1)[0] as number,
});

export function analyse(table: Table, { y, z }: Bar): Analysis {
  const entry = filled(table);
  if (entry.analysis?.y !== y || entry.analysis.z !== z) entry.analysis = entry.handle.analyse(y, z);
  return entry.analysis;
}

export const argue = (table: Table, { y, z }: Bar): Reason[] => handleOf(table).argue(y, z);
export const columnStrands = (table: Table, y: number): Strands => handleOf(table).columnStrands(y);
export const rowStrands = (table: Table, z: number): Strands => handleOf(table).rowStrands(z);
export const equalCells = (table: Table, value: number): Cell[] => handleOf(table).equalCells(value);
export const turnAt = (table: Table, { x, y, z }: Position): Turn => handleOf(table).turn(x, y, z);

/** The game that starts at the first of `positions` and goes through the others. */
export const contestOf = (table: Table, positions: Position[], firstPlayer: number): Contest =>
  handleOf(table).contest(
    positions.flatMap(({ x, y, z }) => [x, y, z]),
    firstPlayer,
  );

/** wasm would wrap a larger answer round, perhaps to the right one. */
const LARGEST_ANSWER = 2 ** 32 - 1;

export const markValue = (table: Table, { y, z }: Bar, answer: number): Verdict =>
  handleOf(table).markValue(y, z, Math.min(answer, LARGEST_ANSWER));

export const markOptions = (table: Table, { y, z }: Bar, marked: Bar[]): Verdict =>
  handleOf(table).markOptions(
    y,
    z,
    marked.flatMap((bar) => [bar.y, bar.z]),
  );

/** `marked` are places in the position's list of moves. */
export const markMoves = (table: Table, { x, y, z }: Position, marked: number[]): Verdict =>
  handleOf(table).markMoves(x, y, z, marked);

/** How many cells one pixel stands for. */
export interface Block {
  columns: number;
  rows: number;
}

/** A rectangle of pixels, from the cell `first`. */
export interface Patch {
  first: Bar;
  width: number;
  height: number;
  block: Block;
}

/** What the colours of a raster stand for. */
export type MeasureName = keyof typeof Measure;

export function rasterOf(table: Table, patch: Patch, measure: MeasureName, colours: Uint8Array): ImageData {
  const { first, width, height, block } = patch;
  const numbers = [first.y, first.z, width, height, block.columns, block.rows];
  return handleOf(table).raster(numbers, Measure[measure], table.largest, colours);
}
