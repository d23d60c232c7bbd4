// Matches a link's parameters, or an element's attributes, to settings. It reports misspelt and repeated names.

import type { Message } from "../../text/say.ts";
import type { Name, Texts } from "./schema.ts";
import { NAMES, SETTINGS } from "./schema.ts";
import { readSettings, settingNamed } from "./text.ts";

/** The settings in a link or on an element, as text. */
export interface AuthoredTexts {
  texts: Texts;
  /** The first misspelt or repeated name, if any. */
  fault?: Message | undefined;
}

/** A shorter name is one letter from many other words, as `mode` is from `code`. So its value has to suit it too. */
const DISTINCTIVE_LENGTH = 6;
const SHARED_START = 3;

/** Whether two words differ by one letter that was added, left out or changed, or by two that were swapped. */
function isTypoOf(word: string, name: string): boolean {
  const shortened = (text: string): string[] => [
    text,
    ...[...text].map((_, at) => text.slice(0, at) + text.slice(at + 1)),
  ];
  return (
    Math.abs(word.length - name.length) <= 1 && shortened(word).some((one) => shortened(name).includes(one))
  );
}

/** The setting that `key` is probably meant to be. */
function probableSetting(key: string, text: string): Name | undefined {
  const word = key.toLowerCase();
  const takesText = (name: Name): boolean => !!text.trim() && !readSettings({ [name]: text }).problems[name];
  const isMisspelt = (name: Name): boolean =>
    name.length > 1 && isTypoOf(word, name) && (name.length >= DISTINCTIVE_LENGTH || takesText(name));
  /** As `k2` is. */
  const isNumbered = (name: Name): boolean => word.replace(/\d+$/, "") === name && takesText(name);
  /** As `hidden=value` is: the name starts alike, and the value is one of that setting's own words. */
  const isOtherForm = (name: Name): boolean =>
    !!SETTINGS[name].words && word.startsWith(name.slice(0, SHARED_START)) && takesText(name);
  return NAMES.find(isMisspelt) ?? NAMES.find(isNumbered) ?? NAMES.find(isOtherForm);
}

/** Names that are not ours, such as `utm_source` and `class`, are ignored. */
export function readParameters(parameters: Iterable<readonly [key: string, text: string]>): AuthoredTexts {
  const texts: Texts = {};
  let fault: Message | undefined;
  for (const [key, text] of parameters) {
    const name = settingNamed(key);
    if (!name) {
      const intended = probableSetting(key, text);
      fault ??= intended && ["problem.misspelt", { given: key.replace(/\W/g, "?"), name: intended }];
      continue;
    }
    const before = texts[name];
    const isRepeated = !!before && !!text && before !== text;
    const extendsList = isRepeated && SETTINGS[name].isList && !/all|none/i.test(before + text);
    if (isRepeated && !extendsList) fault ??= ["problem.repeated", { name }];
    texts[name] = extendsList ? `${before}\n${text}` : text;
  }
  return { texts, fault };
}
