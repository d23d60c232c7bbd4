// From the start of navigation to the first drawn table, beside plotly.js.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { root } from "../../scripts/lib/shell.mjs";
import { fillTable } from "../lib/engine.mjs";
import { heading, median, ms, row } from "../lib/report.mjs";
import { freshPage, VIEWPORT, withBrowser } from "../lib/widget.mjs";
import { plotlyScript } from "../peers/plotly.mjs";

const MAX_Z = 1024;
const LOADS = 7;
/** A new browser context keeps two cores busy for about a second. */
const SETTLE_MS = 1500;

/** `drawn` becomes the time at which the first frame after `promise` has been painted.
 * @param {string} body @param {string} promise */
const timedPage = (body, promise) => `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<body style="margin: 0">${body}<script>
  window.drawn = ${promise}.then(() => new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    port2.postMessage(0);
  })));
</script>`;

const OWN_PAGE = timedPage(
  `<script src="own.js"></script><chocolate-grundy max-z="${MAX_Z}"></chocolate-grundy>`,
  `document.querySelector("chocolate-grundy").ready`,
);

// plotly.js has no text to parse and nothing to compute: its table arrives as binary, beside its script.
const PLOTLY_PAGE = timedPage(
  `<script>const table = fetch("table.bin").then((response) => response.arrayBuffer());</script>
  <script src="plotly.js"></script><div id="plot" style="height: ${VIEWPORT.height}px"></div>`,
  `table.then((buffer) => {
    const z = Array.from({ length: ${MAX_Z + 1} }, (_, z) => {
      const row = new Float32Array(${MAX_Z + 1}).fill(NaN);
      row.set(new Uint16Array(buffer, z * (z + 1), z + 1));
      return row;
    });
    return Plotly.newPlot("plot", [{ type: "heatmap", z }], { yaxis: { autorange: "reversed" } });
  })`,
);

// The least that any page with a heading and a drawn canvas takes.
const BARE_PAGE = timedPage(
  `<h2>Table</h2><canvas width="700" height="600"></canvas>
  <script>document.querySelector("canvas").getContext("2d").fillText("0", 9, 9);</script>`,
  "Promise.resolve()",
);

async function serve() {
  /** @type {Record<string, [type: string, body: string | Uint8Array]>} */
  const files = {
    "/empty": ["text/html", timedPage("", "Promise.resolve()")],
    "/bare": ["text/html", BARE_PAGE],
    "/own": ["text/html", OWN_PAGE],
    "/own.js": ["text/javascript", readFileSync(join(root, "dist", "chocolate-grundy.js"))],
    "/plotly": ["text/html", PLOTLY_PAGE],
    "/plotly.js": ["text/javascript", readFileSync(plotlyScript())],
    "/table.bin": ["application/octet-stream", new Uint8Array(fillTable(MAX_Z).values.buffer)],
  };
  const server = createServer((request, response) => {
    const file = files[request.url ?? ""];
    if (file) response.writeHead(200, { "content-type": file[0] }).end(file[1]);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, origin: `http://127.0.0.1:${port}` };
}

/** @param {import("../lib/widget.mjs").Browser} browser @param {string} url @param {string} picture @returns {Promise<number>} */
async function load(browser, url, picture) {
  const page = await freshPage(browser);
  // By way of the same site, so that starting the browser's processes is not part of either time.
  await page.goto(new URL("/empty", url).href);
  await page.waitForTimeout(SETTLE_MS);
  await page.goto(url);
  const time = await page.evaluate("drawn");
  await page.locator(picture).waitFor();
  await page.close();
  return time;
}

export const measure = () =>
  withBrowser(async (browser) => {
    const { server, origin } = await serve();
    /** @type {[number[], number[], number[]]} */
    const [ownTimes, plotlyTimes, bareTimes] = [[], [], []];
    for (let round = 0; round < LOADS; round++) {
      ownTimes.push(await load(browser, `${origin}/own`, "canvas.heatmap"));
      plotlyTimes.push(await load(browser, `${origin}/plotly`, ".hm image"));
      bareTimes.push(await load(browser, `${origin}/bare`, "canvas"));
    }
    server.close();

    const [own, plotly] = [median(ownTimes), median(plotlyTimes)];
    heading(`Load to first drawn table: median of ${LOADS} cold loads, Chromium ${browser.version()}`);
    row(`load, z = ${MAX_Z}`, ms(own), `${(plotly / own).toFixed(1)}× as fast as plotly.js`, {
      target: "≥ 8×",
      holds: plotly >= 8 * own,
    });
    row("plotly.js, given the table", ms(plotly));
    row("a bare heading and canvas", ms(median(bareTimes)));
  });
