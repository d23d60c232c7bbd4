import type { Pictures } from "../layout/brief.ts";
import type { Screen } from "../modes/mode.ts";
import type { Send } from "../state/actions.ts";
import type { Pointer } from "../views/motion.ts";
import type { Lens } from "./lens.ts";

export interface Scope {
  screen(): Screen;
  layout(): Pictures;
  pointer(): Pointer;
  point(pointer: Pointer): void;
  send: Send;
  lens: Lens;
}
