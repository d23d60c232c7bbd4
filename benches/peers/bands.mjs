// The engine's own method (src/fill.rs) in plain JavaScript, for k = 1. It shows how much of the engine's
// lead comes from the method, and how much from wasm. Words have 32 bits, as JavaScript's operators do.

const FULL = -1;

/** @param {Int32Array} array @param {number} index */
function at(array, index) {
  return /** @type {number} */ (array[index]);
}

/** A bit for each column, in groups of 32. Every group before `first` is empty. */
class ColumnSet {
  first = 0;

  /** @param {number} lastY */
  constructor(lastY) {
    this.groups = new Int32Array((lastY >> 5) + 1).fill(FULL);
    this.groups[lastY >> 5] = FULL >>> (31 - (lastY & 31));
  }

  /** @param {number} group @param {number} columns */
  remove(group, columns) {
    const { groups } = this;
    groups[group] = at(groups, group) & ~columns;
    while (this.first < groups.length && groups[this.first] === 0) this.first++;
  }
}

class Band {
  edge = 0;
  pastEdge = 0;

  /** @param {number} base @param {number} maxY */
  constructor(base, maxY) {
    this.base = base;
    this.columns = new Int32Array(maxY + 1);
    this.open = new ColumnSet(maxY);
  }

  /** @param {number} y */
  startColumn(y) {
    this.columns[y] = this.edge;
    if (this.edge === FULL) this.open.remove(y >> 5, 1 << y);
  }

  /** @param {ColumnSet} waiting @param {Uint16Array} values @param {number} rowStart */
  offer(waiting, values, rowStart) {
    const { base, columns, open, edge, pastEdge } = this;
    let row = 0;
    const end = waiting.groups.length;
    for (let group = Math.max(waiting.first, open.first); group < end && row !== FULL; group++) {
      let candidates = at(waiting.groups, group) & at(open.groups, group);
      if (candidates === 0) continue;
      let placed = 0;
      let closed = 0;
      while (candidates !== 0 && row !== FULL) {
        const candidate = candidates & -candidates;
        candidates ^= candidate;
        const y = (group << 5) + 31 - Math.clz32(candidate);
        const column = at(columns, y);
        const free = ~(column | row);
        if (free !== 0) {
          const bit = free & -free;
          values[rowStart + y] = base + 31 - Math.clz32(bit);
          row |= bit;
          columns[y] = column | bit;
          placed |= candidate;
          if ((column | bit) === FULL) closed |= candidate;
        } else if (y >= pastEdge) row |= edge;
      }
      waiting.remove(group, placed);
      open.remove(group, closed);
    }
  }
}

/** @param {number} maxZ */
export function bands(maxZ) {
  const values = new Uint16Array(((maxZ + 1) * (maxZ + 2)) / 2);
  const all = Array.from({ length: ((2 * maxZ) >> 5) + 1 }, (_, index) => new Band(index << 5, maxZ));
  for (let z = 0, rowStart = 0; z <= maxZ; rowStart += ++z) {
    for (const band of all) band.startColumn(z);
    const waiting = new ColumnSet(z);
    for (const band of all) {
      if (band.base > 2 * z) break;
      band.offer(waiting, values, rowStart);
    }
    const top = /** @type {number} */ (values[rowStart + z]);
    const band = /** @type {Band} */ (all[top >> 5]);
    band.edge |= 1 << top;
    band.pastEdge = z + 1;
  }
  return values;
}
