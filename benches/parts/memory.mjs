// What the page holds with the largest table open, and whether that grows with use.
import { heading, row } from "../lib/report.mjs";
import { freshPage, Widget, withBrowser } from "../lib/widget.mjs";

const MAX_Z = 4096;
const TABLE_BYTES = (MAX_Z + 1) * (MAX_Z + 2);
const CHANGES = 200;
/** The JavaScript heap also holds compiled code, which creeps up as functions get hot. */
const NOISE_BYTES = 5e5;

/** @param {number} bytes */
const mb = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** Runs in the page before its script, since neither the wasm memory nor off-screen canvases can be reached later. */
function watchAllocations() {
  /** @type {WebAssembly.Memory[]} */
  const memories = [];
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(target, args) {
      const instance = Reflect.construct(target, args);
      memories.push(instance.exports.memory);
      return instance;
    },
  });
  /** @type {WeakRef<HTMLCanvasElement>[]} */
  const canvases = [];
  const { prototype } = HTMLCanvasElement;
  prototype.getContext = new Proxy(prototype.getContext, {
    apply(target, canvas, args) {
      if (!canvases.some((known) => known.deref() === canvas)) canvases.push(new WeakRef(canvas));
      return Reflect.apply(target, canvas, args);
    },
  });
  const allocated = () => ({
    wasm: memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0),
    canvases: canvases
      .map((known) => known.deref())
      .reduce((sum, canvas) => sum + (canvas ? 4 * canvas.width * canvas.height : 0), 0),
  });
  Object.assign(window, { allocated });
}

/** @param {Widget} widget */
async function held({ page }) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const usage = await session.send("Runtime.getHeapUsage");
  // Objects, and the contents of array buffers and long strings.
  const heap = usage.usedSize + usage.backingStorageSize;
  /** @type {{ wasm: number, canvases: number }} */
  const { wasm, canvases } = await page.evaluate("allocated()");
  if (wasm < TABLE_BYTES) throw new Error("The wasm memory was not found.");
  return {
    total: wasm + heap + canvases,
    browser: usage.embedderHeapUsedSize,
    parts: `wasm ${mb(wasm)}, heap ${mb(heap)}, canvases ${mb(canvases)}`,
  };
}

/** Sets a new size and a new cell, and waits for the drawing. @param {Widget} widget @param {number} maxZ @param {number} share */
async function show(widget, maxZ, share) {
  await widget.element.evaluate(
    (element, { maxZ, y }) => {
      element.setAttribute("max-z", `${maxZ}`);
      element.setAttribute("cell", `${y},${maxZ}`);
    },
    { maxZ, y: Math.floor(share * maxZ) },
  );
  await widget.element.locator(`[aria-rowcount="${maxZ + 1}"]`).waitFor();
  await widget.settle();
}

/** Sizes jump about over the whole range, which is what fragments memory. @param {Widget} widget @param {number} first @param {number} count */
async function wander(widget, first, count) {
  for (let change = first; change < first + count; change++) {
    await show(widget, (change * 1567) % (MAX_Z + 1), (change % 10) / 10);
  }
  await show(widget, MAX_Z, 0.5);
}

export const measure = () =>
  withBrowser(async (browser) => {
    heading(`Memory at z = ${MAX_Z}, with a cell selected`);
    const widget = new Widget(await freshPage(browser));
    await widget.page.addInitScript(watchAllocations);
    await widget.open("");
    await wander(widget, 1, 10);
    const before = await held(widget);
    await wander(widget, 11, CHANGES);
    const after = await held(widget);

    const most = Math.max(before.total, after.total);
    const growth = after.total - before.total;
    row("the table alone", mb(TABLE_BYTES));
    row("at first", mb(before.total), before.parts);
    row(`after ${CHANGES} changes of size and cell`, mb(after.total), after.parts);
    // The DOM, and the browser's cache of laid-out text, which gains an entry for each new numeral drawn.
    row("Chromium's own objects, not counted", mb(after.browser), `${mb(before.browser)} at first`);
    row("memory", mb(most), `${(most / TABLE_BYTES).toFixed(1)}× the table`, {
      target: "≤ 4×",
      holds: most <= 4 * TABLE_BYTES,
    });
    row("growth of memory", mb(growth), "", { target: `< ${mb(NOISE_BYTES)}`, holds: growth < NOISE_BYTES });
  });
