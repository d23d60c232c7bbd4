// The numbers of the rows and columns, and the names z and y.
import type { Bar } from "../engine/records.ts";
import { cellRect, type Geometry, inView, labelSize, RULED_CELL } from "./camera.ts";
import { bareWidth, type Lettering, type Pen } from "./pen.ts";
import { middle } from "./shapes.ts";

/** Lengths in labels. */
const ROW_PITCH = 1.5;
const SPARSE_PITCH = 3;
const GAP = 0.45;
const BELOW = 0.85;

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
  /** Where the axis's name stands. */
  named: number;
  along(index: number): number;
  write(text: string | number, along: number, lettering: Lettering): void;
}

/** The selected cell's row and column are always numbered, in its colour. */
export function drawAxes(pen: Pen, geometry: Geometry, selected: Bar | undefined): void {
  const { plot, camera } = geometry;
  const size = labelSize(geometry.numeral);
  const [first, last] = inView(geometry, 0.5);
  const end = cellRect(geometry, { y: last.y + 1, z: last.z + 1 });
  const right = Math.min(end.x, plot.x + plot.width);
  const foot = Math.min(end.y, plot.y + plot.height);
  const columnLabel = size * bareWidth(`${last.y}`.length);

  const axes: Axis[] = [
    {
      name: "z",
      side: camera.height,
      pitch: size * ROW_PITCH,
      named: plot.y + Math.max(size, Math.min(camera.height, 2 * size)) / 2,
      along: (z) => middle(cellRect(geometry, { y: 0, z })).y,
      write: (text, y, lettering) => pen.text(text, plot.x - size * GAP, y, { ...lettering, align: "end" }),
    },
    {
      name: "y",
      side: camera.width,
      pitch: columnLabel + size * GAP,
      named: plot.x - size * 2 * GAP,
      along: (y) => Math.min(middle(cellRect(geometry, { y, z: 0 })).x, right - columnLabel / 2 + 2),
      write: (text, x, lettering) => pen.text(text, x, foot + size * BELOW, lettering),
    },
  ];
  for (const { name, side, pitch, named, along, write } of axes) {
    const stride = strideOf((side < RULED_CELL ? pitch + size * SPARSE_PITCH : pitch) / side);
    const own =
      selected && selected[name] >= first[name] && selected[name] <= last[name] ? selected[name] : undefined;
    const clearOf = (place: number, other: number): boolean =>
      Math.abs(place - other) >= pitch * (name === "z" ? 0.7 : 0.9);
    if (own !== undefined) write(own, along(own), { size, colour: pen.theme.found, bold: true });
    if (name === "y" || own === undefined || clearOf(along(own), named))
      write(name, named, { size: size * 1.1, colour: pen.theme.ink, bold: true });
    for (let index = Math.ceil(first[name] / stride) * stride; index <= last[name]; index += stride) {
      const place = along(index);
      const free =
        (own === undefined || clearOf(place, along(own))) && (name === "y" || clearOf(place, named));
      if (free) write(index, place, { size, colour: pen.theme.muted });
    }
  }
}
