// Text as people really type it. Links, fields and answers all read their numbers through this file.
import type { Message } from "../../text/say.ts";

const DIGIT = /\p{Nd}/u;
const COMMAS = /[\u3001\u060c\u066b\u066c\u055d\u07f8\u104a\u1363\u1802]/g;
const FULL_STOPS = /[\u3002\u06d4\u0589\u0964\u0965\u104b\u1362]/g;
/** Spaces, quotation marks and brackets, and at the end a sentence's punctuation too. */
const WRAPPING =
  /^[ "'`*<\u00a1\u00bf\p{Ps}\p{Pi}\p{Pf}]+|[ "'`*\\>.,;:!?\u061f\p{Pe}\p{Pi}\p{Pf}\u201a\u201e]+$/gu;

/** Unicode keeps each script's digits in order, in unbroken runs of ten. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return `${(code - zero) % 10}`;
}

/** Undoes what keyboards, word processors and prose add. */
export function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Nd}/gu, digitValue)
    .replace(COMMAS, ",")
    .replace(FULL_STOPS, ".")
    .replaceAll("\u061b", ";")
    .replace(/\s+/g, " ")
    .replace(WRAPPING, "");
}

/** A message if `text` has raised or lowered digits. Tidying would turn 2¹⁰ into 210. */
export const ambiguityIn = (text: string): Message | undefined =>
  /[\u00b2\u00b3\u00b9\u2070\u2074-\u2079\u2080-\u2089]/.test(text) ? ["problem.raised"] : undefined;

/** A whole number in tidied text: 1024, +1024, 1,024, 1 024 or 1024.0. */
export function wholeNumber(text: string): number | undefined {
  const digits = /^\+?(\d+|[1-9]\d{0,2}(?:[, '_]\d{3})+)(?:[.,]0{1,2})?$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ""));
}

/** True if these digits could be one number with thousands, as 1 and 024 could. */
export const hasThousands = (numbers: string[]): boolean =>
  numbers.slice(1).some((part) => /^0\d\d$/.test(part));

/** A student's answer as a number, or a message if it is not one. */
export const readAnswer = (text: string): number | Message =>
  ambiguityIn(text) ?? wholeNumber(tidy(text)) ?? ["practice.needNumber"];

/** A list of whole numbers in tidied text, such as "g(10, 17)" or "y=10; z=17". Empty if it is anything else. */
export function numbersIn(text: string): string[] {
  const bare = text.replace(/^g(1r)?|[()[\]{}]/g, " ").trim();
  const parts = bare.replace(/ ?([=:]) ?/g, "$1").split(/ ?[,;] ?| +/);
  const names = "xyz".slice(-parts.length);
  const numbers = parts.map((part, index) => part.replace(new RegExp(`^${names[index]}[=:]`), ""));
  return numbers.every((number) => /^\d+$/.test(number)) ? numbers : [];
}
