// The table's upper layer: options, marks, the selected cell and the pointer.
import type { Bar } from "../engine/wasm.ts";
import { flight } from "../motion.ts";
import { isHidden, type Mark, type Scene } from "../scene.ts";
import { type Chip, drawChips, thinned } from "./chips.ts";
import type { Geometry } from "./geometry.ts";
import { box, contains, type Pen, type Point, segment, square } from "./pen.ts";
import { channels, inkOn, type Theme } from "./theme.ts";

/** How each kind of mark is drawn: filled, or outlined. */
const MARK_STYLES: Record<
  Mark["kind"],
  { colour: keyof Theme; roundness: number; outline?: "solid" | "dashed" }
> = {
  even: { colour: "strand", roundness: 0.1 },
  threes: { colour: "landmark", roundness: 0.5 },
  odd: { colour: "landmark-pale", roundness: 0.5 },
  match: { colour: "found", roundness: 0.3 },
  picked: { colour: "landmark", roundness: 0.5 },
  blank: { colour: "blank", roundness: 0 },
  context: { colour: "landmark", roundness: 0.15, outline: "dashed" },
  landmark: { colour: "landmark", roundness: 0.15, outline: "solid" },
  example: { colour: "ink", roundness: 0.15, outline: "solid" },
  wrong: { colour: "above", roundness: 0.15, outline: "solid" },
};

/** Smaller cells get an outline of this size, so that it can still be found. */
const SMALLEST_OUTLINE = 10;

export function drawHighlights(
  pen: Pen,
  geometry: Geometry,
  scene: Scene,
  progress: number,
  pointed?: Bar,
): void {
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
  const outlineSide = Math.max(cell, SMALLEST_OUTLINE);

  pen.inside(clip, () => {
    const moving = progress < 1 ? (scene.moving ?? []) : [];
    const waiting = new Set(moving.filter((_, index) => flight(progress, index, moving.length) < 0));
    const chips = scene.lit.map((cut): Chip => {
      const pale = waiting.has(cut) || (scene.focus && !scene.focus.has(cut));
      const { x, y } = centre(cut);
      return { x, y, cut, side, pale, numeral: isHidden(scene, cut) ? 0 : numeral };
    });
    drawChips(pen, [
      ...inView(chips.filter((chip) => chip.pale)),
      ...inView(chips.filter((chip) => !chip.pale)),
    ]);

    for (const [kind, style] of Object.entries(MARK_STYLES)) {
      const marks = inView(
        scene.marks.filter((mark) => mark.kind === kind).map((mark) => ({ mark, ...centre(mark) })),
      );
      const colour = pen.theme[style.colour] as string;
      const path = marks
        .map((at) => square(at, style.outline ? outlineSide + 1 : side, style.roundness))
        .join("");
      if (!style.outline) pen.fill(path, colour);
      else if (style.outline === "solid") pen.stroke(path, colour, Math.max(2.5, cell / 8));
      else pen.stroke(path, colour, Math.max(1.75, cell / 11), Math.max(3, cell / 6));
      for (const { mark, x, y } of marks) {
        if (kind === "wrong") pen.stroke(cross({ x, y }, outlineSide / 2), colour, 2);
        else if (style.outline) drawTag(pen, mark, { x, y }, outlineSide, geometry.labelSize);
        else if (numeral && (mark.label || !isHidden(scene, mark))) {
          pen.text(mark.label ?? mark.value, x, y, {
            size: numeral,
            colour: inkOn(channels(colour)),
            bold: true,
          });
        }
      }
    }

    if (scene.cell) drawSelected(pen, geometry, scene, scene.cell, centre(scene.cell));
    if (pointed) pen.stroke(square(centre(pointed), outlineSide + 3, 0.1), pen.theme.ink, 2);
  });
}

export function cross({ x, y }: Point, reach: number): string {
  return (
    segment(x - reach, y - reach, x + reach, y + reach) + segment(x - reach, y + reach, x + reach, y - reach)
  );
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
  const side = Math.max(geometry.cell * 1.08, SMALLEST_OUTLINE + 3);
  const path = square(centre, side, 0.16);
  pen.fill(path, theme["found-pale"]);
  pen.stroke(path, theme.found, Math.min(5, Math.max(2, side / 9)));
  const size = geometry.numeralSize || (hidden ? SMALLEST_OUTLINE : 0);
  if (size)
    pen.text(label, centre.x, centre.y, { size: size * (hidden ? 1.2 : 1), colour: theme.found, bold: true });
}
