// A pen that draws on a canvas.

import { allocating } from "../../engine/memory.ts";
import { BASELINE, DASH_GAP, fontOf, type Pen, type TextStyle } from "./pen.ts";
import { pathOf, type Rect, type Shape, type Size } from "./shapes.ts";
import type { Theme } from "./theme.ts";

/** Phones refuse larger canvases. */
const MOST_PIXELS = 2 ** 24;

/** Gives the canvas this many pixels, and returns its context, scaled by `ratio`. */
const resize = (canvas: HTMLCanvasElement, { width, height }: Size, ratio = 1): CanvasRenderingContext2D =>
  allocating(() => {
    Object.assign(canvas, { width, height });
    // With no memory, `getContext` returns null in some browsers, and the first use of the context throws in others.
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    return context;
  });

/** Making one clears the canvas and gives it this size, with `ratio` device pixels to each CSS pixel. */
export class CanvasPen implements Pen {
  private readonly context: CanvasRenderingContext2D;
  private readonly paths = new Map<string, Path2D>();
  private font = "";

  constructor(
    canvas: HTMLCanvasElement,
    private readonly size: Size,
    wantedRatio: number,
    readonly theme: Theme,
  ) {
    const { width, height } = size;
    const ratio = Math.min(wantedRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    const across = Math.round(width * ratio);
    const down = Math.round(height * ratio);
    Object.assign(canvas.style, { width: `${across / ratio}px`, height: `${down / ratio}px` });
    this.context = resize(canvas, { width: across, height: down }, ratio);
  }

  /** Quicker than a new pen, which has to size the canvas and set its font again. */
  clear(): void {
    this.context.clearRect(0, 0, this.size.width + 1, this.size.height + 1);
    // Reusing a Path2D across frames makes the browser shade its edges a little differently.
    this.paths.clear();
  }

  fill(shapes: Shape | Shape[], colour: string, alpha = 1): void {
    this.context.fillStyle = colour;
    this.context.globalAlpha = alpha;
    for (const shape of [shapes].flat()) {
      if ("path" in shape) this.trace(shape, "fill");
      else this.context.fillRect(shape.x, shape.y, shape.width, shape.height);
    }
    this.context.globalAlpha = 1;
  }

  stroke(shapes: Shape | Shape[], colour: string, width: number, dash?: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.setLineDash(dash ? [dash, dash * DASH_GAP] : []);
    for (const shape of [shapes].flat()) this.trace(shape, "stroke");
  }

  /** One at a time, since a single path of many shapes is far slower to rasterise. */
  private trace(shape: Shape, how: "fill" | "stroke"): void {
    const outline = pathOf(shape);
    const path = this.paths.get(outline) ?? new Path2D(`M0 0${outline}`);
    this.paths.set(outline, path);
    this.context.translate(shape.x, shape.y);
    this.context[how](path);
    this.context.translate(-shape.x, -shape.y);
  }

  text(text: string | number, x: number, y: number, textStyle: TextStyle): void {
    const { context } = this;
    const { size, colour, align = "middle", room } = textStyle;
    const font = fontOf(this.theme, textStyle);
    // Setting a font is slow, even to what it is.
    if (font !== this.font) context.font = font;
    this.font = font;
    context.textAlign = align === "middle" ? "center" : align;
    context.fillStyle = colour;
    context.fillText(`${text}`, x, y + size * BASELINE, room);
  }

  bitmap(pixels: ImageData, { x, y, width, height }: Rect, smooth: boolean): void {
    const source = this.context.canvas.ownerDocument.createElement("canvas");
    resize(source, pixels).putImageData(pixels, 0, 0);
    this.context.imageSmoothingEnabled = smooth;
    this.context.drawImage(source, x, y, width, height);
  }

  inside({ x, y, width, height }: Rect, draw: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.beginPath();
    this.context.rect(0, 0, width, height);
    this.context.clip();
    draw();
    this.context.restore();
    this.font = "";
  }
}
