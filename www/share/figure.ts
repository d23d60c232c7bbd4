// The views as one still picture, for export and print.
import type { View } from "../modes/mode.ts";
import type { Scene } from "../scene.ts";
import { CanvasPen } from "../views/canvas-pen.ts";
import { Chocolate } from "../views/chocolate.ts";
import { type Camera, FITTED, Geometry } from "../views/geometry.ts";
import { Heatmap } from "../views/heatmap.ts";
import { drawHighlights } from "../views/highlights.ts";
import { drawNumberLine } from "../views/number-line.ts";
import { NumberScale } from "../views/number-scale.ts";
import type { Pen } from "../views/pen.ts";
import { box, type Rect, type Size } from "../views/shapes.ts";
import { SvgPen } from "../views/svg-pen.ts";
import type { Theme } from "../views/theme.ts";

const [WIDTH, MARGIN, TITLE, TABLE, LINE] = [900, 20, 40, 700, 130];
const RATIO = 2;
const FONT_SIZE = 16;

export function drawTable(pen: Pen, scene: Scene, size: Size, camera = FITTED): Geometry {
  const geometry = new Geometry(scene.table, { ...size, ratio: RATIO }, pen.theme.fontSize, camera);
  new Heatmap().draw(pen, geometry, scene);
  drawHighlights(pen, geometry, scene, 1);
  return geometry;
}

export function drawBar(pen: Pen, scene: Scene, place: Rect, caption = ""): void {
  const { width, height } = place;
  pen.inside(place, () => {
    pen.fill(box(0, 0, width, height), pen.theme.paper);
    new Chocolate(scene.table, scene.board(1), { width, height: height - (caption ? 28 : 0) }).draw(pen);
    pen.text(caption, width / 2, height - 16, { size: 15, colour: pen.theme.ink });
  });
}

function sizeOf({ scene }: View): Size {
  return { width: WIDTH, height: 2 * MARGIN + TITLE + TABLE + (scene.line ? MARGIN + LINE : 0) };
}

function drawFigure(pen: Pen, view: View, camera: Camera): void {
  const { theme } = pen;
  const { scene } = view;
  const width = WIDTH - 2 * MARGIN;
  pen.fill(box(0, 0, WIDTH, sizeOf(view).height), theme.paper);
  pen.text(view.title, MARGIN, MARGIN + 10, { size: 22, colour: theme.ink, bold: true, align: "start" });

  const table = { x: MARGIN, y: MARGIN + TITLE, width, height: TABLE };
  pen.inside(table, () => {
    const { inset } = drawTable(pen, scene, table, camera);
    drawBar(pen, scene, { x: width - inset.width, y: 0, ...inset }, scene.board(1).caption);
  });
  const line = { x: MARGIN, y: table.y + TABLE + MARGIN, width, height: LINE };
  if (scene.line)
    pen.inside(line, () => drawNumberLine(pen, new NumberScale(line, FONT_SIZE, scene.line), scene, 1));
}

export function figureSvg(view: View, theme: Theme, camera: Camera): string {
  const pen = new SvgPen(sizeOf(view), { ...theme, fontSize: FONT_SIZE });
  drawFigure(pen, view, camera);
  return new XMLSerializer().serializeToString(pen.svg);
}

export function figureCanvas(view: View, theme: Theme, camera: Camera): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  drawFigure(
    new CanvasPen(canvas, { ...sizeOf(view), ratio: RATIO }, { ...theme, fontSize: FONT_SIZE }),
    view,
    camera,
  );
  return canvas;
}
