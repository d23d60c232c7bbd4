import type { Pictures } from "../../drawing/layout/types.ts";
import type { Pointer } from "../../drawing/views/motion.ts";
import type { Screen } from "../../modes/mode.ts";
import type { Send } from "../../state/actions.ts";
import type { Lens } from "./pan-zoom.ts";

export interface Scope {
  screen(): Screen;
  layout(): Pictures;
  pointer(): Pointer;
  point(pointer: Pointer): void;
  send: Send;
  lens: Lens;
}
