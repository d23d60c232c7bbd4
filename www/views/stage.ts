// Paints a scene on the canvases of the three views, and remembers where things were put.
import { sameBar } from "../engine/table.ts";
import type { Bar } from "../engine/wasm.ts";
import { revealed } from "../motion.ts";
import type { Scene } from "../scene.ts";
import { views } from "../strings/interface.ts";
import { Chocolate } from "./chocolate.ts";
import { type Camera, FITTED, Geometry } from "./geometry.ts";
import { Heatmap } from "./heatmap.ts";
import { drawHighlights } from "./highlights.ts";
import { Layer } from "./layer.ts";
import { hostScale, local, measure } from "./measure.ts";
import { drawFlights, drawNumberLine } from "./number-line.ts";
import { NumberScale } from "./number-scale.ts";
import type { Point } from "./pen.ts";
import { readTheme, type Theme } from "./theme.ts";

const LAYERS = ["heatmap", "highlights", "bar", "numbers", "flights"] as const;

export class Stage {
  theme: Theme | undefined;
  camera: Camera = FITTED;
  geometry: Geometry | undefined;
  chocolate: Chocolate | undefined;
  scale: NumberScale | undefined;
  private followed: Bar | undefined;
  private readonly heatmap = new Heatmap();
  private readonly layers: Record<(typeof LAYERS)[number], Layer>;

  constructor(private readonly root: ShadowRoot) {
    const layers = LAYERS.map((name) => [name, new Layer(this.part(name) as HTMLCanvasElement)]);
    this.layers = Object.fromEntries(layers);
  }

  part(name: string): HTMLElement {
    return this.root.querySelector(`.${name}`) as HTMLElement;
  }

  /** `outlined` is under the pointer, and `followed` is kept in view. */
  paint(whole: Scene, progress: number, outlined: Bar | undefined, followed: Bar | undefined): void {
    const theme = readTheme(this.part("app"), this.theme);
    this.theme = theme;
    const scene = revealed(whole, progress);
    const moment = [whole, progress, outlined];

    const geometry = this.frame(scene, theme, followed);
    const { surface, camera } = geometry;
    const view = [scene.table, camera.zoom, camera.y, camera.z];
    this.layers.heatmap.paint(
      surface,
      theme,
      [...view, scene.shading, scene.hidden?.from, scene.hidden?.to],
      (pen) => this.heatmap.draw(pen, geometry, scene),
    );
    this.layers.highlights.paint(surface, theme, [...view, ...moment], (pen) =>
      drawHighlights(pen, geometry, scene, progress, outlined),
    );

    const board = scene.board(progress);
    this.write("bar-caption", board.caption);
    const barSurface = measure(this.part("bar-box"));
    this.layers.bar.paint(barSurface, theme, moment, (pen) => {
      this.chocolate = new Chocolate(scene.table, board, barSurface);
      this.chocolate.draw(pen);
    });

    const lineSurface = measure(this.part("line-box"));
    this.layers.numbers.paint(lineSurface, theme, moment, (pen) => {
      this.scale = new NumberScale(lineSurface, theme.fontSize, scene.line);
      drawNumberLine(pen, this.scale, scene, progress, outlined);
    });

    const { scale } = this;
    const flying = progress < 1 && scene.moving?.[0] && scene.line?.placed.includes(scene.moving[0]);
    this.part("flights").hidden = !flying;
    if (!flying || !scale) return;
    const [from, to] = [this.corner("plot"), this.corner("line-box")];
    this.layers.flights.paint(measure(this.part("stage")), theme, moment, (pen) =>
      drawFlights(pen, scene, progress, geometry, from, scale, to),
    );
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
