// A picture as its four layers. A canvas or an SVG draws each, and redraws it only when its key changes.

import { drawChocolate, type Slab, slabOf } from "../views/chocolate.ts";
import { drawHeatmap } from "../views/heatmap.ts";
import { drawHighlights, filledCells } from "../views/marks.ts";
import { arrived, type Pointer, revealed, stillAt, stretchAt } from "../views/motion.ts";
import { drawNumberLine } from "../views/number-line.ts";
import { type Scale, scaleOf } from "../views/number-scale.ts";
import type { Pen } from "../views/pen.ts";
import { marked, type Scene } from "../views/scene.ts";
import { type Rect, rect } from "../views/shapes.ts";
import { drawXor } from "../views/xor.ts";
import type { Pictures } from "./types.ts";

export interface Layer {
  area: Rect;
  /** All that its drawing depends on, besides its size and the theme. */
  key: unknown[];
  /** Draws from the corner of `area`. */
  draw(pen: Pen): void;
}

/** The share of the chocolate's box that a sum under it takes. */
const XOR_SHARE = 0.55;

export function slabIn({ bar }: Pictures, scene: Scene, still = stillAt(scene)): Slab | undefined {
  if (!bar) return undefined;
  const height = bar.area.height * (scene.board.xor ? 1 - XOR_SHARE : 1);
  return slabOf(still, scene.table.k, { ...bar.area, height }, bar.label);
}

export const scaleIn = ({ line, lineNumeral }: Pictures, scene: Scene): Scale | undefined =>
  line && scene.line && scaleOf(line, lineNumeral, scene.line, scene.focus);

export function layersOf(
  given: Scene,
  pictures: Pictures,
  isSeeThrough: boolean,
  progress = 1,
  pointer: Pointer = {},
): Record<"heatmap" | "highlights" | "bar" | "numbers", Layer | undefined> {
  const { table, view, bar, line } = pictures;
  const scene = revealed(given, progress);
  const { hidden } = scene;
  const { xor } = scene.board;
  const { k, maxZ } = scene.table;
  const geometry = view?.geometry;
  // The table is named by its k and last row, since its list of rows can be long.
  const place = JSON.stringify({ ...geometry, table: [k, maxZ] });
  const still = stillAt(scene, progress, pointer);
  const marks = (): Scene["marks"] => [...scene.marks, ...marked("picked", pointer.swept ?? [])];

  return {
    heatmap: table &&
      geometry && {
        area: table,
        key: [place, scene.shading, JSON.stringify(hidden), isSeeThrough && given],
        draw: (pen) => drawHeatmap(pen, geometry, scene, isSeeThrough ? filledCells(scene) : []),
      },
    highlights: table &&
      geometry && {
        area: table,
        key: [place, given, hidden?.from, arrived(scene, progress, 0), pointer.swept],
        draw: (pen) => drawHighlights(pen, geometry, { ...scene, marks: marks() }, progress),
      },
    bar: bar && {
      area: bar.area,
      key: [k, bar.label, JSON.stringify([still, xor])],
      draw(pen) {
        drawChocolate(pen, slabIn(pictures, scene, still) as Slab, still, k);
        const { width, height } = bar.area;
        const below = rect(0, height * (1 - XOR_SHARE), width, height * XOR_SHARE);
        if (xor) pen.inside(below, () => drawXor(pen, below, xor, bar.label));
      },
    },
    numbers: line &&
      scene.line && {
        area: line,
        key: [given, pictures.lineNumeral, arrived(scene, progress, 1), stretchAt(scene, progress)],
        draw: (pen) => drawNumberLine(pen, scaleIn(pictures, scene) as Scale, line.height, scene, progress),
      },
  };
}

/** All the layers at rest, with one pen. */
export function drawPictures(pen: Pen, scene: Scene, pictures: Pictures): void {
  for (const layer of Object.values(layersOf(scene, pictures, true)))
    if (layer) pen.inside(layer.area, () => layer.draw(pen));
}
