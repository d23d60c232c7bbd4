// The bar itself, with the strip to the left of the bitter square, and the cut that is pointed at.
import type { LiveTable } from "../engine/table.ts";
import type { Bar } from "../engine/wasm.ts";
import { clamp, ease, mix } from "../motion.ts";
import type { Board, Break } from "../scene.ts";
import type { Pen } from "./pen.ts";
import { box, cross, type Point, type Shape, type Size, segment, square } from "./shapes.ts";

const LARGEST_SQUARE = 110;
/** Smaller squares are drawn as one solid outline. */
const SMALLEST_SQUARE = 4;

/** From this size, squares have round corners and a raised top. */
const MOULDED_SQUARE = 18;

type Groove = [Point, Point];

export class Chocolate {
  /** The side of one square. */
  readonly side: number;
  private readonly heights: Uint32Array;
  private readonly strip: number;
  /** The bitter square's lower left corner. */
  private readonly origin: Point;

  constructor(
    table: LiveTable,
    private readonly board: Board,
    size: Size,
  ) {
    this.heights = table.handle.heights(board.bar.y, board.bar.z);
    this.strip = board.strip ?? 0;
    const room = board.room ?? { ...board.bar, x: this.strip };
    const [columns, rows] = [room.x + room.z + 1, room.y + 1];
    const margin = clamp(size.height / 16, 6, 16);
    const fitting = Math.min(
      (size.width - 2 * margin) / columns,
      (size.height - 2 * margin) / Math.max(rows, 3),
      LARGEST_SQUARE,
    );
    this.side = fitting < 8 ? Math.max(fitting, 1e-3) : Math.floor(fitting);
    this.origin = {
      x: Math.round((size.width - columns * this.side) / 2 + room.x * this.side),
      y: Math.round(
        Math.min(size.height - margin, size.height / 2 + Math.max(rows * this.side, size.height / 3) / 2),
      ),
    };
  }

  private point(column: number, row: number): Point {
    return { x: this.origin.x + column * this.side, y: this.origin.y - row * this.side };
  }

  private height(column: number): number {
    return this.heights[column] ?? 1;
  }

  private groove({ x = 0, y, z, group }: Break): Groove {
    if (group === "left") {
      const start = this.heights.findIndex((height) => height > y + 1);
      return [this.point(start, y + 1), this.point(this.heights.length, y + 1)];
    }
    const column = group ? z + 1 : -x;
    return [this.point(column, 0), this.point(column, this.height(column - 1))];
  }

  /** The choice whose groove is nearest to `point`, unless the point is well clear of them all. */
  nearest(choices: Break[], { x, y }: Point): Break | undefined {
    let [best, least]: [Break | undefined, number] = [undefined, Math.max(this.side * 0.75, 16)];
    for (const choice of choices) {
      const [from, to] = this.groove(choice);
      const distance = Math.hypot(x - clamp(x, from.x, to.x), y - clamp(y, to.y, from.y));
      if (distance < least) [best, least] = [choice, distance];
    }
    return best;
  }

  draw(pen: Pen): void {
    const { theme } = pen;
    const { cut, bite = 0, slide, picked = [] } = this.board;
    const keeps = (column: number): number => {
      const { x = this.strip, y, z }: Bar & { x?: number } = cut ?? this.board.bar;
      return column < -x || column > z ? 0 : Math.min(this.height(column), y + 1);
    };
    const kept = (column: number): [number, number] => [0, keeps(column)];
    pen.fill(this.squares(kept, 0.05), theme.chocolate);
    if (this.side >= MOULDED_SQUARE) pen.fill(this.squares(kept, 0.19), theme["chocolate-top"]);
    if (cut) {
      const away = ease(bite) * Math.max(this.side, 20);
      const drift = cut.group === "left" ? { x: 0, y: -away } : { x: cut.group ? away : -away, y: 0 };
      pen.fill(
        this.squares((column) => [keeps(column), this.height(column)], 0.05, drift),
        theme.eaten,
        1 - bite,
      );
    }
    const [bitter, side] = [this.point(0.5, 0.5), Math.max(this.side * 0.92, 7)];
    pen.fill(square(bitter, side, 0.14), theme.bitter);
    pen.stroke(cross(bitter, side * 0.18), theme.paper, Math.max(1, side / 14));

    const thickness = clamp(this.side / 7, 2, 5);
    for (const choice of picked) {
      const groove = this.groove(choice);
      pen.stroke(overhanging(groove), theme.paper, thickness + 5);
      pen.stroke(overhanging(groove), theme.landmark, thickness + 2);
    }
    if (!cut || bite > 0) return;
    const [to, from] = [this.groove(cut), this.groove(slide?.from ?? cut)];
    const knife = (end: 0 | 1): Point => ({
      x: mix(from[end].x, to[end].x, slide?.share ?? 1),
      y: mix(from[end].y, to[end].y, slide?.share ?? 1),
    });
    const path = overhanging([knife(0), knife(1)]);
    pen.stroke(path, theme.paper, thickness + 1);
    pen.stroke(path, theme[cut.group ?? "ink"], thickness, thickness * 2.5);
  }

  /** The squares in each column's range of rows. `gap` is a share of the side. */
  private squares(
    rows: (column: number) => [number, number],
    gap: number,
    drift: Point = { x: 0, y: 0 },
  ): Shape[] {
    const { side } = this;
    const stride = Math.ceil(1 / side);
    const shapes: Shape[] = [];
    for (let column = -this.strip; column < this.heights.length; column += stride) {
      const [low, high] = rows(column);
      if (side < SMALLEST_SQUARE && high > low) {
        const { x, y } = this.point(column, high);
        // The columns overlap, or seams would look like cuts.
        shapes.push(box(x + drift.x, y + drift.y, side * stride + 1, Math.max((high - low) * side, 1.5)));
      }
      for (let row = low; side >= SMALLEST_SQUARE && row < high; row++) {
        const { x, y } = this.point(column + 0.5, row + 0.5);
        const inner = side - Math.max(1, 2 * gap * side);
        shapes.push(square({ x: x + drift.x, y: y + drift.y }, inner, side < MOULDED_SQUARE ? 0 : 0.14));
      }
    }
    return shapes;
  }
}

/** A groove, carried a little past each end. */
function overhanging([from, to]: Groove): Shape {
  const [across, up] = from.x === to.x ? [0, 6] : [6, 0];
  return segment(from.x - across, from.y + up, to.x + across, to.y - up);
}
