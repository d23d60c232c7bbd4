// Opens the built page in Chromium, and works it with the browser's own mouse and keyboard input.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { ensureBrowser, QUIET_FLAGS } from "../../scripts/lib/browser.mjs";
import { root } from "../../scripts/lib/shell.mjs";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../../www/types.ts").ChocolateGrundyElement} Element */

const VIEWPORT = { width: 1280, height: 800 };

/** @template T @param {(browser: Browser) => Promise<T>} use */
export async function withBrowser(use) {
  // With no GPU, canvases are rasterised on the main thread, where the cost is counted.
  const args = [...QUIET_FLAGS, "--disable-gpu"];
  const browser = await chromium.launch({ executablePath: await ensureBrowser(), args });
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

/** A page with its own empty caches. An error on it ends the run. @param {Browser} browser */
export async function freshPage(browser) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  page.on("pageerror", (error) => {
    throw error;
  });
  return page;
}

/** The stand-alone page, worked only through what is public. */
export class Widget {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.element = page.locator("chocolate-grundy");
  }

  /** @param {string} settings As in a link's fragment. */
  async open(settings) {
    await this.page.goto("about:blank");
    await this.page.goto(`${pathToFileURL(join(root, "dist", "index.html"))}#${settings}`);
    await this.element.evaluate((/** @type {Element} */ element) => element.ready);
    await this.settle();
  }

  /** Waits until what has been asked for is drawn. */
  settle() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }

  /** Where these cells are on the screen. @param {[y: number, z: number][]} cells */
  points(cells) {
    return this.element.evaluate(
      (/** @type {Element} */ element, cells) =>
        cells.map(([y, z]) => {
          const rect = element.cellRect(y, z);
          return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2, side: rect.width };
        }),
      cells,
    );
  }

  /** @param {number} y @param {number} z */
  async point(y, z) {
    const [point] = await this.points([[y, z]]);
    if (!point?.side) throw new Error(`The cell (${y}, ${z}) is not drawn.`);
    return point;
  }
}

/** @template T @param {(widget: Widget, browser: Browser) => Promise<T>} use */
export const withWidget = (use) =>
  withBrowser(async (browser) => use(new Widget(await freshPage(browser)), browser));
