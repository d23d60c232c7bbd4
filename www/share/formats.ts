// Each thing that the share dialog can make from the current view.

import type { Screen } from "../modes/mode.ts";
import { drawingOf, svgOf } from "../paper/picture.ts";
import type { Settings } from "../settings/schema.ts";
import { difference } from "../settings/text.ts";
import type { Download } from "../state/actions.ts";
import type { Format } from "../state/ui.ts";
import type { Say } from "../text/say.ts";
import { CanvasPen } from "../views/canvas-pen.ts";
import { SVG, toMarkup, withAttributes } from "../views/svg-tree.ts";
import { THEMES, type Theme } from "../views/theme.ts";
import { CSV_MAX_Z, csv } from "./csv.ts";
import { LATEX_MAX_Z, lastRowIn, latex, latexArgument } from "./latex.ts";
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
  screen: Screen;
  theme: Theme;
  source: Source;
}

export interface Offer {
  /** Text to paste. */
  snippet?: string;
  file?: Download;
  /** What it holds, where that is not simply what is on screen. */
  holds?: string;
  note?: string | undefined;
  /** What else it needs, or why it may be of no use. */
  warning?: string | undefined;
}

/** In pixels. A figure keeps its own size. */
const PICTURE_WIDTH = 900;
const PNG_RATIO = 2;
export const FROM_START = { step: undefined, zoom: undefined };

function svg({ t, screen, theme }: Subject): string {
  const drawing = drawingOf(t, screen);
  const scale = screen.parts ? 1 : PICTURE_WIDTH / drawing.size.width;
  const size = {
    width: Math.round(drawing.size.width * scale),
    height: Math.round(drawing.size.height * scale),
  };
  return toMarkup(
    withAttributes(svgOf(drawing, screen.parts ? THEMES.light : theme), { xmlns: SVG, ...size }),
  );
}

function png({ t, screen, theme }: Subject): HTMLCanvasElement {
  const { size, draw } = drawingOf(t, screen);
  const canvas = document.createElement("canvas");
  const pen = new CanvasPen(canvas, size, (PNG_RATIO * PICTURE_WIDTH) / size.width, theme);
  pen.fill({ x: 0, y: 0, ...size }, theme.paper);
  draw(pen);
  return canvas;
}

export const fileOf = (extension: string, type: string, make: Download["make"]): Download => ({
  name: `chocolate-grundy.${extension}`,
  type,
  make,
});

export function scriptSnippet({ t, settings, source }: Subject): string {
  // With its language always, or it would take its host's. Without `remember`, a reload would lose a homework.
  return element(t, scriptsFor(t, source.hasLanguages, source.script), {
    ...(settings.mode === "practice" && { remember: "on" }),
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

const zoomNote = ({ t, screen }: Subject): string | undefined => screen.zoom && t("share.zoomed");

const OFFERS: Offers = {
  script,
  svg: (subject) => ({ file: fileOf("svg", "image/svg+xml", () => svg(subject)), note: zoomNote(subject) }),
  png: (subject) => ({ file: fileOf("png", "image/png", () => png(subject)), note: zoomNote(subject) }),
  csv: ({ t, screen: { scene } }) =>
    scene.table.maxZ > CSV_MAX_Z
      ? { warning: t("share.tooLarge", { limit: CSV_MAX_Z }) }
      : { file: fileOf("csv", "text/csv", () => csv(scene)) },
  latex({ t, screen: { scene } }) {
    const snippet = latexArgument(scene);
    const z = lastRowIn(scene);
    if (z === undefined && !snippet) return { warning: t("share.tooLarge", { limit: LATEX_MAX_Z }) };
    const file = fileOf("tex", "application/x-tex", () => latex(t, scene));
    const holds =
      z === undefined ? t("share.latex.noTable", { limit: LATEX_MAX_Z }) : t("share.latex.rows", { z });
    if (snippet) return { snippet, file, holds, note: t("share.latex.argument") };
    return { file, holds, note: t(scene.cell ? "share.latex.hidden" : "share.latex.noCell") };
  },
};

export const offersOf = (source: Source): Offers => ({ ...OFFERS, ...source.offers });
