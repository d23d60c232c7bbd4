import type { Surface } from "./measure.ts";
import { BASELINE, type Bitmap, type Lettering, type Pen } from "./pen.ts";
import { type Rect, type Shape, stepsOf } from "./shapes.ts";
import type { Theme } from "./theme.ts";

/** Making one clears the canvas and fits it to the surface. */
export class CanvasPen implements Pen {
  private readonly context: CanvasRenderingContext2D;
  private readonly paths = new Map<string, Path2D>();
  private lettering: Partial<Lettering> = {};

  constructor(
    canvas: HTMLCanvasElement,
    { width, height, ratio }: Surface,
    readonly theme: Theme,
  ) {
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    // Setting the size also clears it. clearRect would print as a white box over the layer below.
    Object.assign(canvas, { width: across, height: down });
    Object.assign(canvas.style, { width: `${across / ratio}px`, height: `${down / ratio}px` });
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.context.setTransform(ratio, 0, 0, ratio, 0, 0);
  }

  fill(shapes: Shape | Shape[], colour: string, alpha = 1): void {
    this.context.fillStyle = colour;
    this.context.globalAlpha = alpha;
    for (const shape of [shapes].flat()) {
      if ("steps" in shape) this.trace(shape, "fill");
      else this.context.fillRect(shape.x, shape.y, shape.width, shape.height);
    }
    this.context.globalAlpha = 1;
  }

  stroke(shapes: Shape | Shape[], colour: string, width: number, dash?: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.setLineDash(dash ? [dash, dash * 0.7] : []);
    for (const shape of [shapes].flat()) this.trace(shape, "stroke");
  }

  /** One at a time, since a single path of many shapes is far slower to rasterise. */
  private trace(shape: Shape, how: "fill" | "stroke"): void {
    const steps = stepsOf(shape);
    const path = this.paths.get(steps) ?? new Path2D(`M0 0${steps}`);
    this.paths.set(steps, path);
    this.context.translate(shape.x, shape.y);
    this.context[how](path);
    this.context.translate(-shape.x, -shape.y);
  }

  text(text: string | number, x: number, y: number, lettering: Lettering): void {
    const { size, colour, bold, align = "middle" } = lettering;
    // Setting a font is slow, even to the same one.
    if (size !== this.lettering.size || bold !== this.lettering.bold) {
      this.context.font = `${bold ? 700 : 400} ${size}px ${this.theme.font}`;
    }
    if (align !== (this.lettering.align ?? "middle") || !this.lettering.size) {
      this.context.textAlign = align === "middle" ? "center" : align;
    }
    this.lettering = lettering;
    this.context.fillStyle = colour;
    this.context.fillText(String(text), x, y + size * BASELINE);
  }

  bitmap({ canvas }: Bitmap, { x, y, width, height }: Rect, smooth: boolean): void {
    this.context.imageSmoothingEnabled = smooth;
    this.context.drawImage(canvas, x, y, width, height);
  }

  inside({ x, y, width, height }: Rect, draw: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.beginPath();
    this.context.rect(0, 0, width, height);
    this.context.clip();
    draw();
    this.context.restore();
    this.lettering = {};
  }
}
