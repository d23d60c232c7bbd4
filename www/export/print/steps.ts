// An argument or a lesson on paper: its numbered steps, each a small picture with its sentence.

import { FIGURE_EM, layOutPrintedStep } from "../../drawing/layout/figure.ts";
import { clamp } from "../../drawing/views/shapes.ts";
import { THEMES } from "../../drawing/views/theme.ts";
import { readOnlyContext, screenOf } from "../../modes/index.ts";
import type { Context, Screen } from "../../modes/mode.ts";
import { PARTS } from "../../state/settings/vocabulary.ts";
import type { State } from "../../state/state.ts";
import { piecesOf } from "../../text/markup.ts";
import { type Tree, tagged } from "../../text/tree.ts";
import { captionOn, figureDrawing, inEms, svgOf } from "./picture.ts";

export interface PrintedStep {
  svg: Tree;
  words: Tree;
  /** In ems: how far the picture may shrink. */
  leastWidth: number;
}

/** A step's size beside a figure that stands alone, and the least that it shrinks to so that more fit in a row. */
const SCALE = { usual: 0.8, least: 0.58 };
/** A step that is wider than most may shrink further, to this share. */
const WIDEST_SHARE = 0.85;
/** In ems: the room between two steps, and the narrowest column that a sentence reads well in. */
const GAP = 1;
const NARROWEST = 10;
/** In ems: with a taller picture, a page would hold only one row of steps. */
const TALLEST = 20;
const MOST_COLUMNS = 3;
/** In ems: the width of the text on a usual page. */
export const PAGE_WIDTH = 36;

/** The whole app has no parts, so it gets those that its step is about. An argument is not about the chocolate. */
function stepScreen(context: Context, number: number): Screen {
  const { show } = context.settings;
  const settings = {
    ...context.settings,
    show: show.length ? show : PARTS,
    step: `${number}`,
    zoom: undefined,
  };
  const screen = screenOf({ ...context, settings });
  const dropsBar = !show.length && (!!screen.scene.asks || screen.picture === "table-alone");
  return dropsBar ? { ...screen, parts: PARTS.filter((part) => part !== "bar") } : screen;
}

/** Undefined for anything but a figure with `steps`, or the whole app at a step. */
export function printedSteps(state: State): PrintedStep[] | undefined {
  const context = readOnlyContext(state);
  const opening = screenOf(context);
  if (!opening.step || !captionOn(opening).length) return undefined;
  return Array.from({ length: opening.step.total }, (_, index) => {
    const screen = stepScreen(context, index + 1);
    const drawing = figureDrawing(screen, layOutPrintedStep(screen));
    const { width, height } = drawing.size;
    const scale = clamp((TALLEST * FIGURE_EM) / height, SCALE.least, SCALE.usual);
    const number = tagged("strong", [`${index + 1}.`]);
    return {
      svg: inEms(svgOf(drawing, THEMES.light), scale),
      words: tagged("p", [number, " ", ...piecesOf(captionOn(screen).join(" "))]),
      leastWidth: (width * SCALE.least) / FIGURE_EM,
    };
  });
}

/** The least width of a column of these steps, in ems. */
export function leastColumn(steps: PrintedStep[]): number {
  const widths = steps.map(({ leastWidth }) => leastWidth).sort((one, other) => one - other);
  const usual = widths[Math.floor(widths.length / 2)] as number;
  return Math.max(NARROWEST, usual, Math.max(...widths) * WIDEST_SHARE);
}

/** How many steps go side by side in a figure that is `width` ems wide. */
export function columnsFor(steps: PrintedStep[], width = PAGE_WIDTH): number {
  const fitting = Math.floor((Math.min(width, PAGE_WIDTH) + GAP) / (leastColumn(steps) + GAP));
  return Math.max(1, Math.min(fitting, MOST_COLUMNS, steps.length));
}
