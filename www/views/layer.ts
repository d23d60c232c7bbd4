import { CanvasPen } from "./canvas-pen.ts";
import type { Surface } from "./measure.ts";
import type { Pen } from "./pen.ts";
import type { Theme } from "./theme.ts";

/** A canvas that is drawn again only when something it depends on has changed. */
export class Layer {
  private drawnWith: unknown[] = [];

  constructor(private readonly canvas: HTMLCanvasElement) {}

  paint(surface: Surface, theme: Theme, inputs: unknown[], draw: (pen: Pen) => void): void {
    const all = [surface.width, surface.height, surface.ratio, theme, ...inputs];
    if (!surface.width || !surface.height || all.every((input, index) => input === this.drawnWith[index]))
      return;
    this.drawnWith = all;
    draw(new CanvasPen(this.canvas, surface, theme));
  }
}
