// Serves pages over loopback, and times them from the start of navigation.
import { once } from "node:events";
import { createServer } from "node:http";
import { freshPage, withBrowser } from "./widget.mjs";

/** @typedef {import("./widget.mjs").Page} Page */
/** Opens a page in a new tab, waits until it is drawn, and measures it.
 * @typedef {(name: string, measure?: (page: Page) => Promise<number>) => Promise<number>} Visit */

/** A new browser context keeps two cores busy for about a second. */
const SETTLE_MS = 1200;
/** @type {Record<string, string>} */
const TYPES = { js: "text/javascript", css: "text/css" };

/** `drawn` becomes the time at which the first frame after `promise` has been painted.
 * @param {string} body @param {string} [promise] */
export const timedPage = (body, promise = "Promise.resolve()") => `<!doctype html><meta charset="utf-8">
<link rel="icon" href="data:,"><body style="margin: 0">${body}<script>
  window.drawn = ${promise}.then(() => new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    port2.postMessage(0);
  })));
</script>`;

/** @template T
 * @param {Record<string, string | Uint8Array>} files
 * @param {(visit: Visit) => Promise<T>} use @param {() => void} [initScript] */
export async function withSite(files, use, initScript) {
  const server = createServer((request, response) => {
    const name = request.url?.slice(1) ?? "";
    const type = TYPES[name.split(".").pop() ?? ""] ?? "text/html";
    response.writeHead(200, { "content-type": type }).end(files[name] ?? timedPage(""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  try {
    return await withBrowser((browser) =>
      use(async (name, measure) => {
        const page = await freshPage(browser);
        if (initScript) await page.addInitScript(initScript);
        // By way of the same site, so that starting the browser's processes is not part of the time.
        await page.goto(`http://127.0.0.1:${port}/`);
        await page.waitForTimeout(SETTLE_MS);
        await page.goto(`http://127.0.0.1:${port}/${name}`);
        const time = await page.evaluate("drawn");
        const result = measure ? await measure(page) : time;
        await page.close();
        return result;
      }),
    );
  } finally {
    server.close();
  }
}
