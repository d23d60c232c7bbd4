// Proves with Z3 that the closed form for odd k is the Grundy number of every bar.
// The mathematics is in formula.smt2 and mex.smt2; docs/mathematics.md explains it.
// Usage: npm run prove [-- k ...]

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ensurePackages } from "../lib/setup.mjs";

/**
 * The part of Z3's C API used here, so that type checks need no z3-solver. Numbers are pointers.
 * @typedef {object} Z3
 * @property {() => string} get_full_version
 * @property {(name: string, value: string) => void} global_param_set
 * @property {() => number} mk_config
 * @property {(config: number) => number} mk_context
 * @property {(context: number) => void} del_context
 * @property {(context: number) => number} mk_simple_solver
 * @property {(context: number) => number} get_error_code
 * @property {(context: number, code: number) => string} get_error_msg
 * @property {(context: number, solver: number) => void} solver_inc_ref
 * @property {(context: number, solver: number) => void} solver_dec_ref
 * @property {(context: number, solver: number, smt: string) => void} solver_from_string
 * @property {(context: number, solver: number) => Promise<number>} solver_check
 * @property {(context: number, solver: number) => string} solver_get_reason_unknown
 * @property {(context: number, solver: number) => number} solver_get_model
 * @property {(context: number, model: number) => string} model_to_string
 */

/** @typedef {(smt: string) => Promise<string | null>} Solve Gives a model, or null if there is none. */

/**
 * @typedef {object} Claim
 * @property {string} name Stands for NAME-given and NAME-holds in mex.smt2.
 * @property {string} says
 * @property {string[]} shown The variables that make up a counterexample.
 * @property {(k: number) => string[]} [split] Cases to ask one at a time.
 * @property {{ formula: string, where?: string }} [wrong] A formula that must fail this claim, and where.
 */

const KS = ["1", "3", "5", "7"];
const QUERY_TIMEOUT_MS = 300_000;
const FOLDER = fileURLToPath(new URL(".", import.meta.url));

/** @type {Claim[]} */
const CLAIMS = [
  { name: "descent", says: "a cut leaves a smaller bar", shown: ["y", "z", "v", "w"] },
  { name: "natural", says: "the formula is never negative", shown: ["y", "z"] },
  {
    name: "excluded",
    says: "no option has the bar's value",
    shown: ["y", "z", "v", "w"],
    wrong: { formula: "without-max" },
  },
  {
    name: "covered",
    says: "every smaller number is some option's value",
    shown: ["y", "z", "m"],
    split: byPlaceAndParity,
    // At m = 0 no cut at all has the value. Elsewhere it might only be the named cut that misses.
    wrong: { formula: "plus-one", where: "(= m 0)" },
  },
];

/**
 * Fixes the place of m and the parities of y and z, which makes each query easy.
 * @param {number} k
 */
function byPlaceAndParity(k) {
  const places = k === 1 ? [1, 2, 3, 4, 5] : [1, 2, 3, 4, 5, 6];
  return places.flatMap((place) =>
    [0, 1].flatMap((y) =>
      [0, 1].map((z) => `(and (= place ${place}) (= (mod y 2) ${y}) (= (mod z 2) ${z}))`),
    ),
  );
}

/** @param {string} path */
function read(path) {
  return readFileSync(join(FOLDER, path), "utf8");
}

/** @returns {Promise<Solve>} */
async function startZ3() {
  /** @type {{ Z3: Z3 }} */
  const { Z3 } = await createRequire(import.meta.url)("z3-solver").init();
  console.log(Z3.get_full_version());
  Z3.global_param_set("timeout", String(QUERY_TIMEOUT_MS));
  // Z3's simplex-based arithmetic solver is much faster on these queries than its default one.
  Z3.global_param_set("smt.arith.solver", "2");
  const config = Z3.mk_config();
  return async (smt) => {
    // In a shared context, the time a query takes would depend on the ones before it.
    const context = Z3.mk_context(config);
    const solver = Z3.mk_simple_solver(context);
    Z3.solver_inc_ref(context, solver);
    try {
      Z3.solver_from_string(context, solver, smt);
      const error = Z3.get_error_code(context);
      if (error !== 0) throw new Error(`Z3 could not read the query: ${Z3.get_error_msg(context, error)}`);
      const answer = await Z3.solver_check(context, solver);
      if (answer === -1) return null;
      if (answer === 1) return Z3.model_to_string(context, Z3.solver_get_model(context, solver));
      throw new Error(`Z3 answered "unknown": ${Z3.solver_get_reason_unknown(context, solver)}.`);
    } finally {
      Z3.solver_dec_ref(context, solver);
      Z3.del_context(context);
    }
  };
}

/**
 * Tries to refute a claim about a formula. The true formula and the wrong ones all go through here.
 * @param {Solve} solve
 * @param {number} k
 * @param {string} formula
 * @param {Claim} claim
 * @param {string} where Narrows the search for a counterexample.
 * @returns {Promise<string | null>} A counterexample, or null when the claim is proved.
 */
async function refute(solve, k, formula, { name, shown, split }, where = "true") {
  const given = `(define-fun k () Int ${k})
    ${read("formula.smt2")}
    (define-fun G ((y Int) (z Int)) Int (${formula} y z))
    ${read("mex.smt2")}
    (assert ${name}-given)`;
  const cases = split?.(k) ?? ["true"];
  if ((await solve(`${given} (assert (not (or ${cases.join(" ")})))`)) !== null) {
    throw new Error(`The cases of "${name}" leave something out.`);
  }
  for (const condition of cases) {
    const premises = `${given} (assert ${condition})`;
    // Anything follows from premises that contradict each other.
    if ((await solve(premises)) === null) throw new Error(`"${name}" is vacuous in the case ${condition}.`);
    const model = await solve(`${premises} (assert (and ${where} (not ${name}-holds)))`);
    if (model !== null) return shown.map((variable) => `${variable} = ${lookUp(model, variable)}`).join(", ");
  }
  return null;
}

/**
 * @param {string} model Lines such as "y -> 3". Z3 leaves out a variable that does not matter.
 * @param {string} variable
 */
function lookUp(model, variable) {
  return model.match(new RegExp(`^${variable} -> (.+)$`, "m"))?.[1] ?? "any";
}

/**
 * @param {Solve} solve
 * @param {number} k
 */
async function prove(solve, k) {
  const start = performance.now();
  console.log(`\nk = ${k}`);
  for (const claim of CLAIMS) {
    const counterexample = await refute(solve, k, "closed-form", claim);
    if (counterexample !== null) throw new Error(`"${claim.says}" fails at ${counterexample}.`);
    console.log(`  proved: ${claim.says}${claim.split ? ` (${claim.split(k).length} cases)` : ""}`);
    if (!claim.wrong) continue;
    const { formula, where } = claim.wrong;
    const caught = await refute(solve, k, formula, claim, where);
    if (caught === null) throw new Error(`The wrong formula "${formula}" was not rejected.`);
    console.log(`    the wrong formula "${formula}" is rejected at ${caught}`);
  }
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(`  The closed form is the Grundy number for all y and z (${seconds} s).`);
}

/** @param {string[]} args */
async function main(args) {
  const bad = args.find((arg) => !KS.includes(arg));
  if (bad !== undefined) {
    throw new Error(`k must be one of ${KS.join(", ")}, not "${bad}". Example: npm run prove -- 1 3`);
  }
  ensurePackages(FOLDER);
  const solve = await startZ3();
  for (const k of new Set(args.length > 0 ? args : KS)) await prove(solve, Number(k));
}

// Failure until shown otherwise, even if Z3 dies without a word.
process.exitCode = 1;
try {
  await main(process.argv.slice(2));
  process.exitCode = 0;
} catch (error) {
  console.error(`Not proved. ${error instanceof Error ? error.message : error}`);
}
// Z3's worker threads would keep Node running.
process.exit();
