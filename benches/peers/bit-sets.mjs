// The usual fast fill, in plain JavaScript, for k = 1. Each column and the current row keep a bit set of
// the values they have seen. The mex is the first zero of their union, past the leading full words.

const FULL = -1;

/** @param {number} maxZ */
export function bitSets(maxZ) {
  const count = maxZ + 1;
  const words = ((2 * maxZ) >> 5) + 2;
  const values = new Uint16Array((count * (count + 1)) / 2);
  const columns = new Int32Array(count * words);
  const firstOpen = new Int32Array(count);
  const edge = new Int32Array(words);
  const row = new Int32Array(words);
  let cell = 0;

  for (let z = 0; z < count; z++) {
    columns.set(edge, z * words);
    row.fill(0);
    let rowOpen = 0;
    for (let y = 0, column = 0; y <= z; y++, column += words) {
      let index = /** @type {number} */ (firstOpen[y]);
      while (columns[column + index] === FULL) firstOpen[y] = ++index;
      while (row[rowOpen] === FULL) rowOpen++;
      if (index < rowOpen) index = rowOpen;

      let inColumn = /** @type {number} */ (columns[column + index]);
      let inRow = /** @type {number} */ (row[index]);
      while ((inColumn | inRow) === FULL) {
        index++;
        inColumn = /** @type {number} */ (columns[column + index]);
        inRow = /** @type {number} */ (row[index]);
      }
      const seen = inColumn | inRow;
      const bit = ~seen & (seen + 1);
      columns[column + index] = inColumn | bit;
      row[index] = inRow | bit;
      values[cell++] = (index << 5) + 31 - Math.clz32(bit);
    }
    const top = /** @type {number} */ (values[cell - 1]);
    edge[top >> 5] = /** @type {number} */ (edge[top >> 5]) | (1 << top);
  }
  return values;
}
