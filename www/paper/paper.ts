// What paper gets in place of something live: a picture, every step of an argument, or a worksheet.

import { FIGURE_EM } from "../layout/figure.ts";
import { screenOf, stillContext } from "../modes/index.ts";
import type { Context, Screen } from "../modes/mode.ts";
import { setName } from "../modes/practice/hand-in.ts";
import { setOf } from "../modes/practice/set.ts";
import { worksheet } from "../modes/practice/worksheet.ts";
import type { Block } from "../parts/blocks.ts";
import type { State } from "../state/state.ts";
import { withAttributes } from "../text/tree.ts";
import { THEMES } from "../views/theme.ts";
import { drawingOf, svgOf } from "./picture.ts";

/** The steps of an argument are drawn smaller, so that several share a page. */
const STEP_SCALE = 0.72;

/** The words that a screen has under its picture. A figure without `steps` has none. */
export function captionOn({ parts, step, captions, spoken }: Screen): string[] {
  if (parts && !parts.includes("steps")) return [];
  return (captions?.[(step?.number ?? 1) - 1] ?? spoken).filter(Boolean);
}

export function pictureBlock({ t }: Context, screen: Screen, scale = 1): Block {
  const drawing = drawingOf(t, screen);
  const width = `${(drawing.size.width * scale) / FIGURE_EM}em`;
  const svg = withAttributes(svgOf(drawing, THEMES.light), { style: `width:${width}` });
  return { kind: "picture", svg, scale, caption: captionOn(screen) };
}

export function paperOf(state: State): Block[] {
  const context = stillContext(state);
  const { settings, problems, t } = context;
  if (settings.mode === "practice") {
    if (problems.questions) return [{ kind: "text", text: t("practice.unset") }];
    const set = setOf(state);
    return [{ kind: "heading", text: setName(t, settings, set) }, ...worksheet(context, set)];
  }
  const screen = screenOf(context);
  if (!screen.step || !captionOn(screen).length) return [pictureBlock(context, screen)];
  return Array.from({ length: screen.step.total }, (_, index) => {
    const step = screenOf({ ...context, settings: { ...settings, step: `${index + 1}`, zoom: undefined } });
    return pictureBlock(context, step, STEP_SCALE);
  });
}
