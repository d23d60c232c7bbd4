import type { Surface } from "./measure.ts";
import { BASELINE, type Bitmap, type Lettering, type Pen, type Rect } from "./pen.ts";
import type { Theme } from "./theme.ts";

/** Making one clears the canvas and fits it to the surface. */
export class CanvasPen implements Pen {
  private readonly context: CanvasRenderingContext2D;
  private font = "";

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

  fill(path: string, colour: string, alpha = 1): void {
    this.context.fillStyle = colour;
    this.context.globalAlpha = alpha;
    this.context.fill(new Path2D(path));
    this.context.globalAlpha = 1;
  }

  stroke(path: string, colour: string, width: number, dash?: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.setLineDash(dash ? [dash, dash * 0.7] : []);
    this.context.stroke(new Path2D(path));
  }

  text(
    text: string | number,
    x: number,
    y: number,
    { size, colour, bold, align = "middle" }: Lettering,
  ): void {
    const font = `${bold ? 700 : 400} ${size}px ${this.theme.font}`;
    // Setting a font is slow, even to the same one.
    if (font !== this.font) this.context.font = font;
    this.font = font;
    this.context.fillStyle = colour;
    this.context.textAlign = align === "middle" ? "center" : align;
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
    this.font = "";
  }
}
