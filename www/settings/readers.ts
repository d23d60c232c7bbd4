// How each setting's text is read.
import { type Bar, samePlace } from "../engine/records.ts";
import { lastY, limits } from "../engine/rules.ts";
import type { Message } from "../text/say.ts";
import {
  CONTROLS,
  EXAMPLES,
  EXERCISES,
  HIDEABLE,
  hasView,
  LAST_QUESTION_ROW,
  MAX_SEED,
  MODES,
  MOST_QUESTIONS,
  type Name,
  OPPONENTS,
  type Question,
  type Settings,
  type Span,
  STARTERS,
  VIEWS,
} from "./schema.ts";
import { numbersIn, wholeNumber } from "./typing.ts";

type Refuse = (...reason: Message) => undefined;

/** Reads tidied text, given the settings before it in NAMES. For bad text it calls `refuse`. */
type Reader<Value> = (text: string, refuse: Refuse, earlier: Settings) => Value | undefined;

/** A missing or extra plural s is forgiven: "value" for "values". */
const stem = (word: string): string => word.replace(/s$/, "");

function oneOf<Word extends string>(words: readonly Word[]): Reader<Word> {
  return (text, refuse) =>
    words.find((word) => stem(word) === stem(text)) ?? refuse("problem.oneOf", { words: { or: words } });
}

function someOf<Word extends string>(words: readonly Word[]): Reader<readonly Word[]> {
  return (text, refuse) => {
    const given = text.split(/[ ,;|]+/).filter(Boolean);
    const known = ["all", "none", ...words].map(stem);
    // The good words still count: a slip must not hand students what a teacher took away.
    if (!given.every((word) => known.includes(stem(word))))
      refuse("problem.someOf", { words: { and: words } });
    return words.filter((word) => given.map(stem).includes(stem(word)) || given.includes("all"));
  };
}

function between(range: () => { min?: number; max: number }): Reader<number> {
  return (text, refuse) => {
    const { min = 0, max } = range();
    const number = wholeNumber(text) ?? -1;
    return number >= min && number <= max ? number : refuse("problem.whole", { min, max });
  };
}

/** As in 1,024, which may be one number or two. */
const hasThousands = (numbers: string[]): boolean => numbers.slice(1).some((part) => /^0\d\d$/.test(part));

const readCell: Reader<Bar> = (text, refuse, { k }) => {
  const numbers = numbersIn(text);
  if (hasThousands(numbers)) return refuse("problem.thousands");
  if (numbers.length !== 2) return refuse("problem.cellShape");
  const [y, z] = numbers.map(Number) as [number, number];
  const limit = limits().z;
  const exists = (y: number, z: number): boolean => z <= limit && y <= lastY(z, k);
  if (exists(y, z)) return { y, z };
  if (z > limit) return refuse("problem.cellTooLarge", { limit });
  const guess = exists(z, y) ? { y: z, z: y } : { y: lastY(z, k), z };
  return refuse("problem.cellOutside", { bound: k === 1 ? "z" : `z/${k}`, guess });
};

const readZoom: Reader<Span> = (text, refuse) => {
  const given = numbersIn(text.replace(/\) ?,? ?\(/g, ","));
  const numbers = given.map(Number);
  const limit = limits().z;
  if (hasThousands(given)) return refuse("problem.thousands");
  if (numbers.length !== 4 || Math.max(...numbers) > limit) return refuse("problem.zoomShape", { limit });
  const [y, z, otherY, otherZ] = numbers as [number, number, number, number];
  const corner = (end: typeof Math.min): Bar => ({ y: end(y, otherY), z: end(z, otherZ) });
  return [corner(Math.min), corner(Math.max)];
};

/** Each in brackets, or else apart by semicolons, or by spaces if they have commas inside. */
function splitQuestions(text: string): string[] {
  const tight = text.replace(/ ?, ?/g, ",");
  const between = /[()[\]{}]/.test(tight) ? /g?[()[\]{}]/ : /^[\d, ]*,[\d, ]*$/.test(tight) ? " " : /[;|]/;
  return tight.split(between).filter((part) => /[^ ,;]/.test(part));
}

const readQuestions: Reader<Question[]> = (text, refuse, { exercise, k }) => {
  if (exercise === "fill") return refuse("problem.questionsInFill");
  const parts = splitQuestions(text);
  const size = exercise === "moves" ? 3 : 2;
  const named = (keep: (index: number) => boolean): { and: string[] } => ({
    and: [...new Set(parts.filter((_, index) => keep(index)).map((part) => `(${part.trim()})`))],
  });
  if (parts.length > MOST_QUESTIONS)
    return refuse("problem.questionsTooMany", {
      limit: MOST_QUESTIONS,
      cells: named((at) => at >= MOST_QUESTIONS),
    });

  const lists = parts.map(numbersIn);
  if (lists.some(hasThousands)) return refuse("problem.thousands");
  const misshapen = named((at) => lists[at]?.length !== size);
  if (misshapen.and.length || !parts.length)
    return refuse(size === 3 ? "problem.questionsNeedThree" : "problem.questionsNeedTwo", {
      cells: misshapen,
    });

  const questions = lists.map((numbers): Question => {
    const [z = 0, y = 0, x] = numbers.map(Number).reverse();
    return x === undefined ? { y, z } : { x, y, z };
  });
  const outside = named((at) => {
    const { x = 0, y, z } = questions[at] as Question;
    return z > LAST_QUESTION_ROW || y > lastY(z, k) || x > limits().x;
  });
  if (outside.and.length) {
    const bound = k === 1 ? "z" : `z/${k}`;
    return refuse("problem.questionsOutside", {
      cells: outside,
      bound,
      rows: LAST_QUESTION_ROW,
      strip: limits().x,
    });
  }
  const repeated = named((at) => questions.findIndex((other) => samePlace(other, questions[at])) < at);
  return repeated.and.length ? refuse("problem.questionsRepeated", { cells: repeated }) : questions;
};

export const READERS: { [Key in Name]: Reader<Settings[Key]> } = {
  mode: oneOf(MODES),
  example: (text, ...rest) =>
    oneOf(EXAMPLES)(text.replace(/^ex(ample|\.)?[ -]?|duction$/g, "").replace(/ ?[,_-] ?/, "."), ...rest),
  k: between(() => limits().k),
  "max-z": between(() => ({ max: limits().z })),
  cell: readCell,
  // Which steps exist depends on the lesson, so its mode checks this.
  step: (text, refuse) => (/^[a-z\d-]+$/.test(text) ? text : refuse("problem.stepShape")),
  view: (text, refuse, earlier) => {
    const view = oneOf(VIEWS)(text, refuse, earlier);
    return view && !hasView(earlier.k, view) ? refuse("problem.viewNeedsKOne") : view;
  },
  zoom: readZoom,
  strip: between(() => ({ max: limits().x })),
  opponent: oneOf(OPPONENTS),
  first: oneOf(STARTERS),
  exercise: oneOf(EXERCISES),
  seed: between(() => ({ max: MAX_SEED })),
  questions: readQuestions,
  hide: someOf(HIDEABLE),
  theme: oneOf(["auto", "light", "dark"] as const),
  // Never refused, since hosts add `lang` themselves.
  lang: (text) => /^[a-z]{2,3}(?![a-z])/.exec(text)?.[0],
  controls: someOf(CONTROLS),
};
