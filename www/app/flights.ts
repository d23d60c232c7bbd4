// Values on their way from the table to the number line. Each is a small canvas that is drawn once and
// then only moved, which costs far less than drawing on a sheet over the whole element.
import { barKey, type Cut } from "../engine/records.ts";
import { CanvasPen } from "../views/canvas-pen.ts";
import { drawChips } from "../views/chips.ts";
import { ease, flight } from "../views/motion.ts";
import { atLeast, middle, mix, type Rect } from "../views/shapes.ts";
import type { Theme } from "../views/theme.ts";

/** More chips than this are only a blur. */
const MOST_CHIPS = 30;
/** In pixels. */
const SMALLEST_CHIP = 6;

export interface Route {
  /** Where a cut starts and lands. It does not fly from a cell that is out of view. */
  ends(cut: Cut): [Rect, Rect] | undefined;
  numeral: number;
  ratio: number;
  theme: Theme;
}

export class Flights {
  private sprites = new Map<number, HTMLCanvasElement>();

  constructor(private readonly sky: HTMLElement) {}

  /** Without a route, everything has landed. */
  fly(moving: Cut[], progress: number, route?: Route): void {
    const inTheAir = new Map<number, HTMLCanvasElement>();
    for (let index = 0; route && index < moving.length; index += Math.ceil(moving.length / MOST_CHIPS)) {
      const cut = moving[index] as Cut;
      const share = flight(progress, index, moving.length);
      const ends = share >= 0 && share < 1 && route.ends(cut);
      if (!ends) continue;
      const [start, end] = ends;
      const { width, height } = atLeast(end, SMALLEST_CHIP);
      let sprite = this.sprites.get(barKey(cut));
      if (!sprite) {
        sprite = this.sky.appendChild(this.sky.ownerDocument.createElement("canvas"));
        const pen = new CanvasPen(sprite, { width, height }, route.ratio, route.theme);
        drawChips(pen, [{ ...cut, x: 0, y: 0, width, height }], height > route.numeral ? route.numeral : 0);
      }
      const from = middle(start);
      const to = middle(end);
      const along = ease(share);
      const x = mix(from.x, to.x, along) - width / 2;
      const y = mix(from.y, to.y, along) - height / 2;
      sprite.style.transform = `translate(${x}px, ${y}px)`;
      inTheAir.set(barKey(cut), sprite);
    }
    for (const [key, sprite] of this.sprites) if (!inTheAir.has(key)) sprite.remove();
    this.sprites = inTheAir;
  }
}
