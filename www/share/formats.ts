// Each thing that the share dialog can make from the current view.
import type { App } from "../app.ts";
import { engine } from "../engine/wasm.ts";
import type { Settings } from "../settings/schema.ts";
import { difference } from "../settings/text.ts";
import { share } from "../strings/share.ts";
import { figureCanvas, figureSvg } from "./figure.ts";
import { type Addresses, iframe, isLocal, link, script } from "./snippets.ts";

export type Format = keyof typeof share.names;
export type Content = string | Uint8Array<ArrayBuffer> | HTMLCanvasElement;

export interface Offer {
  /** Text to paste. */
  snippet?: string;
  file?: { name: string; type: string; make(): Content };
  /** Why it may be of no use as it is. */
  warning?: string;
}

const UNKNOWN: Addresses = {
  page: "https://example.org/index.html",
  script: "https://example.org/chocolate-grundy.js",
};

export function linkTo({ surroundings }: App, settings: Settings): string {
  const addresses = surroundings.addresses();
  return link(addresses ?? UNKNOWN, difference(settings, addresses?.settings));
}

export function offer(app: App, format: Format, settings: Settings): Offer {
  const { view, stage, surroundings } = app;
  const { table, hidden = { from: 0, to: 0 } } = view.scene;
  const addresses = surroundings.addresses();
  const file = (extension: string, type: string, make: () => Content): Offer => ({
    file: { name: `chocolate-grundy.${extension}`, type, make },
  });
  const pasted = (snippet: string): Offer => {
    const warning = !addresses ? share.noAddress : isLocal(addresses.page) && share.local;
    return warning ? { snippet, warning } : { snippet };
  };
  const values = (kind: "csv" | "latex", extension: string, type: string): Offer => {
    const limit = engine().limits()[kind];
    if (table.maxZ > limit) return { warning: share.tooLarge(limit) };
    return file(extension, type, () => table.handle[kind](hidden.from, hidden.to));
  };

  switch (format) {
    case "link":
      return pasted(linkTo(app, settings));
    case "iframe":
      return pasted(iframe(linkTo(app, settings)));
    case "script":
      return pasted(script(addresses ?? UNKNOWN, difference(settings)));
    case "html":
      return file("html", "text/html", () => surroundings.files?.page(difference(settings)) ?? "");
    case "scorm":
      return file("zip", "application/zip", () => surroundings.files?.scorm(difference(settings)) ?? "");
    case "svg":
      return file("svg", "image/svg+xml", () => figureSvg(view, app.theme, stage.camera));
    case "png":
      return file("png", "image/png", () => figureCanvas(view, app.theme, stage.camera));
    case "csv":
      return values("csv", "csv", "text/csv");
    case "latex":
      return values("latex", "tex", "application/x-tex");
  }
}
