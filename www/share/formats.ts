// Each thing that the share dialog can make from the current view.

import type { Settings } from "../settings/schema.ts";
import { difference } from "../settings/text.ts";
import type { Download, Format } from "../state/actions.ts";
import type { Say } from "../text/say.ts";
import { CanvasPen } from "../views/canvas-pen.ts";
import { drawPlate, type Plate, plateSize } from "../views/plate.ts";
import { SvgPen } from "../views/svg-pen.ts";
import type { Theme } from "../views/theme.ts";
import { CSV_MAX_Z, csv } from "./csv.ts";
import { LATEX_MAX_Z, latex, latexArgument } from "./latex.ts";
import { element, isLocal, scriptsFor } from "./snippets.ts";

/** What this copy knows of where it can be had. An address that would be a guess is absent. */
export interface Source {
  script?: string | undefined;
  /** Whether that script carries every language. */
  hasLanguages: boolean;
  /** Only the stand-alone page has an address of its own, and can copy itself. */
  linkTo?: ((settings: Settings) => string) | undefined;
  offers?: Offers;
}

export type Offers = { [Name in Format]?: (subject: Subject) => Offer };

/** What is being shared. */
export interface Subject {
  t: Say;
  settings: Settings;
  /** Absent while a sheet is showing. */
  plate: Plate | undefined;
  theme: Theme;
  source: Source;
}

export interface Offer {
  /** Text to paste. */
  snippet?: string;
  file?: Download;
  /** What it holds, where that is not simply what is on screen. */
  note?: string | undefined;
  /** What else it needs, or why it may be of no use. */
  warning?: string | undefined;
}

const PNG_RATIO = 2;
export const FROM_START = { step: undefined, zoom: undefined };

export function plateSvg(t: Say, plate: Plate, theme: Theme): SVGElement {
  const pen = new SvgPen(plateSize(t, plate), theme);
  drawPlate(pen, t, plate);
  return pen.svg;
}

function platePng(t: Say, plate: Plate, theme: Theme): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  drawPlate(new CanvasPen(canvas, plateSize(t, plate), PNG_RATIO, theme), t, plate);
  return canvas;
}

export const fileOf = (extension: string, type: string, make: Download["make"]): Download => ({
  name: `chocolate-grundy.${extension}`,
  type,
  make,
});

export function scriptSnippet({ t, settings, source }: Subject): string {
  // With its language always, or it would take its host's.
  return element(t, scriptsFor(t, source.hasLanguages, source.script), {
    ...difference(settings),
    lang: t.lang,
  });
}

function script(subject: Subject): Offer {
  const { t, source } = subject;
  const snippet = scriptSnippet(subject);
  if (source.script)
    return { snippet, warning: isLocal(source.script) ? t("share.script.local") : undefined };
  return { snippet, warning: t("share.beside", { files: { and: scriptsFor(t, source.hasLanguages) } }) };
}

/** An export of the picture or the table, which a sheet does not have. */
const ofPlate =
  (make: (subject: Subject, plate: Plate) => Offer) =>
  (subject: Subject): Offer =>
    subject.plate ? make(subject, subject.plate) : {};

const zoomNote = (t: Say, { zoom }: Plate): string | undefined => zoom && t("share.zoomed");

const OFFERS: Offers = {
  script,
  svg: ofPlate(({ t, theme }, plate) => ({
    file: fileOf("svg", "image/svg+xml", () =>
      new XMLSerializer().serializeToString(plateSvg(t, plate, theme)),
    ),
    note: zoomNote(t, plate),
  })),
  png: ofPlate(({ t, theme }, plate) => ({
    file: fileOf("png", "image/png", () => platePng(t, plate, theme)),
    note: zoomNote(t, plate),
  })),
  csv: ofPlate(({ t }, { scene }) =>
    scene.table.maxZ > CSV_MAX_Z
      ? { warning: t("share.tooLarge", { limit: CSV_MAX_Z }) }
      : { file: fileOf("csv", "text/csv", () => csv(scene)) },
  ),
  latex: ofPlate(({ t }, { scene }) => {
    const snippet = latexArgument(scene);
    if (scene.table.maxZ > LATEX_MAX_Z && !snippet)
      return { warning: t("share.tooLarge", { limit: LATEX_MAX_Z }) };
    const file = fileOf("tex", "application/x-tex", () => latex(t, scene));
    if (snippet) return { snippet, file, note: t("share.latex.argument") };
    return { file, note: t(scene.cell ? "share.latex.hidden" : "share.latex.noCell") };
  }),
};

export const offersOf = (source: Source): Offers => ({ ...OFFERS, ...source.offers });
