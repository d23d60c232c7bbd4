// A teacher's own list of questions, to and from text.

import type { Chocolate } from "../../engine/records.ts";
import { sameChocolate } from "../../engine/records.ts";
import { lastY, limits } from "../../engine/rules.ts";
import { boundOnY } from "../../text/notation.ts";
import type { Reader } from "./readers.ts";
import { hasThousands, numbersIn, tidy } from "./typing.ts";
import { EXERCISE_LISTS } from "./vocabulary.ts";

export const MOST_QUESTIONS = 20;
/** Past this a worksheet's numerals are too small to read. */
const LAST_QUESTION_ROW = 40;

/** What may stand between two questions besides signs: a word for "and", in any of our languages. */
const AND = /\band\b|&|\u3068| y(?= [([{\d])/g;
/** Circled and Roman numbers, as in ① and Ⅱ. They go first, since normalising would turn "①3,8" into "13,8". */
const NUMBER_SIGN =
  /[\u2160-\u217f\u2460-\u24ff\u2776-\u2793\u3220-\u3229\u3251-\u325f\u3280-\u3289\u32b1-\u32bf\u32d0-\u32fe]+[.\uff0e\u3001)\uff09]?/g;
/** What counts a list besides digits: a letter, a Roman number, a kanji number or a kana. */
const COUNTER = String.raw`(?:[a-w]|[ivx]{1,5}|[\u4e00\u4e8c\u4e09\u56db\u4e94\u516d\u4e03\u516b\u4e5d\u5341]+|[\u3041-\u30fa])`;
const LINE_MARK_FORMS = [
  // "(3)", "[3]" or "【3】"
  String.raw`[([\u3010]\d+[)\]\u3011]`,
  // "Q4:", "Question 4.", "No. 4", "#4", "問4" or "第4問"
  String.raw`(?:q|question|no\.|#|\u554f\u984c?|\u7b2c) ?\d+\u554f?[.:)\u3001]?`,
  // "1.", "2)", "3:", "4 - " or "5。". "1.0" is a number.
  String.raw`\d+(?:[):\u3002]|\.(?!0+\b)| ?[-\u2013] )`,
  // "1、" before a bracket. Otherwise it could start a cell.
  String.raw`\d+\u3001(?= *[([{])`,
  // "a.", "(ii)", "一、" or "ア)"
  String.raw`\(?${COUNTER}[.)\u3001]`,
  // A dash or a bullet, including Word's own.
  String.raw`[-*+\u2013o](?=[\s([{])|[\u00b7\u2022\u2023\u2192\u25a0-\u25ff\u2713\u27a2\u30fb\uf0a7\uf0b7\uf0d8]`,
];
/** The mark that begins a line of a list. */
const LINE_MARK = new RegExp(String.raw`^[ \t]*(?:${LINE_MARK_FORMS.join("|")})`, "gim");
/** Such a mark within a line, outside any brackets: the "2." of "1. 3,8 2. 10,17", or "b)". */
const INLINE_MARK = /(?<![([{][^)\]}]*|,\s*)\s(?:\d+[.):]|[a-w]\))(?=\s+[g([{\d])/gi;
/** Text that is only separators. By now a line end is |, and a tab is ~. */
const ONLY_SEPARATORS = /^[ ,;|~]*$/;
/** A spreadsheet's first line, such as "y,z", or "no.,y,z" above a column of row numbers. */
const HEADINGS = /^[^|\d]*\by[ ,;~]+z[ ,;~]*\|/;

/**
 * Tidies the text and removes list numbering. Line ends become | and tabs ~, so that a pasted table keeps its shape.
 */
function withLayout(given: string): string {
  const text = given.replace(NUMBER_SIGN, "\n").normalize("NFKC").trim();
  const unmarked = text.replace(LINE_MARK, "");
  const marked = (unmarked === text ? text : unmarked.replace(INLINE_MARK, "\n"))
    // A spreadsheet puts quotes round a cell that has a comma in it.
    .replace(/"(\d+(?: *[,;] *\d+)+)"/g, "($1)")
    .trim()
    .replace(/\s*[\r\n]\s*/g, "|")
    .replace(/ *\t */g, "~");
  return tidy(marked)
    .replace(/"|\.0+\b/g, "")
    .replace(AND, "|")
    .replace(/g1r/g, "g");
}

/** Removes a header row and a column of row numbers. Undefined if that column could equally be the strips. */
function withoutRowNumbers(text: string, size: number): string | undefined {
  const headings = HEADINGS.exec(text)?.[0] ?? "";
  const lines = text.slice(headings.length).split("|");
  const rows = lines.map((line) => line.match(/\d+/g)?.map(Number) ?? []);
  const start = rows[0]?.[0] === 0 ? 0 : 1;
  const isCounting = rows.length > 1 && rows.every(([first], index) => first === start + index);
  if (isCounting && rows.every((row) => row.length === size + 1))
    return lines.map((line) => line.replace(/^\d+[ ,;~]*/, "")).join("|");
  const mayBeStrips = size === 3 && !/\bx\b/.test(headings) && !/[([{]\d+\D+\d+\D+\d/.test(text);
  return isCounting && mayBeStrips ? undefined : lines.join("|");
}

/** Splits the text into questions of `size` numbers. Undefined if that is ambiguous, as in "1 2 3 4". */
function splitQuestions(text: string, size: number): string[] | undefined {
  const parts = (between: RegExp): string[] =>
    text
      .split(between)
      .filter((part) => !ONLY_SEPARATORS.test(part))
      .map((part) => part.replace(/ ?[,~] ?/g, ",").trim());
  if (/[()[\]{}]/.test(text)) return parts(/g?[()[\]{}]|\|/);

  const numbers = text.match(/\d+/g) ?? [];
  const gaps = text.split(/\d+/).slice(1, -1);
  const isPlain = ONLY_SEPARATORS.test(text.replace(/\d/g, "")) && numbers.length % size === 0;
  const inside = gaps.filter((_, index) => (index + 1) % size);
  const between = gaps.filter((_, index) => (index + 1) % size === 0);
  if (isPlain && !between.some((gap) => inside.includes(gap)) && !inside.some((gap) => gap.includes("|")))
    return Array.from({ length: numbers.length / size }, (_, index) =>
      numbers.slice(index * size, (index + 1) * size).join(),
    );
  if (isPlain && new Set(gaps).size === 1) return undefined;
  // The list is malformed. Split it at its strongest separator, so that the message can name the bad question.
  return parts([/\|/, /;/, /\b \b/].find((sign) => sign.test(text)) ?? /\|/);
}

export const readQuestions: Reader<Chocolate[]> = (_, refuse, { exercise, k }, given) => {
  if (EXERCISE_LISTS[exercise] === "nothing") return refuse("problem.questionsInFill");
  const size = EXERCISE_LISTS[exercise] === "positions" ? 3 : 2;
  const text = withoutRowNumbers(withLayout(given), size);
  if (text === undefined) return refuse("problem.questionsNumbered");
  const parts = splitQuestions(text, size);
  if (!parts) return refuse("problem.questionsAmbiguous");
  const quoteWhere = (keep: (index: number) => boolean): { and: string[] } => ({
    and: [...new Set(parts.filter((_, index) => keep(index)).map((part) => `(${part.trim()})`))],
  });
  if (parts.length > MOST_QUESTIONS)
    return refuse("problem.questionsTooMany", {
      limit: MOST_QUESTIONS,
      cells: quoteWhere((at) => at >= MOST_QUESTIONS),
    });

  const lists = parts.map(numbersIn);
  if (lists.some(hasThousands)) return refuse("problem.thousands");
  const misshapen = quoteWhere((at) => lists[at]?.length !== size);
  if (misshapen.and.length || !parts.length)
    return refuse(size === 3 ? "problem.questionsNeedThree" : "problem.questionsNeedTwo", {
      cells: misshapen,
    });

  const questions = lists.map((numbers): Chocolate => {
    const [z = 0, y = 0, x] = numbers.map(Number).reverse();
    return x === undefined ? { y, z } : { x, y, z };
  });
  const outside = quoteWhere((at) => {
    const { x = 0, y, z } = questions[at] as Chocolate;
    return z > LAST_QUESTION_ROW || y > lastY(z, k, LAST_QUESTION_ROW) || x > limits().x;
  });
  if (outside.and.length) {
    const bounds = { cells: outside, bound: boundOnY(k, LAST_QUESTION_ROW), rows: LAST_QUESTION_ROW };
    return size === 3
      ? refuse("problem.positionsOutside", { ...bounds, strip: limits().x })
      : refuse("problem.cellsOutside", bounds);
  }
  const repeated = quoteWhere(
    (at) => questions.findIndex((other) => sameChocolate(other, questions[at])) < at,
  );
  return repeated.and.length ? refuse("problem.questionsRepeated", { cells: repeated }) : questions;
};

export const writeQuestions = (questions: Chocolate[]): string =>
  questions.map(({ x, y, z }) => `(${x === undefined ? [y, z] : [x, y, z]})`).join();
