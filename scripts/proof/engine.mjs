// Checks that the formula which is proved gives the values of the built engine.
import { read, realFor } from "./smt.mjs";
import { describe } from "./z3.mjs";

/** @typedef {import("./z3.mjs").Z3} Z3 */
/** @typedef {typeof import("../../www/engine/public.ts")} Engine */
/** @typedef {{ y: number, z: number, value: number }} Cell */

const ENGINE = new URL("../../dist/engine.js", import.meta.url);
/** Every odd k that the engine takes. */
const KS = [1, 3, 5, 7];
const TABLE_Z = 100;
/** The last rows that the engine's closed form reaches, one of each parity. */
const DISTANT_ROWS = [999_999_999, 1_000_000_000];

/** The cells of a table filled by mex. @param {Engine} engine @param {number} k */
function cellsByMex(engine, k) {
  const table = engine.fillTable(TABLE_Z, { k });
  /** @type {Cell[]} */
  const cells = [];
  for (let z = 0; z <= TABLE_Z; z++) {
    for (let y = 0; k * y <= z; y++) cells.push({ y, z, value: table.get(y, z) });
  }
  return cells;
}

/** The ends and the crease of each distant row. @param {Engine} engine @param {number} k */
function distantCells(engine, k) {
  return DISTANT_ROWS.flatMap((z) => {
    const crease = Math.floor(z / (k + 1));
    const edge = Math.floor(z / k);
    const columns = [0, 1, crease - 2, crease - 1, crease, crease + 1, crease + 2, edge - 1, edge];
    return columns.map((y) => ({ y, z, value: engine.grundy(y, z, { k }) }));
  });
}

/** @param {Z3} z3 @param {number} k @param {Cell[]} cells */
async function compare(z3, k, cells) {
  const differences = cells.map(
    ({ y, z, value }) => `(and (= y ${y}) (= z ${z}) (distinct (closed-form ${y} ${z}) ${value}))`,
  );
  const model = await z3.solve(`${realFor(k)} ${read("formula", "game")}
    (assert (or ${differences.join("\n")}))`);
  if (model !== null) {
    throw new Error(`The formula and the engine differ at k = ${k}, ${describe(model, ["y", "z"])}.`);
  }
}

/** @param {Z3} z3 */
export async function compareWithEngine(z3) {
  /** @type {Engine} */
  const engine = await import(ENGINE.href);
  let count = 0;
  for (const k of KS) {
    const cells = [...cellsByMex(engine, k), ...distantCells(engine, k)];
    await compare(z3, k, cells);
    count += cells.length;
  }
  console.log(`checked: the formula gives the engine's value in ${count} cells, for k = ${KS.join(", ")}`);
}
