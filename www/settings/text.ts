// Settings to and from their texts.

import type { Message } from "../text/say.ts";
import { DEFAULTS, NAMES, type Name, SETTINGS, type Settings, type Texts } from "./schema.ts";
import { doubt, tidy } from "./typing.ts";
import type { ModeName } from "./vocabulary.ts";

const LONGEST_TEXT = 4000;

/** Why some text could not be used. */
export interface Problem {
  given: string;
  reason: Message;
}

export type Problems = { [Key in Name]?: Problem };

/**
 * The mode that the settings were plainly meant for. One that a mode keeps for itself always says so. One that outlasts
 * a visit to its mode may only be left over from that, so it counts only if nothing speaks of the table in Explore.
 */
function impliedMode(texts: Texts): ModeName | undefined {
  const isGiven = (name: Name): boolean => !!texts[name]?.trim();
  const mayBeLeftOver = (["cell", "view", "zoom", "show", "highlight"] as const).some(isGiven);
  const telling = NAMES.filter(
    (name) => isGiven(name) && (SETTINGS[name].owner !== "element" || !mayBeLeftOver),
  );
  return telling.map((name) => SETTINGS[name].implies).find(Boolean);
}

const bare = (name: string): string =>
  tidy(name)
    .replace(/[^a-z]/g, "")
    .replace(/s$/, "");

/** The setting that a parameter or an attribute means, whatever its case, its dashes or its plural. */
export function settingNamed(key: string): Name | undefined {
  const wanted = key.length > LONGEST_TEXT ? "" : bare(key);
  return NAMES.find((name) => bare(name) === wanted);
}

/** A bad value keeps its default and adds a problem. An empty one is not set. */
export function readSettings(texts: Texts): { settings: Settings; problems: Problems } {
  const settings = { ...DEFAULTS };
  const problems: Problems = {};
  const read = <Key extends Name>(name: Key, given: string): void => {
    const refuse = (...reason: Message): undefined => {
      if (!SETTINGS[name].isLenient) problems[name] = { given, reason };
    };
    const fault: Message | undefined =
      given.length > LONGEST_TEXT ? ["problem.tooLong", { limit: LONGEST_TEXT }] : doubt(given);
    const value = fault ? refuse(...fault) : SETTINGS[name].read(tidy(given), refuse, settings, given);
    if (value !== undefined) settings[name] = value;
  };
  for (const name of NAMES) {
    const given = texts[name];
    const overruled = settings.example && SETTINGS[name].yieldsToLesson;
    if (given?.trim() && !overruled) read(name, given);
  }
  if (!texts.mode?.trim()) settings.mode = impliedMode(texts) ?? settings.mode;
  if (settings.example) settings.mode = "examples";
  return { settings, problems };
}

export function spell<Key extends Name>(name: Key, value: Settings[Key] | undefined): string {
  return value === undefined ? "" : (SETTINGS[name].write?.(value) ?? `${value}`);
}

export const writeSettings = (settings: Partial<Settings>): Texts =>
  Object.fromEntries(
    NAMES.filter((name) => name in settings).map((name) => [name, spell(name, settings[name])]),
  );

/** The fewest texts that, laid over `base`, give `settings`. */
export function difference(settings: Settings, base: Texts = {}): Texts {
  const texts: Texts = {};
  let reached = readSettings(base);
  // One at a time, since an earlier setting changes how a later one is read.
  // The mode comes again at the end, since the others may imply one.
  for (const name of ["example", ...NAMES, "mode"] as const) {
    const wanted = spell(name, settings[name]);
    if (spell(name, reached.settings[name]) === wanted && !reached.problems[name]) continue;
    texts[name] = wanted;
    reached = readSettings(overlay(base, texts));
  }
  return texts;
}

/** `later` wins. If it names a mode, that also ends an example which came from `earlier`. */
export function overlay(earlier: Texts, later: Texts): Texts {
  const leavesExample = later.mode && readSettings({ mode: later.mode }).settings.mode !== "examples";
  return { ...earlier, ...(leavesExample && { example: "" }), ...later };
}
