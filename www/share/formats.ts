// Each thing that the share dialog can make from the current view.

import { layOutFigure } from "../layout/figure.ts";
import { screenOf } from "../modes/index.ts";
import { isFigure } from "../modes/mode.ts";
import { writeLink } from "../settings/link.ts";
import type { Settings, Texts } from "../settings/schema.ts";
import { difference, writeSettings } from "../settings/text.ts";
import type { Download, Format } from "../state/actions.ts";
import { stateOf } from "../state/state.ts";
import type { Say } from "../text/say.ts";
import { CanvasPen } from "../views/canvas-pen.ts";
import { drawPlate, type Plate, plateSize } from "../views/plate.ts";
import { SvgPen } from "../views/svg-pen.ts";
import type { Theme } from "../views/theme.ts";
import { CSV_MAX_Z, csv } from "./csv.ts";
import { LATEX_MAX_Z, latex, latexArgument } from "./latex.ts";
import { packageOf } from "./package.ts";
import { element, iframe, isLocal, scriptsFor } from "./snippets.ts";

/** What this copy knows of where it can be had. An address that would be a guess is absent. */
export interface Source {
  /** The stand-alone page, and the settings built into it, which a link must undo. */
  page?: { address: string; settings: Texts } | undefined;
  script?: string | undefined;
  /** Whether that script, or the one among `files`, carries every language. */
  hasLanguages: boolean;
  /** Only the stand-alone page can copy itself. */
  files?: {
    html(t: Say, texts: Texts): string;
    script(): string;
    scorm(t: Say, texts: Texts, title: string): Uint8Array<ArrayBuffer>;
  };
}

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
/** In pixels: a frame for the app, and the column and the text that a figure's frame is sized for. */
const FRAME = { height: 640, width: 640, fontSize: 16 };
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

export const linkTo = ({ source: { page }, settings }: Subject): string | undefined =>
  page && page.address + writeLink(difference(settings, page.settings));

function frameHeight({ t, settings }: Subject): number {
  if (!isFigure(settings)) return FRAME.height;
  const screen = screenOf({ ...stateOf(writeSettings(settings)), t, send: () => undefined, moving: false });
  const given = { ...screen, hasHeader: false, hasFoot: false };
  return layOutFigure(given, { ...FRAME, given, height: undefined }).size.height;
}

const fileOf = (extension: string, type: string, make: Download["make"]): Download => ({
  name: `chocolate-grundy.${extension}`,
  type,
  make,
});

/** Text that names an address, with a warning if students cannot reach that. */
function pasted({ t, source }: Subject, snippet: string, address: string): Offer {
  return {
    snippet,
    warning: isLocal(address) ? t(source.files ? "share.local" : "share.local.script") : undefined,
  };
}

function script(subject: Subject): Offer {
  const { t, settings, source } = subject;
  const scripts = scriptsFor(t, source.hasLanguages, source.script);
  // With its language always, or it would take its host's.
  const snippet = element(t, scripts, { ...difference(settings), lang: t.lang });
  if (source.script) return pasted(subject, snippet, source.script);
  const { files } = source;
  if (!files) return { snippet, warning: t("share.beside", { files: { and: scripts } }) };
  const file = fileOf("js", "text/javascript", files.script);
  return { snippet, file, note: t("share.script.download", file) };
}

function scorm({ t, settings, source: { files } }: Subject): Offer {
  // A course marks the whole of a lesson, so that starts at the start.
  const texts = difference(settings.mode === "examples" ? { ...settings, ...FROM_START } : settings);
  const { title, name } = packageOf(t, settings);
  return files ? { file: { name, type: "application/zip", make: () => files.scorm(t, texts, title) } } : {};
}

/** An export of the picture or the table, which a sheet does not have. */
const ofPlate =
  (make: (subject: Subject, plate: Plate) => Offer) =>
  (subject: Subject): Offer =>
    subject.plate ? make(subject, subject.plate) : {};

const zoomNote = (t: Say, { zoom }: Plate): string | undefined => zoom && t("share.zoomed");

const OFFERS: Record<Format, (subject: Subject) => Offer> = {
  link(subject) {
    const link = linkTo(subject);
    return link ? pasted(subject, link, link) : {};
  },
  iframe(subject) {
    const link = linkTo(subject);
    return link ? pasted(subject, iframe(subject.t, link, frameHeight(subject)), link) : {};
  },
  script,
  html: ({ t, settings, source: { files } }) =>
    files ? { file: fileOf("html", "text/html", () => files.html(t, difference(settings))) } : {},
  scorm,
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

export const offer = (subject: Subject, format: Format): Offer => OFFERS[format](subject);
