// Things that a reader does. Each gets ready, and returns the part that is to be measured.
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {import("./widget.mjs").Widget} Widget */
/** @typedef {{ y: number, z: number }} Cell */
/** @typedef {(widget: Widget, cell: Cell) => Promise<() => Promise<void>>} Motion */

const MOVES = 90;
const STEPS = 3;
const STEP_MS = 1000;
const WHEEL_NOTCH = 40;

/** Plays the first steps of the cell's argument, in which options fly to the number line. @type {Motion} */
export async function animation(widget) {
  await widget.button("Show why").click();
  await widget.button("Next").focus();
  return async () => {
    for (let step = 0; step < STEPS; step++) {
      await widget.page.keyboard.press("Enter");
      await sleep(STEP_MS);
    }
  };
}

/** Goes to and fro between the cell's row and its column, so that each move is to a new cell. @type {Motion} */
export async function hover(widget, { y, z }) {
  const points = await widget.points(
    Array.from({ length: MOVES }, (_, move) => {
      const share = ((move * 7) % MOVES) / MOVES;
      return move % 2 ? [Math.floor(share * y), z] : [y, y + Math.floor(share * (z - y))];
    }),
  );
  return async () => {
    // Not whole pixels: in a large table only the exact point is on an option.
    for (const point of points) await widget.page.mouse.move(point.x, point.y);
  };
}

/** Ctrl+wheel, which is also how a trackpad's pinch arrives. @param {Widget} widget @param {number[]} amounts */
async function turnWheel({ page }, amounts) {
  await page.keyboard.down("Control");
  for (const amount of amounts) await page.mouse.wheel(0, amount);
  await page.keyboard.up("Control");
}

/** Zooms in on the cell until cells are `side` pixels wide. @param {Widget} widget @param {Cell} cell @param {number} side */
async function zoomTo(widget, { y, z }, side) {
  for (let notch = 0; notch < 40; notch++) {
    const point = await widget.point(y, z);
    await widget.page.mouse.move(point.x, point.y);
    if (point.side >= side * 0.98) return point;
    await turnWheel(widget, [-Math.min(WHEEL_NOTCH, 100 * Math.log(side / point.side))]);
  }
  throw new Error(`Cells did not grow to ${side} pixels.`);
}

/** Drags in a wide circle, with cells `side` pixels wide. @param {number} side @returns {Motion} */
export const pan = (side) => async (widget, cell) => {
  const { mouse } = widget.page;
  const { x, y } = await zoomTo(widget, cell, side);
  return async () => {
    await mouse.down();
    for (let move = 1; move <= MOVES; move++) {
      const angle = (2 * Math.PI * move) / MOVES;
      await mouse.move(x + 150 * Math.sin(angle), y - 150 * (1 - Math.cos(angle)));
    }
    await mouse.up();
  };
};

/** Zooms in from cells `from` pixels wide to `to`, and out again. @param {number} from @param {number} to @returns {Motion} */
export const zoom = (from, to) => async (widget, cell) => {
  const { side } = await zoomTo(widget, cell, from);
  const amount = (100 * Math.log(to / side)) / (MOVES / 2);
  const amounts = Array.from({ length: MOVES }, (_, move) => (move < MOVES / 2 ? -amount : amount));
  return () => turnWheel(widget, amounts);
};
