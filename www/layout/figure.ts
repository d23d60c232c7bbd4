// A figure: only the parts that were asked for, centred.

import type { Camera } from "../views/camera.ts";
import { LINE_HEIGHT, lineWidth } from "../views/number-scale.ts";
import type { Rect } from "../views/shapes.ts";
import { rect } from "../views/shapes.ts";
import { aim } from "./aim.ts";
import type { Brief, Layout } from "./brief.ts";
import {
  cornerOf,
  fitted,
  GAP,
  heightOf,
  LEAST_TEXT,
  picturesHeight,
  planIn,
  sizesOf,
  WORDS,
} from "./figure-sizes.ts";

/** In ems. A message about the settings lies over the figure, and needs this much of it. */
const NOTICE = 7;

export interface FigureRoom {
  /** The figure as its author set it, which alone decides its size. */
  given: Brief & { problems?: object };
  fontSize: number;
  /** Without a height of the host's, the figure chooses. */
  width: number;
  height: number | undefined;
}

export function layOutFigure(
  brief: Brief,
  { given, fontSize, width, height }: FigureRoom,
  held?: Camera,
): Layout {
  const own = sizesOf(given, width, Math.max(fontSize, LEAST_TEXT));
  const hasNotice = Object.keys(given.problems ?? {}).length > 0;
  const natural = Math.max(heightOf(own), hasNotice ? NOTICE * own.em : 0);
  const size = { width, height: height ?? natural };
  const sizes = natural > size.height ? fitted(given, size, own.em) : own;
  const { em, numeral, bar } = sizes;
  const centred = (y: number, across: number, down: number): Rect =>
    rect(Math.round((width - Math.min(across, width)) / 2), y, Math.min(across, width), down);

  const top = Math.max(0, Math.floor((size.height - heightOf(sizes)) / 2));
  const isBeside = bar?.place === "beside";
  const sideBySide = (sizes.table?.width ?? 0) + (isBeside ? GAP * em + bar.width : 0);
  const row = centred(
    top,
    Math.max(sideBySide, bar?.place === "above" ? bar.width : 0),
    picturesHeight(sizes),
  );
  const tableTop = top + (bar?.place === "above" ? bar.height : 0);
  const table =
    sizes.table &&
    (isBeside ? { ...row, ...sizes.table } : centred(tableTop, sizes.table.width, sizes.table.height));
  const besideTable =
    bar && rect(row.x + row.width - bar.width, top + (row.height - bar.height) / 2, bar.width, bar.height);
  const alone = bar?.place === "above" ? centred(top, bar.width, bar.height) : undefined;

  const lineEnd = top + row.height + sizes.line;
  const lineHeight = LINE_HEIGHT.full * numeral;
  const numbers = brief.scene.line?.count ?? 0;
  const line = sizes.line
    ? centred(lineEnd - lineHeight, lineWidth(numbers) * numeral, lineHeight)
    : undefined;
  const panel = centred(lineEnd, WORDS.widest * em, sizes.words);
  const pictures = centred(top, Math.max(row.width, line?.width ?? 0), lineEnd - top);
  const layout: Layout = {
    size,
    text: em,
    lineNumeral: numeral,
    header: rect(0, 0, width, 0),
    table,
    board: isBeside ? besideTable : alone,
    line,
    panel,
    foot: { ...panel, y: panel.y + panel.height, height: sizes.controls },
    figure: { pictures, height: natural },
  };
  if (!table) return layout;
  const { frame, camera, readable } = aim(planIn(brief, sizes, table), table);
  const geometry = { ...frame, camera: held ?? camera };
  return {
    ...layout,
    geometry,
    readable,
    inset: bar?.place === "corner" ? cornerOf(geometry, table, em) : undefined,
  };
}
