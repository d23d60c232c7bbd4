// Lays the whole app out: from a box, a font size and a screen to rectangles. It measures nothing in the page.

import { labelSize } from "../views/camera.ts";
import type { Rect, Size } from "../views/shapes.ts";
import { cornerAreas } from "./corner.ts";
import { restingView, viewOf } from "./framing.ts";
import { NARROW, oneColumn } from "./one-column.ts";
import { type Plan, planOf, sizesFor, TOOL_ROW, withCaption } from "./sizes.ts";
import { twoColumns } from "./two-columns.ts";
import type { Areas, Layout, LayoutRequest } from "./types.ts";

/** Lengths in ems. A box that is lower than its least height scrolls. */
const LEAST_HEIGHT = { twoColumns: 21, oneColumn: 34, narrow: 45, narrowGame: 60 };
const TWO_COLUMNS_WIDTH = { least: 34, comfortable: 42 };
const ONE_COLUMN_COMFORTABLE_HEIGHT = 42.6;
const LARGE_CHOCOLATE_LABEL = 0.92;
const LEAST_HEIGHT_FOR_CAPTION = 5;
/** In pixels. */
const SMALLEST_LABEL = 11.5;

function suitsTwoColumns({ width, height }: Size, em: number): boolean {
  if (width < TWO_COLUMNS_WIDTH.least * em) return false;
  const isTooLowForOne = height < ONE_COLUMN_COMFORTABLE_HEIGHT * em;
  const isLandscape = width >= height && width >= TWO_COLUMNS_WIDTH.comfortable * em;
  return isTooLowForOne || isLandscape;
}

function leastHeightInEms(request: LayoutRequest, box: Size, em: number): number {
  if (suitsTwoColumns(box, em)) return LEAST_HEIGHT.twoColumns;
  if (box.width >= NARROW * em) return LEAST_HEIGHT.oneColumn;
  return request.picture === "board" ? LEAST_HEIGHT.narrowGame : LEAST_HEIGHT.narrow;
}

/** The chocolate in `area`. With cut buttons, its caption goes beside those. */
function chocolateIn(
  { em }: Plan,
  { cutButtons }: Areas,
  area: Rect,
  wantedLabel = LARGE_CHOCOLATE_LABEL * em,
): Layout["bar"] {
  const label = Math.max(SMALLEST_LABEL, wantedLabel);
  const hasCaption = !cutButtons && area.height >= LEAST_HEIGHT_FOR_CAPTION * em;
  return hasCaption ? withCaption(area, label, em) : { area, label };
}

export function layOut(box: Size, fontSize: number, request: LayoutRequest, hasHeader: boolean): Layout {
  const { text: em, numeral } = sizesFor(box, fontSize);
  const leastHeight = Math.ceil(leastHeightInEms(request, box, em) * em);
  const size = { width: box.width, height: Math.max(box.height, leastHeight) };
  const plan = planOf(request, size, em, numeral, hasHeader);
  const hasTwoColumns = suitsTwoColumns(box, em);
  const areas = hasTwoColumns ? twoColumns(plan) : oneColumn(plan);
  const { table, board, panel } = areas;
  const layout = {
    ...areas,
    size,
    text: em,
    lineNumeral: plan.lineNumeral,
    bar: board && chocolateIn(plan, areas, board),
  };
  if (!table) return layout;

  if (request.picture === "bar") {
    // In one column it takes the number line's room too.
    const height = hasTwoColumns ? table.height : panel.y - table.y;
    return {
      ...layout,
      table: undefined,
      line: undefined,
      bar: chocolateIn(plan, areas, { ...table, height }),
    };
  }
  const view = viewOf(restingView(plan, table), request.zoom, Math.round(TOOL_ROW * em));
  const { chocolate, tools } = cornerAreas(board ? { ...plan, picture: "table-alone" } : plan, table, view);
  return {
    ...layout,
    view,
    tools,
    bar: layout.bar ?? (chocolate && chocolateIn(plan, areas, chocolate, labelSize(em))),
  };
}
