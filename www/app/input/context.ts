// What the input handlers can read and do. The display provides it.

import type { Pictures } from "../../drawing/layout/types.ts";
import type { Pointer } from "../../drawing/views/motion.ts";
import type { Screen } from "../../modes/mode.ts";
import type { Send } from "../../state/actions.ts";
import type { PanZoom } from "./pan-zoom.ts";

export interface InputContext {
  screen(): Screen;
  layout(): Pictures;
  /** What is being pointed at. `point` changes that. */
  pointer(): Pointer;
  point(pointer: Pointer): void;
  /** False if the app is alone in the browser's window and fits it, so that a swipe has nothing to scroll. */
  canPageScroll(): boolean;
  send: Send;
  panZoom: PanZoom;
}
