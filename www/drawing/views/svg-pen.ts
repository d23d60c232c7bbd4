import { textLength } from "../../text/say.ts";
import { type Attributes, type Tree, tagged } from "../../text/tree.ts";
import { BASELINE, BOLD, DASH_GAP, type Pen, type TextStyle } from "./pen.ts";
import { pathOf, type Rect, type Shape, type Size, toHundredths } from "./shapes.ts";
import { colourOf, type Theme } from "./theme.ts";

/** In font sizes. There is nothing to measure text with, so its width is estimated. */
const WIDTH = { digit: 0.6, letter: 0.54 };

/** Opacity has an attribute of its own, since word processors read no other form. */
function paint(name: "fill" | "stroke", colour: string): Attributes {
  const [solid, opacity] = colour.split(/ (?=\d+%$)/);
  return { [name]: solid, [`${name}-opacity`]: opacity && Number.parseFloat(opacity) / 100 };
}

const widthOf = (text: string): number =>
  textLength(text) * (/^\d+$/.test(text) ? WIDTH.digit : WIDTH.letter);

/** A pen that builds SVG. It needs no DOM and makes no ids, so any number of drawings can share a page. */
export class SvgPen implements Pen {
  readonly svg: Tree;
  private parent: Tree;

  constructor(
    { width, height }: Size,
    readonly theme: Theme,
  ) {
    const viewBox = `0 0 ${width} ${height}`;
    // A right-to-left page would otherwise swap the start and the end of each text.
    const attributes = { width, height, viewBox, "font-family": theme.font, direction: "ltr" };
    this.svg = tagged("svg", [], attributes);
    this.parent = this.svg;
  }

  private add(tag: string, attributes: Attributes): Tree {
    const node = tagged(tag, [], attributes);
    this.parent.children.push(node);
    return node;
  }

  private addPath(shapes: Shape | Shape[], style: Attributes): void {
    const data = [shapes]
      .flat()
      .map((shape) => `M${toHundredths(shape.x)} ${toHundredths(shape.y)}${pathOf(shape)}`);
    if (data.length) this.add("path", { d: data.join(""), ...style });
  }

  fill(shapes: Shape | Shape[], colour: string, alpha = 1): void {
    this.addPath(shapes, { ...paint("fill", colour), opacity: alpha < 1 && toHundredths(alpha) });
  }

  stroke(shapes: Shape | Shape[], colour: string, width: number, dash?: number): void {
    const style = { fill: "none", ...paint("stroke", colour), "stroke-width": toHundredths(width) };
    this.addPath(shapes, {
      ...style,
      "stroke-dasharray": !!dash && `${toHundredths(dash)} ${toHundredths(dash * DASH_GAP)}`,
    });
  }

  text(text: string | number, x: number, y: number, textStyle: TextStyle): void {
    const { size, colour, bold, italic, align = "middle", room = Number.POSITIVE_INFINITY } = textStyle;
    const style = {
      ...paint("fill", colour),
      "text-anchor": align,
      "font-size": toHundredths(size),
      "font-weight": bold && BOLD,
      "font-style": italic && "italic",
    };
    // Texts that look alike share a group, which halves the size of a table.
    const last = this.parent.children.at(-1) as Tree | undefined;
    const group = JSON.stringify(last?.attributes) === JSON.stringify(style) ? last : this.add("g", style);
    const squeeze = toHundredths(room / (size * widthOf(`${text}`)));
    const across =
      squeeze < 1 ? { transform: `matrix(${squeeze} 0 0 1 ${toHundredths(x)} 0)` } : { x: toHundredths(x) };
    const attributes = { ...across, y: toHundredths(y + size * BASELINE) };
    group?.children.push(tagged("text", [`${text}`], attributes));
  }

  /** Each run of equal pixels becomes a line one pixel thick, with one path for each colour. */
  bitmap({ data, width, height }: ImageData, area: Rect): void {
    const pixels = new Uint32Array(data.buffer);
    const runs = new Map<string, string>();
    for (let start = 0, end = 1; start < pixels.length; start = end++) {
      while (end % width && pixels[end] === pixels[start]) end++;
      if (!data[4 * start + 3]) continue;
      const colour = colourOf(data.subarray(4 * start, 4 * start + 4));
      runs.set(
        colour,
        `${runs.get(colour) ?? ""}M${start % width} ${Math.floor(start / width)}h${end - start}`,
      );
    }
    const down = area.height / height;
    const transform = `matrix(${area.width / width} 0 0 ${down} ${area.x} ${area.y + down / 2})`;
    const group = this.add("g", { transform, "shape-rendering": "crispEdges" });
    for (const [colour, d] of runs)
      group.children.push(tagged("path", [], { d, ...paint("stroke", colour) }));
  }

  inside({ x, y, width, height }: Rect, draw: () => void): void {
    const outer = this.parent;
    this.parent = this.add("svg", {
      x: toHundredths(x),
      y: toHundredths(y),
      width: toHundredths(width),
      height: toHundredths(height),
    });
    draw();
    this.parent = outer;
  }
}
