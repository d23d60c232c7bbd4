// The cost of each frame while things move, and of nothing at all while they do not.
import { setTimeout as sleep } from "node:timers/promises";
import { animation, hover, pan, zoom } from "../lib/motions.mjs";
import { FRAME_MS, heading, median, ms, quantile, row } from "../lib/report.mjs";
import { busyTime, frameCosts, trace } from "../lib/trace.mjs";
import { freshPage, Widget, withBrowser } from "../lib/widget.mjs";

const SHARE = 0.95;
const SLOWDOWN = 4;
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

/** @param {Widget["page"]} page @param {number} rate @param {() => Promise<void>} move */
async function slowedCosts(page, rate, move) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  const costs = frameCosts(await trace(page, move));
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await session.detach();
  return costs;
}

/** @param {Widget} widget @param {typeof SMALL | typeof LARGE} table @param {number} slowdown */
async function measureMotions(widget, table, slowdown) {
  for (const [name, prepare] of Object.entries(table.motions)) {
    await open(widget, table);
    const move = await prepare(widget, table.cell);
    await widget.settle();
    const costs = await slowedCosts(widget.page, slowdown, move);
    const fitting = costs.filter((cost) => cost <= FRAME_MS).length;
    row(
      `${name}, z = ${table.maxZ}${slowdown > 1 ? `, CPU slowed ${slowdown}×` : ""}`,
      ms(median(costs)),
      `p95 ${ms(quantile(costs, SHARE))}, ${fitting} of ${costs.length} fit`,
      { target: `${SHARE * 100}% ≤ ${ms(FRAME_MS)}`, holds: fitting >= SHARE * costs.length },
    );
  }
}

/** The least that any page can do for a hover: one square on a canvas, and one line of text. @param {Widget} widget */
async function measureBarePage({ page }) {
  await page.goto("about:blank");
  await page.setContent(`<canvas width="700" height="600"></canvas><p></p><script>
    const context = document.querySelector("canvas").getContext("2d");
    onpointermove = ({ x, y }) => requestAnimationFrame(() => {
      context.clearRect(0, 0, 700, 600);
      context.fillRect(x, y, 20, 20);
      document.querySelector("p").textContent = x;
    });
  </script>`);
  const move = async () => {
    for (let step = 0; step < 90; step++) await page.mouse.move(100 + 3 * step, 100 + step);
  };
  const costs = await slowedCosts(page, SLOWDOWN, move);
  row(`a bare canvas, CPU slowed ${SLOWDOWN}×`, ms(median(costs)), `p95 ${ms(quantile(costs, SHARE))}`);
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
    await measureMotions(widget, SMALL, SLOWDOWN);
    await measureBarePage(widget);
    await measureMotions(widget, LARGE, 1);
    await measureIdle(widget);
  });
