// Turns gestures on the three views into actions.

import { chocolateGeometryIn, numberScaleIn } from "../../drawing/layout/layers.ts";
import { barAt, moved } from "../../drawing/views/camera.ts";
import { nearestGroove } from "../../drawing/views/chocolate.ts";
import { numberAt } from "../../drawing/views/number-scale.ts";
import { optionAt } from "../../drawing/views/scene.ts";
import type { Point } from "../../drawing/views/shapes.ts";
import { among, type Bar, type Choice, sameBar, sameChocolate } from "../../engine/records.ts";
import { isFigureScreen } from "../../modes/mode.ts";
import { cellsBetween } from "../../modes/practice/cells-between.ts";
import type { InputContext } from "./context.ts";
import { bindGestures, type Handlers } from "./gestures.ts";

/** In pixels. With smaller squares a finger may miss, so its first tap only previews the cut. */
const FINGER = 24;
/** A finger this near a cell means that cell. */
const FINGER_REACH = 12;

function onTable(input: InputContext, focus: (onTable: boolean) => void): Handlers {
  const { screen, pointer, point, send, panZoom } = input;
  const cellAt = (at: Point | undefined, reach: number): Bar | undefined =>
    at && panZoom.geometry && barAt(panZoom.geometry, at, reach);
  const rowHeight = (): number => panZoom.geometry?.camera.height ?? 0;
  /** Where rows are lower than a finger, a drag that starts near the selected cell starts from that cell. */
  const dragStart = ({ x, y }: Point): Bar | undefined => {
    const slack = Math.max(0, FINGER - rowHeight());
    const near = [y - slack, y + slack].map((y) => cellAt({ x, y }, FINGER_REACH));
    return near.find((bar) => sameBar(bar, screen().scene.cell)) ?? cellAt({ x, y }, FINGER_REACH);
  };
  let previewed: Choice | undefined;

  return {
    size: () => input.layout().table,
    hover(at, finger) {
      const cell = cellAt(at, finger ? FINGER_REACH : 0);
      point({ cell, choice: optionAt(screen().scene, cell), finger, cursor: pointer().cursor });
    },
    tap({ point: at, inexact, shift }) {
      const bar = cellAt(at, inexact ? FINGER_REACH : 0);
      const from = pointer().cursor;
      const { cells, keys, hasAnswerBox, cutAction, scene } = screen();
      // A finger that points at a cell while answering leaves the keyboard up. In a lesson the arrows go on stepping.
      if (cells || !inexact || !hasAnswerBox) focus(!!cells && !keys?.ArrowRight);
      if (!bar) return;
      // A move cannot be taken back as a selection can, so among small cells a finger's first tap only previews it.
      const choice = optionAt(scene, bar);
      const previews =
        inexact && cutAction === "break" && rowHeight() < FINGER && !sameChocolate(choice, previewed);
      previewed = choice;
      // A finger leaves no hover, except on a table without numerals, where a tap shows the cell's value.
      point({ cell: !inexact || scene.shading === "unnumbered" ? bar : undefined, choice, cursor: bar });
      if (cells === "mark" && shift && from) send({ type: "markRange", from, to: bar });
      else if (cells && !(previews && choice)) send({ type: "select", bar, inexact });
    },
    dragging(start, now, inexact) {
      const { geometry } = panZoom;
      if (screen().cells === "mark" && cellAt(start, FINGER_REACH)) return "markRange";
      if (!geometry) return undefined;
      const isAcross = Math.abs(now.x - start.x) > Math.abs(now.y - start.y);
      // A reader who is scrolling down the page must not be caught by a table that they have not zoomed.
      const isScrollingPage = !geometry.zoomed && !isAcross && input.canPageScroll();
      if (inexact && (isFigureScreen(screen()) || isScrollingPage)) return undefined;
      const { camera } = geometry;
      const next = moved(geometry, start, now);
      const room = isAcross ? (next.y - camera.y) * camera.width : (next.z - camera.z) * camera.height;
      return Math.abs(room) >= 1 ? "pan" : undefined;
    },
    markRange(start, now, done) {
      const from = dragStart(start);
      const to = cellAt(now, Number.MAX_SAFE_INTEGER);
      if (!from || !to) return;
      point(done ? { cursor: to } : { draggedOver: cellsBetween(screen().scene.table, from, to) });
      if (done) send({ type: "markRange", from, to });
    },
    move: (from, to, factor) => panZoom.move(from, to, factor),
  };
}

/**
 * Handlers for choosing a cut, on the chocolate or the number line. Unless `isRoomy`, a finger's first tap only
 * previews the cut.
 */
function onChoices(
  { screen, pointer, point, send }: InputContext,
  find: (at: Point) => Choice | undefined,
  isRoomy: () => boolean,
): Omit<Handlers, "size"> {
  let previewed: Choice | undefined;
  return {
    hover: (at) => point({ choice: at && find(at) }),
    dragging: (start, now) => (Math.abs(now.x - start.x) > Math.abs(now.y - start.y) ? "hover" : undefined),
    tap(tap) {
      const choice = find(tap.point);
      const isConfirmed = sameChocolate(choice, previewed) && sameChocolate(choice, pointer().choice);
      const isMeant = !tap.inexact || isRoomy() || isConfirmed;
      previewed = choice;
      point({ choice });
      if (choice && isMeant && (screen().cells || screen().cutAction)) send({ type: "choose", choice });
    },
  };
}

/** `findByClass` returns one of the shell's elements. */
export function bindPointers(input: InputContext, findByClass: (name: string) => HTMLElement): void {
  const { screen, layout } = input;
  const focus = (onTable: boolean): void =>
    findByClass(onTable ? "plot" : "app-focus").focus({ preventScroll: true });
  bindGestures(findByClass("plot"), onTable(input, focus));

  const groove = (at: Point): Choice | undefined => {
    const geometry = chocolateGeometryIn(layout(), screen().scene);
    return geometry && nearestGroove(geometry, screen().scene.choices, at);
  };
  const hasLargeSquares = (): boolean => {
    const { side = 0, stripSide = 0 } = chocolateGeometryIn(layout(), screen().scene) ?? {};
    return !!screen().cutAction && Math.min(side, stripSide) >= FINGER;
  };
  bindGestures(findByClass("bar-box"), {
    ...onChoices(input, groove, hasLargeSquares),
    size: () => layout().bar?.area,
  });

  const chip = (at: Point): Choice | undefined => {
    const { scene } = screen();
    const scale = numberScaleIn(layout(), scene);
    const cuts = scene.line?.placed.filter((cut) => scale && cut.value === numberAt(scale, at)) ?? [];
    return cuts.find(among(scene.focus)) ?? cuts[0];
  };
  bindGestures(findByClass("line-box"), {
    ...onChoices(input, chip, () => false),
    size: () => layout().line,
  });
}
