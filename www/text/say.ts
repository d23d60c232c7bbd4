// Translation: turns a message's key and the values for its {{blanks}} into a sentence. Catalogues are in i18next's
// JSON v4 format.

import type { Bar } from "../engine/records.ts";
import english from "./en.json" with { type: "json" };
import type { Blanks } from "./generated/blanks.ts";
import { pair, TINTED } from "./notation.ts";

export type Catalogue = Record<string, string>;
export type Key = keyof Blanks;

type Items = readonly (string | number)[];
type Blank = string | number | Bar | { and: Items } | { or: Items };
type Filling<Of extends Key> = [Blanks[Of]] extends [never] ? [] : [Record<Blanks[Of], Blank>];

/** The keys whose blanks are all among `Names`. */
export type KeyWith<Names> = { [Of in Key]: Blanks[Of] extends Names ? Of : never }[Key];

/** A key with its blanks, not yet translated, such as `["problem.whole", { min: 0, max: 8 }]`. */
export type Message = { [Of in Key]: [Of, ...Filling<Of>] }[Key];

export interface Say {
  // For a misspelt key, `Of` becomes every key. Asking for no blanks then makes the compiler complain about the key,
  // and not the blanks.
  <Of extends Key>(key: Of, ...blanks: Key extends Of ? [Record<string, Blank>?] : Filling<Of>): string;
  readonly lang: string;
  message(message: Message): string;
}

/** Returns the function `t`, which translates into `lang`. A message that `catalogue` lacks comes out in English. */
export function translator(lang = "en", catalogue: Catalogue = {}): Say {
  // Our English has no comma before "and".
  const locale = lang === "en" ? "en-GB" : lang;

  const fillBlank = (blank: Blank | undefined): string => {
    if (typeof blank !== "object") return `${blank}`;
    if ("y" in blank) return pair(blank);
    const items = "or" in blank ? blank.or : blank.and;
    const type = "or" in blank ? "disjunction" : "conjunction";
    return new Intl.ListFormat(locale, { type }).format(items.map(String));
  };
  const counted = (key: string, count: number): string | undefined => {
    const plurals = new Intl.PluralRules(locale);
    const own = catalogue[`${key}_${plurals.select(count)}`] ?? catalogue[`${key}_other`];
    return own || (english as Catalogue)[`${key}_${count === 1 ? "one" : "other"}`];
  };
  const say = (key: string, blanks: Record<string, Blank> = {}): string => {
    const plain = catalogue[key] || (english as Catalogue)[key];
    const entry = plain ?? counted(key, Number(blanks.count)) ?? key;
    return entry.replace(/{{(\w+)}}/g, (_, name: string) => fillBlank(blanks[name]));
  };
  return Object.assign(say, { lang, message: ([key, blanks]: Message) => say(key, blanks) });
}

/** A message without its markup. */
export const plain = (text: string): string => text.replaceAll("**", "").replace(TINTED, "$2");

const WIDE_CHARACTER = /[\u2e80-\uffff]/g;

/** A text's length in letters. A Chinese or Japanese character counts as `wide` of them. */
export const textLength = (text: string, wide = 2): number =>
  plain(text).length + (text.match(WIDE_CHARACTER)?.length ?? 0) * (wide - 1);
