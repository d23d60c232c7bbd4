// Builds SMT-LIB text from the files in this folder.
import { readFileSync } from "node:fs";

/** @param {string[]} names */
export function read(...names) {
  return names.map((name) => readFileSync(new URL(`${name}.smt2`, import.meta.url), "utf8")).join("\n");
}

/** @param {string} name @param {string[]} args */
export function call(name, args) {
  return args.length === 0 ? name : `(${name} ${args.join(" ")})`;
}

const ODD_K = "(assert (<= 0 h)) (define-fun k () Int (+ (* 2 h) 1))";
const ANY_ODD_K = `(declare-const h Int) ${ODD_K}`;

// Every query opens with one of these three, which say what k and its products and quotients mean.
export const ABSTRACT_FOR_ANY_K = `${ANY_ODD_K} ${read("abstract")}`;
export const REAL_FOR_ANY_K = `${ANY_ODD_K} ${read("real")}`;

/** @param {number} k An odd number. */
export function realFor(k) {
  return `(define-fun h () Int ${(k - 1) / 2}) ${ODD_K} ${read("real")}`;
}
