import { canvasOf, contextOf } from "./canvas-pen.ts";
import { BASELINE, BOLD, DASH_GAP, fontOf, type Lettering, type Pen } from "./pen.ts";
import { type Rect, rect, type Shape, type Size, short, stepsOf } from "./shapes.ts";
import type { Theme } from "./theme.ts";

type Attributes = Record<string, string | number | undefined | false>;

function create(name: string, attributes: Attributes): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(key, String(value));
  }
  return element;
}

/** Counts clipping paths, since drawings on one page share their names. */
let clips = 0;

/** Builds DOM nodes, never markup, so text stays text. */
export class SvgPen implements Pen {
  readonly svg: SVGElement;
  private parent: SVGElement;
  private readonly ruler = contextOf(document.createElement("canvas"));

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
    this.addPath(shapes, { ...style, "stroke-dasharray": !!dash && `${dash} ${short(dash * DASH_GAP)}` });
  }

  text(text: string | number, x: number, y: number, lettering: Lettering): void {
    const { size, colour, bold, align = "middle", room } = lettering;
    if (room) this.ruler.font = fontOf(this.theme, lettering);
    const narrowed = room && this.ruler.measureText(`${text}`).width > room;
    this.add("text", {
      x: short(x),
      y: short(y + size * BASELINE),
      "text-anchor": align,
      fill: colour,
      "font-size": short(size),
      "font-weight": bold && BOLD,
      ...(narrowed && { textLength: short(room), lengthAdjust: "spacingAndGlyphs" }),
    }).append(`${text}`);
  }

  bitmap(pixels: ImageData, area: Rect, smooth: boolean): void {
    if (smooth) {
      // Inkscape reads only the older name for the link.
      const image = this.add("image", { ...area, preserveAspectRatio: "none" });
      image.setAttributeNS("http://www.w3.org/1999/xlink", "xlink:href", canvasOf(pixels).toDataURL());
      return;
    }
    // Editors blur an enlarged image, so sharp cells become rectangles: one path for each colour.
    const across = area.width / pixels.width;
    const down = area.height / pixels.height;
    const paths = new Map<string, Shape[]>();
    for (let at = 0; at < pixels.width * pixels.height; at++) {
      const [red, green, blue, alpha] = pixels.data.subarray(4 * at, 4 * at + 4);
      if (!alpha) continue;
      const colour = `rgb(${[red, green, blue]})`;
      const row = Math.floor(at / pixels.width);
      const cell = rect(area.x + (at % pixels.width) * across, area.y + row * down, across, down);
      if (!paths.get(colour)?.push(cell)) paths.set(colour, [cell]);
    }
    for (const [colour, path] of paths) this.fill(path, colour);
  }

  inside({ x, y, width, height }: Rect, draw: () => void): void {
    const outer = this.parent;
    // Inkscape does not clip an inner drawing to its box unless it is told to.
    const id = `clip-${++clips}`;
    this.parent = this.add("svg", { x, y, width, height });
    this.add("clipPath", { id }).append(create("rect", { width, height }));
    this.parent = this.add("g", { "clip-path": `url(#${id})` });
    draw();
    this.parent = outer;
  }
}
