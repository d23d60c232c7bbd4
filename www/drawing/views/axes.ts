// The numbers of the rows and columns, and the names z and y.
import type { Bar } from "../../engine/records.ts";
import { cellRect, type Geometry, inView, labelSize, RULED_CELL } from "./camera.ts";
import { bareWidth, type Pen, type TextStyle } from "./pen.ts";
import { middle, type Point, short } from "./shapes.ts";

/** Lengths, in multiples of the labels' font size. */
const ROW_PITCH = 1.5;
const SPARSE_PITCH = 3;
const GAP = 0.45;
const BELOW = 0.85;
const NAME_INSET = 0.4;
const ARROW = { gap: 0.55, length: 0.9, head: 0.22 };
/** A sparse axis with more cells than this numbers every fifth. */
const SPARSE = { from: 12, stride: 5 };

/** The least of 1, 2, 5, 10, 20, … that is at least `cells`. */
function strideOf(cells: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(cells)));
  return power * ([1, 2, 5].find((factor) => factor * power >= cells) ?? 10);
}

interface Axis {
  name: "y" | "z";
  /** Pixels from one cell to the next, and from one label to the next at the least. */
  side: number;
  pitch: number;
  along(index: number): number;
  write(text: string | number, along: number, textStyle: TextStyle): void;
}

/** An axis's letter, and after it an arrow that points the way in which it grows. */
function drawAxisName(pen: Pen, name: "y" | "z", { x, y }: Point, size: number): void {
  pen.text(name, x, y - size * 0.1, { size: size * 1.1, colour: pen.theme.ink, italic: true });
  const gap = size * ARROW.gap;
  const length = short(size * ARROW.length);
  const head = short(size * ARROW.head);
  const right = { x: x + gap, y, path: `h${length}m${-head} ${-head}l${head} ${head}l${-head} ${head}` };
  const down = { x, y: y + gap, path: `v${length}m${-head} ${-head}l${head} ${head}l${head} ${-head}` };
  pen.stroke(name === "y" ? right : down, pen.theme.muted, 1);
}

/** The selected cell's row and column are always numbered, in its colour. */
export function drawAxes(pen: Pen, geometry: Geometry, selected: Bar | undefined, isSparse: boolean): void {
  const { plot, camera } = geometry;
  const size = labelSize(geometry.numeral);
  const [first, last] = inView(geometry, 0.5);
  const right = Math.min(cellRect(geometry, { y: last.y + 1, z: 0 }).x, plot.x + plot.width);
  const foot = Math.min(cellRect(geometry, { y: 0, z: geometry.table.maxZ + 1 }).y, plot.y + plot.height);
  const columnLabel = size * bareWidth(`${last.y}`.length);

  const axes: Axis[] = [
    {
      name: "z",
      side: camera.height,
      pitch: size * ROW_PITCH,
      along: (z) => Math.max(middle(cellRect(geometry, { y: 0, z })).y, plot.y + size / 2 - 2),
      write: (text, y, textStyle) => pen.text(text, plot.x - size * GAP, y, { ...textStyle, align: "end" }),
    },
    {
      name: "y",
      side: camera.width,
      pitch: columnLabel + size * GAP,
      along: (y) => Math.min(middle(cellRect(geometry, { y, z: 0 })).x, right - columnLabel / 2 + 2),
      write: (text, x, textStyle) => pen.text(text, x, foot + size * BELOW, textStyle),
    },
  ];
  // The letter z stands halfway down, between two rows, so that it is not read with a row's number.
  const middleRow = Math.ceil((first.z + last.z + 1) / 2);
  const zHeight = Math.min(cellRect(geometry, { y: 0, z: middleRow }).y, foot - size);
  drawAxisName(pen, "z", { x: size * NAME_INSET, y: Math.max(zHeight, plot.y + size / 2) }, size);
  drawAxisName(pen, "y", { x: size * NAME_INSET, y: foot + size * BELOW }, size);

  for (const { name, side, pitch, along, write } of axes) {
    const fitting = strideOf((side < RULED_CELL ? pitch + size * SPARSE_PITCH : pitch) / side);
    const stride = isSparse && last.z - first.z > SPARSE.from ? Math.max(fitting, SPARSE.stride) : fitting;
    const own = selected?.[name] ?? -1;
    const showsOwn = own >= first[name] && own <= last[name];
    if (showsOwn) write(own, along(own), { size, colour: pen.theme["found-ink"], bold: true });
    const clearance = pitch * (name === "z" ? 0.7 : 0.9);
    for (let index = Math.ceil(first[name] / stride) * stride; index <= last[name]; index += stride) {
      const isFree = !showsOwn || Math.abs(along(index) - along(own)) >= clearance;
      if (isFree) write(index, along(index), { size, colour: pen.theme.muted });
    }
  }
}
