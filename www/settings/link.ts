// Settings to and from the query or the fragment of a link.

import type { Message } from "../text/say.ts";
import type { Settings, Texts } from "./schema.ts";
import { NAMES, ownedBy, SETTINGS } from "./schema.ts";
import { settingNamed } from "./text.ts";

const SEPARATOR = /&(?:amp(?:;|%3b))+|&#0*38;|[?#&\uff06]/i;
const decoded = (text: string): string => new URLSearchParams(`text=${text}`).get("text") ?? "";
/** In characters. A link with 200 highlights, all of it encoded, has about 4,000. */
const LONGEST_LINK = 16_000;
/** A shorter name is too like other words for a slip in it to be noticed. */
const SHORTEST_GUESSED = 6;

function splitParameter(parameter: string): { key: string; text: string } {
  const [, key = "", text = ""] = /^([^=:\uff1d\uff1a]*).?(.*)/s.exec(parameter) ?? [];
  return { key, text };
}

/** A query's or a fragment's parameters, even if it was encoded whole, or twice. */
const parametersOf = (part: string): { key: string; text: string }[] =>
  part
    .split(SEPARATOR)
    .filter(Boolean)
    .flatMap((piece) => {
      const once = decoded(piece);
      const inner = (/%[\da-f]{2}/i.test(once) ? decoded(once) : once).split(/[&\uff06]/).map(splitParameter);
      // What is encoded inside another's parameter is not meant for us.
      return inner[0] && settingNamed(inner[0].key) ? inner : inner.slice(0, 1);
    });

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

/**
 * A link's settings, and a word on the first thing in it that could not be followed. Other people's parameters
 * are ignored.
 */
export function studyLink(part: string): { texts: Texts; fault: Message | undefined } {
  if (part.length > LONGEST_LINK) return { texts: {}, fault: ["link.tooLong", { limit: LONGEST_LINK }] };
  const texts: Texts = {};
  let fault: Message | undefined;
  for (const { key, text } of parametersOf(part)) {
    const name = settingNamed(key);
    if (!name) {
      const meant = NAMES.find(
        (name) => name.length >= SHORTEST_GUESSED && isSlipOf(key.toLowerCase(), name),
      );
      fault ??= meant && ["link.unknown", { given: key.replace(/\W/g, "?"), name: meant }];
      continue;
    }
    const before = texts[name];
    const isRepeated = !!before && !!text && before !== text;
    const adds = isRepeated && SETTINGS[name].isList && !/all|none/i.test(before + text);
    if (isRepeated && !adds) fault ??= ["link.repeated", { name }];
    texts[name] = adds ? `${before}\n${text}` : text;
  }
  return { texts, fault };
}

export const readLink = (part: string): Texts => studyLink(part).texts;

/** A word on a setting that the link's own mode has no use for, and that no other mode will get. */
export function strayIn({ texts, settings }: { texts: Texts; settings: Settings }): Message | undefined {
  for (const name of ownedBy("mode", "exercise")) {
    const mode = SETTINGS[name].implies;
    if (mode && mode !== settings.mode && texts[name]?.trim()) return ["link.stray", { name, mode }];
  }
  return undefined;
}

/** A fragment, with its #, or nothing. */
export function writeLink(texts: Texts): string {
  // A bracket at the very end stays encoded, or mail and Markdown would take it for their own.
  const link = new URLSearchParams(texts).toString().replace(/%2C|%28|%29(?!$)/g, decodeURIComponent);
  return link && `#${link}`;
}
