// The line of words under the chocolate.

import { isBarCut } from "../../engine/records.ts";
import { cellAt } from "../../engine/table.ts";
import { equation, pair } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import type { ChocolateFrame } from "./motion.ts";
import { isHidden, type Scene } from "./scene.ts";

/** With `isShort` it is notation alone, for a narrow chocolate. */
export function captionOf(
  t: Say,
  scene: Scene,
  { bar, strip, cut, caption }: ChocolateFrame,
  isShort = false,
): string {
  if (caption) return caption;
  if (strip !== undefined) {
    if (!cut && !strip) return t("board.bar", { bar });
    if (!cut) return t("board.position", { x: strip, bar });
    return isBarCut(cut) ? t("board.cutBar", { bar: cut }) : t("board.cutStrip", { x: cut.x ?? 0 });
  }
  if (cut) {
    const showsValue = !isHidden(scene, cut) && scene.board.captions !== "cuts";
    if (isShort) return showsValue ? equation(cut) : pair(cut);
    return t(showsValue ? "board.leavesValue" : "board.leaves", { bar: cut, value: cut.value });
  }
  if (isShort) return "";
  const showsValue = scene.board.followsPointer && !isHidden(scene, bar);
  return showsValue
    ? t("board.value", { bar, value: cellAt(scene.table, bar).value })
    : t("board.bar", { bar });
}
