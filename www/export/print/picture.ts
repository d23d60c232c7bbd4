// A screen as one still drawing, for a file or for paper. It needs no browser.

import { FIGURE_EM, layOutFigure } from "../../drawing/layout/figure.ts";
import { drawPictures } from "../../drawing/layout/layers.ts";
import type { LayoutRequest, Pictures } from "../../drawing/layout/types.ts";
import { blockOf } from "../../drawing/views/heatmap.ts";
import type { Pen } from "../../drawing/views/pen.ts";
import type { LegendEntry } from "../../drawing/views/scene.ts";
import { colourScaleName, needsColourScale, SHADINGS } from "../../drawing/views/shadings.ts";
import { type Rect, rect, type Size, shifted, toHundredths } from "../../drawing/views/shapes.ts";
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
const LEGEND = { size: 12, pitch: 19, swatch: 16, ramp: 80, gap: 6 };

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

/** The whole app as one drawing, with a title, a legend and a background. */
function withTitleAndLegend(t: Say, screen: Screen): Omit<Drawing, "name"> {
  const { scene } = screen;
  const parts = partsOnScreen(screen);
  const pictures = layOutFigure({ ...screen, parts, opensOnTop: false, captions: undefined });
  const legend: LegendEntry[] = [
    ...(pictures.view ? exportLegend(t, screen) : []),
    ["", t(`key.game.${shapeOf(scene.table.k)}`, scene.table)],
  ];
  const camera = needsColourScale(scene) ? pictures.view?.geometry.camera : undefined;
  const width = Math.max(pictures.size.width, NARROWEST) + 2 * MARGIN;
  const corner = { x: (width - pictures.size.width) / 2, y: MARGIN + TITLE.height };
  const legendTop = corner.y + pictures.size.height + MARGIN;
  const size = { width, height: legendTop + (legend.length + (camera ? 1 : 0)) * LEGEND.pitch + MARGIN / 2 };

  const draw = (pen: Pen): void => {
    const write = (text: string | number, x: number, y: number, size = LEGEND.size): void => {
      const textStyle = { size, colour: pen.theme.ink, bold: size > LEGEND.size, room: width - MARGIN - x };
      pen.text(plain(`${text}`), x, y, { ...textStyle, align: "start" });
    };
    const lineAt = (index: number): number => legendTop + (index + 0.3) * LEGEND.pitch;
    const swatch = (x: number, index: number, across: number): Rect =>
      rect(x, lineAt(index) - LEGEND.size / 2, across, LEGEND.size);
    pen.fill({ x: 0, y: 0, ...size }, pen.theme.background);
    write(screen.title, MARGIN, MARGIN + TITLE.size / 2, TITLE.size);
    pen.inside(shifted({ x: 0, y: 0, ...pictures.size }, corner), () =>
      drawPictures(pen, screen.scene, pictures),
    );
    legend.forEach(([name, text], index) => {
      const look = (MARKS as Record<string, TileStyle>)[name] ?? { fill: name as Colour };
      if (name) drawTiles(pen, [swatch(MARGIN, index, LEGEND.swatch)], look, 0);
      write(text, MARGIN + (name ? LEGEND.swatch + LEGEND.gap : 0), lineAt(index));
    });
    if (!camera) return;
    const colours = SHADINGS[scene.shading].colours(pen.theme);
    for (let at = 0; at < LEGEND.ramp; at += 2) {
      const shade = 3 * Math.floor((at * colours.length) / 3 / LEGEND.ramp);
      pen.fill(
        swatch(MARGIN + LEGEND.size + at, legend.length, 2.5),
        colourOf(colours.subarray(shade, shade + 3)),
      );
    }
    const scaleName = colourScaleName(t, scene.shading, blockOf(camera, scene.shading));
    write(0, MARGIN, lineAt(legend.length));
    write(
      `${scene.table.largest} · ${scaleName}`,
      MARGIN + LEGEND.size + LEGEND.ramp + LEGEND.gap,
      lineAt(legend.length),
    );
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

/** The words that a screen has under its picture. A figure has them only for its steps, and not for a game. */
export function captionOn({ parts, step, captions, spoken }: Screen): string[] {
  if (parts && !(step && parts.includes("steps"))) return [];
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

/** A file that is the same wherever it is shown. */
export function toFileWithBackground(svg: Tree, colour: string): string {
  const background = tagged("rect", [], { width: "100%", height: "100%", fill: colour });
  return toFile({ ...svg, children: [background, ...svg.children] }, { style: undefined });
}
