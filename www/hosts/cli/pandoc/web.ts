// What the filter adds to a web page: each figure's picture, and the scripts.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { translatorFor } from "../../../text/languages.ts";
import { escaped } from "../../../text/tree.ts";
import type { Edit } from "../edits.ts";
import type { Elements } from "../elements.ts";
import { attribute, type Element } from "../html.ts";
import { pictureEdit } from "../markup.ts";
import type { Label } from "./labels.ts";

export const isOurScript = (script: Element): boolean =>
  /chocolate-grundy[.a-z]*\.js/i.test(attribute(script, "src") ?? "");

/** A captioned figure's id goes to the `<figure>` round it. So the element gets another, and its phrases follow. */
export function webEdits({ figures, phrases }: Elements, labels: Label[]): Edit[] {
  const captioned = new Set(labels.filter(({ caption }) => caption).map(({ id }) => id));
  const renaming = (element: Element, name: string): Edit[] => {
    const id = attribute(element, name);
    const location = element.sourceCodeLocation?.attrs?.[name];
    if (!id || !location || !captioned.has(id)) return [];
    return [{ from: location.startOffset, to: location.endOffset, text: `${name}="${escaped(id)}-live"` }];
  };
  return [
    ...figures.map(pictureEdit),
    ...figures.flatMap(({ element }) => renaming(element, "id")),
    ...phrases.flatMap((phrase) => renaming(phrase, "for")),
  ];
}

function inlineScript(name: string): string {
  const path = fileURLToPath(new URL(name, import.meta.url));
  try {
    return `<script>${readFileSync(path, "utf8")}</script>`;
  } catch {
    throw new Error(`Cannot open ${path}, which makes the page live. Install the package again.`);
  }
}

/** The element's script and those of the figures' languages, unless the author has a script tag for it. */
export function scriptsFor({ figures, scripts }: Elements): string {
  if (!figures.length || scripts.some(isOurScript)) return "";
  const languages = new Set(figures.map(({ state }) => translatorFor(state.settings.lang).lang));
  languages.delete("en");
  const names = [...languages].map((lang) => `chocolate-grundy.${lang}.js`);
  return [...names, "chocolate-grundy.js"].map(inlineScript).join("");
}
