/** The definition, as it would first be written: list each cell's options, and count up to the gap.
 * @param {number} maxZ */
export function textbook(maxZ) {
  const values = new Uint16Array(((maxZ + 1) * (maxZ + 2)) / 2);
  /** @param {number} y @param {number} z */
  const place = (y, z) => (z * (z + 1)) / 2 + y;
  for (let z = 0; z <= maxZ; z++) {
    for (let y = 0; y <= z; y++) {
      const reached = new Set();
      for (let lower = 0; lower < y; lower++) reached.add(values[place(lower, z)]);
      for (let shorter = 0; shorter < z; shorter++) reached.add(values[place(Math.min(y, shorter), shorter)]);
      let mex = 0;
      while (reached.has(mex)) mex++;
      values[place(y, z)] = mex;
    }
  }
  return values;
}
