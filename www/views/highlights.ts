// The table's upper layer: options, marks and the selected cell.
import { sameBar } from "../engine/table.ts";
import type { Bar } from "../engine/wasm.ts";
import { arrived, clamp } from "../motion.ts";
import { isHidden, type Mark, type Scene } from "../scene.ts";
import { type Chip, drawChips, thinned } from "./chips.ts";
import type { Geometry } from "./geometry.ts";
import type { Pen } from "./pen.ts";
import { box, contains, cross, type Point, square } from "./shapes.ts";
import { channels, inkOn, type Theme } from "./theme.ts";

interface MarkStyle {
  roundness: number;
  fill?: keyof Theme;
  outline?: keyof Theme;
  dashed?: boolean;
}

/** In the order of drawing. */
const MARK_STYLES: Record<Mark["kind"], MarkStyle> = {
  even: { roundness: 0.1, fill: "strand" },
  threes: { roundness: 0.5, fill: "landmark" },
  odd: { roundness: 0.5, fill: "landmark-pale" },
  match: { roundness: 0.3, fill: "found" },
  picked: { roundness: 0.5, fill: "landmark" },
  blank: { roundness: 0, fill: "found-pale", outline: "found" },
  context: { roundness: 0.15, fill: "landmark-pale", outline: "landmark", dashed: true },
  landmark: { roundness: 0.15, outline: "landmark" },
  example: { roundness: 0.15, outline: "ink" },
  wrong: { roundness: 0.15, outline: "above" },
};

/** Smaller cells get an outline of this size, so that it can still be found. */
export const SMALLEST_OUTLINE = 10;

/** Fewer options than this are all drawn. */
const SAMPLED_FROM = 200;

export function drawHighlights(pen: Pen, geometry: Geometry, scene: Scene, progress: number): void {
  const { plot, cell } = geometry;
  const margin = Math.min(plot.y, 3);
  const area = { x: -cell, y: -cell, width: plot.width + 2 * cell, height: plot.height + 2 * cell };
  const inView = <Item extends Point>(items: Item[]): Item[] =>
    thinned(items.filter((item) => contains(area, item)));
  // Outlines may reach a little past the plot's edge.
  const centre = (bar: Bar): Point => {
    const { x, y } = geometry.centre(bar);
    return { x: x + margin - 0.5, y: y + margin - 0.5 };
  };
  const clip = {
    x: plot.x - margin,
    y: plot.y - margin,
    width: plot.width + 2 * margin,
    height: plot.height + 2 * margin,
  };
  const [side, numeral] = [Math.max(cell * 0.94, 3), geometry.numeralSize];

  pen.inside(clip, () => {
    const waiting = new Set(scene.moving?.slice(arrived(scene, progress, 0)));
    // About one for each pixel. The stride is odd, so that it meets both strands.
    const stride = 2 * Math.floor(0.6 / cell) + 1;
    const chips = scene.lit
      .filter((_, index) => index % stride === 0 || scene.lit.length < SAMPLED_FROM)
      .map((cut): Chip => {
        const pale = waiting.has(cut) || (scene.focus && !scene.focus.has(cut));
        const { x, y } = centre(cut);
        return { x, y, cut, side, pale, numeral: isHidden(scene, cut) ? 0 : numeral };
      });
    drawChips(pen, [
      ...inView(chips.filter((chip) => chip.pale)),
      ...inView(chips.filter((chip) => !chip.pale)),
    ]);

    for (const [kind, style] of Object.entries(MARK_STYLES)) {
      const marks = scene.marks.filter(
        (mark) => mark.kind === kind && !(style.fill && sameBar(mark, scene.cell)),
      );
      drawMarks(pen, geometry, scene, style, inView(marks.map((mark) => ({ mark, ...centre(mark) }))));
    }

    if (scene.cell) drawSelected(pen, geometry, scene, scene.cell, centre(scene.cell));
  });
}

function drawMarks(
  pen: Pen,
  geometry: Geometry,
  scene: Scene,
  style: MarkStyle,
  marks: (Point & { mark: Mark })[],
): void {
  const { cell, numeralSize: size } = geometry;
  const side = style.outline
    ? Math.max(cell, SMALLEST_OUTLINE) + (style.fill ? 0 : 2)
    : Math.max(cell * 0.94, 3);
  const [fill, outline] = [style.fill, style.outline].map((name) => name && `${pen.theme[name]}`);
  const path = marks.map((at) => square(at, side, style.roundness));
  if (fill) pen.fill(path, fill);
  if (outline)
    pen.stroke(
      path,
      outline,
      clamp(cell / (fill ? 9 : 6), 1.75, 4),
      style.dashed ? Math.max(2.5, cell / 6) : 0,
    );
  for (const { mark, x, y } of marks) {
    if (outline && mark.kind === "wrong")
      pen.stroke(cross({ x, y }, side * 0.3), outline, clamp(cell / 9, 2, 4));
    if (mark.kind === "example") drawTag(pen, mark, { x, y }, side, geometry.labelSize);
    const text = mark.label ?? (isHidden(scene, mark) ? "" : mark.value);
    if (fill && size) pen.text(text, x, y, { size, colour: inkOn(channels(fill)), bold: true });
  }
}

/** A label above the cell. Those of neighbouring columns lean apart. */
function drawTag(pen: Pen, { label, y: column }: Mark, { x, y }: Point, side: number, size: number): void {
  if (!label) return;
  const [width, height] = [size * (0.6 * label.length + 0.7), size * 1.35];
  const [left, top] = [column % 2 ? x - side / 2 : x + side / 2 - width, y - side / 2 - height];
  pen.fill(box(left, top, width, height, 3), pen.theme.ink);
  pen.text(label, left + width / 2, top + height / 2, { size, colour: pen.theme.paper, bold: true });
}

function drawSelected(pen: Pen, geometry: Geometry, scene: Scene, bar: Bar, centre: Point): void {
  const { theme } = pen;
  const hidden = isHidden(scene, bar);
  const label = hidden ? (scene.asks ? "?" : "") : `${scene.table.value(bar)}`;
  const thickness = clamp(geometry.cell / 9, 2, 4);
  const path = square(centre, Math.max(geometry.cell, SMALLEST_OUTLINE) + 4 - thickness, 0.16);
  pen.fill(path, theme["found-pale"]);
  pen.stroke(path, theme.found, thickness);
  const size = geometry.numeralSize || (hidden ? SMALLEST_OUTLINE : 0);
  if (size)
    pen.text(label, centre.x, centre.y, { size: size * (hidden ? 1.2 : 1), colour: theme.found, bold: true });
}
