// From named texts, which are a link's parameters or an element's attributes, to the settings that they mean.

import type { Message } from "../../text/say.ts";
import type { Name, Texts } from "./schema.ts";
import { NAMES, SETTINGS } from "./schema.ts";
import { readSettings, settingNamed } from "./text.ts";

/** What an author wrote. */
export interface Written {
  texts: Texts;
  /** The first thing in it that could not be followed. */
  fault?: Message | undefined;
}

/** Shorter names are one letter from many others, as `mode` is from `code`. */
const DISTINCTIVE_LENGTH = 6;

/** Whether two words differ by one letter that was added, left out or changed, or by two that were swapped. */
function isSlipOf(word: string, name: string): boolean {
  const shortened = (text: string): string[] => [
    text,
    ...[...text].map((_, at) => text.slice(0, at) + text.slice(at + 1)),
  ];
  return (
    Math.abs(word.length - name.length) <= 1 && shortened(word).some((one) => shortened(name).includes(one))
  );
}

/** The setting that `key` is probably a misspelling of. For a short name, the value has to suit it too. */
function meantBy(key: string, text: string): Name | undefined {
  const suits = (name: Name): boolean => !!text.trim() && !readSettings({ [name]: text }).problems[name];
  const near = NAMES.filter((name) => name.length > 1 && isSlipOf(key.toLowerCase(), name));
  return near.find((name) => name.length >= DISTINCTIVE_LENGTH || suits(name));
}

/** Other people's parameters and attributes, such as `utm_source` and `class`, are ignored. */
export function readParameters(parameters: Iterable<readonly [key: string, text: string]>): Written {
  const texts: Texts = {};
  let fault: Message | undefined;
  for (const [key, text] of parameters) {
    const name = settingNamed(key);
    if (!name) {
      const meant = meantBy(key, text);
      fault ??= meant && ["problem.misspelt", { given: key.replace(/\W/g, "?"), name: meant }];
      continue;
    }
    const before = texts[name];
    const isRepeated = !!before && !!text && before !== text;
    const adds = isRepeated && SETTINGS[name].isList && !/all|none/i.test(before + text);
    if (isRepeated && !adds) fault ??= ["problem.repeated", { name }];
    texts[name] = adds ? `${before}\n${text}` : text;
  }
  return { texts, fault };
}
