// The table's upper layer: options, marks, the selected cell, and the axes, which name it.

import { among, type Bar, sameBar } from "../engine/records.ts";
import { cellAt } from "../engine/table.ts";
import { drawAxes } from "./axes.ts";
import { cellRect, type Geometry, OVERHANG, SMALLEST_CELL } from "./camera.ts";
import { type Chip, drawChips, NUMERAL_SHARE, tileIn, tileShape } from "./chips.ts";
import { numeralInView } from "./heatmap.ts";
import { drawLittleBars } from "./little-bars.ts";
import { arrived } from "./motion.ts";
import type { Pen } from "./pen.ts";
import { isHidden, type Mark, type Scene } from "./scene.ts";
import { atLeast, clamp, contains, cross, grown, middle, type Rect, rect, shifted } from "./shapes.ts";
import { type Colour, inkOn } from "./theme.ts";

export interface MarkStyle {
  fill?: Colour;
  outline?: Colour;
  cross?: Colour;
  /** True if it only stands by, with a thin dashed outline and a light numeral. */
  isPale?: boolean;
  /** Where cells are too small to take turns, the two strands run side by side. This is the side. */
  lane?: -1 | 1;
}

/** In the order of drawing. */
export const MARK_STYLES: Record<Mark["kind"], MarkStyle> = {
  even: { fill: "strand", lane: -1 },
  threes: { fill: "landmark", lane: 1 },
  odd: { fill: "landmark-pale", lane: 1 },
  match: { fill: "found" },
  highlight: { fill: "landmark" },
  picked: { fill: "landmark" },
  blank: { fill: "found-pale", outline: "found" },
  context: { fill: "landmark-pale", outline: "landmark", isPale: true },
  closed: { cross: "edge", isPale: true },
  landmark: { outline: "landmark" },
  example: { outline: "ink" },
  wrong: { outline: "above", cross: "above" },
};

/** Lengths in pixels. Smaller cells get a dot or an outline of these sizes, so that they can still be found. */
const SMALLEST_DOT = 3;
export const SMALLEST_OUTLINE = 10;
const OUTLINE = { thinnest: 1.75, thickest: 4, perCell: 0.1 };
/** Of a cell. */
const SLIVER = 0.1;

/** What the parts of this layer share. Places are measured from the corner of the clipped area. */
interface Drawing {
  pen: Pen;
  scene: Scene;
  numeral: number;
  thickness: number;
  isTiny: boolean;
  tileOf(bar: Bar): Rect;
}

/** The cells that this layer fills. */
export const filledCells = ({ lit, marks, cell }: Scene): Bar[] => [
  ...lit,
  ...marks.filter(({ kind }) => MARK_STYLES[kind].fill),
  ...(cell ? [cell] : []),
];

/** Thousands of options can share a few pixels, and drawing them all is slow. This keeps one of each look on each. */
const onePerPixel = (chips: Chip[]): Chip[] => [
  ...new Map(chips.map((chip) => [`${chip.x | 0} ${chip.y | 0} ${chip.group} ${chip.pale}`, chip])).values(),
];

export function drawHighlights(pen: Pen, geometry: Geometry, scene: Scene, progress: number): void {
  const { camera, plot } = geometry;
  const clip = grown(plot, OVERHANG);
  const side = Math.min(camera.width, camera.height);
  const place = (bar: Bar): Rect => shifted(cellRect(geometry, bar), { x: -clip.x, y: -clip.y });
  const drawing: Drawing = {
    pen,
    scene,
    numeral: numeralInView(geometry),
    thickness: clamp(side * OUTLINE.perCell, OUTLINE.thinnest, OUTLINE.thickest),
    isTiny: side < SMALLEST_CELL,
    tileOf: (bar) => atLeast(tileIn(place(bar)), SMALLEST_DOT),
  };
  // Where the corner of a cell lies if any of it is in the plot. One beyond would leave a sliver in the overhang.
  const reach = rect(
    OVERHANG - camera.width * (1 - SLIVER),
    OVERHANG - camera.height * (1 - SLIVER),
    plot.width + camera.width * (1 - 2 * SLIVER),
    plot.height + camera.height * (1 - 2 * SLIVER),
  );
  const isInView = (bar: Bar): boolean => contains(reach, place(bar));
  const isWaiting = among(scene.moving?.slice(arrived(scene, progress, 0)));
  const isInFocus = scene.focus ? among(scene.focus) : () => true;
  const chips = scene.lit.filter(isInView).map((cut) => ({
    ...drawing.tileOf(cut),
    group: cut.group,
    pale: scene.showsBars || isWaiting(cut) || !isInFocus(cut),
    value: isHidden(scene, cut) ? undefined : cut.value,
  }));
  const marks = scene.marks.filter(isInView);

  drawAxes(pen, geometry, scene.cell, scene.shading === "ground");
  pen.inside(clip, () => {
    drawChips(pen, drawing.isTiny ? onePerPixel(chips) : chips, drawing.numeral);
    for (const [kind, style] of Object.entries(MARK_STYLES)) {
      const alike = marks.filter((mark) => mark.kind === kind && !(style.fill && sameBar(mark, scene.cell)));
      if (alike.length) drawMarks(drawing, style, alike);
    }
    if (scene.cell) drawSelected(drawing, scene.cell);
    if (scene.showsBars) drawLittleBars(pen, scene, drawing.tileOf);
  });
}

function drawMarks(drawing: Drawing, style: MarkStyle, marks: Mark[]): void {
  const { pen, scene, numeral, isTiny, tileOf } = drawing;
  const { theme } = pen;
  const thickness = style.isPale ? drawing.thickness / 2 : drawing.thickness;
  const aside = isTiny ? ((style.lane ?? 0) * SMALLEST_DOT) / 2 : 0;
  const areaOf = (mark: Mark): Rect =>
    style.outline ? atLeast(tileOf(mark), SMALLEST_OUTLINE) : shifted(tileOf(mark), { x: aside, y: aside });
  const areas = marks.map(areaOf);
  const crosses = (): ReturnType<typeof cross> =>
    areas.flatMap((area) => cross(middle(area), area.height / 6));
  if (style.fill) pen.fill(areas.map(tileShape), theme[style.fill]);
  if (style.outline)
    pen.stroke(areas.map(tileShape), theme[style.outline], thickness, style.isPale ? 3 * thickness : 0);
  if (style.cross) pen.stroke(crosses(), theme[style.cross], thickness);
  if (!style.fill || !numeral) return;
  const lettering = { size: numeral, colour: inkOn(theme[style.fill]), bold: !style.isPale };
  for (const mark of marks) {
    const { x, y } = middle(areaOf(mark));
    const text = mark.label ?? (isHidden(scene, mark) ? "" : cellAt(scene.table, mark).value);
    pen.text(text, x, y, { ...lettering, room: areaOf(mark).width * NUMERAL_SHARE });
  }
}

function drawSelected({ pen, scene, numeral, thickness, tileOf }: Drawing, bar: Bar): void {
  const { theme } = pen;
  const area = grown(atLeast(tileOf(bar), SMALLEST_OUTLINE), thickness / 3);
  // Without numerals it is only a ring, so that a short group beside the cell still shows.
  if (numeral) pen.fill(tileShape(area), theme["found-pale"]);
  pen.stroke(tileShape(area), theme.found, thickness);
  const label = isHidden(scene, bar) ? scene.asks && "?" : `${cellAt(scene.table, bar).value}`;
  const { x, y } = middle(area);
  const lettering = { size: numeral, colour: theme["found-ink"], bold: true, room: area.width - thickness };
  if (numeral && label) pen.text(label, x, y, lettering);
}
