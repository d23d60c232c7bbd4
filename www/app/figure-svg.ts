// A figure's pictures as one drawing, each where the screen has it.

import type { Layout } from "../layout/brief.ts";
import { drawChocolate } from "../views/chocolate.ts";
import { drawHeatmap } from "../views/heatmap.ts";
import { drawHighlights } from "../views/highlights.ts";
import { stillAt } from "../views/motion.ts";
import { drawNumberLine } from "../views/number-line.ts";
import { scaleOf } from "../views/number-scale.ts";
import type { Scene } from "../views/scene.ts";
import type { Rect } from "../views/shapes.ts";
import { shifted } from "../views/shapes.ts";
import { SvgPen } from "../views/svg-pen.ts";
import type { Theme } from "../views/theme.ts";
import { slabArea, slabIn } from "./stage.ts";

/** `crop` is the part of the layout that is drawn. */
export function figureSvg(scene: Scene, layout: Layout, crop: Rect, theme: Theme): SVGElement {
  const pen = new SvgPen(crop, theme);
  const inside = (area: Rect, draw: () => void): void =>
    pen.inside(shifted(area, { x: -crop.x, y: -crop.y }), draw);
  const { table, geometry, line } = layout;
  const bar = slabArea(layout);
  if (table && geometry) {
    inside(table, () => {
      drawHeatmap(pen, geometry, scene);
      drawHighlights(pen, geometry, scene, 1);
    });
  }
  if (bar) {
    const still = stillAt(scene, 1, {});
    inside(bar, () => drawChocolate(pen, slabIn(layout, bar, still, scene.table.k), still, scene.table.k));
  }
  if (line && scene.line) {
    const scale = scaleOf(line, layout.lineNumeral, scene.line, scene.focus);
    inside(line, () => drawNumberLine(pen, scale, line.height, scene, 1));
  }
  return pen.svg;
}
