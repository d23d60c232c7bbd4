// Paints one layer of the picture into its element: on a canvas, or as SVG. It skips a layer that has not changed.

import type { Layer } from "../../drawing/layout/layers.ts";
import { CanvasPen } from "../../drawing/views/canvas-pen.ts";
import type { Size } from "../../drawing/views/shapes.ts";
import { SvgPen } from "../../drawing/views/svg-pen.ts";
import type { Theme } from "../../drawing/views/theme.ts";
import { memo } from "../../engine/memo.ts";
import { toNode } from "../../text/tree.ts";

/** `ratio` is the device pixels to a CSS pixel. Without it, the layer is SVG. Without a layer, the element is emptied. */
export type LayerPainter = (layer: Layer | undefined, theme: Theme, ratio: number | undefined) => void;

export function layerPainter(holder: HTMLElement): LayerPainter {
  const page = holder.ownerDocument;
  const canvasPen = memo(
    (canvas: HTMLCanvasElement, size: Size, ratio: number, theme: Theme) => [
      canvas,
      size.width,
      size.height,
      ratio,
      theme,
    ],
    (canvas, size, ratio, theme) => new CanvasPen(canvas, size, ratio, theme),
  );

  function paintSvg({ area, draw }: Layer, theme: Theme): void {
    const pen = new SvgPen(area, theme);
    draw(pen);
    holder.replaceChildren(toNode(pen.svg, page));
  }

  function paintCanvas({ area, draw, isOverlay }: Layer, theme: Theme, ratio: number): void {
    const canvas = holder.querySelector("canvas") ?? page.createElement("canvas");
    if (!canvas.parentNode) holder.replaceChildren(canvas);
    const pen = canvasPen(canvas, area, ratio, theme);
    pen.clear();
    // A background of its own keeps it readable when an extension recolours the page.
    if (!isOverlay) pen.fill({ ...area, x: 0, y: 0 }, theme.background);
    draw(pen);
  }

  return memo<Parameters<LayerPainter>, void>(
    (layer, theme, ratio) => (layer ? [layer.area.width, layer.area.height, theme, ratio, ...layer.key] : []),
    (layer, theme, ratio) => {
      if (!layer) holder.replaceChildren();
      else if (ratio) paintCanvas(layer, theme, ratio);
      else paintSvg(layer, theme);
    },
  );
}
