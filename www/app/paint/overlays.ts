// The hover outline, the flying values and the caption under the chocolate. They are DOM elements, so moving them
// redraws no canvas.

import { html, render, type TemplateResult } from "lit-html";
import { scaleIn } from "../../drawing/layout/layers.ts";
import type { Pictures } from "../../drawing/layout/types.ts";
import { cellRect, type Geometry, showsCell } from "../../drawing/views/camera.ts";
import { captionOf } from "../../drawing/views/caption.ts";
import { numeralInView } from "../../drawing/views/heatmap.ts";
import { SMALLEST_OUTLINE } from "../../drawing/views/marks.ts";
import { chocolateAt, ease, flight, type Pointer, revealed } from "../../drawing/views/motion.ts";
import { chipArea, chipRect, slotOf } from "../../drawing/views/number-scale.ts";
import { isHidden, type Scene } from "../../drawing/views/scene.ts";
import { around, atLeast, grown, middle, mix, type Rect, shifted } from "../../drawing/views/shapes.ts";
import { inkOn, type Theme } from "../../drawing/views/theme.ts";
import { among, type Bar, sameBar } from "../../engine/records.ts";
import { cellAt } from "../../engine/table.ts";
import { words } from "../../modes/panel/words.ts";
import { pair } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";

/** All that one frame depends on. */
export interface PaintInput {
  scene: Scene;
  layout: Pictures;
  progress: number;
  pointer: Pointer;
  t: Say;
  theme: Theme;
  /** Device pixels to a CSS pixel. Without it the layers are SVG. */
  ratio?: number;
}

/** In pixels: the pointer's outline stands this far off its cell. */
const OUTLINE_GAP = 2;
/** In ems: under a narrower chocolate the words are brief. */
const CAPTION_WIDTH = 12.4;
/** More chips in flight than this are only a blur. */
const MOST_FLIGHTS = 30;

/** A length of the layout in CSS. A figure sets `--px` to less than a pixel where it has to shrink. */
export const px = (length: number): string => `calc(${length} * var(--px))`;

const placed = ({ x, y, width, height }: Rect): string =>
  `width:${px(width)};height:${px(height)};transform:translate(${px(x)},${px(y)})`;

const outline = (area: Rect, content?: unknown): TemplateResult =>
  html`<span class="outline" .style=${placed(grown(atLeast(area, SMALLEST_OUTLINE), OUTLINE_GAP))}>${content}</span>`;

/** The cell of the option that is pointed at or shown, or else the cell under the pointer. */
function pointedCell({ scene, pointer, progress }: PaintInput): Bar | undefined {
  const isFree = !pointer.cell && progress === 1 && !scene.focus;
  const cut = pointer.choice ?? (isFree ? scene.displayedCut : undefined);
  // A cut of the strip has no cell.
  if (cut) return cut.group && cut;
  return sameBar(pointer.cell, scene.cell) && !pointer.finger ? undefined : pointer.cell;
}

function cellOutline({ scene, pointer }: PaintInput, geometry: Geometry, bar: Bar): TemplateResult {
  const area = cellRect(geometry, bar);
  // This shading has no numerals, so the outline shows the value of the cell under the pointer.
  const size =
    scene.shading === "blank" && !pointer.choice && !isHidden(scene, bar) && numeralInView(geometry);
  const reading =
    size &&
    html`<span class="reading" .style=${`font-size:${px(size)}`} .textContent=${cellAt(scene.table, bar).value}></span>`;
  // A finger hides the cell that it is on, so its name is shown clear of it.
  const side = area.y < geometry.size.height / 4 ? "beside" : "";
  const loupe = pointer.finger && html`<span class="loupe ${side}" .textContent=${pair(bar)}></span>`;
  return outline(area, [reading, loupe].filter(Boolean));
}

/** The values that are on their way from the table to the number line. */
function flights({ scene, layout, progress, theme }: PaintInput): unknown {
  const { moving = [] } = scene;
  const { view, table, line } = layout;
  const scale = progress < 1 && scaleIn(layout, scene);
  if (!scale || !view || !table || !line) return undefined;
  const lands = among(scene.line?.placed);
  return moving.map((cut, index) => {
    const share = flight(progress, index, moving.length);
    const isShown =
      index % Math.ceil(moving.length / MOST_FLIGHTS) === 0 && lands(cut) && showsCell(view.geometry, cut);
    if (!isShown || share < 0 || share >= 1) return undefined;
    const from = middle(shifted(cellRect(view.geometry, cut), table));
    const end = shifted(chipArea(scale, cut.value), line);
    const at = { x: mix(from.x, middle(end).x, ease(share)), y: mix(from.y, middle(end).y, ease(share)) };
    const look = `font-size:${px(scale.numeral)};background:${theme[cut.group]};color:${inkOn(theme[cut.group])}`;
    return html`<span .style=${`${placed(around(at, end.width, end.height))};${look}`} .textContent=${cut.value}></span>`;
  });
}

const asRevealed = (input: PaintInput): PaintInput => ({
  ...input,
  scene: revealed(input.scene, input.progress),
});

/** Outlines what is pointed at, in the table and on the number line. */
export function showOutlines(find: (name: string) => HTMLElement, given: PaintInput): void {
  const input = asRevealed(given);
  const { scene, layout } = input;
  const geometry = layout.view?.geometry;
  const bar = pointedCell(input);
  render(
    bar && geometry && showsCell(geometry, bar) ? cellOutline(input, geometry, bar) : undefined,
    find("over-table"),
  );
  const cut = bar && scene.line?.placed.find((cut) => sameBar(cut, bar));
  const scale = cut && scaleIn(layout, scene);
  render(scale && outline(chipRect(slotOf(scale, cut.value))), find("over-line"));
}

export function showOverlays(find: (name: string) => HTMLElement, given: PaintInput): void {
  const input = asRevealed(given);
  const { scene, layout, pointer, progress, t } = input;
  showOutlines(find, given);
  render(flights(input), find("flights"));

  const isShort = (layout.bar?.area.width ?? 0) < CAPTION_WIDTH * layout.text;
  const chocolate = chocolateAt(scene, progress, pointer);
  const isSilent = scene.board.captions && !pointer.choice && !chocolate.caption;
  render(
    html`<span ${words(isSilent ? "" : captionOf(t, scene, chocolate, isShort))}></span>`,
    find("cut-caption"),
  );
}
