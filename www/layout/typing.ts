// While a phone's keyboard is up: the question's cells and the box for the answer, in the room that is left above it.

import { lastCell } from "../engine/table.ts";
import { cameraOn, frameOf, margins } from "../views/camera.ts";
import type { Rect } from "../views/shapes.ts";
import { clamp, rect } from "../views/shapes.ts";
import type { Brief, Layout } from "./brief.ts";
import { CONTROL_ROW, planOf, roomFor } from "./brief.ts";
import { roomAt } from "./corner.ts";

/** Lengths in ems. */
const LEAST_HEIGHT = 12;
const WORDS = { height: 4.4, beside: 8 };
const SCRATCH = 2;
/** In pixels: a column that can still be read, and the least share of the width for the table. */
const LEAST_COLUMN = 13;
const TABLE_SHARE = 0.58;

export function layOutTyping(
  brief: Brief,
  { size: { width }, text: em }: Layout,
  room: number,
  numeral: number,
): Layout {
  const size = { width, height: Math.max(room, LEAST_HEIGHT * em) };
  const plan = { ...planOf(brief, size, em, numeral), opensOnTop: false };
  const controls = Math.round(CONTROL_ROW * em);
  const foot = rect(0, size.height - controls, width, controls);
  const need = roomFor(brief.scene.table, plan.corner ?? { y: 0, z: 0 }, numeral, 0).height;
  // The cells come first. The words go beside them if they must, and then the scratch line goes.
  const line =
    need + SCRATCH * em <= foot.y && brief.keepsLine
      ? rect(0, foot.y - SCRATCH * em, width, SCRATCH * em)
      : undefined;
  const above = rect(0, 0, width, line?.y ?? foot.y);
  const hasWordsBelow = need + WORDS.height * em <= above.height;
  const columns = margins(brief.scene.table, numeral).width + ((plan.corner?.y ?? 0) + 1) * LEAST_COLUMN;
  const table = hasWordsBelow
    ? { ...above, height: Math.floor(above.height - WORDS.height * em) }
    : { ...above, width: Math.floor(clamp(columns, width * TABLE_SHARE, width)) };

  const frame = frameOf(brief.scene.table, table, plan.numeral);
  const geometry = {
    ...frame,
    camera: cameraOn(frame, { y: 0, z: 0 }, plan.corner ?? lastCell(frame.table)),
  };
  const beside =
    roomAt(geometry, above, 0, above.height, WORDS.beside * em) ??
    roomAt(geometry, above, 0, above.height * 0.45, 0);
  const panel = hasWordsBelow ? rect(0, table.height, width, above.height - table.height) : (beside as Rect);
  const header = rect(0, 0, width, 0);
  return {
    size,
    text: em,
    lineNumeral: numeral,
    header,
    table,
    geometry,
    line,
    panel,
    foot,
    isAboveKeyboard: true,
  };
}
