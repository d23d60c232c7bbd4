// Settings to and from the query or the fragment of a link.

import type { Name, Texts } from "./schema.ts";
import { NAMES } from "./schema.ts";
import { LONGEST_TEXT } from "./text.ts";
import { tidy } from "./typing.ts";

const SEPARATOR = /&(?:amp(?:;|%3b))+|&#0*38;|[?#&\uff06]/i;
const decoded = (text: string): string => new URLSearchParams(`text=${text}`).get("text") ?? "";
const letters = (name: string): string => tidy(name).replace(/[^a-z]/g, "");

function readParameter(parameter: string): [Name, string] | undefined {
  const [, key = "", text = ""] = /^([^=:\uff1d\uff1a]*).?(.*)/s.exec(parameter) ?? [];
  const name = key.length > LONGEST_TEXT ? undefined : NAMES.find((name) => letters(name) === letters(key));
  return name && [name, text];
}

/** Reads a query or a fragment, even one that was encoded whole, or twice. Other parameters are ignored. */
export function readLink(part: string): Texts {
  const ours = part.split(SEPARATOR).flatMap((piece) => {
    const once = decoded(piece);
    const inner = (/%[\da-f]{2}/i.test(once) ? decoded(once) : once).split(/[&\uff06]/).map(readParameter);
    // What is encoded inside another's parameter is not meant for us.
    return inner[0] ? inner.filter((entry) => entry !== undefined) : [];
  });
  return Object.fromEntries(ours);
}

/** A fragment, with its #, or nothing. */
export function writeLink(texts: Texts): string {
  // A bracket at the very end stays encoded, or mail and Markdown would take it for their own.
  const link = new URLSearchParams(texts).toString().replace(/%2C|%28|%29(?!$)/g, decodeURIComponent);
  return link && `#${link}`;
}
