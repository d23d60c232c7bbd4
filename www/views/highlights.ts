// The table's upper layer: options, marks, the selected cell, and the axes, which name it.

import { among, type Bar, sameBar } from "../engine/records.ts";
import { cellAt } from "../engine/table.ts";
import { drawAxes } from "./axes.ts";
import { cellRect, type Geometry, labelSize, OVERHANG, SMALLEST_CELL } from "./camera.ts";
import { type Chip, drawChips, inProportion, NUMERAL_SHARE, sieve } from "./chips.ts";
import { digitsInView, numeralInView } from "./heatmap.ts";
import { arrived } from "./motion.ts";
import { bareWidth, chipWidth, type Pen } from "./pen.ts";
import { isHidden, type Mark, type Scene } from "./scene.ts";
import {
  atLeast,
  clamp,
  contains,
  cross,
  grown,
  middle,
  type Rect,
  rect,
  rounded,
  segment,
  shifted,
} from "./shapes.ts";
import { type Colour, channels, inkOn } from "./theme.ts";

export interface MarkStyle {
  roundness: number;
  fill?: Colour;
  outline?: Colour;
  dashed?: boolean;
  /** Whether it only stands by, with a thin outline and a light numeral. */
  isPale?: boolean;
  /** Where cells are too small to take turns, the two strands run side by side. This is the side. */
  lane?: -1 | 1;
}

/** In the order of drawing. */
export const MARK_STYLES: Record<Mark["kind"], MarkStyle> = {
  even: { roundness: 0.1, fill: "strand", lane: -1 },
  threes: { roundness: 0.5, fill: "landmark", lane: 1 },
  odd: { roundness: 0.5, fill: "landmark-pale", lane: 1 },
  match: { roundness: 0.3, fill: "found" },
  highlight: { roundness: 0.12, fill: "landmark" },
  picked: { roundness: 0.5, fill: "landmark" },
  blank: { roundness: 0, fill: "found-pale", outline: "found" },
  context: { roundness: 0.15, fill: "landmark-pale", outline: "landmark", dashed: true, isPale: true },
  landmark: { roundness: 0.15, outline: "landmark" },
  example: { roundness: 0.15, outline: "ink" },
  wrong: { roundness: 0.15, outline: "above" },
};

/** Lengths in pixels. Smaller cells get a dot or an outline of these sizes, so that they can still be found. */
const SMALLEST_DOT = 3;
export const SMALLEST_OUTLINE = 10;
const THINNEST_OUTLINE = 1.75;
const THICKEST_OUTLINE = 4;
const CHIP_GAP = { least: 0.4, most: 1.5, share: 0.035 };
const CELL_PER_OUTLINE = 10;
const SELECTED_ROUNDNESS = 0.2;
/** Of a cell. */
const SLIVER = 0.1;
/** In numerals. */
const CHIP_AIR = 0.15;
/** Lengths in labels. */
const TAG = { padding: 0.6, height: 1.35, aside: 4 };

/** What the parts of this layer share. Places are measured from the corner of the clipped area. */
interface Layer {
  pen: Pen;
  scene: Scene;
  geometry: Geometry;
  numeral: number;
  thickness: number;
  tiny: boolean;
  place(bar: Bar): Rect;
  /** The part of a cell that its chip takes. */
  chipIn(cell: Rect): Rect;
}

export function drawHighlights(pen: Pen, geometry: Geometry, scene: Scene, progress: number): void {
  const { camera } = geometry;
  const clip = grown(geometry.plot, OVERHANG);
  const side = Math.min(camera.width, camera.height);
  const numeral = numeralInView(geometry);
  const gap = clamp(side * CHIP_GAP.share, CHIP_GAP.least, CHIP_GAP.most);
  // Without numerals the options run together into lines, which narrow chips would break.
  const needed = numeral ? numeral * (chipWidth(digitsInView(geometry)) + CHIP_AIR) : camera.width;
  const layer: Layer = {
    pen,
    scene,
    geometry,
    numeral,
    thickness: clamp(side / CELL_PER_OUTLINE, THINNEST_OUTLINE, THICKEST_OUTLINE),
    tiny: side < SMALLEST_CELL,
    place: (bar) => shifted(cellRect(geometry, bar), { x: -clip.x, y: -clip.y }),
    chipIn: (cell) => atLeast(inProportion(grown(cell, -gap), needed), SMALLEST_DOT),
  };
  // Where the corner of a cell lies if any of it is in the plot. One beyond would leave a sliver in the overhang.
  const { plot } = geometry;
  const reach = rect(
    OVERHANG - camera.width,
    OVERHANG - camera.height,
    plot.width + camera.width * (1 - SLIVER),
    plot.height + camera.height * (1 - SLIVER),
  );

  drawAxes(pen, geometry, scene.cell, scene.shading === "ground");
  pen.inside(clip, () => {
    const waits = among(scene.moving?.slice(arrived(scene, progress, 0)));
    const inFocus = scene.focus ? among(scene.focus) : () => true;
    const chips: Chip[] = [];
    const isNew = sieve();
    for (const cut of scene.lit) {
      const pale = waits(cut) || !inFocus(cut);
      if (!isNew((cut.y - camera.y) * camera.width, (cut.z - camera.z) * camera.height, cut.group, pale))
        continue;
      const area = layer.place(cut);
      if (!contains(reach, area)) continue;
      const { x, y, width, height } = layer.chipIn(area);
      const value = isHidden(scene, cut) ? undefined : cut.value;
      chips.push({ x, y, width, height, group: cut.group, pale, value });
    }
    drawChips(pen, chips, layer.numeral);

    const marks = scene.marks.filter((mark) => contains(reach, layer.place(mark)));
    for (const [kind, style] of Object.entries(MARK_STYLES)) {
      const alike = marks.filter((mark) => mark.kind === kind && !(style.fill && sameBar(mark, scene.cell)));
      if (alike.length) drawMarks(layer, style, alike);
    }
    drawTags(
      layer,
      marks.filter((mark) => mark.kind === "example"),
    );
    if (scene.cell) drawSelected(layer, scene.cell);
  });
}

function drawMarks(layer: Layer, style: MarkStyle, marks: Mark[]): void {
  const { pen, scene, numeral, tiny } = layer;
  const thickness = style.isPale ? layer.thickness / 2 : layer.thickness;
  const aside = tiny ? ((style.lane ?? 0) * SMALLEST_DOT) / 2 : 0;
  const areaOf = (mark: Mark): Rect =>
    style.outline
      ? atLeast(layer.place(mark), SMALLEST_OUTLINE)
      : shifted(layer.chipIn(layer.place(mark)), { x: aside, y: aside });
  const isNew = sieve();
  const areas = marks.map((mark) => ({ ...areaOf(mark), mark })).filter(({ x, y }) => isNew(x, y));
  const shapes = areas.map((area) => (tiny && !style.outline ? area : rounded(area, style.roundness)));
  const fill = style.fill && pen.theme[style.fill];
  const outline = style.outline && pen.theme[style.outline];
  if (fill) pen.fill(shapes, fill);
  if (outline) pen.stroke(shapes, outline, thickness, style.dashed ? layer.thickness * 1.5 : 0);
  for (const { mark, ...area } of areas) {
    const { x, y } = middle(area);
    if (outline && mark.kind === "wrong") pen.stroke(cross({ x, y }, area.height / 4), outline, thickness);
    if (!fill || !numeral) continue;
    const text = mark.label ?? (isHidden(scene, mark) ? "" : cellAt(scene.table, mark).value);
    pen.text(text, x, y, {
      size: numeral,
      colour: inkOn(channels(fill)),
      bold: !style.isPale,
      room: area.width * NUMERAL_SHARE,
    });
  }
}

/** The examples' names. Each is above its cell, or if the cells are too close for that, in a list beside them. */
function drawTags({ pen, geometry, numeral, place }: Layer, marks: Mark[]): void {
  const size = labelSize(geometry.numeral);
  const right = Math.max(...marks.map((mark) => middle(place(mark)).x));
  const top = Math.min(...marks.map((mark) => place(mark).y));
  const byRow = [...marks].sort((one, other) => one.z - other.z || other.y - one.y);
  byRow.forEach((mark, index) => {
    const { label = "" } = mark;
    const cell = place(mark);
    const width = size * (bareWidth(label.length) + TAG.padding);
    const height = size * TAG.height;
    // Those of neighbouring columns lean apart.
    const tag = numeral
      ? rect(mark.y % 2 ? cell.x + 1 : cell.x + cell.width - width - 1, cell.y - height, width, height)
      : rect(right + size * TAG.aside, top + index * (height + 2), width, height);
    const { x, y } = middle(tag);
    if (!numeral) pen.stroke(segment(middle(cell), { x: tag.x, y }), pen.theme.ink, 1);
    pen.fill(rounded(tag, SELECTED_ROUNDNESS), pen.theme.ink);
    pen.text(label, x, y, { size, colour: pen.theme.paper, bold: true, room: width });
  });
}

function drawSelected({ pen, scene, numeral, thickness, place }: Layer, bar: Bar): void {
  const { theme } = pen;
  const area = grown(atLeast(place(bar), SMALLEST_OUTLINE), thickness / 3);
  const shape = rounded(area, SELECTED_ROUNDNESS);
  // Without numerals it is only a ring, so that a short group beside the cell still shows.
  if (numeral) pen.fill(shape, theme["found-pale"]);
  pen.stroke(shape, theme.found, thickness);
  const label = isHidden(scene, bar) ? scene.asks && "?" : `${cellAt(scene.table, bar).value}`;
  const { x, y } = middle(area);
  if (numeral && label)
    pen.text(label, x, y, { size: numeral, colour: theme.found, bold: true, room: area.width - thickness });
}
