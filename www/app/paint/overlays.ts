// The hover outline, the flying values and the caption under the chocolate. They are DOM elements, so moving them
// redraws no canvas.

import { html, render, type TemplateResult } from "lit-html";
import { numberScaleIn } from "../../drawing/layout/layers.ts";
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
import { among, type Bar, isBarCut, sameBar } from "../../engine/records.ts";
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
/** In ems: a chocolate that is narrower than this gets the short caption. */
const FULL_CAPTION_WIDTH = 12.4;
/** More chips in flight than this are only a blur. */
const MOST_FLIGHTS = 30;

/** A length of the layout in CSS. A figure sets `--px` to less than a pixel where it has to shrink. */
export const px = (length: number): string => `calc(${length} * var(--px))`;

const boxStyle = ({ x, y, width, height }: Rect): string =>
  `width:${px(width)};height:${px(height)};transform:translate(${px(x)},${px(y)})`;

const outline = (area: Rect, content?: unknown): TemplateResult =>
  html`<span class="outline" .style=${boxStyle(grown(atLeast(area, SMALLEST_OUTLINE), OUTLINE_GAP))}>${content}</span>`;

/** The cell to outline: the one under the pointer, or the one that a cut on the chocolate leaves. */
function outlinedCell({ scene, pointer, progress }: PaintInput): Bar | undefined {
  // A step that has options in `focus` already draws the eye to those.
  const mayOutlineDisplayedCut = !pointer.cell && progress === 1 && !scene.focus;
  const cut = pointer.choice ?? (mayOutlineDisplayedCut ? scene.displayedCut : undefined);
  if (cut) return isBarCut(cut) ? cut : undefined;
  // The selected cell has an outline of its own. Under a finger it gets ours too, for the label.
  if (sameBar(pointer.cell, scene.cell) && !pointer.finger) return undefined;
  return pointer.cell;
}

/** Where the table has no numerals, the outline holds the value of the cell under the pointer. */
function valueLabel(
  { scene, pointer }: PaintInput,
  geometry: Geometry,
  bar: Bar,
): TemplateResult | undefined {
  if (scene.shading !== "unnumbered" || pointer.choice || isHidden(scene, bar)) return undefined;
  const fontSize = numeralInView(geometry);
  if (!fontSize) return undefined;
  return html`<span class="value-label" .style=${`font-size:${px(fontSize)}`} .textContent=${cellAt(scene.table, bar).value}></span>`;
}

/** A finger hides the cell that it is on, so the cell's name is shown above it, or near the top beside it. */
function fingerLabel(geometry: Geometry, bar: Bar): TemplateResult {
  const isNearTop = cellRect(geometry, bar).y < geometry.size.height / 4;
  return html`<span class="finger-label ${isNearTop ? "beside" : ""}" .textContent=${pair(bar)}></span>`;
}

function cellOutline(input: PaintInput, geometry: Geometry, bar: Bar): TemplateResult {
  const labels = [
    valueLabel(input, geometry, bar),
    input.pointer.finger ? fingerLabel(geometry, bar) : undefined,
  ];
  return outline(cellRect(geometry, bar), labels);
}

/** The values that are on their way from the table to the number line. */
function flights({ scene, layout, progress, theme }: PaintInput): unknown {
  const { moving = [] } = scene;
  const { view, table, line } = layout;
  if (progress === 1) return undefined;
  const scale = numberScaleIn(layout, scene);
  if (!scale || !view || !table || !line) return undefined;
  const isOnLine = among(scene.line?.placed);
  return moving.map((cut, index) => {
    const flown = flight(progress, index, moving.length);
    const isShown =
      index % Math.ceil(moving.length / MOST_FLIGHTS) === 0 && isOnLine(cut) && showsCell(view.geometry, cut);
    if (!isShown || flown < 0 || flown >= 1) return undefined;
    const from = middle(shifted(cellRect(view.geometry, cut), table));
    const end = shifted(chipArea(scale, cut.value), line);
    const at = { x: mix(from.x, middle(end).x, ease(flown)), y: mix(from.y, middle(end).y, ease(flown)) };
    const look = `font-size:${px(scale.numeral)};background:${theme[cut.group]};color:${inkOn(theme[cut.group])}`;
    return html`<span .style=${`${boxStyle(around(at, end.width, end.height))};${look}`} .textContent=${cut.value}></span>`;
  });
}

/** Outlines what is pointed at, in the table and on the number line. */
export function showOutlines(find: (name: string) => HTMLElement, given: PaintInput): void {
  // While the table is being filled in, a value that has not appeared yet must not show in the outline.
  const input = { ...given, scene: revealed(given.scene, given.progress) };
  const { scene, layout } = input;
  const geometry = layout.view?.geometry;
  const bar = outlinedCell(input);
  render(
    bar && geometry && showsCell(geometry, bar) ? cellOutline(input, geometry, bar) : undefined,
    find("over-table"),
  );
  const cut = bar && scene.line?.placed.find((cut) => sameBar(cut, bar));
  const scale = cut && numberScaleIn(layout, scene);
  render(scale && outline(chipRect(slotOf(scale, cut.value))), find("over-line"));
}

export function showOverlays(find: (name: string) => HTMLElement, input: PaintInput): void {
  const { layout, pointer, progress, t } = input;
  const scene = revealed(input.scene, progress);
  showOutlines(find, input);
  render(flights(input), find("flights"));

  const isShort = (layout.bar?.area.width ?? 0) < FULL_CAPTION_WIDTH * layout.text;
  const chocolate = chocolateAt(scene, progress, pointer);
  // A figure's chocolate has a caption only while a cut is pointed at, or a move is being played.
  const isInFigure = scene.board.captions !== undefined;
  const isSilent = isInFigure && !pointer.choice && !chocolate.caption;
  render(
    html`<span ${words(isSilent ? "" : captionOf(t, scene, chocolate, isShort))}></span>`,
    find("cut-caption"),
  );
}
