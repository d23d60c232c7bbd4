// The files that the page makes of itself.

import { strToU8, zipSync } from "fflate";
import template from "../../index.html";
import type { Texts } from "../settings/schema.ts";
import type { Source } from "../share/formats.ts";
import { attributes, escaped } from "../share/snippets.ts";
import type { Say } from "../text/say.ts";
import { inlinePage } from "./inline-page.js";
import { manifest } from "./scorm.ts";

/** The build wraps this script in a function of that name, so that it can copy itself even from disk. */
declare const chocolateGrundyPage: (isHandedOut?: boolean) => void;

/** On the element of a page that is a SCORM package. */
export const IN_COURSE = "data-scorm";

function html(t: Say, texts: Texts, flag = ""): string {
  const page = inlinePage(
    template,
    `(${chocolateGrundyPage})()`,
    (key) => escaped(t(key)),
    attributes(texts) + flag,
  );
  return page.replace('lang="en"', `lang="${t.lang}"`);
}

export const FILES: NonNullable<Source["files"]> = {
  html,
  script: () => `(${chocolateGrundyPage})(true)\n`,
  scorm: (t, texts, title) =>
    zipSync({
      "imsmanifest.xml": strToU8(manifest(title)),
      "index.html": strToU8(html(t, texts, ` ${IN_COURSE}`)),
    }),
};
