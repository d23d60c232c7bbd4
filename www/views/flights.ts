// Values on their way from the table to the number line. Each is a small canvas that is drawn once and
// then only moved, which costs far less than drawing on a sheet over the whole element.
import type { Cut } from "../engine/wasm.ts";
import { ease, flight, mix } from "../motion.ts";
import { CanvasPen } from "./canvas-pen.ts";
import { drawChips } from "./chips.ts";
import type { Geometry } from "./geometry.ts";
import type { NumberScale } from "./number-scale.ts";
import { contains, type Point } from "./shapes.ts";
import type { Theme } from "./theme.ts";

/** More chips than this are only a blur. */
const MOST_CHIPS = 30;
const SMALLEST_CHIP = 6;

/** The two views, and where their corners are in the sky. */
interface Route {
  table: Geometry;
  from: Point;
  scale: NumberScale;
  to: Point;
}

export class Flights {
  private sprites = new Map<Cut, HTMLCanvasElement>();

  constructor(private readonly sky: HTMLElement) {}

  land(): void {
    this.keep(new Map());
  }

  fly(moving: Cut[], progress: number, theme: Theme, { table, from, scale, to }: Route): void {
    const stride = Math.ceil(moving.length / MOST_CHIPS);
    const inTheAir = new Map<Cut, HTMLCanvasElement>();
    for (let index = 0; index < moving.length; index += stride) {
      const [cut, share] = [moving[index] as Cut, flight(progress, index, moving.length)];
      const start = table.onSurface(cut);
      if (share < 0 || share >= 1 || !contains(table.plot, start)) continue;
      const [end, along] = [scale.chip(cut), ease(share)];
      // Drawn at the larger of its two sizes, with room for a diamond's points.
      const side = Math.max(table.cell, end.side, SMALLEST_CHIP);
      const reach = Math.ceil(side * 0.6);
      const sprite = this.sprites.get(cut) ?? this.sky.appendChild(document.createElement("canvas"));
      if (!this.sprites.has(cut)) {
        const pen = new CanvasPen(sprite, { ...table.surface, width: 2 * reach, height: 2 * reach }, theme);
        drawChips(pen, [
          { cut, x: reach, y: reach, side, numeral: Math.max(table.numeralSize, end.numeral) },
        ]);
      }
      const [x, y] = [mix(from.x + start.x, to.x + end.x, along), mix(from.y + start.y, to.y + end.y, along)];
      const size = Math.max(SMALLEST_CHIP, mix(table.cell, end.side, along)) / side;
      sprite.style.transform = `translate(${x - reach}px, ${y - reach}px) scale(${size})`;
      inTheAir.set(cut, sprite);
    }
    this.keep(inTheAir);
  }

  private keep(sprites: Map<Cut, HTMLCanvasElement>): void {
    for (const [cut, sprite] of this.sprites) if (!sprites.has(cut)) sprite.remove();
    this.sprites = sprites;
  }
}
