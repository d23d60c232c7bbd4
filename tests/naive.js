// The game from its definition, to check the product against. It shares no code with the engine.
const tables = new Map();

export function options(y, z, k = 1) {
  const shorter = Array.from({ length: z }, (_, w) => [k ? Math.min(y, Math.floor(w / k)) : y, w]);
  return [...shorter, ...Array.from({ length: y }, (_, v) => [v, z])];
}

/** A rectangle's rows have no end, so it is solved only this far. */
const WIDEST_RECTANGLE = 64;

export function naive(y, z, k = 1) {
  const rows = tables.get(k) ?? [];
  tables.set(k, rows);
  for (let w = rows.length; w <= z; w++) {
    rows.push([]);
    for (let v = 0; v <= (k ? w / k : WIDEST_RECTANGLE); v++) {
      const taken = new Set(options(v, w, k).map(([a, b]) => rows[b][a]));
      let mex = 0;
      while (taken.has(mex)) mex++;
      rows[w].push(mex);
    }
  }
  return rows[z][y];
}

const range = (from, to) => Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);

/** The values of the three groups, for k = 1. */
export function groups(y, z) {
  return {
    Diagonal: range(0, Math.min(y, z - 1)).map((w) => naive(w, w)),
    Above: range(y + 1, z - 1).map((w) => naive(y, w)),
    Left: range(0, y - 1).map((v) => naive(v, z)),
  };
}

export const sorted = (numbers) => numbers.toSorted((one, other) => one - other);
