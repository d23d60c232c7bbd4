// Each thing that the share dialog can make from the current view.

import { CanvasPen } from "../../drawing/views/canvas-pen.ts";
import { isDark, THEMES, type Theme } from "../../drawing/views/theme.ts";
import type { Screen } from "../../modes/mode.ts";
import type { Download } from "../../state/actions.ts";
import type { Settings } from "../../state/settings/schema.ts";
import { difference } from "../../state/settings/text.ts";
import type { Format } from "../../state/ui.ts";
import type { Say } from "../../text/say.ts";
import { toFile } from "../../text/tree.ts";
import { drawingOf, figureGround, svgOf, toFileOnGround } from "../print/picture.ts";
import { CSV_MAX_Z, csv } from "./csv.ts";
import { LATEX_MAX_Z, lastRowIn, latex, latexArgument } from "./latex.ts";
import { element, isLocal, scriptsFor } from "./snippets.ts";

/** Where this copy of the program is hosted, as far as it knows. */
export interface Source {
  script?: string | undefined;
  /** Whether that script carries every language. */
  hasLanguages: boolean;
  /** Only the stand-alone page has an address of its own, and can copy itself, even as the script. */
  scriptFile?: Download;
  linkTo?: ((settings: Settings) => string) | undefined;
  exporters?: Exporters;
}

export type Exporters = { [Name in Format]?: (subject: ExportRequest) => Export };

/** What is being shared. */
export interface ExportRequest {
  t: Say;
  settings: Settings;
  screen: Screen;
  theme: Theme;
  source: Source;
}

export interface Export {
  /** Text to paste. */
  snippet?: string;
  file?: Download;
  /** Sentences about what the export holds, and how to use it. */
  notes?: string[];
  /** What else it needs, or why it may be of no use. */
  warning?: string | undefined;
}

/** In pixels. A figure keeps its own size. */
const PICTURE_WIDTH = 900;
const PNG_RATIO = 2;
export const FROM_START = { step: undefined, zoom: undefined };

/** A figure's colours are the plain light or dark ones, since it has no ground of its own to take them from. */
export const themeOf = ({ screen, theme }: ExportRequest): Theme =>
  screen.parts ? THEMES[isDark(theme) ? "dark" : "light"] : theme;

function svg(request: ExportRequest): string {
  const { t, screen } = request;
  const theme = themeOf(request);
  const drawing = drawingOf(t, screen);
  if (screen.parts) return toFileOnGround(svgOf(drawing, theme), figureGround(theme));
  const height = Math.round((drawing.size.height * PICTURE_WIDTH) / drawing.size.width);
  return toFile(svgOf(drawing, theme), { width: PICTURE_WIDTH, height });
}

function png(request: ExportRequest): HTMLCanvasElement {
  const theme = themeOf(request);
  const { size, draw } = drawingOf(request.t, request.screen);
  const canvas = document.createElement("canvas");
  const pen = new CanvasPen(canvas, size, (PNG_RATIO * PICTURE_WIDTH) / size.width, theme);
  pen.fill({ x: 0, y: 0, ...size }, figureGround(theme));
  draw(pen);
  return canvas;
}

export const fileOf = (extension: string, type: string, make: Download["make"]): Download => ({
  name: `chocolate-grundy.${extension}`,
  type,
  make,
});

function script({ t, settings, source }: ExportRequest): Export {
  const scripts = scriptsFor(t, source.hasLanguages, source.script);
  // With its language always, or it would take its host's. Without `remember`, a reload would lose a homework.
  const remembers = settings.mode === "practice" && { remember: "on" };
  const snippet = element(t, scripts, { ...remembers, ...difference(settings), lang: t.lang });
  if (source.script)
    return { snippet, warning: isLocal(source.script) ? t("share.script.local") : undefined };
  const file = source.scriptFile;
  if (file) return { snippet, file, notes: [t("share.script.download", file)] };
  return { snippet, warning: t("share.beside", { files: { and: scripts } }) };
}

const zoomNote = ({ t, screen }: ExportRequest): string[] => (screen.zoom ? [t("share.zoomed")] : []);

export const EXPORTERS: Exporters = {
  script,
  svg: (subject) => ({ file: fileOf("svg", "image/svg+xml", () => svg(subject)), notes: zoomNote(subject) }),
  png: (subject) => ({ file: fileOf("png", "image/png", () => png(subject)), notes: zoomNote(subject) }),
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
    if (snippet) return { snippet, file, notes: [holds, t("share.latex.argument")] };
    return { file, notes: [holds, t(scene.cell ? "share.latex.hidden" : "share.latex.noCell")] };
  },
};
