// Makes copies of the running page: an offline file, a script and a SCORM zip.

import { strToU8, zipSync } from "fflate";
import template from "../../../index.html";
import { attributes } from "../../export/share/snippets.ts";
import type { Texts } from "../../state/settings/schema.ts";
import type { Say } from "../../text/say.ts";
import { escaped } from "../../text/tree.ts";
import { inlinePage } from "./inline-page.js";

/** The build wraps this script in a function of that name, so that it can copy itself even from disk. */
declare const chocolateGrundyPage: (isHandedOut?: boolean) => void;

/** On the element of a page that is a SCORM package. */
export const IN_COURSE = "data-scorm";

export function pageAsHtml(t: Say, texts: Texts, flag = ""): string {
  const page = inlinePage(
    template,
    `(${chocolateGrundyPage})()`,
    (key) => escaped(t(key)),
    attributes(texts) + flag,
  );
  return page.replace('lang="en"', `lang="${t.lang}"`);
}

export const pageAsScript = (): string => `(${chocolateGrundyPage})(true)\n`;

export const scormZip = (t: Say, texts: Texts, manifest: string): Uint8Array<ArrayBuffer> =>
  zipSync({
    "imsmanifest.xml": strToU8(manifest),
    "index.html": strToU8(pageAsHtml(t, texts, ` ${IN_COURSE}`)),
  });
