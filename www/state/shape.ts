// Checks that saved work has the shape of its type, through and through. It may have been damaged, or written by anything.

import type { Chocolate } from "../engine/records.ts";
import { limits } from "../engine/rules.ts";
import type { Attempt, Draft, SetWork } from "./work.ts";
import { MISTAKES, RESULTS } from "./work.ts";

export type Check = (value: unknown) => boolean;
/** A check for each field, so that the compiler asks for one when a field is added. */
type Checks<Shape> = Record<keyof Shape, Check>;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isText: Check = (value) => typeof value === "string";
export const isNumber: Check = Number.isFinite;
export const isFlag: Check = (value) => value === undefined || typeof value === "boolean";
/** No coordinate, count or score is larger than the longest strip. */
export const isCount: Check = (value) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= limits().x;

export const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
export const isOneOf =
  (words: readonly unknown[]): Check =>
  (value) =>
    words.includes(value);
export const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && [...value].every(check);
export const recordOf =
  (check: Check): Check =>
  (value) =>
    isObject(value) && Object.values(value).every(check);

export const shaped =
  <Shape>(checks: Checks<Shape>): Check =>
  (value) =>
    isObject(value) && Object.entries<Check>(checks).every(([name, check]) => check(value[name]));

export const DRAFT: Checks<Draft> = {
  typed: optional(isText),
  marked: optional(listOf(shaped<Chocolate>({ x: optional(isCount), y: isCount, z: isCount }))),
  checked: isFlag,
};

const isAttempt = shaped<Attempt>({
  ...DRAFT,
  ticked: optional(listOf(isCount)),
  result: optional(isOneOf(RESULTS)),
  solved: isFlag,
  mistake: optional(isOneOf(MISTAKES)),
});

export const isSetWork = shaped<SetWork>({
  id: optional(isNumber),
  run: optional(shaped<NonNullable<SetWork["run"]>>({ number: isCount, firstScore: isCount })),
  handedIn: isFlag,
  attempts: recordOf(isAttempt),
  at: optional(isCount),
  finished: isFlag,
  reported: optional(isCount),
  watching: optional(isText),
});
