// Tables of Grundy numbers, and the questions that the engine answers about one.
// A `Table` is plain data, which needs no freeing. Its values are in wasm, which holds one small table and one large one.
import { type Handle, Measure } from "./generated/bindings.js";
import { memo } from "./memo.ts";
import { allocatingInEngine } from "./memory.ts";
import type {
  Analysis,
  ArgumentStep,
  Bar,
  Cell,
  Contest,
  Position,
  Strands,
  Turn,
  Verdict,
} from "./records.ts";
import { engine } from "./wasm.ts";

/** What makes one table differ from another. */
interface TableId {
  readonly k: number;
  readonly maxZ: number;
}

export interface Table extends TableId {
  /** The largest value in it. */
  readonly largest: number;
  /** Where each row starts in reading order, then where the last one ends. */
  readonly rowStarts: Uint32Array;
}

/** Equal for two tables exactly when they hold the same values. */
export const tableKey = ({ k, maxZ }: TableId): string => `${k} ${maxZ}`;

interface Filled {
  table: Table;
  handle: Handle;
}

function fill({ k, maxZ }: TableId): Filled {
  const handle = engine().fillTable(maxZ, { k });
  return { handle, table: { k, maxZ, largest: handle.largest(), rowStarts: handle.rowStarts() } };
}

const tableCache = (): typeof fill =>
  memo(
    (id) => [tableKey(id)],
    fill,
    ({ handle }) => handle.free(),
  );

/** A table up to this row fills in microseconds. It has a cache of its own, so that it never evicts a large one. */
const SMALL_MAX_Z = 64;
const fillSmall = tableCache();
const fillLarge = tableCache();

const filled = (id: TableId): Filled => (id.maxZ > SMALL_MAX_Z ? fillLarge(id) : fillSmall(id));
const handleOf = (table: Table): Handle => filled(table).handle;

export const tableOf = (maxZ: number, k: number): Table => filled({ maxZ, k }).table;

/** A cell's index in reading order: row by row, left to right. The table is filled in that order. */
export const orderOf = (table: Table, { y, z }: Bar): number => (table.rowStarts[z] ?? 0) + y;

/** The number of cells. */
export const sizeOf = (table: Table): number => orderOf(table, { y: 0, z: table.maxZ + 1 });

/** The number of cells in row `z`: none outside the table. */
export const rowWidth = (table: Table, z: number): number =>
  z < 0 || z > table.maxZ ? 0 : orderOf(table, { y: 0, z: z + 1 }) - orderOf(table, { y: 0, z });

/** The bottom right cell of the table, or of the smaller table that ends at row `z`. */
export const lastCell = (table: Table, z = table.maxZ): Bar => ({
  y: Math.min(rowWidth(table, z) - 1, z),
  z,
});

export const hasCell = (table: Table, { y, z }: Bar): boolean => y >= 0 && y < rowWidth(table, z);

/** Throws an error that names the bad argument, unless the table has this cell. */
export const checkCell = ({ maxZ, k }: Table, { y, z }: Bar): void => engine().checkCell(y, z, maxZ, { k });

/** The values in a rectangle of cells, row after row, with 0 outside the table. */
export const valuesIn = (table: Table, first: Bar, columns: number, rows: number): Uint32Array =>
  handleOf(table).window(first.y, first.z, columns, rows);

export const cellAt = (table: Table, { y, z }: Bar): Cell => ({
  y,
  z,
  value: valuesIn(table, { y, z }, 1, 1)[0] as number,
});

/** A cell's value and options. */
export const analyse = memo(
  (table: Table, { y, z }: Bar) => [tableKey(table), y, z],
  (table, { y, z }): Analysis => handleOf(table).analyse(y, z),
);

export const argue = (table: Table, { y, z }: Bar): ArgumentStep[] => handleOf(table).argue(y, z);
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

/** The largest number that wasm takes. A larger answer would wrap round, and might then equal the right one. */
const LARGEST_ANSWER = 2 ** 32 - 1;

export const gradeValue = (table: Table, { y, z }: Bar, answer: number): Verdict =>
  handleOf(table).gradeValue(y, z, Math.min(answer, LARGEST_ANSWER));

export const gradeOptions = (table: Table, { y, z }: Bar, marked: Bar[]): Verdict =>
  handleOf(table).gradeOptions(
    y,
    z,
    marked.flatMap((bar) => [bar.y, bar.z]),
  );

/** `marked` are indices into the position's list of moves. */
export const gradeMoves = (table: Table, { x, y, z }: Position, marked: number[]): Verdict =>
  handleOf(table).gradeMoves(x, y, z, marked);

/** How many cells one pixel stands for. */
export interface Block {
  columns: number;
  rows: number;
}

/** A bitmap of `width` by `height` pixels, whose top left pixel starts at the cell `first`. */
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
  const handle = handleOf(table);
  return allocatingInEngine(() => handle.raster(numbers, Measure[measure], table.largest, colours));
}
