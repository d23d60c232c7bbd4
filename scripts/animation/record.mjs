// `npm run animation`: the README's pictures. It films the built page playing Example 5.5, and photographs its snippet.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureBrowser, QUIET_FLAGS } from "../lib/browser.mjs";
import { ensurePackages } from "../lib/setup.mjs";
import { root, say } from "../lib/shell.mjs";

const SIZE = { width: 800, height: 520 };
const FRAME_MS = 200;
const COLOURS = 64;
const READING_MS = 1600;

await import("../build.mjs");
ensurePackages(join(root, "scripts", "animation"));
const UPNG = createRequire(import.meta.url)("upng-js");
const { chromium } = await import("@playwright/test");
const { FONTS, installFont } = await import("../../tests/browser/fonts.js");

say("Filming");
const browser = await chromium.launch({
  executablePath: await ensureBrowser(),
  args: [...QUIET_FLAGS, "--disable-lcd-text"],
});
const page = await browser.newPage({ viewport: SIZE });
await page.addInitScript(installFont, FONTS.usual);
await page.clock.install();
await page.goto(`${pathToFileURL(join(root, "dist", "index.html"))}#example=5.5`);
await page.clock.pauseAt(Date.now() + 60_000);

/** @type {{ png: Buffer, delay: number }[]} */
const frames = [];
/** Films until the picture has been still for reading time. */
async function film() {
  for (let still = 0; still < READING_MS; ) {
    await page.clock.runFor(FRAME_MS);
    const png = await page.screenshot();
    const last = frames.at(-1);
    still = last?.png.equals(png) ? still + FRAME_MS : 0;
    if (last && still) last.delay += FRAME_MS;
    else frames.push({ png, delay: FRAME_MS });
  }
}
const next = page.getByRole("button", { name: "Next", exact: true });
for (await film(); await next.isVisible(); await film()) await next.click();

const prose = await browser.newPage({ viewport: { width: 640, height: 480 }, deviceScaleFactor: 1.25 });
const [, snippet = ""] = /```html\n(.*?)```/s.exec(readFileSync(join(root, "README.md"), "utf8")) ?? [];
// The reference and the caption are written as the pandoc filter writes them.
const [sentence, figure = ""] = snippet.replace(/@\w+/, "Figure 1").split("\n\n");
const caption = /caption="(.*?)"/.exec(figure)?.[1]?.replaceAll("$", "");
await prose.setContent(`<!doctype html><body style="margin: 0; padding: 1px 16px; font: 17px/1.5 Charter, Georgia, serif">
  <p>${sentence}</p>${figure}<p style="text-align: center">Figure 1: ${caption}</p>`);
await prose.evaluate(installFont, FONTS.usual);
await prose.addScriptTag({ path: join(root, "dist", "chocolate-grundy.js") });
await prose.getByRole("button").hover();
await prose.locator("body").screenshot({ path: join(root, "docs", "figure.png") });
await browser.close();

// It opens on the last picture, which is the one to show where an animation does not play.
frames.unshift(...frames.splice(-1).map(({ png }) => ({ png, delay: 2 * READING_MS })));
const pixels = frames.map(({ png }) => UPNG.toRGBA8(UPNG.decode(png))[0]);
const delays = frames.map(({ delay }) => delay);
const animated = UPNG.encode(pixels, SIZE.width, SIZE.height, COLOURS, delays);
writeFileSync(join(root, "docs", "example.png"), new Uint8Array(animated));
say(`Wrote docs/example.png: ${frames.length} frames`);
