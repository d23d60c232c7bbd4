// Turns a key and its blanks into a sentence. Catalogues are in i18next's JSON v4 format.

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

/** A sentence that has been chosen, in no language yet. */
export type Message = { [Of in Key]: [Of, ...Filling<Of>] }[Key];

export interface Say {
  // For an unknown key, `Of` is all of them. With no blanks asked for then, the compiler names the key.
  <Of extends Key>(key: Of, ...blanks: Key extends Of ? [Record<string, Blank>?] : Filling<Of>): string;
  readonly lang: string;
  message(message: Message): string;
}

/** What `catalogue` lacks is said in English. */
export function speaker(lang = "en", catalogue: Catalogue = {}): Say {
  // Our English has no comma before "and".
  const locale = lang === "en" ? "en-GB" : lang;

  const spell = (blank: Blank | undefined): string => {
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
    return entry.replace(/{{(\w+)}}/g, (_, name: string) => spell(blanks[name]));
  };
  return Object.assign(say, { lang, message: ([key, blanks]: Message) => say(key, blanks) });
}

/** Catalogue text without its tints, and the **stars** that mark bold. */
export const plain = (text: string): string => text.replaceAll("**", "").replace(TINTED, "$2");

const WIDE_CHARACTER = /[\u2e80-\uffff]/g;

/** A text's length in letters. A Chinese or Japanese character counts as `wide` of them. */
export const lettersIn = (text: string, wide = 2): number =>
  plain(text).length + (text.match(WIDE_CHARACTER)?.length ?? 0) * (wide - 1);
