// Node's half of the pandoc filter. It gets a document's raw HTML, and says where the figures are and what they show.

import { readFileSync } from "node:fs";
import { readLanguage } from "../../../state/settings/readers.ts";
import { translatorFor } from "../../../text/languages.ts";
import type { Edit } from "../edits.ts";
import { type Elements, readElements } from "../elements.ts";
import type { Page } from "../html.ts";
import { type Label, labelsOf } from "./labels.ts";
import { markedPieces, SEPARATOR } from "./pieces.ts";
import { type Printed, printedOf } from "./printed.ts";
import slideFitting from "./slide-fitting.html";
import { isOurScript, scriptsFor, webEdits } from "./web.ts";

export interface FilterRequest {
  /** The document's raw HTML, in order. Markdown makes a piece of each tag. */
  pieces: string[];
  /** The source files, for error messages. */
  files: string[];
  lang: string;
  isWeb: boolean;
}

export interface FilterAnswer {
  /** The same pieces, with a marker where each figure starts and ends. */
  pieces: string[];
  figures: (Label & { printed?: Printed })[];
  /** What a figure is called in the text, with %s for its number. */
  figureName: string;
  /** For a web page: the scripts that it lacks, and what reveal.js needs besides. */
  scripts?: string;
  slideFitting?: string;
}

/** Pandoc keeps no line numbers, so this looks for the tag in the source. Failing that, the tag itself will do. */
function placeIn(files: string[], tag: string): string {
  const [firstLine = ""] = tag.split("\n");
  for (const file of files) {
    try {
      const lines = readFileSync(file, "utf8").split("\n");
      const index = lines.findIndex((line) => line.includes(firstLine));
      if (index >= 0) return `${file}:${index + 1}: ${tag}`;
    } catch {
      // Standard input, or an address.
    }
  }
  return tag;
}

/** An e-book would keep our raw tags. A phrase's words stand between two of them, and stay. */
function paperEdits({ figures, phrases, scripts }: Elements): Edit[] {
  const tags = [...figures.map(({ element }) => element), ...phrases].flatMap(
    ({ sourceCodeLocation: at }) => [at?.startTag, at?.endTag],
  );
  const ours = scripts.filter(isOurScript).map((script) => script.sourceCodeLocation);
  return [...tags, ...ours].flatMap((at) =>
    at ? [{ from: at.startOffset, to: at.endOffset, text: "" }] : [],
  );
}

export function answerFilter({ pieces, files, lang, isWeb }: FilterRequest): FilterAnswer {
  const page: Page = { html: pieces.join(SEPARATOR), lang, place: (_, tag) => placeIn(files, tag) };
  const elements = readElements(page);
  const labels = labelsOf(page, elements.figures);
  const edits = isWeb ? webEdits(elements, labels) : paperEdits(elements);
  const answer = {
    pieces: markedPieces(page, elements, edits),
    figureName: translatorFor(readLanguage(lang) ?? "en")("figure.numbered", { number: "%s" }),
  };
  if (isWeb) return { ...answer, figures: labels, scripts: scriptsFor(elements), slideFitting };
  const figures = elements.figures.map(({ state }, index) => {
    const label = labels[index] as Label;
    return { ...label, printed: printedOf(state, label.width) };
  });
  return { ...answer, figures };
}
