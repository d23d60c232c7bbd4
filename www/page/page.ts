// The entry point of the stand-alone page: the element, plus what only a whole page may do.
import { strToU8, zipSync } from "fflate";
import template from "../../index.html";
import { apps, attributesOf, defineElement, TAG } from "../element.ts";
import type { Texts } from "../settings/schema.ts";
import { inlinePage } from "../share/inline-page.js";
import { attributes, SCORM_MANIFEST } from "../share/snippets.ts";
import type { ChocolateGrundyElement } from "../types.ts";
import { followAddress } from "./address.ts";
import { reportHeight } from "./height.ts";

/** The build wraps this script in a function of that name, so that it can copy itself even from disk. */
declare const chocolateGrundyPage: () => void;

const element = document.querySelector(TAG) as ChocolateGrundyElement;
const scriptFolder = (document.currentScript as HTMLScriptElement | null)?.src || location.href;
const page = (texts: Texts): string => inlinePage(template, `(${chocolateGrundyPage})()`, attributes(texts));

defineElement({
  addresses: () =>
    /^(https?|file):$/.test(location.protocol)
      ? {
          page: location.href.replace(/[?#].*/, ""),
          script: new URL("chocolate-grundy.js", scriptFolder).href,
          settings: attributesOf(element),
        }
      : undefined,
  files: {
    page,
    scorm: (texts) =>
      zipSync({ "imsmanifest.xml": strToU8(SCORM_MANIFEST), "index.html": strToU8(page(texts)) }),
  },
});

const app = apps.get(element);
if (app) {
  app.onRender = followAddress(app, attributesOf(element));
  element.ready.then(() => reportHeight(element, app.stage.part("app-focus")));
  // With nothing focused, a clicker's keys still step the lesson.
  document.addEventListener("keydown", (event) => event.target === document.body && app.input.anyKey(event));
}
