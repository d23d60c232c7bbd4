// The animation of one step, as functions of its progress from 0 to 1. Options light up in turn and fly to the number
// line, and then the run of taken numbers grows.
import type { Bar, Choice } from "../../engine/records.ts";
import type { Board, Scene } from "./scene.ts";
import { clamp, mix } from "./shapes.ts";

const LAST_START = 0.55;
const FLIGHT = 0.28;
const STRETCH_END = 0.95;
/** When the eaten piece starts and stops moving, as shares of one move of a game. */
const BITE = { afterShowing: 0.55, end: 0.9 };

export const ease = (share: number): number => share * share * (3 - 2 * share);

/** How far `progress` has come between `start` and `end`. */
const progressBetween = (progress: number, start: number, end: number): number =>
  clamp((progress - start) / (end - start), 0, 1);

/** How many of `count` moving cuts have set off, with the fraction of the way to the next. */
const departed = (progress: number, count: number): number =>
  progressBetween(progress, 0, LAST_START) * count;

/** The flight of option `index` of `count`: below 0 before it starts, and 1 or more once it has landed. */
export const flight = (progress: number, index: number, count: number): number =>
  (progress - ((index + 1) / count) * LAST_START) / FLIGHT;

/** How many of the options have flown `share` of their way. With 0 it counts those lit, and with 1 those landed. */
export const arrived = ({ moving = [] }: Scene, progress: number, share: number): number =>
  Math.floor(departed(progress - share * FLIGHT, moving.length));

/** How many numbers from 0 are shown as all taken by now. */
export function stretchAt({ line, moving = [] }: Scene, progress: number): number {
  const growth = ease(progressBetween(progress, moving.length ? LAST_START : 0, STRETCH_END));
  return line ? Math.floor(mix(line.coveredBefore ?? line.covered, line.covered, growth)) : 0;
}

/** The scene with the cells that have been filled in by now. */
export function revealed(scene: Scene, progress: number): Scene {
  const { hidden } = scene;
  if (hidden?.fromBefore === undefined || progress === 1) return scene;
  return { ...scene, hidden: { ...hidden, from: Math.floor(mix(hidden.fromBefore, hidden.from, progress)) } };
}

/** The chocolate at one moment. */
export interface ChocolateFrame extends Pick<Board, "bar" | "strip" | "room" | "picked"> {
  cut?: Choice | undefined;
  /** The groove that the cutting line is sliding from, and how far it has come. */
  slide?: { from: Choice; share: number } | undefined;
  /** How far the eaten piece has gone. */
  bite?: number;
  /** Only while a move is being played. */
  caption?: string;
}

/** What the pointer, or the keyboard, is on. */
export interface Pointer {
  choice?: Choice | undefined;
  cell?: Bar | undefined;
  /** Where the keyboard and a screen reader are, if they have left the scene's cell. */
  cursor?: Bar | undefined;
  /** True if a finger is on `cell`, and hides it. */
  finger?: boolean;
  /** The cells that a drag has crossed so far. */
  draggedOver?: Bar[] | undefined;
}

export function chocolateAt(scene: Scene, progress = 1, pointer: Pointer = {}): ChocolateFrame {
  const { board, moving = [] } = scene;
  const { strip, room, picked, played = [] } = board;
  const elapsed = progress * played.length;
  const move = played[Math.floor(elapsed)];
  if (move) {
    const bite = progressBetween(elapsed % 1, move.showsCutFirst ? BITE.afterShowing : 0, BITE.end);
    const { from, to, caption } = move;
    return { bar: from, strip: from.x, room: room ?? played[0]?.from, cut: to, bite, caption };
  }
  const { y, z } = (board.followsPointer && pointer.cell) || board.bar;
  const gone = departed(progress, moving.length);
  const from = moving[Math.floor(gone) - 1];
  const next = pointer.choice ? undefined : moving[Math.floor(gone)];
  // The knife slides between parallel grooves only.
  const slides = from && next && (from.group === "left") === (next.group === "left");
  const slide = slides ? { from, share: ease(gone % 1) } : undefined;
  return { bar: { y, z }, strip, room, picked, cut: pointer.choice ?? next ?? scene.shown, slide };
}
