// Settings to and from the text of attributes and links.
import { problems } from "../strings/problems.ts";
import { CONTROLS, DEFAULTS, NAMES, type Name, READERS, type Settings, type Texts } from "./schema.ts";

const LONGEST_TEXT = 200;

/** Undoes what keyboards, word processors and prose add: odd widths and spaces, quotes, a full stop. */
export function tidy(text: string): string {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ");
  return plain.replace(/^[ "'\u2018-\u201f]+|[ "'\u2018-\u201f.,;]+$/g, "");
}

/** A bad value keeps its default and adds a message. An empty one is not set. */
export function readSettings(texts: Texts): { settings: Settings; messages: Texts } {
  const settings = { ...DEFAULTS };
  const messages: Texts = {};
  const read = <Key extends Name>(name: Key, given: string): void => {
    const refuse = (reason: string): undefined => {
      messages[name] = problems.badSetting(name, given, reason);
    };
    const value =
      given.length > LONGEST_TEXT
        ? refuse(problems.tooLong(LONGEST_TEXT))
        : READERS[name](tidy(given), refuse, settings);
    if (value !== undefined) settings[name] = value;
  };
  for (const name of NAMES) {
    const given = texts[name];
    const overruled = settings.example && (name === "k" || name === "cell");
    if (given?.trim() && !overruled) read(name, given);
  }
  if (settings.example) settings.mode = "examples";
  return { settings, messages };
}

function spell(value: Settings[Name]): string {
  if (typeof value !== "object") return String(value ?? "");
  if ("y" in value) return `${value.y},${value.z}`;
  return value.length === CONTROLS.length ? "all" : value.join(" ") || "none";
}

export function writeSettings(settings: Partial<Settings>): Texts {
  return Object.fromEntries(
    NAMES.filter((name) => name in settings).map((name) => [name, spell(settings[name])]),
  );
}

/** The fewest texts that, laid over `base`, give `settings`. */
export function difference(settings: Settings, base: Texts = {}): Texts {
  const texts: Texts = {};
  const wanted = writeSettings(settings);
  // One at a time, since an earlier setting changes how a later one is read.
  for (const name of ["example", ...NAMES] as const) {
    const { settings: reached, messages } = readSettings(overlay(base, texts));
    if (spell(reached[name]) !== wanted[name] || messages[name]) texts[name] = wanted[name] ?? "";
  }
  return texts;
}

/** `later` wins. If it names a mode, that also ends an example which came from `earlier`. */
export function overlay(earlier: Texts, later: Texts): Texts {
  const leavesExample = later.mode && readSettings({ mode: later.mode }).settings.mode !== "examples";
  return { ...earlier, ...(leavesExample && { example: "" }), ...later };
}

/** Reads a query or a fragment. Parameters that are not ours are ignored. */
export function readLink(part: string): Texts {
  const texts: Texts = {};
  const letters = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, "");
  for (const [key, text] of new URLSearchParams(part.replace(/&(amp(;|%3b))+|&#0*38;|[?#]/gi, "&"))) {
    const name = NAMES.find((name) => letters(name) === letters(key));
    if (name) texts[name] = text;
  }
  return texts;
}

/** A fragment, with its #, or nothing. */
export function writeLink(texts: Texts): string {
  const link = new URLSearchParams(texts).toString().replaceAll("%2C", ",");
  return link && `#${link}`;
}
