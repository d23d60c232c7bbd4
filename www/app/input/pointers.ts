// Turns gestures on the three views into actions.

import { scaleIn, slabIn } from "../../drawing/layout/layers.ts";
import { barAt, moved } from "../../drawing/views/camera.ts";
import { nearestGroove } from "../../drawing/views/chocolate.ts";
import { numberAt } from "../../drawing/views/number-scale.ts";
import { optionAt } from "../../drawing/views/scene.ts";
import type { Point } from "../../drawing/views/shapes.ts";
import { among, type Bar, type Break, sameBar, sameChocolate } from "../../engine/records.ts";
import { cellsBetween } from "../../modes/practice/cells-between.ts";
import type { Scope } from "./context.ts";
import { bindGestures, type Handlers } from "./gestures.ts";

/** In pixels. With smaller squares a finger may miss, so its first tap only previews the cut. */
const FINGER = 24;
/** A finger this near a cell means that cell. */
const FINGER_REACH = 12;

function onTable(scope: Scope, focus: (onTable: boolean) => void): Handlers {
  const { screen, pointer, point, send, lens } = scope;
  const cellAt = (at: Point | undefined, reach: number): Bar | undefined =>
    at && lens.geometry && barAt(lens.geometry, at, reach);
  const rowHeight = (): number => lens.geometry?.camera.height ?? 0;
  /** Among rows too low for a finger, a drag that starts near the outlined cell starts from it. */
  const sweepStart = ({ x, y }: Point): Bar | undefined => {
    const slack = Math.max(0, FINGER - rowHeight());
    const near = [y - slack, y + slack].map((y) => cellAt({ x, y }, FINGER_REACH));
    return near.find((bar) => sameBar(bar, screen().scene.cell)) ?? cellAt({ x, y }, FINGER_REACH);
  };
  let previewed: Break | undefined;

  return {
    size: () => scope.layout().table,
    hover(at, finger) {
      const cell = cellAt(at, finger ? FINGER_REACH : 0);
      point({ cell, choice: optionAt(screen().scene, cell), finger, cursor: pointer().cursor });
    },
    tap({ point: at, inexact, shift }) {
      const bar = cellAt(at, inexact ? FINGER_REACH : 0);
      const from = pointer().cursor;
      const { cells, keys, typed, knife, scene } = screen();
      // A finger that points at a cell while answering leaves the keyboard up. In a lesson the arrows go on stepping.
      if (cells || !inexact || !typed) focus(!!cells && !keys?.ArrowRight);
      if (!bar) return;
      // A move cannot be taken back as a selection can, so among small cells a finger's first tap only previews it.
      const choice = optionAt(scene, bar);
      const previews =
        inexact && knife === "break" && rowHeight() < FINGER && !sameChocolate(choice, previewed);
      previewed = choice;
      // A finger has gone when it lifts, but on plain ground a tap is how a value is read.
      point({ cell: !inexact || scene.shading === "ground" ? bar : undefined, choice, cursor: bar });
      if (cells === "mark" && shift && from) send({ type: "sweep", from, to: bar });
      else if (cells && !(previews && choice)) send({ type: "select", bar, inexact });
    },
    dragging(start, now, inexact) {
      const { geometry } = lens;
      if (screen().cells === "mark" && cellAt(start, FINGER_REACH)) return "sweep";
      // Over a figure, or a table that has not been zoomed, a swipe is meant for the page.
      if (!geometry || (inexact && (screen().parts || !geometry.zoomed))) return undefined;
      const { camera } = geometry;
      const next = moved(geometry, start, now);
      const isAcross = Math.abs(now.x - start.x) > Math.abs(now.y - start.y);
      const room = isAcross ? (next.y - camera.y) * camera.width : (next.z - camera.z) * camera.height;
      return Math.abs(room) >= 1 ? "pan" : undefined;
    },
    sweep(start, now, done) {
      const from = sweepStart(start);
      const to = cellAt(now, Number.MAX_SAFE_INTEGER);
      if (!from || !to) return;
      point(done ? { cursor: to } : { swept: cellsBetween(screen().scene.table, from, to) });
      if (done) send({ type: "sweep", from, to });
    },
    move: (from, to, factor) => lens.move(from, to, factor),
  };
}

/** `isRoomy` says whether a finger can be trusted to have hit what it meant. */
function onChoices(
  { screen, pointer, point, send }: Scope,
  find: (at: Point) => Break | undefined,
  isRoomy: () => boolean,
): Omit<Handlers, "size"> {
  let previewed: Break | undefined;
  return {
    hover: (at) => point({ choice: at && find(at) }),
    dragging: (start, now) => (Math.abs(now.x - start.x) > Math.abs(now.y - start.y) ? "aim" : undefined),
    tap(tap) {
      const choice = find(tap.point);
      const isConfirmed = sameChocolate(choice, previewed) && sameChocolate(choice, pointer().choice);
      const isMeant = !tap.inexact || isRoomy() || isConfirmed;
      previewed = choice;
      point({ choice });
      if (choice && isMeant && (screen().cells || screen().knife)) send({ type: "choose", choice });
    },
  };
}

/** `part` finds an element of the shell by its class. */
export function bindPointers(scope: Scope, part: (name: string) => HTMLElement): void {
  const { screen, layout } = scope;
  const focus = (onTable: boolean): void =>
    part(onTable ? "plot" : "app-focus").focus({ preventScroll: true });
  bindGestures(part("plot"), onTable(scope, focus));

  const groove = (at: Point): Break | undefined => {
    const slab = slabIn(layout(), screen().scene);
    return slab && nearestGroove(slab, screen().scene.choices, at);
  };
  const hasLargeSquares = (): boolean => {
    const { side = 0, stripSide = 0 } = slabIn(layout(), screen().scene) ?? {};
    return !!screen().knife && Math.min(side, stripSide) >= FINGER;
  };
  bindGestures(part("bar-box"), {
    ...onChoices(scope, groove, hasLargeSquares),
    size: () => layout().bar?.area,
  });

  const chip = (at: Point): Break | undefined => {
    const { scene } = screen();
    const scale = scaleIn(layout(), scene);
    const cuts = scene.line?.placed.filter((cut) => scale && cut.value === numberAt(scale, at)) ?? [];
    return cuts.find(among(scene.focus)) ?? cuts[0];
  };
  bindGestures(part("line-box"), { ...onChoices(scope, chip, () => false), size: () => layout().line });
}
