// The stand-alone page: the element, plus what only a whole page may do.

import type { App } from "../../app/app.ts";
import type { Source } from "../../export/share/formats.ts";
import { SCRIPT_NAME } from "../../export/share/snippets.ts";
import { readLink } from "../../state/settings/link.ts";
import { readLanguage } from "../../state/settings/readers.ts";
import type { Settings } from "../../state/settings/schema.ts";
import { readSettings } from "../../state/settings/text.ts";
import { tidy } from "../../state/settings/typing.ts";
import { shipped } from "../../text/generated/shipped.ts";
import { translatorFor } from "../../text/languages.ts";
import { attributesOf } from "../element/browser.ts";
import { defineElement } from "../element/element.ts";
import { TAG } from "../element/registry.ts";
import { reportToCourse } from "../scorm/report.ts";
import { Address, addressed } from "./address.ts";
import { pageSource } from "./exporters.ts";
import { IN_COURSE } from "./files.ts";

function setPageLanguage(lang: string): void {
  const t = translatorFor(lang);
  if (document.title === t("page.title")) return;
  document.documentElement.lang = t.lang;
  for (const title of document.querySelectorAll("title, h1")) title.textContent = t("page.title");
}

/** A figure has no background, so the page's own has to suit its theme. */
function applyToPage({ lang, theme }: Settings): void {
  setPageLanguage(lang);
  document.documentElement.style.colorScheme = theme === "light" || theme === "dark" ? theme : "";
}

/** Tells a frame's host what height suits the element, which follows from the width alone. */
function reportHeight({ display }: App, sizer: HTMLElement): void {
  let reported = 0;
  const observer = new ResizeObserver(() => {
    const height = display.rendered?.room?.sizeAt(innerWidth).height ?? sizer.offsetHeight;
    // No width: PreTeXt would obey that too.
    if (innerWidth && height && height !== reported)
      window.parent.postMessage({ subject: "lti.frameResize", height }, "*");
    reported = height;
  });
  for (const box of [document.body, sizer]) observer.observe(box, { box: "border-box" });
}

export function startPage(): void {
  const element = document.querySelector(TAG) as HTMLElement;
  const packaged = attributesOf(element).texts;
  const isInCourse = element.hasAttribute(IN_COURSE);
  // Only the checkout's own index.html loads this from dist/, where the element's script is sure to be too.
  const ownAddress = (document.currentScript as HTMLScriptElement | null)?.src;
  const script = ownAddress ? new URL(SCRIPT_NAME, ownAddress).href : undefined;
  const hasAddress = /^(https?|file):$/.test(location.protocol);
  const source = (): Source =>
    pageSource(hasAddress ? location.href.replace(/[?#].*/, "") : undefined, packaged, script);

  // Before the engine starts, so that even its failure is told in the link's language.
  const { lang = "" } = { ...packaged, ...readLink(location.search).texts, ...readLink(location.hash).texts };
  setPageLanguage(readLanguage(tidy(lang)) ?? "en");

  defineElement({
    shareSource: source,
    languageMenu: ["en", ...Object.keys(shipped)],
    isWholePage: true,
    savesWork: isInCourse ? "never" : true,
    started(app, { sizer }) {
      // In a course, neither the history nor the browser is asked for work: it may be another student's.
      if (isInCourse) {
        app.load(addressed(packaged).state);
        reportToCourse(app, readSettings(packaged).settings);
      } else new Address(app, packaged);
      applyToPage(app.state.settings);
      app.listeners.push(() => applyToPage(app.state.settings));
      if (window.parent !== window) reportHeight(app, sizer);
    },
  });
}
