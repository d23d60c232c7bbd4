// What pointers and keys may know and do.
import type { Bar } from "../engine/records.ts";
import type { Pictures } from "../layout/brief.ts";
import type { Screen } from "../modes/mode.ts";
import type { Send } from "../state/actions.ts";
import type { Pointing } from "../views/motion.ts";
import type { Lens } from "./lens.ts";

export interface Pointer extends Pointing {
  /** Where the keyboard and a screen reader are, if they have left the scene's cell. */
  cursor?: Bar | undefined;
  /** True if a finger is on `cell`, and hides it. */
  finger?: boolean;
  /** The cells that a drag has crossed so far. */
  swept?: Bar[] | undefined;
}

export interface Scope {
  screen(): Screen;
  layout(): Pictures;
  pointer(): Pointer;
  point(pointer: Pointer): void;
  send: Send;
  lens: Lens;
}
