import { cellAt } from "../../engine/table.ts";
import { equation, pair } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import type { Still } from "./motion.ts";
import { isHidden, type Scene } from "./scene.ts";

/** The line under the chocolate. Where there is no room for words, it is `brief`: notation alone. */
export function captionOf(t: Say, scene: Scene, { bar, strip, cut, caption }: Still, brief = false): string {
  if (caption) return caption;
  if (strip !== undefined) {
    if (!cut && !strip) return t("board.bar", { bar });
    if (!cut) return t("board.position", { x: strip, bar });
    return cut.group ? t("board.cutBar", { bar: cut }) : t("board.cutStrip", { x: cut.x ?? 0 });
  }
  if (cut) {
    const tells = !isHidden(scene, cut) && scene.board.captions !== "cuts";
    if (brief) return tells ? equation(cut) : pair(cut);
    return t(tells ? "board.leavesValue" : "board.leaves", { bar: cut, value: cut.value });
  }
  if (brief) return "";
  const tells = scene.board.followsPointer && !isHidden(scene, bar);
  return tells ? t("board.value", { bar, value: cellAt(scene.table, bar).value }) : t("board.bar", { bar });
}
