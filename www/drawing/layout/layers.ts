// Splits a picture into four layers, so that each is redrawn only when it has changed.

import { tableKey } from "../../engine/table.ts";
import { drawBlocks } from "../views/blocks.ts";
import { type ChocolateGeometry, chocolateGeometry, drawChocolate } from "../views/chocolate.ts";
import { drawHeatmap } from "../views/heatmap.ts";
import { drawMarks } from "../views/marks.ts";
import { chocolateAt, coveredAt, landedCount, litCount, type Pointer, revealed } from "../views/motion.ts";
import { drawNumberLine } from "../views/number-line.ts";
import { type Scale, scaleOf } from "../views/number-scale.ts";
import type { Pen } from "../views/pen.ts";
import { type Board, marked, type Scene } from "../views/scene.ts";
import { type Rect, rect, type Size } from "../views/shapes.ts";
import type { Pictures } from "./types.ts";

export type LayerName = "heatmap" | "highlights" | "bar" | "numbers";

export interface Layer {
  area: Rect;
  /** All that its drawing depends on, besides its size and the theme. */
  key: unknown[];
  /** True if it lies over another layer, which must show through. */
  isOverlay?: boolean;
  /** Draws from the corner of `area`. */
  draw(pen: Pen): void;
}

/** Blocks go beside the chocolate in a box that is this many times as wide as it is high, and otherwise under it. */
const WIDE_BOX = 2;
const BLOCKS_SHARE = 0.45;

/** Shares the chocolate's box with any blocks. */
function splitForBlocks({ width, height }: Size, { blocks }: Board): { chocolate: Size; blocks?: Rect } {
  if (!blocks) return { chocolate: { width, height } };
  if (width > WIDE_BOX * height) {
    const left = width * (1 - BLOCKS_SHARE);
    return { chocolate: { width: left, height }, blocks: rect(left, 0, width - left, height) };
  }
  const top = height * (1 - BLOCKS_SHARE);
  return { chocolate: { width, height: top }, blocks: rect(0, top, width, height - top) };
}

export function chocolateGeometryIn(
  { bar }: Pictures,
  scene: Scene,
  chocolate = chocolateAt(scene),
): ChocolateGeometry | undefined {
  return (
    bar &&
    chocolateGeometry(chocolate, scene.table.k, splitForBlocks(bar.area, scene.board).chocolate, bar.label)
  );
}

export const numberScaleIn = ({ line, lineNumeral }: Pictures, scene: Scene): Scale | undefined =>
  line && scene.line && scaleOf(line, lineNumeral, scene.line, scene.focus);

export function layersOf(
  given: Scene,
  pictures: Pictures,
  isSeeThrough: boolean,
  progress = 1,
  pointer: Pointer = {},
): Record<LayerName, Layer | undefined> {
  const { table, view, bar, line } = pictures;
  const scene = revealed(given, progress);
  const { hidden } = scene;
  const { blocks } = scene.board;
  const { k } = scene.table;
  const geometry = view?.geometry;
  const geometryKey = JSON.stringify({ ...geometry, table: tableKey(scene.table) });
  const chocolate = chocolateAt(scene, progress, pointer);
  const marks = (): Scene["marks"] => [...scene.marks, ...marked("picked", pointer.draggedOver ?? [])];

  return {
    heatmap: table &&
      geometry && {
        area: table,
        key: [geometryKey, scene.shading, JSON.stringify(hidden), isSeeThrough && given],
        draw: (pen) => drawHeatmap(pen, geometry, scene, isSeeThrough),
      },
    highlights: table &&
      geometry && {
        area: table,
        isOverlay: true,
        key: [geometryKey, given, hidden?.from, litCount(scene, progress), pointer.draggedOver],
        draw: (pen) => drawMarks(pen, geometry, { ...scene, marks: marks() }, progress),
      },
    bar: bar && {
      area: bar.area,
      key: [k, bar.label, JSON.stringify([chocolate, blocks])],
      draw(pen) {
        drawChocolate(
          pen,
          chocolateGeometryIn(pictures, scene, chocolate) as ChocolateGeometry,
          chocolate,
          k,
        );
        const area = splitForBlocks(bar.area, scene.board).blocks;
        if (blocks && area) pen.inside(area, () => drawBlocks(pen, area, blocks, bar.label));
      },
    },
    numbers: line &&
      scene.line && {
        area: line,
        key: [given, pictures.lineNumeral, landedCount(scene, progress), coveredAt(scene, progress)],
        draw: (pen) =>
          drawNumberLine(pen, numberScaleIn(pictures, scene) as Scale, line.height, scene, progress),
      },
  };
}

/** Draws every layer with one pen, as it is once its animation has ended. */
export function drawPictures(pen: Pen, scene: Scene, pictures: Pictures): void {
  for (const layer of Object.values(layersOf(scene, pictures, true)))
    if (layer) pen.inside(layer.area, () => layer.draw(pen));
}
