// Puts SMT-LIB queries to Z3.
import { createRequire } from "node:module";

/**
 * The part of Z3's C API used here, so that type checks need no z3-solver. Numbers are pointers.
 * @typedef {object} Api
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
 * @property {(context: number, solver: number) => number} solver_get_statistics
 * @property {(context: number, statistics: number) => string} stats_to_string
 * @property {(context: number, solver: number) => number} solver_get_model
 * @property {(context: number, model: number) => string} model_to_string
 */

/** Steps allowed to one attempt. Unlike seconds, they do not depend on the machine or its load. */
const STEP_LIMIT = 30_000_000;
/**
 * A search among unbounded integers can stray, while the same query is easy from another seed.
 * The first is one from which no query strays; the rest keep an edit from breaking the proof by luck.
 */
const SEEDS = [2, 3, 4, 5, 6, 7, 8, 9];

const SETTINGS = {
  // The older simplex solver is the faster one here. It does best with frequent cutting planes.
  linear: { "smt.arith.solver": "2", "smt.arith.branch_cut_ratio": "1" },
  // Z3's defaults.
  nonlinear: { "smt.arith.solver": "6", "smt.arith.branch_cut_ratio": "2" },
};
const UNSATISFIABLE = -1;
const SATISFIABLE = 1;

/** @typedef {{ model: string | null } | { gaveUp: string }} Outcome */

export class Z3 {
  #api;
  #config;
  #queries = 0;
  #restarts = 0;
  #mostSteps = 0;

  static async start() {
    const { Z3: api } = await createRequire(import.meta.url)("z3-solver").init();
    return new Z3(api);
  }

  /** @param {Api} api */
  constructor(api) {
    api.global_param_set("rlimit", String(STEP_LIMIT));
    this.#api = api;
    this.#config = api.mk_config();
  }

  get version() {
    return this.#api.get_full_version();
  }

  /** How much work the queries so far took. */
  get effort() {
    const share = Math.ceil((100 * this.#mostSteps) / STEP_LIMIT);
    return `${this.#queries} queries, ${this.#restarts} restarts, at most ${share}% of the step limit`;
  }

  /**
   * Gives a model, or null if there is none. Throws if Z3 cannot tell.
   * @param {string} smt
   * @param {keyof typeof SETTINGS} [arithmetic]
   */
  async solve(smt, arithmetic = "linear") {
    this.#queries++;
    for (const [name, value] of Object.entries(SETTINGS[arithmetic])) this.#api.global_param_set(name, value);
    let reason = "";
    for (const seed of SEEDS) {
      this.#api.global_param_set("smt.random_seed", String(seed));
      const outcome = await this.#attempt(smt);
      if ("model" in outcome) return outcome.model;
      reason = outcome.gaveUp;
      this.#restarts++;
    }
    throw new Error(`Z3 answered "unknown" from all ${SEEDS.length} seeds: ${reason}.`);
  }

  /** @param {string} smt @returns {Promise<Outcome>} */
  async #attempt(smt) {
    const api = this.#api;
    // In a shared context, the work that a query takes would depend on the ones before it.
    const context = api.mk_context(this.#config);
    const solver = api.mk_simple_solver(context);
    api.solver_inc_ref(context, solver);
    try {
      api.solver_from_string(context, solver, smt);
      const error = api.get_error_code(context);
      if (error !== 0) throw new Error(`Z3 could not read the query: ${api.get_error_msg(context, error)}`);
      const answer = await api.solver_check(context, solver);
      const statistics = api.stats_to_string(context, api.solver_get_statistics(context, solver));
      this.#mostSteps = Math.max(this.#mostSteps, Number(statistics.match(/:rlimit-count\s+(\d+)/)?.[1]));
      if (answer === UNSATISFIABLE) return { model: null };
      if (answer !== SATISFIABLE) return { gaveUp: api.solver_get_reason_unknown(context, solver) };
      return { model: api.model_to_string(context, api.solver_get_model(context, solver)) };
    } finally {
      api.solver_dec_ref(context, solver);
      api.del_context(context);
    }
  }
}

/**
 * The values of some variables, as "y = 1, z = 2".
 * @param {string} model Lines such as "y -> 3". Z3 leaves out a variable that does not matter.
 * @param {string[]} variables
 */
export function describe(model, variables) {
  return variables
    .map((variable) => `${variable} = ${model.match(new RegExp(`^${variable} -> (.+)$`, "m"))?.[1] ?? "any"}`)
    .join(", ");
}
