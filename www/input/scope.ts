// What pointers and keys may know and do.
import type { Bar } from "../engine/records.ts";
import type { Screen } from "../modes/mode.ts";
import type { Send } from "../state/actions.ts";
import type { Geometry } from "../views/camera.ts";
import type { Pointing } from "../views/motion.ts";
import type { Point } from "../views/shapes.ts";

export interface Pointer extends Pointing {
  /** Where the keyboard and a screen reader are, if they have left the scene's cell. */
  cursor?: Bar | undefined;
  /** Whether a finger is on `cell`, and hides it. */
  finger?: boolean;
  /** The run that is being drawn. */
  run?: Bar[] | undefined;
}

export interface Scope {
  screen(): Screen;
  pointer(): Pointer;
  point(pointer: Pointer): void;
  send: Send;
  lens: Lens;
}

/** The camera, as a reader's hand moves it. */
export interface Lens {
  geometry(): Geometry | undefined;
  move(from: Point, to: Point, factor: number): void;
  /** Ends a gesture where it is, or with `drop` as if it had not been made. */
  rest(): void;
  drop(): void;
  zoom(factor: number): void;
  showWhole(): void;
  /** Brings a cell into view. */
  follow(bar: Bar): void;
}
