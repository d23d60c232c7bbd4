// Paints the layers of a picture, each only when it has changed: on canvases, or in a figure as SVG.

import { type Layer, layersOf } from "../../drawing/layout/layers.ts";
import { cellRect, type Geometry, ORIGIN } from "../../drawing/views/camera.ts";
import { CanvasPen } from "../../drawing/views/canvas-pen.ts";
import { SvgPen } from "../../drawing/views/svg-pen.ts";
import { toNode } from "../../text/tree.ts";
import { type Picture, px, showOverlays } from "./overlays.ts";

const GLIDE = { duration: 320, easing: "ease-in-out" };

const isSame = (one: unknown[] | undefined, other: unknown[]): boolean =>
  !!one && other.every((item, at) => item === one[at]);

/** The transform that makes a table drawn as `drawn` look as `wanted` would. */
function transformOf(drawn: Geometry, wanted: Geometry): string {
  const from = cellRect(drawn, ORIGIN);
  const to = cellRect(wanted, ORIGIN);
  const across = to.width / from.width;
  const down = to.height / from.height;
  return `translate(${px(to.x - across * from.x)}, ${px(to.y - down * from.y)}) scale(${across}, ${down})`;
}

export class Painter {
  /** What each layer was last drawn from, and on. */
  private readonly drawn = new Map<string, { key: unknown[]; surface: unknown[]; pen?: CanvasPen }>();
  /** The table as the reader last saw it. */
  private seen: Geometry | undefined;

  /** `part` finds an element of the shell by its class. */
  constructor(private readonly part: (name: string) => HTMLElement) {}

  /** `sliding` is how a drag or a pinch has made the table look. */
  paint(picture: Picture, sliding: Geometry | undefined, mayMove: boolean): void {
    const layers = layersOf(picture.scene, picture.layout, !picture.ratio, picture.progress, picture.pointer);
    for (const [name, layer] of Object.entries(layers)) this.paintLayer(name, layer, picture);
    this.slide(picture.layout.view?.geometry, sliding, mayMove);
    // After the canvases, since setting their fonts would have the browser work out the styles of new text.
    showOverlays(this.part, picture);
  }

  private paintLayer(name: string, layer: Layer | undefined, { theme, ratio }: Picture): void {
    const holder = this.part(name);
    const before = this.drawn.get(name);
    if (!layer) {
      this.drawn.delete(name);
      if (holder.firstChild) holder.replaceChildren();
      return;
    }
    const { area, key, draw } = layer;
    const surface = [area.width, area.height, ratio, theme];
    const isKept = isSame(before?.surface, surface);
    if (isKept && isSame(before?.key, key)) return;
    if (!ratio) {
      const pen = new SvgPen(area, theme);
      draw(pen);
      holder.replaceChildren(toNode(pen.svg, holder.ownerDocument));
      this.drawn.set(name, { key, surface });
      return;
    }
    const canvas = holder.querySelector("canvas") ?? holder.ownerDocument.createElement("canvas");
    if (!canvas.parentNode) holder.replaceChildren(canvas);
    const pen = (isKept && before?.pen) || new CanvasPen(canvas, area, ratio, theme);
    if (isKept) pen.clear();
    // Its own ground, so that it stays readable when something else recolours the page.
    if (name !== "highlights") pen.fill({ ...area, x: 0, y: 0 }, theme.paper);
    draw(pen);
    this.drawn.set(name, { key, surface, pen });
  }

  /** The table is drawn where it is going, and travels there from where it was. */
  private slide(drawn: Geometry | undefined, sliding: Geometry | undefined, mayMove: boolean): void {
    const slide = this.part("slide");
    const from = this.seen;
    this.seen = sliding ?? drawn;
    if (from === this.seen) return;
    slide.style.transform = drawn && sliding ? transformOf(drawn, sliding) : "";
    if (sliding || !from || !drawn || !mayMove) return;
    const frameOf = ({ table, size }: Geometry): unknown[] => [table.k, table.maxZ, size.width];
    const hasMoved = JSON.stringify(cellRect(from, ORIGIN)) !== JSON.stringify(cellRect(drawn, ORIGIN));
    if (hasMoved && isSame(frameOf(from), frameOf(drawn)))
      slide.animate({ transform: [transformOf(drawn, from), "none"] }, GLIDE);
  }
}
