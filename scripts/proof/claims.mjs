// Proves the four claims of mex.smt2, and guards against a proof that would accept anything.
import { assumedFacts } from "./facts.mjs";
import { ABSTRACT_FOR_ANY_K, read, realFor } from "./smt.mjs";
import { describe } from "./z3.mjs";

/** @typedef {import("./z3.mjs").Z3} Z3 */

/**
 * @typedef {object} Claim
 * @property {string} name Stands for NAME-given and NAME-holds in mex.smt2.
 * @property {string} says
 * @property {string[]} shown The variables that make up a counterexample.
 * @property {string[]} cases Conditions to ask about one at a time.
 * @property {{ formula: string, where?: string }} [wrong] A formula that must fail this claim, and where.
 */

/** The guards look for examples in a real game. This is the least k that uses every place. */
const EXAMPLE_K = 3;
const PLACES = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const FIRST_PLACE_IN_ROW = 7;
const UNSPLIT = ["true"];

/** Fixing the place of m and the parities of y and z makes each query easy. */
function byPlaceAndParity() {
  const cases = [];
  for (const place of PLACES) {
    for (const y of [0, 1]) {
      for (const z of [0, 1]) {
        // When y + z is odd, m never needs the row. checkCases proves that too.
        if (place >= FIRST_PLACE_IN_ROW && y !== z) continue;
        cases.push(`(and (= place ${place}) (= (mod y 2) ${y}) (= (mod z 2) ${z}))`);
      }
    }
  }
  return cases;
}

/** @type {Claim[]} */
const CLAIMS = [
  { name: "descent", says: "a cut leaves a smaller bar", shown: ["y", "z", "v", "w"], cases: UNSPLIT },
  { name: "natural", says: "the formula is never negative", shown: ["y", "z"], cases: UNSPLIT },
  {
    name: "excluded",
    says: "no option has the bar's value",
    shown: ["y", "z", "v", "w"],
    cases: UNSPLIT,
    wrong: { formula: "without-max" },
  },
  {
    name: "covered",
    says: "every smaller number is some option's value",
    shown: ["y", "z", "m"],
    cases: byPlaceAndParity(),
    // At m = 0 no cut at all has the value. Elsewhere it might only be the named cut that misses.
    wrong: { formula: "plus-one", where: "(= m 0)" },
  },
];

/** @param {string} arithmetic @param {string} formula @param {Claim} claim */
function premises(arithmetic, formula, { name }) {
  return `${arithmetic}
    ${read("facts", "formula")}
    (define-fun G ((y Int) (z Int)) Int (${formula} y z))
    ${read("game", "witness", "mex")}
    ${assumedFacts()}
    (assert ${name}-given)`;
}

/**
 * Tries to refute a claim about a formula. The true formula and the wrong ones all go through here.
 * @param {Z3} z3
 * @param {string} arithmetic
 * @param {string} formula
 * @param {Claim} claim
 * @param {string} where Narrows the search for a counterexample.
 * @returns {Promise<string | null>} A counterexample, or null when the claim is proved.
 */
async function refute(z3, arithmetic, formula, claim, where = "true") {
  const denial = `${premises(arithmetic, formula, claim)} (assert (and ${where} (not ${claim.name}-holds)))`;
  for (const condition of claim.cases) {
    const model = await z3.solve(`${denial} (assert ${condition})`);
    if (model !== null) return describe(model, claim.shown);
  }
  return null;
}

/** @param {Z3} z3 @param {Claim} claim */
async function checkCases(z3, claim) {
  const inNoCase = `(assert (not (or ${claim.cases.join(" ")})))`;
  if ((await z3.solve(`${premises(ABSTRACT_FOR_ANY_K, "closed-form", claim)} ${inNoCase}`)) !== null) {
    throw new Error(`The cases of "${claim.name}" leave something out.`);
  }
  // Anything follows from premises that contradict each other.
  const inRealGame = premises(realFor(EXAMPLE_K), "closed-form", claim);
  for (const condition of claim.cases) {
    if ((await z3.solve(`${inRealGame} (assert ${condition})`)) === null) {
      throw new Error(`"${claim.name}" is vacuous for k = ${EXAMPLE_K} in the case ${condition}.`);
    }
  }
}

/** @param {Z3} z3 @param {Claim} claim @param {NonNullable<Claim["wrong"]>} wrong */
async function checkRejection(z3, claim, { formula, where }) {
  if ((await refute(z3, ABSTRACT_FOR_ANY_K, formula, claim, where)) === null) {
    throw new Error(`The wrong formula "${formula}" was not rejected.`);
  }
  // That model's times-k need not be a product, so it does not yet show that the formula is wrong.
  const counterexample = await refute(z3, realFor(EXAMPLE_K), formula, claim, where);
  if (counterexample === null) {
    throw new Error(`The wrong formula "${formula}" has no real counterexample for k = ${EXAMPLE_K}.`);
  }
  console.log(`  the wrong formula "${formula}" is rejected at k = ${EXAMPLE_K}, ${counterexample}`);
}

/** @param {Z3} z3 */
export async function proveClaims(z3) {
  for (const claim of CLAIMS) {
    await checkCases(z3, claim);
    const ambiguityIn = await refute(z3, ABSTRACT_FOR_ANY_K, "closed-form", claim);
    if (ambiguityIn !== null)
      throw new Error(`"${claim.says}" does not follow from the facts at ${ambiguityIn}.`);
    console.log(`proved: ${claim.says}${claim.cases.length > 1 ? ` (${claim.cases.length} cases)` : ""}`);
    if (claim.wrong) await checkRejection(z3, claim, claim.wrong);
  }
}
