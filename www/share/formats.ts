// Each thing that the share dialog can make from the current view.

import { writeLink } from "../settings/link.ts";
import type { Settings, Texts } from "../settings/schema.ts";
import { difference } from "../settings/text.ts";
import type { Download, Format } from "../state/actions.ts";
import type { Say } from "../text/say.ts";
import { CanvasPen } from "../views/canvas-pen.ts";
import { drawPlate, type Plate, plateSize } from "../views/plate.ts";
import { isHidden } from "../views/scene.ts";
import { SvgPen } from "../views/svg-pen.ts";
import type { Theme } from "../views/theme.ts";
import { element, iframe, isLocal, scriptsFor } from "./snippets.ts";
import { CSV_MAX_Z, csv, LATEX_MAX_Z, latex } from "./tables.ts";

/** What this copy knows of where it can be had. An address that would be a guess is absent. */
export interface Source {
  /** The stand-alone page, and the settings built into it, which a link must undo. */
  page?: { address: string; settings: Texts } | undefined;
  script?: string | undefined;
  /** Only the stand-alone page can copy itself. */
  files?: { html(t: Say, texts: Texts): string; scorm(t: Say, texts: Texts): Uint8Array<ArrayBuffer> };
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

export const linkTo = ({ source: { page }, settings }: Subject): string | undefined =>
  page && page.address + writeLink(difference(settings, page.settings));

export function offer(subject: Subject, format: Format): Offer {
  const { t, settings, plate, theme, source } = subject;
  const file = (extension: string, type: string, make: Download["make"]): Offer => ({
    file: { name: `chocolate-grundy.${extension}`, type, make },
  });
  const pasted = (snippet: string, address: string): Offer => ({
    snippet,
    warning: isLocal(address) ? t("share.local") : undefined,
  });
  const link = linkTo(subject);
  const texts = difference(settings);
  const { files } = source;

  if (format === "link" || format === "iframe") {
    return link ? pasted(format === "link" ? link : iframe(t, link), link) : { warning: t("share.noLink") };
  }
  if (format === "script") {
    const scripts = scriptsFor(t, source.script);
    const snippet = element(t, scripts, texts);
    return source.script
      ? pasted(snippet, source.script)
      : { snippet, warning: t("share.beside", { files: { and: scripts } }) };
  }
  if (format === "html") return files ? file("html", "text/html", () => files.html(t, texts)) : {};
  if (format === "scorm") {
    // A course marks the whole of a lesson, so that starts at the start.
    const whole = settings.mode === "examples" ? difference({ ...settings, ...FROM_START }) : texts;
    return files ? file("zip", "application/zip", () => files.scorm(t, whole)) : {};
  }
  if (!plate) return {};
  const { scene } = plate;
  if (format === "svg")
    return file("svg", "image/svg+xml", () =>
      new XMLSerializer().serializeToString(plateSvg(t, plate, theme)),
    );
  if (format === "png") return file("png", "image/png", () => platePng(t, plate, theme));
  const limit = format === "csv" ? CSV_MAX_Z : LATEX_MAX_Z;
  const hasArgument = format === "latex" && scene.cell && !isHidden(scene, scene.cell);
  if (scene.table.maxZ > limit && !hasArgument) return { warning: t("share.tooLarge", { limit }) };
  return format === "csv"
    ? file("csv", "text/csv", () => csv(scene))
    : file("tex", "application/x-tex", () => latex(t, scene));
}
