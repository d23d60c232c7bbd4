// The stand-alone page: the element, plus what only a whole page may do.

import { defineElement, TAG } from "../element/element.ts";
import { attributesOf } from "../element/services.ts";
import { anyKey } from "../input/keyboard.ts";
import { readLink } from "../settings/link.ts";
import { readLanguage } from "../settings/readers.ts";
import type { Settings } from "../settings/schema.ts";
import { readSettings } from "../settings/text.ts";
import { tidy } from "../settings/typing.ts";
import type { Source } from "../share/formats.ts";
import { shipped } from "../text/generated/shipped.ts";
import { sayIn } from "../text/languages.ts";
import { followAddress } from "./address.ts";
import { reportToCourse } from "./course.ts";
import { FILES, IN_COURSE } from "./files.ts";
import { reportHeight } from "./height.ts";

function speak(lang: string): void {
  const t = sayIn(lang);
  if (document.title === t("page.title")) return;
  document.documentElement.lang = t.lang;
  for (const title of document.querySelectorAll("title, h1")) title.textContent = t("page.title");
}

/** A figure has no background, so the page's own has to suit its theme. */
function dress({ lang, theme }: Settings): void {
  speak(lang);
  document.documentElement.style.colorScheme = theme === "light" || theme === "dark" ? theme : "";
}

export function startPage(): void {
  const element = document.querySelector(TAG) as HTMLElement;
  const built = attributesOf(element);
  // Only the checkout's own index.html loads this from dist/, where the element's script is sure to be too.
  const ownAddress = (document.currentScript as HTMLScriptElement | null)?.src;
  const source = (): Source => ({
    page: /^(https?|file):$/.test(location.protocol)
      ? { address: location.href.replace(/[?#].*/, ""), settings: built }
      : undefined,
    script: ownAddress ? new URL("chocolate-grundy.js", ownAddress).href : undefined,
    hasLanguages: !ownAddress,
    files: FILES,
  });

  // Before the engine starts, so that even its failure is told in the link's language.
  const { lang = "" } = { ...built, ...readLink(location.search), ...readLink(location.hash) };
  speak(readLanguage(tidy(lang)) ?? "en");

  defineElement({
    source,
    languages: ["en", ...Object.keys(shipped)],
    isWholePage: true,
    started(app, { sizer }) {
      const reloaded = followAddress(app, built);
      if (element.hasAttribute(IN_COURSE)) reportToCourse(app, readSettings(built).settings, reloaded);
      dress(app.state.settings);
      app.listeners.push(() => dress(app.state.settings));
      reportHeight(sizer);
      // With nothing focused, a clicker's keys still step the lesson.
      document.addEventListener("keydown", (event) => {
        if (event.target === document.body) anyKey(app.display.scope, event);
      });
    },
  });
}
