// Parsers for the settings' text.

import type { Bar, Span } from "../../engine/records.ts";
import { lastY, limits } from "../../engine/rules.ts";
import { boundOnY } from "../../text/notation.ts";
import type { Message } from "../../text/say.ts";
import { hasThousands, numbersIn, wholeNumber } from "./typing.ts";
import type { ColouringName, ExerciseName } from "./vocabulary.ts";
import { COLOURING_NAMES, hasColouring } from "./vocabulary.ts";

type Refuse = (...reason: Message) => undefined;

/** The settings that others depend on. */
interface Earlier {
  k: number;
  exercise: ExerciseName;
}

/** Parses tidied text. For bad text it calls `refuse` with the reason. `given` is the text before tidying. */
export type Reader<Value> = (
  text: string,
  refuse: Refuse,
  earlier: Earlier,
  given: string,
) => Value | undefined;

/** A missing or extra plural s is forgiven: "value" for "values". */
const stem = (word: string): string => word.replace(/s$/, "");

/** How a setting is read, and the words that it takes, for an editor to offer. */
export interface Syntax<Value> {
  read: Reader<Value>;
  words?: readonly string[];
  /** True if a link may give it more than once, as in `hide=value&hide=formula`. */
  isList?: boolean;
}

/** A setting that is one of `words`. `respell` maps other spellings to them, such as "yes" to "on". */
export function oneOf<Word extends string>(
  words: readonly Word[],
  respell = (text: string) => text,
): Syntax<Word> {
  const read: Reader<Word> = (text, refuse) =>
    words.find((word) => stem(word) === stem(respell(text))) ??
    refuse("problem.oneOf", { words: { or: words } });
  return { read, words };
}

export function someOf<Word extends string>(words: readonly Word[]): Syntax<readonly Word[]> {
  const read: Reader<readonly Word[]> = (text, refuse) => {
    const given = text.split(/[ ,;|]+/).filter(Boolean);
    const known = ["all", "none", ...words].map(stem);
    // The good words still apply, so that a typo does not give students a control that the teacher took away.
    if (!given.every((word) => known.includes(stem(word))))
      refuse("problem.someOf", { words: { and: words } });
    return words.filter((word) => given.map(stem).includes(stem(word)) || given.includes("all"));
  };
  return { read, words: ["all", "none", ...words], isList: true };
}

export function between(range: () => { min?: number; max: number }): Reader<number> {
  return (text, refuse) => {
    const { min = 0, max } = range();
    const number = wholeNumber(text) ?? -1;
    return number >= min && number <= max ? number : refuse("problem.whole", { min, max });
  };
}

export const readCell: Reader<Bar> = (text, refuse, { k }) => {
  const numbers = numbersIn(text);
  if (hasThousands(numbers)) return refuse("problem.thousands");
  if (numbers.length !== 2) return refuse("problem.cellShape");
  const [y, z] = numbers.map(Number) as [number, number];
  const limit = limits().z;
  const exists = (y: number, z: number): boolean => z <= limit && y <= lastY(z, k);
  if (exists(y, z)) return { y, z };
  if (z > limit) return refuse("problem.cellTooLarge", { limit });
  const guess = exists(z, y) ? { y: z, z: y } : { y: lastY(z, k), z };
  return refuse("problem.cellOutside", { bound: boundOnY(k, limit), guess });
};

export const readZoom: Reader<Span> = (text, refuse) => {
  const given = numbersIn(text.replace(/\) ?,? ?\(/g, ","));
  const numbers = given.map(Number);
  const limit = limits().z;
  if (hasThousands(given)) return refuse("problem.thousands");
  if (numbers.length !== 4 || Math.max(...numbers) > limit) return refuse("problem.zoomShape", { limit });
  const [y, z, otherY, otherZ] = numbers as [number, number, number, number];
  const corner = (end: typeof Math.min): Bar => ({ y: end(y, otherY), z: end(z, otherZ) });
  return [corner(Math.min), corner(Math.max)];
};

/** Accepts "Example 5,3" and "Introduction". */
export const respellExample = (text: string): string =>
  text.replace(/^ex(ample|\.)?[ -]?|duction$/g, "").replace(/(\d) ?[,_-] ?(\d)/, "$1.$2");

export const respellSwitch = (text: string): string =>
  text.replace(/^(yes|true|1)$/, "on").replace(/^(no|false|0)$/, "off");

/** Which steps exist depends on the lesson, so its mode checks that. */
export const readStep: Reader<string> = (text, refuse) =>
  /^[a-z\d-]+$/.test(text) ? text : refuse("problem.stepShape");

export const readColouring: Reader<ColouringName> = (text, refuse, earlier, given) => {
  const name = oneOf(COLOURING_NAMES).read(text, refuse, earlier, given);
  return name && !hasColouring(earlier.k, name) ? refuse("problem.viewNeedsKOne") : name;
};

/** The language of a tag such as "es-MX". */
export const readLanguage = (text: string): string | undefined =>
  /^[a-z]{2,3}(?![a-z])/i.exec(text)?.[0].toLowerCase();
