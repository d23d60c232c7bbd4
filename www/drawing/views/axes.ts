// The numbers of the rows and columns, and the names z and y.
import type { Bar } from "../../engine/records.ts";
import { cellRect, type Geometry, labelSize, SMALLEST_CELL_WITH_GAPS, visibleCells } from "./camera.ts";
import { numeralWidth, type Pen, type TextStyle } from "./pen.ts";
import { middle, type Point, toHundredths } from "./shapes.ts";

/** Lengths, in multiples of the labels' font size. */
const ROW_SPACING = 1.5;
const EXTRA_SPACING_FOR_SMALL_CELLS = 3;
const GAP = 0.45;
const BELOW = 0.85;
const NAME_INSET = 0.4;
const ARROW = { gap: 0.55, length: 0.9, head: 0.22 };
/** In pixels: how far a label at the edge may reach past the cells. */
const LABEL_OVERHANG = 2;
/** A row or a column is numbered if this share of it is in view. */
const LEAST_VISIBLE = 0.5;
/** With `fewLabels` and more rows in view than this, both axes number only every fifth cell. */
const FEW_LABELS = { rows: 12, stride: 5 };

/** The least of 1, 2, 5, 10, 20, … that is at least `cells`. */
function strideOf(cells: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(cells)));
  return power * ([1, 2, 5].find((factor) => factor * power >= cells) ?? 10);
}

interface Axis {
  name: "y" | "z";
  /** In pixels. */
  cellSize: number;
  leastSpacing: number;
  /** The share of `leastSpacing` that other labels keep from the selected cell's. */
  clearance: number;
  along(index: number): number;
  write(text: string | number, along: number, textStyle: TextStyle): void;
}

/** An axis's letter, and after it an arrow that points the way in which it grows. */
function drawAxisName(pen: Pen, name: "y" | "z", { x, y }: Point, size: number): void {
  pen.text(name, x, y - size * 0.1, { size: size * 1.1, colour: pen.theme.ink, italic: true });
  const gap = size * ARROW.gap;
  const length = toHundredths(size * ARROW.length);
  const head = toHundredths(size * ARROW.head);
  const right = { x: x + gap, y, path: `h${length}m${-head} ${-head}l${head} ${head}l${-head} ${head}` };
  const down = { x, y: y + gap, path: `v${length}m${-head} ${-head}l${head} ${head}l${head} ${-head}` };
  pen.stroke(name === "y" ? right : down, pen.theme.muted, 1);
}

/** The selected cell's row and column are always numbered, in its colour. A lesson asks for `fewLabels`. */
export function drawAxes(pen: Pen, geometry: Geometry, selected: Bar | undefined, fewLabels: boolean): void {
  const { plot, camera } = geometry;
  const size = labelSize(geometry.numeral);
  const [first, last] = visibleCells(geometry, LEAST_VISIBLE);
  const right = Math.min(cellRect(geometry, { y: last.y + 1, z: 0 }).x, plot.x + plot.width);
  const foot = Math.min(cellRect(geometry, { y: 0, z: geometry.table.maxZ + 1 }).y, plot.y + plot.height);
  const columnLabel = size * numeralWidth(`${last.y}`.length);

  const rows: Axis = {
    name: "z",
    cellSize: camera.height,
    leastSpacing: size * ROW_SPACING,
    clearance: 0.7,
    along: (z) => Math.max(middle(cellRect(geometry, { y: 0, z })).y, plot.y + size / 2 - LABEL_OVERHANG),
    write: (text, y, textStyle) => pen.text(text, plot.x - size * GAP, y, { ...textStyle, align: "end" }),
  };
  const columns: Axis = {
    name: "y",
    cellSize: camera.width,
    leastSpacing: columnLabel + size * GAP,
    clearance: 0.9,
    along: (y) =>
      Math.min(middle(cellRect(geometry, { y, z: 0 })).x, right - columnLabel / 2 + LABEL_OVERHANG),
    write: (text, x, textStyle) => pen.text(text, x, foot + size * BELOW, textStyle),
  };
  const leastStride = fewLabels && last.z - first.z > FEW_LABELS.rows ? FEW_LABELS.stride : 1;
  const strideOn = ({ cellSize, leastSpacing }: Axis): number => {
    const extraSpacing = cellSize < SMALLEST_CELL_WITH_GAPS ? size * EXTRA_SPACING_FOR_SMALL_CELLS : 0;
    return Math.max(leastStride, strideOf((leastSpacing + extraSpacing) / cellSize));
  };

  // The letter z stands about halfway down, between two rows' numbers, so that it is not read with one of them.
  const rowStride = strideOn(rows);
  const numberedRow = Math.floor((first.z + last.z) / 2 / rowStride) * rowStride;
  const zHeight = Math.min(rows.along(numberedRow + rowStride / 2), foot - size);
  drawAxisName(pen, "z", { x: size * NAME_INSET, y: Math.max(zHeight, plot.y + size / 2) }, size);
  drawAxisName(pen, "y", { x: size * NAME_INSET, y: foot + size * BELOW }, size);

  for (const axis of [rows, columns]) {
    const { name, leastSpacing, clearance, along, write } = axis;
    const stride = strideOn(axis);
    const selectedIndex = selected?.[name] ?? -1;
    const isSelectedVisible = selectedIndex >= first[name] && selectedIndex <= last[name];
    if (isSelectedVisible)
      write(selectedIndex, along(selectedIndex), { size, colour: pen.theme["found-ink"], bold: true });
    for (let index = Math.ceil(first[name] / stride) * stride; index <= last[name]; index += stride) {
      const distance = Math.abs(along(index) - along(selectedIndex));
      const wouldCollide = isSelectedVisible && distance < leastSpacing * clearance;
      if (!wouldCollide) write(index, along(index), { size, colour: pen.theme.muted });
    }
  }
}
