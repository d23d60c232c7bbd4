// Paints a scene on the canvases of the three views, and remembers where things were put.
import { sameBar } from "../engine/table.ts";
import type { Bar, Cut } from "../engine/wasm.ts";
import { arrived, revealed, stretchAt } from "../motion.ts";
import type { Scene } from "../scene.ts";
import { views } from "../strings/interface.ts";
import { Chocolate } from "./chocolate.ts";
import { Flights } from "./flights.ts";
import { type Camera, FITTED, Geometry } from "./geometry.ts";
import { Heatmap } from "./heatmap.ts";
import { drawHighlights, SMALLEST_OUTLINE } from "./highlights.ts";
import { Layer } from "./layer.ts";
import { hostScale, local, measure } from "./measure.ts";
import { drawNumberLine } from "./number-line.ts";
import { NumberScale } from "./number-scale.ts";
import { contains, type Point } from "./shapes.ts";
import { readTheme, type Theme } from "./theme.ts";

const NONE: Cut[] = [];
const LAYERS = ["heatmap", "highlights", "bar", "numbers"] as const;

export class Stage {
  camera: Camera = FITTED;
  geometry: Geometry | undefined;
  chocolate: Chocolate | undefined;
  scale: NumberScale | undefined;
  private theme: Theme | undefined;
  private followed: Bar | undefined;
  private readonly heatmap = new Heatmap();
  private readonly flights: Flights;
  private readonly parts = new Map<string, HTMLElement>();
  private readonly layers: Record<(typeof LAYERS)[number], Layer>;

  constructor(private readonly root: ShadowRoot) {
    const layers = LAYERS.map((name) => [name, new Layer(this.part(name) as HTMLCanvasElement)]);
    this.flights = new Flights(this.part("flights"));
    this.layers = Object.fromEntries(layers);
  }

  /** One of the shell's lasting elements. */
  part(name: string): HTMLElement {
    const element = this.parts.get(name) ?? (this.root.querySelector(`.${name}`) as HTMLElement);
    this.parts.set(name, element);
    return element;
  }

  /** `outlined` is under the pointer, and `followed` is kept in view. */
  paint(whole: Scene, progress: number, outlined: Bar | undefined, followed: Bar | undefined): void {
    const theme = readTheme(this.part("app"), this.theme);
    this.theme = theme;
    const scene = revealed(whole, progress);
    const geometry = this.frame(scene, theme, followed);
    this.paintTable(scene, progress, geometry, theme);
    this.paintLine(scene, progress, geometry, theme);

    const board = scene.board(progress);
    const surface = measure(this.part("bar-box"));
    this.layers.bar.paint(surface, theme, [scene.table.k, ...Object.entries(board).flat()], (pen) => {
      this.chocolate = new Chocolate(scene.table, board, surface);
      this.chocolate.draw(pen);
    });

    // Last, so that nothing is measured after the DOM has changed.
    this.write("bar-caption", board.caption);
    const centre = outlined && geometry.onSurface(outlined);
    const side = Math.max(geometry.cell, SMALLEST_OUTLINE) + 4;
    this.outline("cell-outline", centre && contains(geometry.plot, centre) ? centre : undefined, side);
    const cut = outlined && scene.line?.placed.find((cut) => sameBar(cut, outlined));
    const chip = cut && this.scale?.chip(cut);
    this.outline("chip-outline", chip, Math.max(chip?.side ?? 0, 8) + 7);
  }

  // Each hover makes a new scene from the same parts, so the layers depend on the parts.
  private paintTable(scene: Scene, progress: number, geometry: Geometry, theme: Theme): void {
    const { table, shading, hidden, cell, asks, lit, focus, moving, marks } = scene;
    const { surface, camera } = geometry;
    const view = [table, camera.zoom, camera.y, camera.z, hidden?.from, hidden?.to];
    this.layers.heatmap.paint(surface, theme, [...view, shading], (pen) =>
      this.heatmap.draw(pen, geometry, scene),
    );
    this.layers.highlights.paint(
      surface,
      theme,
      [...view, arrived(scene, progress, 0), cell, asks, lit, focus, moving, marks],
      (pen) => drawHighlights(pen, geometry, scene, progress),
    );
  }

  private paintLine(scene: Scene, progress: number, table: Geometry, theme: Theme): void {
    const { line, focus, moving = NONE } = scene;
    const surface = measure(this.part("line-box"));
    this.layers.numbers.paint(
      surface,
      theme,
      [
        arrived(scene, progress, 1),
        stretchAt(scene, progress),
        focus,
        moving,
        ...Object.entries(line ?? {}).flat(),
      ],
      (pen) => {
        this.scale = new NumberScale(surface, theme.fontSize, line);
        drawNumberLine(pen, this.scale, scene, progress);
      },
    );

    const { scale } = this;
    if (progress < 1 && scale && line?.placed.includes(moving[0] as Cut)) {
      this.flights.fly(moving, progress, theme, {
        table,
        from: this.corner("plot"),
        scale,
        to: this.corner("line-box"),
      });
    } else this.flights.land();
  }

  /** The pointer's outlines are elements, so that moving them redraws no canvas. */
  private outline(name: string, centre: Point | undefined, side: number): void {
    const element = this.part(name);
    element.hidden = !centre;
    if (!centre) return;
    const translate = `${centre.x - side / 2 - 0.5}px ${centre.y - side / 2 - 0.5}px`;
    Object.assign(element.style, { width: `${side}px`, translate });
  }

  /** Settles the camera, and fits the chocolate and the legend round the table. */
  private frame({ table }: Scene, theme: Theme, followed: Bar | undefined): Geometry {
    const before = this.geometry?.table;
    if (before?.maxZ !== table.maxZ || before.k !== table.k) this.camera = FITTED;
    let geometry = new Geometry(table, measure(this.part("plot")), theme.fontSize, this.camera);
    const { inset, surface } = geometry;

    if (followed && !sameBar(followed, this.followed) && !geometry.showsWhole(followed)) {
      geometry = geometry.with(geometry.moved(geometry.onSurface(followed), geometry.clearSpot));
    }
    this.followed = followed;
    this.geometry = geometry;
    if (surface.width) this.camera = geometry.camera;

    const stage = this.part("stage");
    stage.style.setProperty("--inset-width", `${inset.width}px`);
    stage.style.setProperty("--inset-height", `${inset.height}px`);
    stage.classList.toggle("zoomed", geometry.camera.zoom > 1);
    stage.classList.toggle("small-cells", geometry.cell < theme.fontSize * 2);
    this.write("legend-name", geometry.block > 1 ? views.averaged(geometry.block) : views.legend);
    return geometry;
  }

  private write(name: string, text: string): void {
    const element = this.part(name);
    if (element.textContent !== text) element.textContent = text;
  }

  private corner(name: string): Point {
    const { left, top } = this.part(name).getBoundingClientRect();
    return local(this.part("stage"), { clientX: left, clientY: top });
  }

  /** Zooms towards the followed cell if that is in view, or else towards the middle of what is. */
  zoom(factor: number): void {
    const geometry = this.geometry?.with(this.camera);
    if (!geometry) return;
    const { first, end } = geometry.visible;
    const z = first.z + (end.z - first.z) * 0.6;
    const endY = Math.max(first.y, Math.min(end.y, geometry.table.width(Math.floor(z))));
    const middle = { y: first.y + (endY - first.y) * 0.4 - 0.5, z: z - 0.5 };
    const target = this.followed && geometry.showsWhole(this.followed) ? this.followed : middle;
    this.move(geometry.onSurface(target), geometry.clearSpot, factor);
  }

  move(from: Point, to: Point, factor: number): void {
    // Several moves can come between two frames.
    if (this.geometry) this.camera = this.geometry.with(this.camera).moved(from, to, factor);
  }

  cellRect(bar: Bar): DOMRect {
    const plot = this.part("plot");
    const { left, top, width } = plot.getBoundingClientRect();
    if (!this.geometry || !width) return new DOMRect();
    const scale = hostScale(plot);
    const { x, y } = this.geometry.onSurface(bar);
    const side = this.geometry.cell * scale;
    return new DOMRect(left + x * scale - side / 2, top + y * scale - side / 2, side, side);
  }
}
