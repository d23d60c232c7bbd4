// Turns pointers and keys into calls on the mode, and keeps the keys we use from the host page.
import type { App } from "./app.ts";
import { sameBar } from "./engine/table.ts";
import type { Bar } from "./engine/wasm.ts";
import { clamp } from "./motion.ts";
import { useKey } from "./parts/keys.ts";
import type { Break } from "./scene.ts";
import { FITTED } from "./views/geometry.ts";
import { bindGestures } from "./views/gestures.ts";
import type { Point } from "./views/shapes.ts";

const ARROWS: Record<string, Bar> = {
  ArrowLeft: { y: -1, z: 0 },
  ArrowRight: { y: 1, z: 0 },
  ArrowUp: { y: 0, z: -1 },
  ArrowDown: { y: 0, z: 1 },
  Home: { y: Number.NEGATIVE_INFINITY, z: 0 },
  End: { y: Number.POSITIVE_INFINITY, z: 0 },
};

/** With smaller squares a finger may miss, so its first tap only previews the cut. */
const FINGER_PIXELS = 24;

export class Input {
  /** Where the arrow keys have gone since the scene's cell was `from`. */
  private wandered: { from: Bar | undefined; to: Bar } | undefined;

  constructor(private readonly app: App) {}

  /** The cell that the keyboard and a screen reader are on. */
  get cursor(): Bar | undefined {
    const { cell, table } = this.app.view.scene;
    const { from, to } = (!this.app.mode.moveTo && this.wandered) || {};
    return to && (from === cell || sameBar(from, cell)) && table.has(to) ? to : cell;
  }

  bind(signal: AbortSignal): void {
    const { app } = this;
    const { stage } = app;
    const barAt = (point?: Point): Bar | undefined => point && stage.geometry?.barAt(point);
    bindGestures(
      stage.part("plot"),
      {
        hover: (point) => this.pointAtCell(barAt(point)),
        click: (point, touch) => this.clickCell(barAt(point), touch),
        move: (from, to, factor) => {
          stage.move(from, to, factor);
          app.clock.requestFrame();
        },
      },
      signal,
    );

    const bindChoices = (
      name: string,
      find: (point: Point) => Break | undefined,
      easy: () => boolean,
    ): void =>
      bindGestures(
        stage.part(name),
        {
          hover: (point) => app.point(point && find(point)),
          click: (point, touch) => {
            const choice = find(point);
            if (choice && (!touch || easy())) app.point(choice);
            if (choice) app.activate(choice);
          },
        },
        signal,
      );
    bindChoices(
      "line-box",
      (point) => this.chipAt(point),
      () => false,
    );
    bindChoices(
      "bar-box",
      (point) => stage.chocolate?.nearest(app.view.scene.choices, point),
      () => app.view.layout.startsWith("board") && (stage.chocolate?.side ?? 0) >= FINGER_PIXELS,
    );
  }

  private optionAt(bar: Bar | undefined): Break | undefined {
    return this.app.view.scene.choices.find((choice) => choice.group && sameBar(choice, bar));
  }

  private pointAtCell(bar: Bar | undefined): void {
    this.app.point(this.optionAt(bar), bar);
  }

  private clickCell(bar: Bar | undefined, touch: boolean): void {
    const { app } = this;
    if (bar) {
      this.wandered = { from: app.view.scene.cell, to: bar };
      if (touch) app.point(app.mode.select ? undefined : this.optionAt(bar));
      app.mode.select?.(bar);
    }
    // In a lesson, the arrow keys should go on stepping it.
    const usesArrows = app.mode.moveTo || (app.mode.select && !app.view.scene.asks);
    app.stage.part(usesArrows ? "plot" : "app-focus").focus({ preventScroll: true });
  }

  private chipAt(point: Point): Break | undefined {
    const { line } = this.app.view.scene;
    const at = this.app.stage.scale?.at(point);
    if (!line || !at) return undefined;
    const witness = line.analysis.cuts[line.analysis.witnesses[at.number] ?? -1];
    const inLane = line.placed.find((cut) => cut.value === at.number && cut.group === at.group);
    return inLane ?? line.placed.find((cut) => (witness ? cut === witness : cut.value === at.number));
  }

  /** Where the arrow keys do not select, the cursor shows while the keyboard is in the table. */
  tableFocus(event: FocusEvent): void {
    const byKeyboard = event.type === "focus" && (event.target as Element).matches(":focus-visible");
    if (byKeyboard && !this.app.mode.moveTo) this.pointAtCell(this.cursor);
    else if (event.type === "blur" && this.app.hovered) this.pointAtCell(undefined);
  }

  zoom(factor: number | "fit"): void {
    if (factor === "fit") this.app.stage.camera = FITTED;
    else this.app.stage.zoom(factor);
    this.app.clock.requestFrame();
  }

  tableKey(key: string): boolean {
    const { app } = this;
    const { table, cell } = app.view.scene;
    const [arrow, from] = [ARROWS[key], this.cursor ?? { y: 0, z: 0 }];
    const zoom = ({ "+": 2, "=": 2, "-": 0.5, "0": "fit" } as const)[key];
    if (arrow) {
      const z = clamp(from.z + (this.cursor ? arrow.z : 0), 0, table.maxZ);
      const to = { y: clamp(from.y + arrow.y, 0, table.width(z) - 1), z };
      this.wandered = { from: cell, to };
      if (app.mode.moveTo) app.mode.moveTo(to);
      this.pointAtCell(app.mode.moveTo ? undefined : to);
    } else if (zoom) this.zoom(zoom);
    else if ((key === "Enter" || key === " ") && app.mode.select) app.mode.select(from);
    else return false;
    return true;
  }

  /** Points at the next or the previous of `choices`, going round at the ends. */
  pointAlong(direction: number, choices = this.app.view.scene.choices): void {
    const at = choices.indexOf(this.app.pointed as Break);
    this.app.point(choices.at(at < 0 ? Math.min(direction, 0) : (at + direction) % choices.length));
  }

  boardKey(key: string): boolean {
    const { app } = this;
    const arrow = key.startsWith("Arrow") && ARROWS[key];
    const level = app.view.scene.choices.filter((choice) => choice.group === "left");
    if (arrow) this.pointAlong(arrow.y - arrow.z, arrow.z && level.length ? level : undefined);
    else if (key !== "Enter" && key !== " ") return false;
    else if (app.pointed) app.activate(app.pointed);
    return true;
  }

  /** Every key pressed inside the element passes through here, on its way out. */
  anyKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    const typing = target.matches(
      "input:not([type=range], [type=checkbox]), select, textarea, dialog, dialog *",
    );
    const native = target.matches("[type=range]")
      ? event.key in ARROWS
      : target.matches("button, summary, a, input") && (event.key === " " || event.key === "Enter");
    if (!typing && !native && !event.defaultPrevented)
      useKey(event, (key) => this.app.mode.key?.(key) ?? false);
    // Hosts cannot see into the shadow root, and slide decks act even on a key whose default is prevented.
    if (typing || native || event.defaultPrevented) event.stopPropagation();
  }
}
