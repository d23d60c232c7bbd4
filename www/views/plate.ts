// The views as one still picture, for export and for paper.
import type { Span } from "../engine/records.ts";
import { type Bar, GROUPS } from "../engine/records.ts";
import { type Block, lastCell } from "../engine/table.ts";
import { SET_NAMES } from "../text/notation.ts";
import { plain, type Say } from "../text/say.ts";
import {
  cameraOn,
  emptyCorner,
  frameOf,
  type Geometry,
  LARGEST_CELL,
  labelSize,
  wholeCamera,
} from "./camera.ts";
import { chipShape } from "./chips.ts";
import { drawChocolate, slabOf } from "./chocolate.ts";
import { blockOf, drawHeatmap, numeralInView } from "./heatmap.ts";
import { drawHighlights, MARK_STYLES, type MarkStyle } from "./highlights.ts";
import { stillAt } from "./motion.ts";
import { drawNumberLine } from "./number-line.ts";
import { LINE_HEIGHT, scaleOf } from "./number-scale.ts";
import type { Pen } from "./pen.ts";
import type { Scene } from "./scene.ts";
import { SHADINGS } from "./shadings.ts";
import { clamp, type Rect, rect, rounded, type Size } from "./shapes.ts";
import type { Colour } from "./theme.ts";

export interface Plate {
  title: string;
  scene: Scene;
  picture: string;
  zoom?: [Bar, Bar] | undefined;
  /** Swatches and their meanings, beyond the groups and the ramp. */
  key?: (readonly [string, string])[] | undefined;
}

/** Lengths in pixels. */
const WIDTH = 900;
const MARGIN = 20;
const TITLE = { size: 22, height: 40 };
const TABLE_HEIGHT = 640;
const BAR_HEIGHT = 320;
const NUMERAL = 15;
const KEY = { size: 14, pitch: 24, swatch: 22, ramp: 120, gap: 8 };
/** The chocolate's height as a share of the table's. */
const INSET_SHARE = 0.33;
const OUTLINE = 2;

/** What the screen keeps back, a plate does too. */
export const hasTable = ({ picture }: Plate): boolean => picture !== "bar" && picture !== "board-alone";

function geometryOf(scene: Scene, size: Size, numeral: number, zoom: Plate["zoom"]): Geometry {
  const frame = frameOf(scene.table, size, numeral);
  const whole = { ...frame, camera: wholeCamera(frame) };
  const last = lastCell(scene.table);
  const corner = scene.frame ?? scene.cell;
  const argument: Span | undefined = corner && !numeralInView(whole) ? [{ y: 0, z: 0 }, corner] : undefined;
  const span = zoom ?? argument;
  if (!span) return whole;
  const [from, to] = span;
  // However the screen was zoomed, the plate holds the cell that it is about.
  const cell = scene.cell ?? from;
  const first = { y: Math.min(from.y, cell.y, last.y), z: Math.min(from.z, cell.z, last.z) };
  const end = { y: Math.min(Math.max(to.y, cell.y), last.y), z: Math.min(Math.max(to.z, cell.z), last.z) };
  const camera = cameraOn(frame, first, end);
  if (!zoom) return { ...frame, camera, zoomed: true };
  // Only the cells of the zoom, however much room is left beside them.
  const width = Math.min(frame.plot.width, (end.y - first.y + 1) * camera.width);
  const height = Math.min(frame.plot.height, (end.z - first.z + 1) * camera.height);
  return { ...frame, plot: { ...frame.plot, width, height }, camera: { ...camera, ...first }, zoomed: true };
}

/** The table, and if asked the chocolate in its corner. */
export function drawStill(
  pen: Pen,
  scene: Scene,
  size: Size,
  numeral: number,
  withBar: boolean,
  zoom?: Plate["zoom"],
): Geometry {
  const geometry = geometryOf(scene, size, numeral, zoom);
  drawHeatmap(pen, geometry, scene);
  drawHighlights(pen, geometry, scene, 1);
  const height = size.height * INSET_SHARE;
  const x = emptyCorner(geometry, height);
  if (withBar && size.width - x > height) drawBar(pen, scene, rect(x, 0, size.width - x, height), numeral);
  return geometry;
}

function drawBar(pen: Pen, scene: Scene, area: Rect, numeral: number): void {
  const still = stillAt(scene, 1, {});
  const { k } = scene.table;
  pen.inside(area, () => drawChocolate(pen, slabOf(still, k, area, labelSize(numeral)), still, k));
}

function keyOf(t: Say, { scene, key = [] }: Plate): (readonly [string, string])[] {
  const groups = GROUPS.filter((group) => scene.lit.some((cut) => cut.group === group));
  return [
    ...(scene.cell ? [["selected", t("key.selected")] as const] : []),
    ...groups.map(
      (group) => [group, t("key.group", { name: SET_NAMES[group], meaning: t(`mark.${group}`) })] as const,
    ),
    ...key,
    ["", t("key.game", scene.table)] as const,
  ];
}

/** The ramp's end would give a hidden value away. */
export const hasRamp = ({ shading, hidden }: Scene): boolean =>
  SHADINGS[shading].measure !== "Case" && !SHADINGS[shading].isFlat && !hidden;

/** The room between the table and the key. */
const lineHeight = ({ line }: Scene): number => (line ? LINE_HEIGHT.full * NUMERAL + MARGIN : MARGIN / 2);

export function plateSize(t: Say, plate: Plate): Size {
  if (!hasTable(plate)) return { width: WIDTH, height: 2 * MARGIN + TITLE.height + BAR_HEIGHT };
  const rows = keyOf(t, plate).length + Number(hasRamp(plate.scene));
  return {
    width: WIDTH,
    height: Math.ceil(2 * MARGIN + TITLE.height + TABLE_HEIGHT + lineHeight(plate.scene) + rows * KEY.pitch),
  };
}

function drawSwatch(pen: Pen, name: string, area: Rect): void {
  const group = GROUPS.find((group) => group === name);
  const selected: MarkStyle | false = name === "selected" && MARK_STYLES.blank;
  const style = selected ||
    (MARK_STYLES as Record<string, MarkStyle>)[name] || { roundness: 0, fill: name as Colour };
  const shape = group ? chipShape(group, area, 0) : rounded(area, style.roundness);
  if (style.fill) pen.fill(shape, pen.theme[style.fill]);
  if (style.outline) pen.stroke(shape, pen.theme[style.outline], OUTLINE, style.dashed ? 2 * OUTLINE : 0);
}

export function drawPlate(pen: Pen, t: Say, plate: Plate): void {
  const { theme } = pen;
  const { title, scene, zoom } = plate;
  const width = WIDTH - 2 * MARGIN;
  pen.fill({ x: 0, y: 0, ...plateSize(t, plate) }, theme.paper);
  pen.text(title, MARGIN, MARGIN + TITLE.size / 2, {
    size: TITLE.size,
    colour: theme.ink,
    bold: true,
    align: "start",
    room: width,
  });

  const table = rect(MARGIN, MARGIN + TITLE.height, width, TABLE_HEIGHT);
  if (!hasTable(plate)) {
    drawBar(pen, scene, { ...table, height: BAR_HEIGHT }, NUMERAL);
    const lettering = { size: KEY.size, colour: theme.ink, align: "start" } as const;
    pen.text(t("key.game", scene.table), MARGIN, table.y + BAR_HEIGHT + MARGIN / 3, lettering);
    return;
  }
  // A small table gets larger numerals, and with them cells that fill the plate.
  const numeral = clamp(TABLE_HEIGHT / (scene.table.maxZ + 1) / LARGEST_CELL, NUMERAL, 2 * NUMERAL);
  let block = { columns: 1, rows: 1 };
  pen.inside(table, () => {
    block = blockOf(drawStill(pen, scene, table, numeral, true, zoom).camera, scene.shading);
  });
  const { line } = scene;
  const band = rect(MARGIN, table.y + table.height + MARGIN / 2, width, LINE_HEIGHT.full * NUMERAL);
  if (line)
    pen.inside(band, () =>
      drawNumberLine(pen, scaleOf(band, NUMERAL, line, scene.focus), band.height, scene, 1),
    );

  let y = table.y + table.height + lineHeight(scene) + KEY.pitch / 2;
  const say = (text: string | number, x: number): void =>
    pen.text(text, x, y, { size: KEY.size, colour: theme.ink, align: "start", room: WIDTH - MARGIN - x });
  const swatch = (x: number, across: number): Rect => rect(x, y - KEY.size / 2, across, KEY.size);
  for (const [name, text] of keyOf(t, plate)) {
    if (name) drawSwatch(pen, name, swatch(MARGIN, KEY.swatch));
    say(plain(text), MARGIN + (name ? KEY.swatch + KEY.gap : 0));
    y += KEY.pitch;
  }
  if (!hasRamp(scene)) return;
  const colours = SHADINGS[scene.shading].colours(theme);
  const count = colours.length / 3;
  const start = MARGIN + 2 * KEY.gap;
  for (let at = 0; at < KEY.ramp; at += 2) {
    const shade = 3 * Math.floor((at * count) / KEY.ramp);
    pen.fill(swatch(start + at, 2.5), `rgb(${colours.subarray(shade, shade + 3)})`);
  }
  say(0, MARGIN);
  say(scene.table.largest, start + KEY.ramp + KEY.gap);
  say(legendName(t, scene, block), start + KEY.ramp + KEY.gap + 4 * KEY.size);
}

/** Says when colours are averages, and of how many cells. */
export const legendName = (t: Say, { shading }: Scene, block: Block): string =>
  block.columns * block.rows > 1 && SHADINGS[shading].measure === "Value"
    ? t("legend.averaged", { columns: block.columns, rows: block.rows })
    : t("legend.values");
