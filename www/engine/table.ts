import { type Analysis, type Bar, type Cell, engine, type Handle } from "./wasm.ts";

export function sameBar(one: Bar | undefined, other: Bar | undefined): boolean {
  return one !== undefined && one.y === other?.y && one.z === other.z;
}

/** The members of `list` that one of the engine's records points at. */
export function pick<Item>(list: Item[], indices: number[]): Item[] {
  return indices.map((index) => list[index] as Item);
}

/** An element's table. It stays in wasm, and whoever makes one must free it. */
export class LiveTable {
  readonly handle: Handle;
  readonly largest: number;
  private readonly rowStarts: Uint32Array;
  private equals: { value: number; cells: Cell[] } | undefined;
  private latest: Analysis | undefined;

  constructor(
    readonly maxZ: number,
    readonly k: number,
  ) {
    this.handle = engine().fillTable(maxZ, { k });
    this.rowStarts = this.handle.rowStarts();
    this.largest = this.handle.largest();
  }

  /** The number of cells in row `z`: none outside the table. */
  width(z: number): number {
    return z < 0 || z > this.maxZ ? 0 : this.order({ y: 0, z: z + 1 }) - this.order({ y: 0, z });
  }

  /** The number of cells, and so the end of reading order. */
  get size(): number {
    return this.order({ y: 0, z: this.maxZ + 1 });
  }

  has({ y, z }: Bar): boolean {
    return y >= 0 && y < this.width(z);
  }

  /** A cell's place in reading order, which is the order the table is filled in. */
  order({ y, z }: Bar): number {
    return (this.rowStarts[z] ?? 0) + y;
  }

  value({ y, z }: Bar): number {
    return this.handle.window(y, z, 1, 1)[0] as number;
  }

  /** The last answer is kept, since each hover asks again and finding it reads the whole table. */
  equalCells(value: number): Cell[] {
    if (this.equals?.value !== value) this.equals = { value, cells: this.handle.equalCells(value) };
    return this.equals.cells;
  }

  analyse(bar: Bar): Analysis {
    if (!this.latest || !sameBar(this.latest, bar)) this.latest = this.handle.analyse(bar.y, bar.z);
    return this.latest;
  }
}
