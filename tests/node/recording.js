// Views and layouts without a browser.

import { layOut } from "../../www/drawing/layout/layout.ts";
import { drawHeatmap } from "../../www/drawing/views/heatmap.ts";
import { drawMarks } from "../../www/drawing/views/marks.ts";
import { drawNumberLine } from "../../www/drawing/views/number-line.ts";
import { scaleOf } from "../../www/drawing/views/number-scale.ts";
import { THEMES } from "../../www/drawing/views/theme.ts";
import { readOnlyContext, screenOf } from "../../www/modes/index.ts";
import { readLink } from "../../www/state/settings/link.ts";
import { stateOf } from "../../www/state/state.ts";
import { translator } from "../../www/text/say.ts";

export const THEME = THEMES.light;

/** Keeps what is drawn, with every place measured from the page's corner. */
export class RecordingPen {
  theme = THEME;
  fills = [];
  strokes = [];
  texts = [];
  bitmaps = [];
  #origin = { x: 0, y: 0 };

  #placed = (item) => ({ ...item, x: item.x + this.#origin.x, y: item.y + this.#origin.y });

  fill(shapes, colour) {
    for (const shape of [shapes].flat()) this.fills.push({ ...this.#placed(shape), colour });
  }

  stroke(shapes, colour) {
    for (const shape of [shapes].flat()) this.strokes.push({ ...this.#placed(shape), colour });
  }

  text(text, x, y, textStyle) {
    this.texts.push(this.#placed({ text: `${text}`, x, y, ...textStyle }));
  }

  bitmap(pixels, area, smooth) {
    this.bitmaps.push({ pixels, smooth, ...this.#placed(area) });
  }

  inside(area, draw) {
    const outer = this.#origin;
    this.#origin = this.#placed(area);
    draw();
    this.#origin = outer;
  }
}

export const screenAt = (link, t = translator()) => screenOf(readOnlyContext(stateOf(readLink(link)), t));

/** With the geometry, and the chocolate's place where that is in the table's corner. */
export function layoutOf(screen, width, height, fontSize = 16) {
  const layout = layOut({ width, height }, fontSize, screen, true);
  return { ...layout, geometry: layout.view?.geometry, inset: layout.board ? undefined : layout.bar?.area };
}

/** What each of the table's layers, and the number line, would draw at rest. */
export function drawn({ scene }, { view: { geometry }, line, lineNumeral }) {
  const pens = { heatmap: new RecordingPen(), highlights: new RecordingPen(), line: new RecordingPen() };
  drawHeatmap(pens.heatmap, geometry, scene);
  drawMarks(pens.highlights, geometry, scene, 1);
  if (scene.line) {
    const scale = scaleOf(line, lineNumeral, scene.line, scene.focus);
    drawNumberLine(pens.line, scale, line.height, scene, 1);
  }
  return pens;
}
