// From the start of navigation to the first drawn table, or a page of figures, beside a page that only fills a canvas.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { root } from "../../scripts/lib/shell.mjs";
import { atMost, ratioRow, verdict } from "../lib/report.mjs";
import { inTurns } from "../lib/rounds.mjs";
import { freshPage, withBrowser } from "../lib/widget.mjs";

const MAX_Z = 1024;
const ROUNDS = 7;
/** A new browser context keeps two cores busy for about a second. */
const SETTLE_MS = 1200;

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

/** @param {string} script */
const tablePage = (script) =>
  timedPage(
    `<script src="${script}"></script><chocolate-grundy max-z="${MAX_Z}"></chocolate-grundy>`,
    `document.querySelector("chocolate-grundy").ready`,
  );

const FIGURES = [
  'show="bar" cell="2,5"',
  'show="table" max-z="6"',
  'show="table line" max-z="6" cell="2,5"',
  'show="table steps" max-z="6" cell="2,4" step="1"',
];
const PROSE = `<p>${"A cut leaves a smaller bar, and that bar has a value of its own. ".repeat(4)}</p>`;

/** Twelve figures in a column of prose. @param {string} script */
function chapterPage(script) {
  const figures = [...FIGURES, ...FIGURES, ...FIGURES];
  const text = figures.map((figure) => `${PROSE}<chocolate-grundy ${figure}></chocolate-grundy>`).join("");
  return timedPage(
    `<script src="${script}"></script><main style="max-width: 640px; margin: auto">${text}${PROSE}</main>`,
    `Promise.all([...document.querySelectorAll("chocolate-grundy")].map((figure) => figure.ready))`,
  );
}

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
    "/ours": ["text/html", tablePage("ours.js")],
    "/ours-chapter": ["text/html", chapterPage("ours.js")],
    "/ours.js": ["text/javascript", readFileSync(join(root, "dist", "chocolate-grundy.js"))],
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

/** @param {import("../lib/widget.mjs").Browser} browser @param {string} url @returns {Promise<number>} */
async function load(browser, url) {
  const page = await freshPage(browser);
  // By way of the same site, so that starting the browser's processes is not part of the time.
  await page.goto(new URL("/empty", url).href);
  await page.waitForTimeout(SETTLE_MS);
  await page.goto(url);
  const time = await page.evaluate("drawn");
  await page.close();
  return time;
}

/** Runs in the page. Counts the frames in which a paragraph has moved, while scrolling to the end. */
async function countMoves() {
  const places = () => [...document.querySelectorAll("p")].map((text) => text.offsetTop).join();
  await /** @type {any} */ (window).drawn;
  let before = places();
  let moves = 0;
  for (let frame = 0; frame < 150; frame++) {
    await new Promise(requestAnimationFrame);
    if (places() !== before) moves++;
    before = places();
    if (frame > 30) scrollBy(0, document.body.scrollHeight / 100);
  }
  return moves;
}

/** @param {import("../lib/widget.mjs").Browser} browser @param {string} origin */
async function stillnessRow(browser, origin) {
  const page = await freshPage(browser);
  await page.goto(`${origin}/ours-chapter`);
  const moves = await page.evaluate(countMoves).finally(() => page.close());
  return {
    what: "The host's text, once the figures have appeared",
    beside: "",
    ours: `${moves} moves`,
    target: "never moves",
    holds: verdict(moves === 0),
  };
}

export const measure = () =>
  withBrowser(async (browser) => {
    const { server, origin } = await serve();
    /** @param {string} what @param {string} suffix @param {number} most */
    const loadRow = async (what, suffix, most) => {
      const rounds = await inTurns(ROUNDS, {
        beside: () => load(browser, `${origin}/bare`),
        ours: () => load(browser, `${origin}/ours${suffix}`),
      });
      return ratioRow({ what, beside: "a page that only fills a canvas", target: atMost(most), rounds });
    };
    try {
      return [
        await loadRow(`Load to first drawn table, z = ${MAX_Z}`, "", 2.5),
        await loadRow("Load of a page with twelve small figures", "-chapter", 3),
        await stillnessRow(browser, origin),
      ];
    } finally {
      server.close();
    }
  });
