// A figure is laid out once, for text of 16 px and without knowing its width. CSS then scales it as a whole.
// So the same picture serves a browser, a file and a page without scripts, and nothing is ever measured.

import type { Bar } from "../../engine/records.ts";
import { lastRowFor, shapeOf } from "../../engine/rules.ts";
import { lastCell } from "../../engine/table.ts";
import type { Part } from "../../state/settings/vocabulary.ts";
import { cameraOn, emptyCornerX, margins, viewportOf } from "../views/camera.ts";
import { chocolateMargins, extentOf } from "../views/chocolate.ts";
import { LINE_HEIGHT, lineWidth } from "../views/number-scale.ts";
import { chipWidth, digitsOf } from "../views/pen.ts";
import { type Rect, rect, type Size } from "../views/shapes.ts";
import { viewOf } from "./framing.ts";
import { BAR_CAPTION, withCaption } from "./sizes.ts";
import type { LayoutRequest, Pictures, View } from "./types.ts";

/** Lengths in pixels. */
export const FIGURE_EM = 16;
const NUMERAL = 15;
const GAP = 10;
/** A cell of a table with few rows, of a larger one, of an argument that shares a phone with its words, and of one on paper. */
const CELL = {
  small: { width: 31, height: 31 },
  large: { width: 27, height: 22 },
  tight: { width: 25, height: 18 },
  printed: { width: 25, height: 19 },
};
/** A table that is too large for numerals is a square of colour. */
const HEATMAP = 480;
const BAR = {
  square: 34,
  label: 14,
  narrowest: 150,
  alone: { width: 340, height: 150 },
  inCorner: { width: 210, height: 104 },
};
/** The room under a chocolate for the blocks of an XOR. */
const BLOCKS = { width: 260, height: 140 };
/** A longer number line would be too small on a phone, so it leaves some numbers out. */
const LONGEST_LINE = 380;
/** Under a printed step, it is as long as the table is wide, but no shorter than this. */
const PRINTED_LINE = 300;

/** The last row of a small table, and the last that can have numerals. */
const ROWS = { small: 12, lettered: 40 };

/** On paper, steps stand side by side, and so each is as small as it can be. */
type FigureRequest = LayoutRequest & { isPrintedStep?: boolean };

const has = ({ parts }: LayoutRequest, part: Part): boolean => !!parts?.includes(part);

const cornerOf = (bars: Bar[]): Bar => ({
  y: Math.max(...bars.map(({ y }) => y)),
  z: Math.max(...bars.map(({ z }) => z)),
});

/** The last cell to show: of the top rows, of the selected cell's options, or of the whole table. */
function lastShown({ scene, opensOnTopRows, captions, isPrintedStep }: FigureRequest): Bar {
  const { table, cell, farCorner: corner = cell } = scene;
  // An argument's far corner serves all its steps, and most of them need less.
  if (isPrintedStep && scene.farCorner)
    return cell && scene.asks
      ? cornerOf([cell, ...scene.marks.map((mark) => mark.to ?? mark)])
      : scene.farCorner;
  if (!corner || table.maxZ <= ROWS.small) return lastCell(table);
  const cornerRow = lastRowFor(corner);
  // The whole table would have no numerals, but the selected cell's part of it can.
  const isReadableInPart = !!cell && table.maxZ > ROWS.lettered && cornerRow <= ROWS.lettered;
  const showsPart = opensOnTopRows || isReadableInPart;
  if (showsPart && cornerRow <= ROWS.small) return lastCell(table, ROWS.small);
  const hasSteps = !!captions;
  return showsPart || hasSteps ? corner : lastCell(table);
}

function cellSize(request: FigureRequest, rows: number): Size {
  const isSmall = rows <= ROWS.small + 1;
  if (request.isPrintedStep) return isSmall && !request.scene.farCorner ? CELL.small : CELL.printed;
  if (isSmall) return CELL.small;
  return has(request, "steps") ? CELL.tight : CELL.large;
}

function tableSize(request: FigureRequest): Size {
  const { zoom } = request;
  const { table } = request.scene;
  const last = lastCell(table);
  const spanned = (axis: "y" | "z"): number =>
    1 + (zoom ? Math.max(0, Math.min(zoom[1][axis], last[axis]) - zoom[0][axis]) : lastShown(request)[axis]);
  const columns = Math.round(spanned("y"));
  const rows = Math.round(spanned("z"));
  if (Math.max(columns, rows) > ROWS.lettered + 1) return { width: HEATMAP, height: HEATMAP };
  const cell = cellSize(request, rows);
  const across = Math.max(cell.width, Math.ceil(chipWidth(digitsOf(table.largest)) * NUMERAL));
  const axes = margins(table, NUMERAL);
  return { width: axes.width + columns * across, height: axes.height + rows * cell.height };
}

function barSize(request: LayoutRequest, most: Size): Size {
  const { board } = request.scene;
  const room = board.roomFor ?? { ...board.bar, x: board.strip ?? 0 };
  const extent = extentOf(room);
  const marks = chocolateMargins(room.y, BAR.label);
  const across = (most.width - marks.width) / extent.width;
  const side = Math.min(BAR.square, across, (most.height - marks.height) / extent.height);
  const width = Math.ceil(Math.max(marks.width + side * extent.width, BAR.narrowest));
  const height = Math.ceil(marks.height + side * extent.height + BAR_CAPTION * FIGURE_EM);
  // In a lesson's figure with no table, later steps have only this box for their blocks.
  const keepsRoomForBlocks = !!board.blocks || (!!request.stepWithTable && !has(request, "table"));
  if (!keepsRoomForBlocks) return { width, height };
  return { width: Math.max(width, BLOCKS.width), height: Math.max(height, BLOCKS.height) + BLOCKS.height };
}

function viewIn(request: LayoutRequest, size: Size): View {
  const viewport = viewportOf(request.scene.table, size, NUMERAL);
  return viewOf({ resting: { ...viewport, camera: cameraOn(viewport, lastShown(request)) } }, request.zoom);
}

/** The table and the chocolate, from the corner of the box that holds both. */
function boxesOf(request: LayoutRequest): { table?: Rect; bar?: Rect } {
  const table = has(request, "table") ? { x: 0, y: 0, ...tableSize(request) } : undefined;
  if (!has(request, "bar")) return table ? { table } : {};
  const hasEmptyCorner = shapeOf(request.scene.table.k) === "stairs";
  if (table && hasEmptyCorner && request.picture !== "board") {
    const bar = barSize(request, BAR.inCorner);
    const x = emptyCornerX(viewIn(request, table).geometry, bar.height) + GAP;
    return { table, bar: { ...bar, x, y: 0, width: Math.max(bar.width, table.width - x) } };
  }
  // Otherwise the chocolate stands above the table.
  const bar = { x: 0, y: 0, ...barSize(request, BAR.alone) };
  if (!table) return { bar };
  const width = Math.max(bar.width, table.width);
  return {
    bar: { ...bar, width },
    table: { ...table, x: Math.round((width - table.width) / 2), y: bar.height },
  };
}

/** True at a step that is about the chocolate, or that has blocks for which `authored` kept no room. */
function isChocolateAlone(request: LayoutRequest, authored: LayoutRequest): boolean {
  if (request.stepWithTable && has(request, "steps")) return true;
  const bringsBlocks = !!request.scene.board.blocks && !authored.scene.board.blocks;
  return has(authored, "bar") && (request.picture === "bar" || bringsBlocks);
}

/** `written` is the figure as its author wrote it. That alone decides the boxes, so they hold still whatever a reader does. */
export function layOutFigure(request: FigureRequest, written = request): Pictures {
  const authored = has(written, "steps") ? { ...written, ...written.stepWithTable } : written;
  const boxes = boxesOf(authored);
  const right = Math.max(0, ...Object.values(boxes).map(({ x, width }) => x + width));
  const bottom = Math.max(0, ...Object.values(boxes).map(({ y, height }) => y + height));
  const lineOf = ({ scene }: LayoutRequest): number => Math.ceil(lineWidth(scene.line?.count ?? 0) * NUMERAL);
  const lineRoom = request.isPrintedStep ? PRINTED_LINE : LONGEST_LINE;
  const longest = has(authored, "steps") ? lineRoom : Math.min(lineOf(authored), lineRoom);
  const width = Math.max(right, has(authored, "line") ? longest : 0, 1);
  const centred = (box: Rect | undefined): Rect | undefined =>
    box && { ...box, x: box.x + Math.round((width - right) / 2) };

  const length = Math.min(lineOf(request), width);
  const left = Math.round((width - length) / 2);
  const top = bottom && bottom + GAP;
  const line = has(authored, "line")
    ? rect(left, top, length, Math.ceil(LINE_HEIGHT.full * NUMERAL))
    : undefined;
  const size = { width, height: line ? line.y + line.height : bottom };
  const common = { size, text: FIGURE_EM, lineNumeral: NUMERAL };
  const barIn = (area: Rect | undefined): Pictures["bar"] => area && withCaption(area, BAR.label, FIGURE_EM);
  if (isChocolateAlone(request, authored)) return { ...common, bar: barIn({ x: 0, y: 0, ...size }) };

  const table = centred(boxes.table);
  const view = table && viewIn(request, table);
  const hasNoChocolate = request.picture === "table-alone" && !request.scene.cell && !!table;
  const bar = hasNoChocolate ? undefined : centred(boxes.bar);
  if (!bar || !table || !view || table.y) return { ...common, table, view, line, bar: barIn(bar) };
  // The chocolate gives way to cells that have been moved under it.
  const x = Math.max(bar.x, table.x + emptyCornerX(view.geometry, bar.height));
  const rest = { ...bar, x, width: bar.x + bar.width - x };
  return { ...common, table, view, line, bar: rest.width > BAR.narrowest / 2 ? barIn(rest) : undefined };
}

/** A step on paper keeps no room for what other steps show, and its table ends at the last cell that it uses. */
export function layOutPrintedStep(request: LayoutRequest): Pictures {
  const isShown = (part: Part): boolean => part !== "line" || !!request.scene.line;
  const parts = isChocolateAlone(request, request)
    ? (["bar"] as const)
    : (request.parts?.filter(isShown) ?? []);
  return layOutFigure({ ...request, parts, isPrintedStep: true });
}
