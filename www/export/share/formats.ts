// Each thing that the share dialog can make from the current view.

import { CanvasPen } from "../../drawing/views/canvas-pen.ts";
import { isDark, THEMES, type Theme } from "../../drawing/views/theme.ts";
import { isFigureScreen, type Screen } from "../../modes/mode.ts";
import type { Download } from "../../state/actions.ts";
import type { Settings } from "../../state/settings/schema.ts";
import { difference } from "../../state/settings/text.ts";
import type { Format } from "../../state/ui.ts";
import type { Say } from "../../text/say.ts";
import { toFile } from "../../text/tree.ts";
import { drawingOf, figureBackground, svgOf, toFileWithBackground } from "../print/picture.ts";
import { CSV_MAX_Z, csv } from "./csv.ts";
import { LATEX_MAX_Z, lastRowIn, latex, latexArgument } from "./latex.ts";
import { element, isLocal, scriptsFor } from "./snippets.ts";

/** Where this copy of the program is hosted, as far as it knows. */
export interface Source {
  /** The URL of the element's script. */
  script?: string | undefined;
  /** Whether that script carries every language. */
  hasAllLanguages: boolean;
  /** The rest are for the stand-alone page alone. This is the element's script as a download. */
  scriptFile?: Download;
  /** A link to the page with these settings. */
  linkTo?: ((settings: Settings) => string) | undefined;
  /** The formats that hold a copy of the whole page: an HTML file, and a SCORM zip. */
  exporters?: Exporters;
}

export type Exporters = { [Name in Format]?: (request: ExportRequest) => Export };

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

/** In pixels. A figure's SVG keeps its own size. */
const PICTURE_WIDTH = 900;
const PNG_RATIO = 2;

/** With these settings, a shared lesson or set opens at its first step, and not where the teacher is. */
export const FROM_START = { step: undefined, zoom: undefined };

/** A figure's colours are the plain light or dark ones, since it has no background of its own to take them from. */
export const themeOf = ({ screen, theme }: ExportRequest): Theme =>
  isFigureScreen(screen) ? THEMES[isDark(theme) ? "dark" : "light"] : theme;

function svg(request: ExportRequest): string {
  const { t, screen } = request;
  const theme = themeOf(request);
  const drawing = drawingOf(t, screen);
  if (isFigureScreen(screen)) return toFileWithBackground(svgOf(drawing, theme), figureBackground(theme));
  const height = Math.round((drawing.size.height * PICTURE_WIDTH) / drawing.size.width);
  return toFile(svgOf(drawing, theme), { width: PICTURE_WIDTH, height });
}

function png(request: ExportRequest): HTMLCanvasElement {
  const theme = themeOf(request);
  const { size, draw } = drawingOf(request.t, request.screen);
  const canvas = document.createElement("canvas");
  const pen = new CanvasPen(canvas, size, (PNG_RATIO * PICTURE_WIDTH) / size.width, theme);
  pen.fill({ x: 0, y: 0, ...size }, figureBackground(theme));
  draw(pen);
  return canvas;
}

export const fileOf = (extension: string, type: string, make: Download["make"]): Download => ({
  name: `chocolate-grundy.${extension}`,
  type,
  make,
});

function script({ t, settings, source }: ExportRequest): Export {
  const scripts = scriptsFor(t, source.hasAllLanguages, source.script);
  // Without `remember`, a reload would lose a homework.
  const remembers = settings.mode === "practice" && { remember: "on" };
  // `lang` is always written, or the element would inherit its page's.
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
  svg: (request) => ({ file: fileOf("svg", "image/svg+xml", () => svg(request)), notes: zoomNote(request) }),
  png: (request) => ({ file: fileOf("png", "image/png", () => png(request)), notes: zoomNote(request) }),
  csv: ({ t, screen: { scene } }) =>
    scene.table.maxZ > CSV_MAX_Z
      ? { warning: t("share.tooLarge", { limit: CSV_MAX_Z }) }
      : { file: fileOf("csv", "text/csv", () => csv(scene)) },
  latex({ t, screen: { scene } }) {
    const snippet = latexArgument(scene);
    const lastRow = lastRowIn(scene);
    const isTableTooLarge = lastRow === undefined;
    if (isTableTooLarge && !snippet) return { warning: t("share.tooLarge", { limit: LATEX_MAX_Z }) };
    const file = fileOf("tex", "application/x-tex", () => latex(t, scene));
    const contents = isTableTooLarge
      ? t("share.latex.noTable", { limit: LATEX_MAX_Z })
      : t("share.latex.rows", { z: lastRow });
    if (snippet) return { snippet, file, notes: [contents, t("share.latex.argument")] };
    return { file, notes: [contents, t(scene.cell ? "share.latex.hidden" : "share.latex.noCell")] };
  },
};
