// Proves the facts about k of the real arithmetic, and lists the instances that the claims may assume.
import { call, REAL_FOR_ANY_K, read } from "./smt.mjs";
import { describe } from "./z3.mjs";

/** @typedef {import("./z3.mjs").Z3} Z3 */

/** The facts of facts.smt2, with their parameters. */
const FACTS = {
  zero: [],
  unit: ["n"],
  parity: ["n"],
  stretch: ["a", "b", "c"],
  "floor-2k": ["n"],
  "floor-2k+1": ["n"],
  "floor-k-1": ["n"],
};

/** The statements of rules.smt2, with their parameters. */
const SAME_RULES = { "same-bars": ["a", "b"], "same-options": ["a", "b"] };

/** Every number that the proof multiplies by k. */
const MULTIPLIED = ["0", "y", "v", "e", "(* 2 q)", "(* 2 (over-2k (- z y)))", "(* 2 (over-2k (- w v)))"];
const OFFSETS = ["(- 2)", "(- 1)", "0", "1", "2"];

/**
 * @param {Z3} z3
 * @param {string} definitions
 * @param {Record<string, string[]>} statements
 */
async function proveOfRealArithmetic(z3, definitions, statements) {
  for (const [name, parameters] of Object.entries(statements)) {
    const declarations = parameters.map((parameter) => `(declare-const ${parameter} Int)`).join(" ");
    const denial = `(assert (not ${call(name, parameters)}))`;
    const model = await z3.solve(`${REAL_FOR_ANY_K} ${definitions} ${declarations} ${denial}`, "nonlinear");
    if (model !== null) {
      throw new Error(`"${name}" fails for k = 2h + 1 at ${describe(model, ["h", ...parameters])}.`);
    }
  }
}

/** @param {Z3} z3 */
export async function proveFacts(z3) {
  await proveOfRealArithmetic(z3, read("facts"), FACTS);
  console.log(`proved: the real products and quotients obey ${Object.keys(FACTS).join(", ")}`);
  await proveOfRealArithmetic(z3, read("formula", "game", "rules"), SAME_RULES);
  console.log("proved: the rules written with products are the game's");
}

/** Its type admits only a fact that is proved. @param {keyof typeof FACTS} fact @param {string[]} args */
function assume(fact, ...args) {
  return `(assert ${call(fact, args)})`;
}

export function assumedFacts() {
  const pairs = MULTIPLIED.flatMap((a, index) => MULTIPLIED.slice(0, index).map((b) => ({ a, b })));
  return [
    assume("zero"),
    ...MULTIPLIED.map((n) => assume("unit", n)),
    ...MULTIPLIED.map((n) => assume("parity", n)),
    ...pairs.flatMap(({ a, b }) => OFFSETS.map((c) => assume("stretch", a, b, c))),
    assume("floor-2k", "(- z y)"),
    assume("floor-2k", "(- w v)"),
    assume("floor-2k+1", "m"),
    assume("floor-k-1", "d"),
  ].join("\n");
}
