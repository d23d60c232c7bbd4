// The cost of each frame while things move, and of nothing at all while they do not.
import { setTimeout as sleep } from "node:timers/promises";
import { animation, hover, pan, zoom } from "../lib/motions.mjs";
import { FRAME_MS, heading, median, ms, quantile, row } from "../lib/report.mjs";
import { busyTime, frameCosts, trace } from "../lib/trace.mjs";
import { freshPage, Widget, withBrowser } from "../lib/widget.mjs";

const SHARE = 0.95;
const IDLE_MS = 2000;
/** Trace steps that would mean that the page itself is at work. */
const WORK = ["FireAnimationFrame", "TimerFire", "FunctionCall", "UpdateLayoutTree", "Layout", "Paint"];

const SMALL = {
  maxZ: 26,
  cell: { y: 10, z: 26 },
  motions: { animation, hover, pan: pan(36), zoom: zoom(0, 60) },
};
const LARGE = {
  maxZ: 4096,
  cell: { y: 2000, z: 3900 },
  motions: {
    animation,
    hover,
    // Far out, each pixel is the mean of many cells. Close in, each cell has a numeral.
    "pan, zoomed out": pan(0.3),
    "pan, zoomed in": pan(36),
    "zoom, far out": zoom(0, 2),
    "zoom, close in": zoom(2, 60),
  },
};

/** @param {Widget} widget @param {typeof SMALL | typeof LARGE} table */
const open = (widget, { maxZ, cell }) => widget.open(`max-z=${maxZ}&cell=${cell.y},${cell.z}`);

/** @param {Widget} widget @param {typeof SMALL | typeof LARGE} table @param {number} slowdown */
async function measureMotions(widget, table, slowdown) {
  const { page } = widget;
  const session = await page.context().newCDPSession(page);
  for (const [name, prepare] of Object.entries(table.motions)) {
    await open(widget, table);
    const move = await prepare(widget, table.cell);
    await widget.settle();
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    const costs = frameCosts(await trace(page, move));
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    const fitting = costs.filter((cost) => cost <= FRAME_MS).length;
    row(
      `${name}, z = ${table.maxZ}${slowdown > 1 ? `, CPU slowed ${slowdown}×` : ""}`,
      ms(median(costs)),
      `p95 ${ms(quantile(costs, SHARE))}, ${fitting} of ${costs.length} fit`,
      { target: `${SHARE * 100}% ≤ ${ms(FRAME_MS)}`, holds: fitting >= SHARE * costs.length },
    );
  }
}

/** After an animation has ended, with the pointer resting on the table. @param {Widget} widget */
async function measureIdle(widget) {
  const { page } = widget;
  await open(widget, SMALL);
  await widget.button("Show why").click();
  await widget.button("Next").click();
  const { x, y } = await widget.point(3, 3);
  await page.mouse.move(x, y);
  // Longer than any animation.
  await sleep(4500);
  const tasks = await trace(page, () => sleep(IDLE_MS));
  const working = tasks.filter((task) => WORK.some((step) => task.did.has(step)));
  row(`idle for ${IDLE_MS / 1000} s`, ms(busyTime(working)), `${working.length} scripts, layouts or paints`, {
    target: "none",
    holds: working.length === 0,
  });
}

export const measure = () =>
  withBrowser(async (browser) => {
    heading("Frames: median main-thread time for each, with a cell selected");
    const widget = new Widget(await freshPage(browser));
    await measureMotions(widget, SMALL, 1);
    await measureMotions(widget, SMALL, 4);
    await measureMotions(widget, LARGE, 1);
    await measureIdle(widget);
  });
