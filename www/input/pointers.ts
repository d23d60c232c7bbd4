// Turns gestures on the three views into actions.
import { among, type Bar, type Break, sameBar, sameChocolate } from "../engine/records.ts";
import { runBetween } from "../modes/practice/run.ts";
import type { Action } from "../state/actions.ts";
import { barAt, moved } from "../views/camera.ts";
import { nearestGroove, type Slab } from "../views/chocolate.ts";
import { numberAt, type Scale } from "../views/number-scale.ts";
import { optionAt } from "../views/scene.ts";
import { distance, type Point } from "../views/shapes.ts";
import { bindGestures, type Tap } from "./gestures.ts";
import type { Scope } from "./scope.ts";

/** In pixels. With smaller squares a finger may miss, so its first tap only previews the cut. */
const FINGER = 24;
/** A finger this near a cell means that cell. */
const FINGER_REACH = 12;
/** A second tap this soon and this near is the rest of a double tap. */
const DOUBLE_TAP = { ms: 450, mouse: 3, inexact: 10 };

export interface Surfaces {
  plot: HTMLElement;
  bar: HTMLElement;
  line: HTMLElement;
  /** Takes the keys when the table has no use for them. */
  rest: HTMLElement;
  slab(): Slab | undefined;
  scale(): Scale | undefined;
}

export function bindPointers(scope: Scope, surfaces: Surfaces, signal: AbortSignal): void {
  const { screen, pointer, point, send, lens } = scope;
  let last: { point: Point; time: number } | undefined;
  /** The first tap changes the picture, so the second would land on something that nobody has seen. */
  const once = ({ point, inexact, time }: Tap, action: Action): void => {
    const near = last && distance(point, last.point) <= DOUBLE_TAP[inexact ? "inexact" : "mouse"];
    if (screen().toggles || !last || !near || time - last.time > DOUBLE_TAP.ms) send(action);
    last = { point, time };
  };

  const cellAt = (at: Point | undefined, reach: number): Bar | undefined => {
    const geometry = lens.geometry();
    return at && geometry && barAt(geometry, at, reach);
  };
  /** Among rows too low for a finger, a run that starts near the outlined cell starts from it. */
  const runStart = ({ x, y }: Point): Bar | undefined => {
    const slack = Math.max(0, FINGER - (lens.geometry()?.camera.height ?? 0));
    const near = [y - slack, y + slack].map((y) => cellAt({ x, y }, FINGER_REACH));
    return near.find((bar) => sameBar(bar, screen().scene.cell)) ?? cellAt({ x, y }, FINGER_REACH);
  };
  let previewed: Break | undefined;

  bindGestures(
    surfaces.plot,
    {
      hover(at, finger) {
        const cell = cellAt(at, finger ? FINGER_REACH : 0);
        point({ cell, choice: optionAt(screen().scene, cell), finger, cursor: pointer().cursor });
      },
      tap(tap) {
        const bar = cellAt(tap.point, tap.inexact ? FINGER_REACH : 0);
        const from = pointer().cursor;
        const { cells } = screen();
        // In a lesson, the arrow keys should go on stepping it.
        const focused = surfaces[cells && !screen().keys?.ArrowRight ? "plot" : "rest"];
        // A finger that points at a cell while answering leaves the keyboard up.
        if (cells || !tap.inexact || !screen().typed) focused.focus({ preventScroll: true });
        // A move cannot be taken back as a selection can, so among small cells a finger's first tap only previews it.
        const small =
          tap.inexact && screen().knife?.label === "break" && (lens.geometry()?.camera.height ?? 0) < FINGER;
        const choice = optionAt(screen().scene, bar);
        const previews = small && !sameChocolate(choice, previewed);
        previewed = choice;
        // A finger has gone when it lifts, but on plain ground a tap is how a value is read.
        const stays = !tap.inexact || screen().scene.shading === "ground";
        if (bar) point({ cell: stays ? bar : undefined, choice, cursor: bar });
        if (bar && cells === "mark" && tap.shift && from) send({ type: "sweep", from, to: bar });
        else if (bar && cells && !previews) once(tap, { type: "select", bar, inexact: tap.inexact });
      },
      dragging(start, now, inexact) {
        const geometry = lens.geometry();
        if (!geometry) return undefined;
        if (screen().cells === "mark" && cellAt(start, FINGER_REACH)) return "sweep";
        // Over a figure, or a table that has not been zoomed, a swipe is meant for the page.
        if (inexact && (screen().parts || !geometry.zoomed)) return undefined;
        const { camera } = geometry;
        const next = moved(geometry, start, now);
        const across = Math.abs(now.x - start.x);
        const down = Math.abs(now.y - start.y);
        const room = across > down ? (next.y - camera.y) * camera.width : (next.z - camera.z) * camera.height;
        return Math.abs(room) >= 1 ? "pan" : undefined;
      },
      sweep(start, now, done) {
        const from = runStart(start);
        const to = cellAt(now, Number.MAX_SAFE_INTEGER);
        if (!from || !to) return;
        point(done ? { cursor: to } : { run: runBetween(screen().scene.table, from, to) });
        if (done) send({ type: "sweep", from, to });
      },
      move: lens.move,
      rest: lens.rest,
    },
    signal,
  );

  /** `sure` says whether a finger can be trusted to have hit what it meant. */
  const bindChoices = (
    element: HTMLElement,
    find: (at: Point) => Break | undefined,
    sure: () => boolean,
  ): void =>
    bindGestures(
      element,
      {
        hover: (at) => point({ choice: at && find(at) }),
        dragging: (start, now) => (Math.abs(now.x - start.x) > Math.abs(now.y - start.y) ? "aim" : undefined),
        tap(tap) {
          const choice = find(tap.point);
          const meant =
            !tap.inexact ||
            sure() ||
            (sameChocolate(choice, previewed) && sameChocolate(choice, pointer().choice));
          previewed = choice;
          point({ choice });
          if (choice && meant) once(tap, { type: "choose", choice });
        },
      },
      signal,
    );

  bindChoices(
    surfaces.bar,
    (at) => {
      const slab = surfaces.slab();
      return slab && nearestGroove(slab, screen().scene.choices, at);
    },
    () => !!screen().knife && Math.min(surfaces.slab()?.side ?? 0, surfaces.slab()?.stripSide ?? 0) >= FINGER,
  );
  bindChoices(
    surfaces.line,
    (at) => {
      const scale = surfaces.scale();
      const number = scale && numberAt(scale, at);
      const { line, focus = [] } = screen().scene;
      const cuts = line?.placed.filter((cut) => cut.value === number) ?? [];
      // The one whose chip shows.
      return cuts.find(among(focus)) ?? cuts[0];
    },
    () => false,
  );
}
