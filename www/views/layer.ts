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
    const same =
      all.length === this.drawnWith.length && all.every((input, at) => input === this.drawnWith[at]);
    if (same || !surface.width || !surface.height) return;
    this.drawnWith = all;
    draw(new CanvasPen(this.canvas, surface, theme));
  }
}
