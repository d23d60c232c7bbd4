// What is printed in place of a live element: one picture, every step of an argument, or a worksheet.

import { toHundredths } from "../../drawing/views/shapes.ts";
import { THEMES } from "../../drawing/views/theme.ts";
import { readOnlyContext, screenOf } from "../../modes/index.ts";
import type { Context, Screen } from "../../modes/mode.ts";
import { setName } from "../../modes/practice/hand-in.ts";
import { setOf } from "../../modes/practice/set.ts";
import { worksheet } from "../../modes/practice/worksheet.ts";
import type { State } from "../../state/state.ts";
import { sentence } from "../../text/markup.ts";
import { type Tree, tagged } from "../../text/tree.ts";
import { captionOn, drawingOf, inEms, svgOf } from "./picture.ts";
import { columnsFor, leastColumn, type PrintedStep, printedSteps } from "./steps.ts";

export function pictureBlock({ t }: Context, screen: Screen): Tree {
  const svg = inEms(svgOf(drawingOf(t, screen), THEMES.light));
  const caption = captionOn(screen).map((text) => sentence(text));
  return tagged("div", svg.attributes.height ? [svg, ...caption] : caption, { class: "drawing" });
}

function stepsBlock(steps: PrintedStep[]): Tree {
  const drawings = steps.map(({ svg, words }) => tagged("div", [svg, words], { class: "drawing" }));
  const style = `--column:${toHundredths(leastColumn(steps))}em;--columns:${columnsFor(steps)}`;
  return tagged("div", drawings, { class: "printed-steps", style });
}

export function printedBlocks(state: State): Tree[] {
  const context = readOnlyContext(state);
  const { settings, problems, t } = context;
  if (settings.mode === "practice") {
    if (problems.questions) return [sentence(t("practice.unset"))];
    const set = setOf(state);
    return [sentence(setName(t, settings, set), "h2"), ...worksheet(context, set)];
  }
  const steps = printedSteps(state);
  return [steps ? stepsBlock(steps) : pictureBlock(context, screenOf(context))];
}
