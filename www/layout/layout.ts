// From a box, a font size and a screen to rectangles. It measures nothing and keeps nothing.

import type { Camera } from "../views/camera.ts";
import type { Size } from "../views/shapes.ts";
import { aim } from "./aim.ts";
import { type Brief, type Layout, planOf, sizesFor } from "./brief.ts";
import { inCorner } from "./corner.ts";
import { NARROW, tall } from "./tall.ts";
import { wide } from "./wide.ts";

/** Lengths in ems. A shorter box scrolls. */
const LEAST_HEIGHT = { wide: 21, tall: 34, narrow: 45, narrowGame: 60 };
const LEAST_WIDE = 34;
const WIDE_ENOUGH = 42;
/** From this height a single column holds the promised arguments. */
const TALL_ENOUGH = 42.6;

/** `held` is a camera that the reader has moved by hand, and is used in place of the screen's zoom. */
export function layOut(box: Size, fontSize: number, brief: Brief, held?: Camera): Layout {
  const { text: em, numeral } = sizesFor(box, fontSize);
  const isWide =
    box.width >= LEAST_WIDE * em &&
    (box.height < TALL_ENOUGH * em || (box.width >= box.height && box.width >= WIDE_ENOUGH * em));
  const narrow = brief.picture === "board" ? "narrowGame" : "narrow";
  const least = LEAST_HEIGHT[isWide ? "wide" : box.width < NARROW * em ? narrow : "tall"] * em;
  const size = { width: box.width, height: Math.max(box.height, Math.ceil(least)) };
  const plan = planOf(brief, size, em, numeral);
  const parts = (isWide ? wide : tall)(plan);
  const layout = { ...parts, size, text: em, lineNumeral: plan.lineNumeral };
  if (brief.picture === "bar" && parts.table) {
    const height = isWide ? parts.table.height : parts.panel.y - parts.table.y;
    return { ...layout, table: undefined, line: undefined, board: { ...parts.table, height } };
  }
  if (!parts.table) return layout;

  const { frame, camera, readable } = aim(plan, parts.table);
  const geometry = { ...frame, camera: held ?? camera, zoomed: !!plan.zoom };
  // The corner is filled for the camera's own choice, so that the buttons stay under the finger that is zooming.
  const resting = plan.zoom ? aim({ ...plan, zoom: undefined }, parts.table) : { frame, camera, readable };
  return { ...layout, geometry, readable, ...inCorner(plan, parts.table, !parts.board, resting, geometry) };
}
