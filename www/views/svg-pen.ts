import { BASELINE, type Bitmap, type Lettering, type Pen } from "./pen.ts";
import { box, type Rect, type Shape, type Size, short, stepsOf } from "./shapes.ts";
import type { Theme } from "./theme.ts";

type Attributes = Record<string, string | number | undefined | false>;

function create(name: string, attributes: Attributes): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(key, String(value));
  }
  return element;
}

/** Builds DOM nodes, never markup, so text stays text. */
export class SvgPen implements Pen {
  readonly svg: SVGElement;
  private parent: SVGElement;

  constructor(
    { width, height }: Size,
    readonly theme: Theme,
  ) {
    this.svg = create("svg", { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": theme.font });
    this.parent = this.svg;
  }

  private add(name: string, attributes: Attributes): SVGElement {
    return this.parent.appendChild(create(name, attributes));
  }

  private addPath(shapes: Shape | Shape[], style: Attributes): void {
    const data = [shapes].flat().map((shape) => `M${short(shape.x)} ${short(shape.y)}${stepsOf(shape)}`);
    if (data.length) this.add("path", { d: data.join(""), ...style });
  }

  fill(shapes: Shape | Shape[], colour: string, alpha?: number): void {
    this.addPath(shapes, { fill: colour, opacity: alpha });
  }

  stroke(shapes: Shape | Shape[], colour: string, width: number, dash?: number): void {
    const style = { fill: "none", stroke: colour, "stroke-width": width };
    this.addPath(shapes, { ...style, "stroke-dasharray": !!dash && `${dash} ${short(dash * 0.7)}` });
  }

  text(
    text: string | number,
    x: number,
    y: number,
    { size, colour, bold, align = "middle" }: Lettering,
  ): void {
    const place = { x: short(x), y: short(y + size * BASELINE), "text-anchor": align };
    this.add("text", { ...place, fill: colour, "font-size": short(size), "font-weight": bold && 700 }).append(
      `${text}`,
    );
  }

  bitmap({ pixels, canvas }: Bitmap, rect: Rect, smooth: boolean): void {
    if (smooth) {
      this.add("image", { ...rect, href: canvas.toDataURL() });
      return;
    }
    // Editors blur an enlarged image, so sharp cells become squares: one path for each colour.
    const side = rect.width / pixels.width;
    const paths = new Map<string, Shape[]>();
    for (let at = 0; at < pixels.width * pixels.height; at++) {
      if (!pixels.data[4 * at + 3]) continue;
      const colour = `rgb(${pixels.data.subarray(4 * at, 4 * at + 3).join()})`;
      const cell = box(
        rect.x + (at % pixels.width) * side,
        rect.y + Math.floor(at / pixels.width) * side,
        side,
        side,
      );
      if (!paths.get(colour)?.push(cell)) paths.set(colour, [cell]);
    }
    for (const [colour, path] of paths) this.fill(path, colour);
  }

  inside({ x, y, width, height }: Rect, draw: () => void): void {
    const outer = this.parent;
    this.parent = this.add("svg", { x, y, width, height });
    draw();
    this.parent = outer;
  }
}
