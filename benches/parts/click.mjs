// From a click on the table to the painted explanation, in the largest table beside a small one.
import { setTimeout as sleep } from "node:timers/promises";
import { atMost, ratioRow } from "../lib/report.mjs";
import { inTurns, median } from "../lib/rounds.mjs";
import { busyTime, draws, trace } from "../lib/trace.mjs";
import { freshPage, Widget, withBrowser } from "../lib/widget.mjs";

const ROUNDS = 5;
const CLICKS = 5;

/** New cells for each round, in the last third of the rows, which have the most options.
 * @param {number} maxZ @param {number} round @returns {[number, number][]} */
function largeCells(maxZ, round) {
  return Array.from({ length: CLICKS }, (_, click) => {
    const z = Math.round(maxZ * (0.97 - ((click + round) % 5) * 0.07));
    return [Math.round((z * (click + 1)) / (CLICKS + 1)), z];
  });
}

/** The main thread's time from each press to the end of the frame that answers it.
 * @param {import("../lib/trace.mjs").Task[]} tasks */
function clickCosts(tasks) {
  return tasks.flatMap((task, press) => {
    if (!task.did.has("pointerdown")) return [];
    const selection = tasks.findIndex((later, index) => index >= press && later.did.has("grundy-select"));
    const frame = tasks.findIndex((later, index) => index >= selection && draws(later));
    if (selection < 0 || frame < 0) throw new Error("A click did not select and draw a cell.");
    return [busyTime(tasks.slice(press, frame + 1))];
  });
}

/** @param {Widget} widget @param {[number, number][]} cells */
async function clickCost(widget, cells) {
  const { page } = widget;
  const tasks = await trace(page, async () => {
    for (const [y, z] of cells) {
      // Found afresh, since an explanation may move the table.
      const point = await widget.point(y, z);
      await page.mouse.move(point.x, point.y);
      await sleep(40);
      await page.mouse.click(point.x, point.y);
      await sleep(80);
    }
  });
  if (tasks.filter((task) => task.did.has("grundy-select")).length !== cells.length) {
    throw new Error("A click did not select a cell.");
  }
  return median(clickCosts(tasks));
}

/** @param {import("../lib/widget.mjs").Browser} browser @param {number} maxZ @param {string} [highlight] */
async function clicker(browser, maxZ, highlight = "") {
  const widget = new Widget(await freshPage(browser));
  await widget.open(`max-z=${maxZ}&highlight=${highlight}`);
  // The trace records only events that have a listener.
  await widget.element.evaluate((element) => element.addEventListener("grundy-select", () => {}));
  return (/** @type {number} */ round) => clickCost(widget, largeCells(maxZ, round));
}

const MANY_ROWS = `rows ${Array.from({ length: 200 }, (_, index) => 4096 - 20 * index).join(" ")}`;

export const measure = () =>
  withBrowser(async (browser) => {
    const small = await clicker(browser, 26);
    const large = await clicker(browser, 4096);
    const sized = await inTurns(ROUNDS, { ours: large, beside: small });
    const highlighted = await clicker(browser, 4096, MANY_ROWS);
    const marked = await inTurns(ROUNDS, { ours: highlighted, beside: large });
    return [
      ratioRow({ what: "Click, z = 4096", beside: "the same at z = 26", target: atMost(1.3), rounds: sized }),
      ratioRow({
        what: "Click, z = 4096, 200 rows highlighted",
        beside: "none",
        target: atMost(2),
        rounds: marked,
      }),
    ];
  });
