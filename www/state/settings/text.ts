// Converts between settings and their text, as a link or an attribute has it.

import type { Message } from "../../text/say.ts";
import { DEFAULTS, NAMES, type Name, SETTINGS, type Settings, type Texts } from "./schema.ts";
import { ambiguityIn, tidy } from "./typing.ts";
import type { ModeName } from "./vocabulary.ts";

const LONGEST_TEXT = 4000;

/** Why some text could not be used. */
export interface Problem {
  given: string;
  reason: Message;
}

export type Problems = { [Key in Name]?: Problem };

/** Settings, and the text that was refused for any of them. */
export interface ParsedSettings {
  settings: Settings;
  problems: Problems;
}

/** The mode to open when `mode` is not given. */
function impliedMode(texts: Texts): ModeName | undefined {
  const isGiven = (name: Name): boolean => !!texts[name]?.trim();
  // In a figure, `strip` only draws a strip beside the bar, and does not start a game.
  const isOnlyDrawn = (name: Name): boolean => name === "strip" && isGiven("show");
  // `exercise` stays in the address after a visit to Practice, so links to Explore may have it:
  // "cell=3,7&exercise=value".
  const isLeftOver = (name: Name): boolean =>
    name === "exercise" && (["cell", "view", "show"] as const).some(isGiven);
  const deciding = NAMES.filter((name) => isGiven(name) && !isOnlyDrawn(name) && !isLeftOver(name));
  return deciding.map((name) => SETTINGS[name].implies).find(Boolean);
}

const normalisedName = (name: string): string =>
  tidy(name)
    .replace(/[^a-z\d]/g, "")
    .replace(/s$/, "");

const BY_NORMALISED_NAME = new Map(NAMES.map((name) => [normalisedName(name), name]));

/** The setting that a parameter or an attribute means, whatever its case, its dashes or its plural. */
export const settingNamed = (key: string): Name | undefined =>
  key.length > LONGEST_TEXT ? undefined : BY_NORMALISED_NAME.get(normalisedName(key));

/** A bad value keeps its default and adds a problem. An empty one is not set. */
export function readSettings(texts: Texts): ParsedSettings {
  const settings = { ...DEFAULTS };
  const problems: Problems = {};
  const read = <Key extends Name>(name: Key, given: string): void => {
    const refuse = (...reason: Message): undefined => {
      problems[name] = { given, reason };
    };
    const fault: Message | undefined =
      given.length > LONGEST_TEXT ? ["problem.tooLong", { limit: LONGEST_TEXT }] : ambiguityIn(given);
    const value = fault ? refuse(...fault) : SETTINGS[name].read(tidy(given), refuse, settings, given);
    if (value !== undefined) settings[name] = value;
  };
  for (const name of NAMES) {
    const given = texts[name];
    const overruled = settings.example && SETTINGS[name].isOverriddenByLesson;
    if (given?.trim() && !overruled) read(name, given);
  }
  if (!texts.mode?.trim()) settings.mode = impliedMode(texts) ?? settings.mode;
  if (settings.example) settings.mode = "examples";
  return { settings, problems };
}

export function settingText<Key extends Name>(name: Key, value: Settings[Key] | undefined): string {
  return value === undefined ? "" : (SETTINGS[name].write?.(value) ?? [value].flat().join(" "));
}

/** The inverse of `readSettings`. Text that was refused is kept as it was typed. */
export function textsOf({ settings, problems }: ParsedSettings): Texts {
  const isSet = (name: Name): boolean =>
    name === "mode" ||
    !!problems[name] ||
    settingText(name, settings[name]) !== settingText(name, DEFAULTS[name]);
  const textOf = (name: Name): string => problems[name]?.given ?? settingText(name, settings[name]);
  return Object.fromEntries(NAMES.filter(isSet).map((name) => [name, textOf(name)]));
}

/** The settings that decide how others are read. A new `k`, say, can put a question outside the table. */
const READ_FIRST: Name[] = ["example", "k", "exercise"];

export function withSettings(
  { settings, problems }: ParsedSettings,
  change: Partial<Settings>,
): ParsedSettings {
  const next = {
    settings: { ...settings, ...change },
    problems: Object.fromEntries(Object.entries(problems).filter(([name]) => !(name in change))),
  };
  return READ_FIRST.some((name) => next.settings[name] !== settings[name])
    ? readSettings(textsOf(next))
    : next;
}

/** The fewest texts that must be added to `base` to give `settings`. */
export function difference(settings: Settings, base: Texts = {}): Texts {
  const texts: Texts = {};
  let reached = readSettings(base);
  // One at a time, since an earlier setting changes how a later one is read.
  // The mode comes again at the end, since the others may imply one.
  for (const name of ["example", ...NAMES, "mode"] as const) {
    const wanted = settingText(name, settings[name]);
    if (settingText(name, reached.settings[name]) === wanted && !reached.problems[name]) continue;
    texts[name] = wanted;
    reached = readSettings(overlay(base, texts));
  }
  return texts;
}

/**
 * Combines two sets of texts, and `later` wins. If it names another mode, that also closes a lesson which `earlier`
 * opened.
 */
export function overlay(earlier: Texts, later: Texts): Texts {
  const leavesExample = later.mode && readSettings({ mode: later.mode }).settings.mode !== "examples";
  return { ...earlier, ...(leavesExample && { example: "" }), ...later };
}
