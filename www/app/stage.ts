// Paints a scene on the canvases of the three views, and redraws only what has changed.

import { among, sameBar } from "../engine/records.ts";
import { cellAt } from "../engine/table.ts";
import type { Surfaces } from "../input/pointers.ts";
import type { Pointer } from "../input/scope.ts";
import type { Layout } from "../layout/brief.ts";
import { write } from "../parts/words.ts";
import { pair } from "../text/notation.ts";
import type { Say } from "../text/say.ts";
import { cellRect, type Geometry, labelSize, showsCell } from "../views/camera.ts";
import { CanvasPen } from "../views/canvas-pen.ts";
import { captionOf } from "../views/caption.ts";
import { drawChocolate, type Slab, slabOf } from "../views/chocolate.ts";
import { drawHeatmap, numeralInView } from "../views/heatmap.ts";
import { drawHighlights, SMALLEST_OUTLINE } from "../views/highlights.ts";
import type { Still } from "../views/motion.ts";
import { arrived, revealed, stillAt, stretchAt } from "../views/motion.ts";
import { drawNumberLine } from "../views/number-line.ts";
import { chipArea, type Scale, scaleOf, slotOf, tileOf } from "../views/number-scale.ts";
import type { Pen } from "../views/pen.ts";
import type { NumberLine } from "../views/scene.ts";
import { isHidden, marked, type Scene } from "../views/scene.ts";
import { SHADINGS } from "../views/shadings.ts";
import { atLeast, grown, type Rect, type Size, shifted } from "../views/shapes.ts";
import type { Theme } from "../views/theme.ts";
import { Flights } from "./flights.ts";

const GLIDE = { duration: 320, easing: "ease-in-out" };
/** In pixels: the pointer's outline stands this far off its cell, and y and z are never written smaller. */
const OUTLINE_GAP = 2;
const SMALLEST_LABEL = 11.5;
/** In captions: the words under the chocolate. In a narrower corner they are brief, and a lower one goes without. */
const CAPTION = { height: 1.15, width: 12.4, leastCorner: 5 };
/** In captions: y and z on a chocolate that has a box of its own. */
const BOARD_LABEL = 0.92;

const LAYERS = ["heatmap", "highlights", "bar", "numbers"] as const;

/** All that one frame depends on. */
export interface Picture {
  scene: Scene;
  layout: Layout;
  progress: number;
  pointer: Pointer;
  t: Say;
  theme: Theme;
  /** Device pixels to a CSS pixel. */
  ratio: number;
}

/** Where the chocolate is drawn. Beside the table its caption is under it. */
export function slabArea({ board, inset, knife, text, figure }: Layout): Rect | undefined {
  const area = board ?? inset;
  if (!area || knife || (!figure && area.height < CAPTION.leastCorner * text)) return area;
  return { ...area, height: area.height - Math.round(CAPTION.height * text) };
}

export function slabIn({ board, text }: Layout, area: Rect, still: Still, k: number): Slab {
  const label = board ? text * BOARD_LABEL : labelSize(text);
  return slabOf(still, k, area, Math.max(SMALLEST_LABEL, label));
}

/** The transform that makes a picture drawn for `drawn` look as `wanted` would. */
function transformOf(drawn: Geometry, wanted: Geometry): string {
  const from = cellRect(drawn, { y: 0, z: 0 });
  const to = cellRect(wanted, { y: 0, z: 0 });
  const across = to.width / from.width;
  const down = to.height / from.height;
  return `matrix(${[across, 0, 0, down, to.x - across * from.x, to.y - down * from.y]})`;
}

export class Stage {
  private slab: Slab | undefined;
  private scale: Scale | undefined;
  /** The table as it was last drawn, and as a gesture has since made it look. */
  private drawn: Geometry | undefined;
  private previewed: Geometry | undefined;
  private readonly parts = new Map<string, HTMLElement>();
  private readonly inputs = new Map<string, unknown[]>();
  private readonly pens = new Map<string, CanvasPen>();
  private readonly flights: Flights;

  constructor(private readonly root: ParentNode) {
    this.flights = new Flights(this.part("flights"));
  }

  /** What pointers act on. */
  get surfaces(): Surfaces {
    return {
      plot: this.part("plot"),
      bar: this.part("bar-box"),
      line: this.part("line-box"),
      rest: this.part("app-focus"),
      slab: () => this.slab,
      scale: () => this.scale,
    };
  }

  /** One of the shell's lasting elements. */
  private part(name: string): HTMLElement {
    const element = this.parts.get(name) ?? (this.root.querySelector(`.${name}`) as HTMLElement);
    this.parts.set(name, element);
    return element;
  }

  /** Whether anything that `name` depends on is different from last time. */
  private changed(name: string, inputs: unknown[]): boolean {
    const before = this.inputs.get(name);
    this.inputs.set(name, inputs);
    return before?.length !== inputs.length || inputs.some((input, at) => input !== before[at]);
  }

  /** Gives the bitmaps back. The next paint draws everything. */
  release(names: readonly string[] = LAYERS): void {
    for (const name of names)
      if (this.pens.delete(name)) Object.assign(this.part(name), { width: 0, height: 0 });
  }

  preview(geometry: Geometry): void {
    this.previewed = geometry;
    if (this.drawn) this.part("slide").style.transform = transformOf(this.drawn, geometry);
  }

  paint(picture: Picture, glides: boolean): void {
    const { layout, progress, pointer, t, theme, ratio } = picture;
    const scene = revealed(picture.scene, progress);
    const layer = (
      name: string,
      size: Size | undefined,
      inputs: unknown[],
      draw: (pen: Pen) => void,
    ): void => {
      if (!size) {
        this.release([name]);
        return;
      }
      const resized =
        this.changed(`${name} size`, [size.width, size.height, ratio, theme, !layout.figure]) ||
        !this.pens.has(name);
      if (!this.changed(name, inputs) && !resized) return;
      if (resized)
        this.pens.set(name, new CanvasPen(this.part(name) as HTMLCanvasElement, size, ratio, theme));
      const pen = this.pens.get(name) as CanvasPen;
      if (!resized) pen.clear();
      // Its own paper, so that it stays readable when something else recolours the page. A figure lies on the host's.
      if (name !== "highlights" && !layout.figure) pen.fill({ ...size, x: 0, y: 0 }, theme.paper);
      draw(pen);
    };

    const { geometry, table } = layout;
    const { hidden, line } = scene;
    const { k, maxZ } = scene.table;
    const place = JSON.stringify([k, maxZ, geometry?.camera, geometry?.numeral, geometry?.zoomed]);
    // Plain ground is left out behind the options.
    const bare = SHADINGS[scene.shading].isFlat && scene.lit;
    layer("heatmap", table, [place, scene.shading, JSON.stringify(hidden), bare], (pen) =>
      drawHeatmap(pen, geometry as Geometry, scene),
    );
    layer(
      "highlights",
      table,
      [place, picture.scene, hidden?.from, arrived(scene, progress, 0), pointer.run],
      (pen) => {
        const marks = [...scene.marks, ...marked("picked", pointer.run ?? [])];
        drawHighlights(pen, geometry as Geometry, { ...scene, marks }, progress);
      },
    );
    if (
      this.changed("camera", [place, layout.size.width, layout.size.height]) ||
      (this.previewed && this.drawn !== geometry)
    )
      this.glide(geometry, glides);
    this.drawn = geometry;

    const still = stillAt(scene, progress, pointer);
    const area = slabArea(layout);
    layer("bar", area, [k, JSON.stringify(still)], (pen) => {
      this.slab = slabIn(layout, area as Rect, still, k);
      drawChocolate(pen, this.slab, still, k);
    });
    const band = line && layout.line;
    layer(
      "numbers",
      band,
      [picture.scene, layout.lineNumeral, arrived(scene, progress, 1), stretchAt(scene, progress)],
      (pen) => {
        this.scale = scaleOf(band as Rect, layout.lineNumeral, line as NumberLine, scene.focus);
        drawNumberLine(pen, this.scale, (band as Rect).height, scene, progress);
      },
    );
    if (!band) this.scale = undefined;
    this.fly(picture);

    // After the canvases, since setting their fonts would have the browser work out the styles of new text.
    const isBrief = !!area && area.width < CAPTION.width * layout.text;
    const isSilent = scene.board.captions && !pointer.choice;
    const caption = isSilent ? "" : captionOf(t, scene, still, isBrief);
    const holder = layout.knife ? "knife-caption" : "bar-caption";
    if (this.changed(holder, [caption])) write(this.part(holder), caption);

    this.outline(picture);
  }

  /** The picture has been drawn where it is going, and travels there from where it was. */
  private glide(geometry: Geometry | undefined, glides: boolean): void {
    const from = this.previewed ?? this.drawn;
    const slide = this.part("slide");
    this.previewed = undefined;
    slide.style.transform = "";
    if (
      !glides ||
      !from ||
      !geometry ||
      from.table.maxZ !== geometry.table.maxZ ||
      from.table.k !== geometry.table.k
    )
      return;
    slide.animate({ transform: [transformOf(geometry, from), "none"] }, GLIDE);
  }

  private fly({ scene, layout, progress, theme, ratio }: Picture): void {
    const moving = scene.moving ?? [];
    const lands = among(scene.line?.placed);
    const { scale } = this;
    const { geometry, table, line } = layout;
    if (progress === 1 || !scale || !geometry || !table || !line) {
      this.flights.fly([], 1);
      return;
    }
    this.flights.fly(moving, progress, {
      ends: (cut) =>
        lands(cut) && showsCell(geometry, cut)
          ? [shifted(cellRect(geometry, cut), table), shifted(chipArea(scale, cut.value), line)]
          : undefined,
      numeral: scale.numeral,
      ratio,
      theme,
    });
  }

  /** The pointer's outlines are elements, so that moving them redraws no canvas. */
  outline({
    scene,
    layout: { geometry },
    pointer,
    progress,
  }: Pick<Picture, "scene" | "layout" | "pointer" | "progress">): void {
    const target = pointer.choice ?? (pointer.cell || progress < 1 || scene.focus ? undefined : scene.shown);
    const cell = sameBar(pointer.cell, scene.cell) && !pointer.finger ? undefined : pointer.cell;
    // A cut of the strip has no cell.
    const bar = target ? target.group && target : cell;
    const put = (name: string, area: Rect | false | undefined): void => {
      const box = area && grown(atLeast(area, SMALLEST_OUTLINE), OUTLINE_GAP);
      const style = box
        ? `width:${box.width}px;height:${box.height}px;transform:translate(${box.x}px,${box.y}px)`
        : "display:none";
      if (this.changed(name, [style])) this.part(name).style.cssText = style;
    };
    put("cell-outline", bar && geometry && showsCell(geometry, bar) && cellRect(geometry, bar));
    const cut = bar && scene.line?.placed.find((cut) => sameBar(cut, bar));
    put("chip-outline", cut && this.scale && tileOf(slotOf(this.scale, cut.value)));
    // Plain ground has no numerals, so the cell that is pointed at is given its own.
    const isRead = bar && !target && scene.shading === "ground" && !isHidden(scene, bar);
    const size = isRead && geometry ? numeralInView(geometry) : 0;
    const reading = bar && size ? `${cellAt(scene.table, bar).value}` : "";
    if (this.changed("reading", [reading, size])) {
      this.part("reading").textContent = reading;
      this.part("reading").style.fontSize = `${size}px`;
    }
    // A finger hides the cell that it is on, so its name is shown clear of it.
    const name = pointer.finger && bar ? pair(bar) : "";
    if (!this.changed("loupe", [name])) return;
    this.part("loupe").textContent = name;
    this.part("loupe").className =
      `loupe ${bar && geometry && cellRect(geometry, bar).y < geometry.size.height / 4 ? "beside" : ""}`;
  }
}
