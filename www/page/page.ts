// The entry point of the stand-alone page: the element, plus what only a whole page may do.

import { strToU8, zipSync } from "fflate";
import template from "../../index.html";
import { attributesOf, defineElement, TAG } from "../element/element.ts";
import { anyKey } from "../input/keyboard.ts";
import { readLink } from "../settings/link.ts";
import type { Texts } from "../settings/schema.ts";
import { readSettings } from "../settings/text.ts";
import type { Source } from "../share/formats.ts";
import { attributes, escaped } from "../share/snippets.ts";
import { shipped } from "../text/generated/shipped.ts";
import { catalogues, sayIn } from "../text/languages.ts";
import type { Say } from "../text/say.ts";
import { followAddress } from "./address.ts";
import { reportToCourse } from "./course.ts";
import { reportHeight } from "./height.ts";
import { inlinePage } from "./inline-page.js";
import { manifest } from "./scorm.ts";

/** The build wraps this script in a function of that name, so that it can copy itself even from disk. */
declare const chocolateGrundyPage: () => void;

/** On the element of a page that is a SCORM package. */
const IN_COURSE = "data-scorm";

const element = document.querySelector(TAG) as HTMLElement;
const built = attributesOf(element);
/** Only the checkout's own index.html loads this from dist/, where the element's script is sure to be too. */
const ownAddress = (document.currentScript as HTMLScriptElement | null)?.src;

const html = (t: Say, texts: Texts, flag = ""): string =>
  inlinePage(
    template,
    `(${chocolateGrundyPage})()`,
    (key) => escaped(t(key)),
    attributes(texts) + flag,
  ).replace('lang="en"', `lang="${t.lang}"`);

const source = (): Source => ({
  page: /^(https?|file):$/.test(location.protocol)
    ? { address: location.href.replace(/[?#].*/, ""), settings: built }
    : undefined,
  script: ownAddress ? new URL("chocolate-grundy.js", ownAddress).href : undefined,
  files: {
    html,
    scorm: (t, texts) =>
      zipSync({
        "imsmanifest.xml": strToU8(manifest(t("page.title"))),
        "index.html": strToU8(html(t, texts, ` ${IN_COURSE}`)),
      }),
  },
});

function speak(lang: string): void {
  const t = sayIn(lang);
  if (document.title === t("page.title")) return;
  document.documentElement.lang = t.lang;
  for (const title of document.querySelectorAll("title, h1")) title.textContent = t("page.title");
}

Object.assign(catalogues(), shipped);
// Before the engine starts, so that even its failure is told in the link's language.
speak(
  readSettings({ lang: { ...built, ...readLink(location.search), ...readLink(location.hash) }.lang ?? "" })
    .settings.lang,
);

defineElement({
  source,
  languages: ["en", ...Object.keys(shipped)],
  started(app, { sizer }) {
    const reloaded = followAddress(app, built);
    if (element.hasAttribute(IN_COURSE)) reportToCourse(app, readSettings(built).settings, reloaded);
    app.listeners.push(() => speak(app.state.settings.lang));
    reportHeight(sizer);
    // With nothing focused, a clicker's keys still step the lesson.
    document.addEventListener("keydown", (event) => {
      if (event.target === document.body) anyKey(app.display.scope, event);
    });
  },
});
