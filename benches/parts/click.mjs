// From a click on the table to the painted explanation.
import { setTimeout as sleep } from "node:timers/promises";
import { FRAME_MS, heading, median, ms, row } from "../lib/report.mjs";
import { busyTime, draws, trace } from "../lib/trace.mjs";
import { freshPage, Widget, withBrowser } from "../lib/widget.mjs";

const CLICKS = 15;

/** Cells in the last third of the rows, which have the most options. @param {number} maxZ @returns {[number, number][]} */
function largeCells(maxZ) {
  return Array.from({ length: CLICKS }, (_, index) => {
    const z = Math.round(maxZ * (0.99 - (index % 5) * 0.07));
    return [Math.round((z * (index + 1)) / (CLICKS + 1)), z];
  });
}

/** The tasks from each press to the end of the frame that answers it. @param {Widget} widget @param {number} maxZ */
async function clicks(widget, maxZ) {
  const { page, element } = widget;
  await widget.open(`max-z=${maxZ}`);
  // Lets the browser finish starting the page, which would otherwise share the cores with the clicks.
  await sleep(1500);
  const points = await widget.points(largeCells(maxZ));
  const titles = new Set();
  const tasks = await trace(page, async () => {
    for (const { x, y } of points) {
      await page.mouse.move(x, y);
      await sleep(50);
      await page.mouse.click(x, y);
      await sleep(100);
      titles.add(await element.locator(".panel h2").textContent());
    }
  });
  if (titles.size < CLICKS) throw new Error("A click did not select a new cell.");
  return tasks.flatMap((task, press) => {
    if (!task.did.has("pointerdown")) return [];
    const click = tasks.findIndex((later, index) => index >= press && later.did.has("click"));
    const frame = tasks.findIndex((later, index) => index >= click && draws(later));
    return [tasks.slice(press, frame + 1)];
  });
}

export const measure = () =>
  withBrowser(async (browser) => {
    heading(`Click to painted explanation: main-thread time, median of ${CLICKS} cells`);
    const widget = new Widget(await freshPage(browser));
    for (const { maxZ, frames } of [
      { maxZ: 26, frames: 1 },
      { maxZ: 4096, frames: 3 },
    ]) {
      const spans = await clicks(widget, maxZ);
      const work = median(spans.map(busyTime));
      const elapsed = median(spans.map((span) => (span.at(-1)?.end ?? 0) - (span[0]?.start ?? 0)));
      row(`click, z = ${maxZ}`, ms(work), `${ms(elapsed)} with the wait for a frame`, {
        target: `≤ ${ms(frames * FRAME_MS)}`,
        holds: work <= frames * FRAME_MS,
      });
    }
  });
