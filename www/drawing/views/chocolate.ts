// Draws the chocolate: the bar, the strip to the left of the bitter square, and the cut that is pointed at.
import type { Choice } from "../../engine/records.ts";
import { heightsOf } from "../../engine/rules.ts";
import { type ChocolateFrame, ease } from "./motion.ts";
import { numeralWidth, type Pen } from "./pen.ts";
import {
  around,
  clamp,
  cross,
  grown,
  middle,
  mix,
  type Point,
  type Rect,
  rect,
  rounded,
  type Shape,
  type Size,
  segment,
  shifted,
} from "./shapes.ts";

/** Lengths in pixels. A square needs the first size to have grooves, and the second to have a raised top. */
const GROOVED_SQUARE = 2.8;
const MOULDED_SQUARE = 18;
const SMALLEST_BITTER = 6;
const CUT_LINE = { overhang: 5, thinnest: 2, thickest: 5, reach: 16 };
const MARGIN = 6;
const BITE_DRIFT = 20;
/** Lengths in squares. */
const GROOVE = 0.09;
const MOULD = 0.2;
const ROUNDNESS = 0.14;
const FEWEST_ROWS = 3;
/** A longer strip is drawn narrower, so that the bar beside it can still be played. */
const STRIP = { longest: 36, narrowed: 14 };
/** Lengths, in multiples of the labels' font size. */
const LARGEST_SQUARE = 7;
/** In a lower box the chocolate stands on the bottom, near its caption. In a taller one it is centred. */
const STANDS_BELOW = 18;
const BRACKET = { gap: 0.4, tick: 0.25, below: 1.7 };

type Groove = [Point, Point];

/** Where the squares of one position go. */
export interface ChocolateGeometry {
  /** The side of a square, and the width of one in the strip. */
  side: number;
  stripSide: number;
  /** The bitter square's lower left corner. */
  origin: Point;
  heights: Uint32Array;
  label: number;
}

/** The size of a position, in squares. */
export function extentOf({ x = 0, y, z }: { x?: number | undefined; y: number; z: number }): Size {
  return {
    width: (x > STRIP.longest ? Math.min(x, Math.max(z, STRIP.narrowed)) : x) + z + 1,
    height: Math.max(y + 1, FEWEST_ROWS),
  };
}

/** The room that the labels "y = …" and "z = …" take. */
export const chocolateMargins = (y: number, label: number): Size => ({
  width: 2 * MARGIN + label * (2 * BRACKET.gap + numeralWidth(`${y}`.length + 2.7)),
  height: MARGIN + label * BRACKET.below,
});

/** The height of a chocolate that fills `width`, with its labels. */
export function chocolateHeight(
  chocolate: Parameters<typeof extentOf>[0],
  width: number,
  label: number,
): number {
  const squares = extentOf(chocolate);
  const labels = chocolateMargins(chocolate.y, label);
  const squareSide = (width - labels.width) / squares.width;
  return labels.height + squareSide * squares.height;
}

export function chocolateGeometry(
  chocolate: ChocolateFrame,
  k: number,
  size: Size,
  label: number,
): ChocolateGeometry {
  const room = chocolate.roomFor ?? { ...chocolate.bar, x: chocolate.strip ?? 0 };
  const extent = extentOf(room);
  const margins = chocolateMargins(room.y, label);
  const across = size.width - margins.width;
  const down = size.height - margins.height;
  const fitting = clamp(Math.min(across / extent.width, down / extent.height), 1e-3, label * LARGEST_SQUARE);
  const side = fitting < MOULDED_SQUARE ? fitting : Math.floor(fitting);
  const stripWidth = (extent.width - room.z - 1) * side;
  const origin = {
    x: Math.round(MARGIN + (across - extent.width * side) / 2 + stripWidth),
    y: Math.round(MARGIN + (size.height < label * STANDS_BELOW ? down : (down + (room.y + 1) * side) / 2)),
  };
  return {
    side,
    stripSide: room.x ? stripWidth / room.x : side,
    origin,
    heights: heightsOf(chocolate.bar, k),
    label,
  };
}

/** The lower left corner of a square. The strip's columns have negative numbers. */
const corner = ({ origin, side, stripSide }: ChocolateGeometry, column: number, row: number): Point => ({
  x: origin.x + column * (column < 0 ? stripSide : side),
  y: origin.y - row * side,
});

function grooveOf(geometry: ChocolateGeometry, { x = 0, y, z, group }: Choice): Groove {
  const { heights } = geometry;
  if (group === "left") {
    const start = heights.findIndex((height) => height > y + 1);
    return [corner(geometry, start, y + 1), corner(geometry, heights.length, y + 1)];
  }
  const column = group ? z + 1 : -x;
  return [corner(geometry, column, 0), corner(geometry, column, heights[column - 1] ?? 1)];
}

/** The choice whose groove is nearest to a point, unless the point is well clear of them all. */
export function nearestGroove(
  geometry: ChocolateGeometry,
  choices: Choice[],
  { x, y }: Point,
): Choice | undefined {
  let best: Choice | undefined;
  let least = Math.max(geometry.side * 0.75, CUT_LINE.reach);
  for (const choice of choices) {
    const [from, to] = grooveOf(geometry, choice);
    const distance = Math.hypot(x - clamp(x, from.x, to.x), y - clamp(y, to.y, from.y));
    if (distance >= least) continue;
    best = choice;
    least = distance;
  }
  return best;
}

export function drawChocolate(
  pen: Pen,
  geometry: ChocolateGeometry,
  chocolate: ChocolateFrame,
  k: number,
): void {
  const { theme } = pen;
  const { side, heights } = geometry;
  const { cut, strip = 0, bite = 0 } = chocolate;
  const left = cut ? heightsOf(cut, k) : heights;
  const heightAt = (column: number): number => heights[column] ?? 1;
  const keptAt = (column: number): number =>
    column < 0 ? Number(-column <= (cut?.x ?? strip)) : (left[column] ?? 0);

  const kept = pieces(geometry, strip, (column) => [0, keptAt(column)]);
  const moulded = side >= MOULDED_SQUARE;
  const shaped = (area: Rect): Shape =>
    moulded && area.width > MOULDED_SQUARE ? rounded(area, ROUNDNESS) : area;
  pen.fill(kept.map(shaped), theme.chocolate);
  const tops = moulded ? kept.filter((area) => area.width > side / 2) : [];
  pen.fill(
    tops.map((area) => grown(area, -side * (MOULD - GROOVE / 2))),
    theme["chocolate-top"],
  );
  if (cut) {
    const away = ease(bite) * Math.max(side, BITE_DRIFT);
    const drift = cut.group === "left" ? { x: 0, y: -away } : { x: cut.group ? away : -away, y: 0 };
    const eaten = pieces(geometry, strip, (column) => [keptAt(column), heightAt(column)]);
    pen.fill(
      eaten.map((area) => shaped(shifted(area, drift))),
      theme.eaten,
      1 - bite,
    );
  }
  const bitter = around(corner(geometry, 0.5, 0.5), Math.max(side * (1 - GROOVE), SMALLEST_BITTER));
  pen.fill(rounded(bitter, ROUNDNESS), theme.bitter);
  pen.stroke(rounded(grown(bitter, -0.5), ROUNDNESS), theme["bitter-edge"], 1);
  pen.stroke(cross(middle(bitter), bitter.width * MOULD), theme["bitter-mark"], Math.max(1, side * GROOVE));
  drawMeasures(pen, geometry, chocolate);
  drawCutLines(pen, geometry, chocolate);
}

/**
 * The rectangles to fill for the rows `rowsOf(column)` of each column: one for each square, or for each column if
 * they are tiny.
 */
function pieces(
  geometry: ChocolateGeometry,
  strip: number,
  rowsOf: (column: number) => [number, number],
): Rect[] {
  const { side, stripSide, heights } = geometry;
  const areas: Rect[] = [];
  for (let column = -strip, stride = 1; column < heights.length; column += stride) {
    const width = column < 0 ? stripSide : side;
    stride = Math.min(Math.ceil(1 / width), column < 0 ? -column : heights.length - column);
    const [low, high] = rowsOf(column);
    const gap = Math.max(width < 2 * GROOVED_SQUARE ? 0.6 : 1, width * GROOVE);
    const { x, y } = corner(geometry, column, high);
    // The columns overlap, or seams would look like cuts.
    if (width < GROOVED_SQUARE && high > low)
      areas.push(rect(x, y, width * stride + 0.5, Math.max((high - low) * side, 1.5)));
    for (let row = 0; width >= GROOVED_SQUARE && row < high - low; row++)
      areas.push(rect(x + gap / 2, y + row * side + gap / 2, width - gap, side - gap));
  }
  return areas;
}

/** Brackets that show which rows y counts, which columns z counts, and which x does. */
function drawMeasures(pen: Pen, geometry: ChocolateGeometry, { bar, strip }: ChocolateFrame): void {
  const { label: size } = geometry;
  const gap = size * BRACKET.gap;
  const tick = size * BRACKET.tick;
  const textStyle = { size, colour: pen.theme.ink, align: "start" } as const;
  const top = corner(geometry, bar.z + 1, bar.y + 1);
  const bottom = corner(geometry, bar.z + 1, 1);
  const upright = { x: top.x + gap - tick, y: top.y, path: `h${tick}v${bottom.y - top.y}h${-tick}` };
  if (bar.y) pen.stroke(upright, pen.theme.muted, 1);
  /** Writes "y = 2" from `x` rightwards. */
  const write = (name: string, count: number, x: number, y: number): void => {
    pen.text(name, x, y, { ...textStyle, italic: true });
    pen.text(`= ${count}`, x + size * 0.8, y, textStyle);
  };
  write("y", bar.y, top.x + 2 * gap, Math.max(size / 2, (top.y + bottom.y) / 2));

  const below = (name: string, from: number, to: number, outwards: number): void => {
    const start = corner(geometry, from, 0);
    const end = corner(geometry, to, 0);
    const bracket = { x: start.x, y: start.y + gap - tick, path: `v${tick}h${end.x - start.x}v${-tick}` };
    if (to > from) pen.stroke(bracket, pen.theme.muted, 1);
    // Beside a short strip or bar, the two labels keep clear of each other.
    const half = (size * numeralWidth(`${to - from}`.length + 2.7)) / 2;
    const bitter = corner(geometry, 0.5, 0).x;
    const apart = Math.max(
      Math.abs((start.x + end.x) / 2 - bitter),
      strip === undefined ? 0 : half + gap / 2,
    );
    write(name, to - from, Math.max(0, bitter + outwards * apart - half), start.y + gap + size * 0.7);
  };
  below("z", 1, bar.z + 1, 1);
  if (strip) below("x", -strip, 0, -1);
}

function drawCutLines(
  pen: Pen,
  geometry: ChocolateGeometry,
  { cut, picked = [], slide, bite }: ChocolateFrame,
): void {
  const { theme } = pen;
  const thickness = clamp(geometry.side / 7, CUT_LINE.thinnest, CUT_LINE.thickest);
  const draw = ([from, to]: Groove, colour: string, width: number, dash?: number): void => {
    const isUpright = from.x === to.x;
    const across = isUpright ? 0 : CUT_LINE.overhang;
    const up = isUpright ? CUT_LINE.overhang : 0;
    const path = segment({ x: from.x - across, y: from.y + up }, { x: to.x + across, y: to.y - up });
    pen.stroke(path, theme.background, width + 2);
    pen.stroke(path, colour, width, dash);
  };
  for (const choice of picked) draw(grooveOf(geometry, choice), theme.landmark, thickness + 2);
  if (!cut || bite) return;
  const from = grooveOf(geometry, slide?.from ?? cut);
  const to = grooveOf(geometry, cut);
  const share = slide?.share ?? 1;
  const end = (at: 0 | 1): Point => ({
    x: mix(from[at].x, to[at].x, share),
    y: mix(from[at].y, to[at].y, share),
  });
  draw([end(0), end(1)], theme[cut.group ?? "ink"], thickness, thickness * 2.5);
}
