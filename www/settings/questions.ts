// A teacher's own list of questions, to and from text.

import type { Chocolate } from "../engine/records.ts";
import { sameChocolate } from "../engine/records.ts";
import { lastY, limits } from "../engine/rules.ts";
import type { Reader } from "./readers.ts";
import { hasThousands } from "./readers.ts";
import { numbersIn } from "./typing.ts";
import { EXERCISE_LISTS } from "./vocabulary.ts";

export const MOST_QUESTIONS = 20;
/** Past this a worksheet's numerals are too small to read. */
export const LAST_QUESTION_ROW = 40;

/** Each in brackets, or else apart by semicolons, or by spaces if they have commas inside. */
function splitQuestions(text: string): string[] {
  const tight = text.replace(/ ?, ?/g, ",");
  const between = /[()[\]{}]/.test(tight) ? /g?[()[\]{}]/ : /^[\d, ]*,[\d, ]*$/.test(tight) ? " " : /[;|]/;
  return tight.split(between).filter((part) => /[^ ,;]/.test(part));
}

export const readQuestions: Reader<Chocolate[]> = (text, refuse, { exercise, k }) => {
  if (EXERCISE_LISTS[exercise] === "nothing") return refuse("problem.questionsInFill");
  const parts = splitQuestions(text);
  const size = EXERCISE_LISTS[exercise] === "positions" ? 3 : 2;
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

  const questions = lists.map((numbers): Chocolate => {
    const [z = 0, y = 0, x] = numbers.map(Number).reverse();
    return x === undefined ? { y, z } : { x, y, z };
  });
  const outside = named((at) => {
    const { x = 0, y, z } = questions[at] as Chocolate;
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
  const repeated = named((at) => questions.findIndex((other) => sameChocolate(other, questions[at])) < at);
  return repeated.and.length ? refuse("problem.questionsRepeated", { cells: repeated }) : questions;
};

export const writeQuestions = (questions: Chocolate[]): string =>
  questions.map(({ x, y, z }) => `(${x === undefined ? [y, z] : [x, y, z]})`).join();
