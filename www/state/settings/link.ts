// Settings to and from the query or the fragment of a link.

import type { AuthoredTexts } from "./parameters.ts";
import { readParameters } from "./parameters.ts";
import type { Texts } from "./schema.ts";

/** The forms that the & between parameters takes after mail, HTML or a Japanese keyboard has changed it. */
const SEPARATOR = /&(?:amp(?:;|%3b))+|&#0*38;|[?#]|(?:\uff06|%ef%bc%86)(?=[a-z])/gi;
/** In characters. A link with 200 highlights, all of it encoded, has about 4,000. */
const LONGEST_LINK = 16_000;

const decoded = (text: string): string =>
  new URLSearchParams(`=${text.replaceAll("&", "%26")}`).get("") ?? "";

function parametersOf(link: string): [string, string][] {
  const parameters: [string, string][] = [];
  for (const [key, text] of new URLSearchParams(link.replace(SEPARATOR, "&"))) {
    const last = parameters.at(-1);
    // A link that was encoded whole, or written with colons, arrives as one long key: "cell%3D3,7" or "cell:3,7".
    const whole = key.replace(/^([a-z_ -]+)[:\uff1a\uff1d]/i, "$1=");
    if (!text && /=|%3d/i.test(whole)) parameters.push(...parametersOf(whole));
    // An & that was typed inside a list, as in "questions=(1,2) & (3,8)", does not end it.
    else if (!text && last && /^[ g([{]*\d/i.test(key)) last[1] += `&${key}`;
    else parameters.push([key, /%[\da-f]{2}/i.test(text) ? decoded(text) : text]);
  }
  return parameters;
}

export function readLink(part: string): AuthoredTexts {
  if (part.length > LONGEST_LINK) return { texts: {}, fault: ["link.tooLong", { limit: LONGEST_LINK }] };
  return readParameters(parametersOf(part));
}

/** Returns a fragment with its #, or "" if there are no settings. */
export function writeLink(texts: Texts): string {
  // Commas and brackets are left readable. A final bracket stays encoded, since mail and Markdown would leave it out
  // of the link.
  const link = new URLSearchParams(texts).toString().replace(/%2C|%28|%29(?!$)/g, decodeURIComponent);
  return link && `#${link}`;
}
