// The animation of one step, as functions of its progress from 0 to 1. The options in `scene.moving` light up one after
// another, each as the cutting line reaches its groove, and fly to the number line. Then the taken numbers are covered.
//
//   0                        0.55       0.83    0.95  1
//   |--- options light up ----|- last flight -|
//                             |--- the cover grows --|
import type { Bar, Choice } from "../../engine/records.ts";
import type { Board, Scene } from "./scene.ts";
import { clamp, mix } from "./shapes.ts";

const LAST_TAKEOFF_AT = 0.55;
const FLIGHT_DURATION = 0.28;
const COVERED_AT = 0.95;
/** When the eaten piece starts and stops moving, as shares of one move of a game. Usually it starts at 0. */
const BITE = { startIfCutShownFirst: 0.55, end: 0.9 };

export const ease = (share: number): number => share * share * (3 - 2 * share);

/** How far `progress` has come between `start` and `end`. */
const progressBetween = (progress: number, start: number, end: number): number =>
  clamp((progress - start) / (end - start), 0, 1);

/** How many of `count` options have taken off. 2.5 means that the cutting line is halfway from the second to the third. */
const takeoffs = (progress: number, count: number): number =>
  progressBetween(progress, 0, LAST_TAKEOFF_AT) * count;

/** The flight of option `index` of `count`: below 0 before it takes off, and 1 or more once it has landed. */
export function flight(progress: number, index: number, count: number): number {
  const takeoffAt = ((index + 1) / count) * LAST_TAKEOFF_AT;
  return (progress - takeoffAt) / FLIGHT_DURATION;
}

export const litCount = ({ moving = [] }: Scene, progress: number): number =>
  Math.floor(takeoffs(progress, moving.length));

export const landedCount = (scene: Scene, progress: number): number =>
  litCount(scene, progress - FLIGHT_DURATION);

/** How many numbers from 0 are covered on the number line by now. */
export function coveredAt({ line, moving = [] }: Scene, progress: number): number {
  const growth = ease(progressBetween(progress, moving.length ? LAST_TAKEOFF_AT : 0, COVERED_AT));
  return line ? Math.floor(mix(line.coveredAtStart ?? line.covered, line.covered, growth)) : 0;
}

/** The scene with the cells that have been filled in by now. */
export function revealed(scene: Scene, progress: number): Scene {
  const { hidden } = scene;
  if (hidden?.fromAtStart === undefined || progress === 1) return scene;
  return {
    ...scene,
    hidden: { ...hidden, from: Math.floor(mix(hidden.fromAtStart, hidden.from, progress)) },
  };
}

/** The chocolate at one moment. */
export interface ChocolateFrame extends Pick<Board, "bar" | "strip" | "roomFor" | "picked"> {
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

/** While the moves of a game are being shown. Undefined once they are over. */
function duringMoves({ played = [], roomFor }: Board, progress: number): ChocolateFrame | undefined {
  const elapsed = progress * played.length;
  const move = played[Math.floor(elapsed)];
  if (!move) return undefined;
  const { from, to, caption, showsCutFirst } = move;
  const bite = progressBetween(elapsed % 1, showsCutFirst ? BITE.startIfCutShownFirst : 0, BITE.end);
  return { bar: from, strip: from.x, roomFor: roomFor ?? played[0]?.from, cut: to, bite, caption };
}

const isHorizontal = (cut: Choice): boolean => cut.group === "left";

/** Where the cutting line is, as it goes from groove to groove while the options light up. */
function cuttingLine(
  { moving = [], displayedCut }: Scene,
  progress: number,
): Pick<ChocolateFrame, "cut" | "slide"> {
  const count = takeoffs(progress, moving.length);
  const from = moving[Math.floor(count) - 1];
  const next = moving[Math.floor(count)];
  // It slides between parallel grooves, and jumps to any other.
  const slides = from && next && isHorizontal(from) === isHorizontal(next);
  return { cut: next ?? displayedCut, slide: slides ? { from, share: ease(count % 1) } : undefined };
}

/** The chocolate at `progress`. A cut that the pointer is on takes the place of the scene's own. */
export function chocolateAt(scene: Scene, progress = 1, pointer: Pointer = {}): ChocolateFrame {
  const { board } = scene;
  const inGame = duringMoves(board, progress);
  if (inGame) return inGame;
  const { strip, roomFor, picked } = board;
  const { y, z } = (board.followsPointer && pointer.cell) || board.bar;
  const line = pointer.choice ? { cut: pointer.choice } : cuttingLine(scene, progress);
  return { bar: { y, z }, strip, roomFor, picked, ...line };
}
