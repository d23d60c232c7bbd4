// The timing within one step, as shares of its whole length.
import type { Scene } from "./scene.ts";

const LAST_START = 0.55;
const FLIGHT = 0.28;

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));
export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
export const ease = (share: number): number => share * share * (3 - 2 * share);

/** How far `progress` has come between `start` and `end`. */
export const within = (progress: number, start: number, end: number): number =>
  clamp((progress - start) / (end - start), 0, 1);

/** How many of `count` moving cuts have set off, with the fraction of the way to the next. */
export const departed = (progress: number, count: number): number => within(progress, 0, LAST_START) * count;

/** Moving cut number `index`: below 0 it waits, and from 1 it has landed. */
export const flight = (progress: number, index: number, count: number): number =>
  (progress - ((index + 1) / count) * LAST_START) / FLIGHT;

/** How many of the moving cuts have come `share` of their way: with 0 have lit up, with 1 have landed. */
export function arrived({ moving = [] }: Scene, progress: number, share: number): number {
  return Math.floor(departed(progress - share * FLIGHT, moving.length));
}

/** How far the covered stretch reaches by now. It grows once the values have begun to land. */
export function stretchAt({ line, moving = [] }: Scene, progress: number): number {
  const growth = ease(within(progress, moving.length ? LAST_START : 0, 0.95));
  return line ? mix(line.coveredBefore ?? line.covered, line.covered, growth) : 0;
}

/** The scene with the cells that have been filled in by now. */
export function revealed(scene: Scene, progress: number): Scene {
  const { hidden } = scene;
  if (hidden?.fromBefore === undefined) return scene;
  return { ...scene, hidden: { ...hidden, from: Math.floor(mix(hidden.fromBefore, hidden.from, progress)) } };
}
