// Paints a frame: the layers of the picture, the table's movement during a pan or a zoom, and the overlays.

import { type LayerName, layersOf } from "../../drawing/layout/layers.ts";
import { cellRect, type Geometry, ORIGIN } from "../../drawing/views/camera.ts";
import { tableKey } from "../../engine/table.ts";
import { type LayerPainter, layerPainter } from "./layer-painter.ts";
import { type PaintInput, px, showOutlines, showOverlays } from "./overlays.ts";

const GLIDE = { duration: 320, easing: "ease-in-out" };

/** The CSS transform that makes a table drawn with `drawn` look as if it were drawn with `wanted`. */
function transformBetween(drawn: Geometry, wanted: Geometry): string {
  const from = cellRect(drawn, ORIGIN);
  const to = cellRect(wanted, ORIGIN);
  const scaleX = to.width / from.width;
  const scaleY = to.height / from.height;
  return `translate(${px(to.x - scaleX * from.x)}, ${px(to.y - scaleY * from.y)}) scale(${scaleX}, ${scaleY})`;
}

/** True if the same table, in a box of the same width, is seen through another camera. */
function hasCameraMoved(before: Geometry, after: Geometry): boolean {
  const isSameTable =
    tableKey(before.table) === tableKey(after.table) && before.size.width === after.size.width;
  return isSameTable && JSON.stringify(cellRect(before, ORIGIN)) !== JSON.stringify(cellRect(after, ORIGIN));
}

export class Painter {
  private readonly layers: Record<LayerName, LayerPainter>;
  /** The table as the reader last saw it. */
  private seen: Geometry | undefined;
  /** The table as it is on the canvases. */
  private drawn: Geometry | undefined;

  /** `find` returns the shell's element that has this class. */
  constructor(private readonly find: (className: string) => HTMLElement) {
    this.layers = {
      heatmap: layerPainter(find("heatmap")),
      highlights: layerPainter(find("highlights")),
      bar: layerPainter(find("bar")),
      numbers: layerPainter(find("numbers")),
    };
  }

  /** `dragged` is the table as a drag or a pinch has moved it, while one is under way. */
  paint(input: PaintInput, dragged: Geometry | undefined, mayAnimate: boolean): void {
    const { scene, layout, theme, ratio, progress, pointer } = input;
    const layers = layersOf(scene, layout, !ratio, progress, pointer);
    for (const [name, paint] of Object.entries(this.layers)) paint(layers[name as LayerName], theme, ratio);
    this.drawn = layout.view?.geometry;
    if (dragged) this.drag(dragged);
    else this.settle(mayAnimate);
    // Last, since setting a canvas's font makes the browser work out the styles of any new elements.
    showOverlays(this.find, input);
  }

  /** Moves the pointer's outlines, and draws nothing. */
  outline(input: PaintInput): void {
    showOutlines(this.find, input);
  }

  /** During a drag or a pinch, the drawn table is only transformed. */
  drag(dragged: Geometry): void {
    this.seen = dragged;
    if (this.drawn) this.find("slide").style.transform = transformBetween(this.drawn, dragged);
  }

  /** Takes any transform away. If the camera has moved, the table glides from where it was. */
  private settle(mayAnimate: boolean): void {
    const { seen: before, drawn } = this;
    if (before === drawn) return;
    this.seen = drawn;
    const slide = this.find("slide");
    slide.style.transform = "";
    if (before && drawn && mayAnimate && hasCameraMoved(before, drawn))
      slide.animate({ transform: [transformBetween(drawn, before), "none"] }, GLIDE);
  }
}
