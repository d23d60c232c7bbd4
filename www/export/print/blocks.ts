// What is printed in place of a live element: one picture, every step of an argument, or a worksheet.

import { FIGURE_EM } from "../../drawing/layout/figure.ts";
import { THEMES } from "../../drawing/views/theme.ts";
import { readOnlyContext, screenOf } from "../../modes/index.ts";
import type { Context, Screen } from "../../modes/mode.ts";
import { setName } from "../../modes/practice/hand-in.ts";
import { setOf } from "../../modes/practice/set.ts";
import { worksheet } from "../../modes/practice/worksheet.ts";
import type { State } from "../../state/state.ts";
import { sentence } from "../../text/markup.ts";
import { type Tree, tagged, withAttributes } from "../../text/tree.ts";
import { drawingOf, svgOf } from "./picture.ts";

/** The steps of an argument are drawn smaller, so that several share a page. */
const STEP_SCALE = 0.72;

/** The words that a screen has under its picture. A figure without `steps` has none. */
export function captionOn({ parts, step, captions, spoken }: Screen): string[] {
  if (parts && !parts.includes("steps")) return [];
  return (captions?.[(step?.number ?? 1) - 1] ?? spoken).filter(Boolean);
}

export function pictureBlock({ t }: Context, screen: Screen, scale = 1): Tree {
  const drawing = drawingOf(t, screen);
  const width = Math.round(drawing.size.width * scale);
  const height = Math.round(drawing.size.height * scale);
  const svg = withAttributes(svgOf(drawing, THEMES.light), {
    width,
    height,
    style: `width:${width / FIGURE_EM}em`,
  });
  const caption = captionOn(screen).map((text) => sentence(text));
  return tagged("div", height ? [svg, ...caption] : caption, {
    class: scale < 1 ? "drawing small" : "drawing",
  });
}

export function printedBlocks(state: State): Tree[] {
  const context = readOnlyContext(state);
  const { settings, problems, t } = context;
  if (settings.mode === "practice") {
    if (problems.questions) return [sentence(t("practice.unset"))];
    const set = setOf(state);
    return [sentence(setName(t, settings, set), "h2"), ...worksheet(context, set)];
  }
  const screen = screenOf(context);
  if (!screen.step || !captionOn(screen).length) return [pictureBlock(context, screen)];
  return Array.from({ length: screen.step.total }, (_, index) => {
    const step = screenOf({ ...context, settings: { ...settings, step: `${index + 1}`, zoom: undefined } });
    return pictureBlock(context, step, STEP_SCALE);
  });
}
