// A screen as one still drawing, for a file or for paper. It needs no browser.

import { FIGURE_EM, layOutFigure } from "../../drawing/layout/figure.ts";
import { drawPictures } from "../../drawing/layout/layers.ts";
import type { LayoutRequest, Pictures } from "../../drawing/layout/types.ts";
import { blockOf } from "../../drawing/views/heatmap.ts";
import type { Pen } from "../../drawing/views/pen.ts";
import type { LegendEntry, Scene } from "../../drawing/views/scene.ts";
import { colourScaleName, needsColourScale, SHADINGS } from "../../drawing/views/shadings.ts";
import { type Point, type Rect, rect, type Size, shifted, toHundredths } from "../../drawing/views/shapes.ts";
import { SvgPen } from "../../drawing/views/svg-pen.ts";
import { type Colour, colourOf, isDark, type Theme } from "../../drawing/views/theme.ts";
import { drawTiles, MARKS, type TileStyle } from "../../drawing/views/tiles.ts";
import { groupsIn } from "../../engine/records.ts";
import { shapeOf } from "../../engine/rules.ts";
import { isFigureScreen, type Screen } from "../../modes/mode.ts";
import type { Part } from "../../state/settings/vocabulary.ts";
import { SET_NAMES } from "../../text/notation.ts";
import { plain, type Say } from "../../text/say.ts";
import { type Tree, tagged, toFile, withAttributes } from "../../text/tree.ts";

export interface Drawing {
  size: Size;
  /** What a screen reader says for it. */
  name: string;
  draw(pen: Pen): void;
}

/** Lengths in pixels. */
const MARGIN = 14;
const NARROWEST = 480;
const TITLE = { size: 18, height: 34 };
const LEGEND = { size: 12, lineHeight: 19, swatch: 16, gap: 6 };
/** The colour scale is drawn in slices, which overlap so that no seams show. `start` leaves room for the label 0. */
const COLOUR_SCALE = { start: 12, width: 80, slice: 2, overlap: 0.5 };

export const hasTable = ({ picture }: LayoutRequest): boolean =>
  picture !== "bar" && picture !== "board-alone";

/** The pictures that the whole app is showing. */
export function partsOnScreen(screen: Screen): Part[] {
  if (!hasTable(screen)) return ["bar"];
  const parts: Part[] = screen.picture === "table-alone" ? ["table"] : ["table", "bar"];
  return screen.scene.line ? [...parts, "line"] : parts;
}

function exportLegend(t: Say, { scene, legend = [] }: Screen): LegendEntry[] {
  return [
    ...(scene.cell ? [["blank", t("key.selected")] as const] : []),
    ...groupsIn(scene.lit).map(
      (group): LegendEntry => [
        group,
        t("key.group", { name: SET_NAMES[group], meaning: t(`mark.${group}`) }),
      ],
    ),
    ...legend,
  ];
}

/** Writes from `start`, which is the left end of the text's middle line, and narrows it to end before `right`. */
function write(pen: Pen, text: string, start: Point, right: number, size = LEGEND.size): void {
  const textStyle = { size, colour: pen.theme.ink, bold: size > LEGEND.size, room: right - start.x };
  pen.text(plain(text), start.x, start.y, { ...textStyle, align: "start" });
}

const swatchAt = ({ x, y }: Point, width: number): Rect => rect(x, y - LEGEND.size / 2, width, LEGEND.size);

function drawLegendLine(pen: Pen, [swatch, text]: LegendEntry, start: Point, right: number): void {
  if (swatch) {
    // A swatch is named after a kind of mark, or else after a colour of the theme.
    const style = (MARKS as Record<string, TileStyle>)[swatch] ?? { fill: swatch as Colour };
    drawTiles(pen, [swatchAt(start, LEGEND.swatch)], style, 0);
  }
  write(pen, text, { ...start, x: start.x + (swatch ? LEGEND.swatch + LEGEND.gap : 0) }, right);
}

function drawColourScale(
  pen: Pen,
  { shading, table }: Scene,
  name: string,
  { x, y }: Point,
  right: number,
): void {
  const { start, width, slice, overlap } = COLOUR_SCALE;
  const rgbBytes = SHADINGS[shading].colours(pen.theme);
  const colourCount = rgbBytes.length / 3;
  for (let along = 0; along < width; along += slice) {
    const index = Math.floor((along * colourCount) / width);
    const colour = colourOf(rgbBytes.subarray(3 * index, 3 * index + 3));
    pen.fill(swatchAt({ x: x + start + along, y }, slice + overlap), colour);
  }
  write(pen, "0", { x, y }, right);
  write(pen, `${table.largest} · ${name}`, { x: x + start + width + LEGEND.gap, y }, right);
}

/** The whole app as one drawing, with a title, a legend and a background. */
function withTitleAndLegend(t: Say, screen: Screen): Omit<Drawing, "name"> {
  const { scene } = screen;
  const parts = partsOnScreen(screen);
  const pictures = layOutFigure({ ...screen, parts, opensOnTopRows: false, captions: undefined });
  const tableView = pictures.view;
  const legend: LegendEntry[] = [
    ...(tableView ? exportLegend(t, screen) : []),
    ["", t(`key.game.${shapeOf(scene.table.k)}`, scene.table)],
  ];
  const scaleName =
    tableView && needsColourScale(scene)
      ? colourScaleName(t, scene.shading, blockOf(tableView.geometry.camera, scene.shading))
      : undefined;
  const lineCount = legend.length + (scaleName ? 1 : 0);

  const width = Math.max(pictures.size.width, NARROWEST) + 2 * MARGIN;
  const right = width - MARGIN;
  const corner = { x: (width - pictures.size.width) / 2, y: MARGIN + TITLE.height };
  const legendTop = corner.y + pictures.size.height + MARGIN;
  const size = { width, height: legendTop + lineCount * LEGEND.lineHeight + MARGIN / 2 };
  const lineStart = (index: number): Point => ({
    x: MARGIN,
    y: legendTop + LEGEND.size / 2 + index * LEGEND.lineHeight,
  });

  const draw = (pen: Pen): void => {
    pen.fill({ x: 0, y: 0, ...size }, pen.theme.background);
    write(pen, screen.title, { x: MARGIN, y: MARGIN + TITLE.size / 2 }, right, TITLE.size);
    pen.inside(shifted({ x: 0, y: 0, ...pictures.size }, corner), () => drawPictures(pen, scene, pictures));
    for (const [index, entry] of legend.entries()) drawLegendLine(pen, entry, lineStart(index), right);
    if (scaleName) drawColourScale(pen, scene, scaleName, lineStart(legend.length), right);
  };
  return { size, draw };
}

const spokenName = ({ title, spoken }: Screen): string =>
  plain([title, ...spoken.filter((text) => text && text !== title)].join(" "));

export const figureDrawing = (screen: Screen, pictures: Pictures): Drawing => ({
  size: pictures.size,
  name: spokenName(screen),
  draw: (pen) => drawPictures(pen, screen.scene, pictures),
});

export const drawingOf = (t: Say, screen: Screen): Drawing =>
  isFigureScreen(screen)
    ? figureDrawing(screen, layOutFigure(screen))
    : { ...withTitleAndLegend(t, screen), name: spokenName(screen) };

/** The words that a screen has under its picture. A figure has them only if it shows the steps of a lesson or an argument. */
export function captionOn({ parts, step, captions, spoken }: Screen): string[] {
  const isFigure = parts !== undefined;
  const showsSteps = !!step && !!parts?.includes("steps");
  if (isFigure && !showsSteps) return [];
  return (captions?.[(step?.number ?? 1) - 1] ?? spoken).filter(Boolean);
}

export function svgOf({ size, name, draw }: Drawing, theme: Theme): Tree {
  const pen = new SvgPen(size, theme);
  draw(pen);
  return withAttributes(pen.svg, { role: "img", "aria-label": name });
}

/** The picture, sized by the text round it. */
export function inEms(svg: Tree, scale = 1): Tree {
  const width = toHundredths(Number(svg.attributes.width) * scale);
  const height = toHundredths(Number(svg.attributes.height) * scale);
  return withAttributes(svg, { width, height, style: `width:${width / FIGURE_EM}em` });
}

/** A light figure is for a white page, and not for the app's cream. */
export const figureBackground = (theme: Theme): string => (isDark(theme) ? theme.background : "#ffffff");

/** A file that looks the same wherever it is shown: it has an opaque background, and no width in the page's ems. */
export function toFileWithBackground(svg: Tree, colour: string): string {
  const background = tagged("rect", [], { width: "100%", height: "100%", fill: colour });
  return toFile({ ...svg, children: [background, ...svg.children] }, { style: undefined });
}
