// The element inside other people's pages.
import { naive } from "../../naive.js";
import { expect, SCRIPT, test, Widget } from "../fixtures.js";

const element = (attributes = "") => `<chocolate-grundy ${attributes}></chocolate-grundy>`;
const FILLER = '<div style="height:2000px"></div>';

for (const [scale, deviceScaleFactor] of [
  [0.5, 1],
  [1.7, 1],
  [1, 1.25],
  [1, 3],
]) {
  test.describe(`scaled by ${scale} at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });
    test("clicks land and the canvas is sharp", async ({ host, page }) => {
      const widget = await host(
        `${SCRIPT}<div style="width:700px;transform:scale(${scale});transform-origin:0 0">${element()}</div>`,
      );
      await widget.ready();
      // Found from the pixels, so that cellRect is checked too: the top left cell is the first to be coloured.
      const { corner, density } = await widget.element.locator(".heatmap canvas").evaluate((canvas) => {
        const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const first =
          data.findIndex((_, at) => at % 4 === 0 && `${data.subarray(at, at + 4)}` === "255,246,220,255") / 4;
        const shown = canvas.getBoundingClientRect();
        const density = width / shown.width;
        return {
          density,
          corner: [shown.x + (first % width) / density, shown.y + Math.floor(first / width) / density],
        };
      });
      expect(density).toBeCloseTo(deviceScaleFactor, 2);
      const cell = await widget.element.evaluate((element) => element.cellRect(0, 0).toJSON());
      // The tile is inside its cell by a gap, and by its rounded corner.
      expect(Math.hypot(cell.x - corner[0], cell.y - corner[1])).toBeLessThan(Math.max(2.5, cell.width / 4));
      await page.mouse.click(corner[0] + 10.5 * cell.width, corner[1] + 12.5 * cell.height);
      await widget.shows(10, 12, naive(10, 12));
    });
  });
}

test("stretched more one way than the other, clicks still land", async ({ host, page }) => {
  const widget = await host(
    `${SCRIPT}<div style="width:1000px;transform:scale(1.2,.6);transform-origin:0 0">${element()}</div>`,
  );
  await widget.ready();
  const { x, y, width, height } = await widget.plot.boundingBox();
  await page.mouse.click(x + 0.07 * width, y + 0.94 * height);
  await widget.shows(0, 26, 26);
  await widget.click(10, 17);
  await widget.shows(10, 17, 10);
});

test("far down a page, it takes no focus, scrolls nothing and leaves the address alone", async ({
  host,
  page,
}) => {
  const modes = ['cell="3,9"', 'example="5.3"', 'mode="play"', 'mode="practice" exercise="value"'];
  const widget = await host(SCRIPT + FILLER + modes.map(element).join(""));
  await new Widget(page, page, 3).ready();
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "BODY"]);
  await page.evaluate(() => location.assign("#cell=1,1"));
  await widget.shows(3, 9, naive(3, 9));
  await widget.click(2, 7);
  await widget.shows(2, 7, naive(2, 7));
  await expect(page).toHaveURL(/#cell=1,1$/);
});

test("Tab goes in and out, and the keys it uses do not reach the host", async ({ host, page }) => {
  const widget = await host(`${SCRIPT}<a href="#a">before</a>${element('cell="3,9"')}<a href="#b">after</a>
    <script>window.keys = []; document.addEventListener("keydown", (event) => keys.push(event.key))</script>`);
  await page.getByText("before").focus();
  const after = page.getByText("after");
  for (let stop = 0; stop < 25 && !(await after.evaluate((link) => link === document.activeElement)); stop++)
    await page.keyboard.press("Tab");
  await expect(after).toBeFocused();
  await widget.click(4, 9);
  await page.keyboard.press("ArrowDown");
  await widget.shows(4, 10, naive(4, 10));
  await (await widget.reveal("Cell")).press("s");
  expect(new Set(await page.evaluate(() => window.keys))).toEqual(new Set(["Tab"]));
});

test("in a frame, a click then an arrow moves the selection and not the host", async ({
  host,
  page,
  site,
}) => {
  await host(`<iframe width="700" height="420" src="${site.otherOrigin}/dist/index.html"></iframe>${FILLER}`);
  const widget = await new Widget(page, page.frameLocator("iframe")).ready();
  await widget.click(10, 25);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await widget.shows(10, 26, 31);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(await widget.element.evaluate(() => document.documentElement.scrollHeight)).toBe(420);
});

test("a wheel over the table scrolls the page", async ({ host, page }) => {
  const widget = await (await host(SCRIPT + element() + FILLER)).ready();
  await page.mouse.move(...(await widget.at(3, 9)));
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  await expect(widget.title).toHaveText("Grundy numbers of chocolate");
});

test("created hidden, it is ready, and later drawn and clickable", async ({ host, page }) => {
  const widget = await (
    await host(`${SCRIPT}<details><summary>More</summary><div hidden>${element()}</div></details>`)
  ).ready();
  await page.getByText("More", { exact: true }).click();
  await page
    .locator("details > div")
    .first()
    .evaluate((box) => box.removeAttribute("hidden"));
  await expect
    .poll(() => widget.element.locator(".heatmap canvas").evaluate((canvas) => canvas.width))
    .toBeGreaterThan(400);
  await widget.click(10, 17);
  await widget.shows(10, 17, 10);
});

test("ten on a page, with the script loaded twice, are independent", async ({ host, page }) => {
  await host(
    SCRIPT +
      SCRIPT +
      Array.from({ length: 10 }, (_, index) => element(`k="${1 + (index % 3)}" cell="1,${index + 5}"`)).join(
        "",
      ),
  );
  await new Widget(page, page, 4).click(0, 2);
  for (let index = 0; index < 10; index++) {
    const [y, z] = index === 4 ? [0, 2] : [1, index + 5];
    await new Widget(page, page, index).shows(y, z, naive(y, z, 1 + (index % 3)));
  }
});

test("removed and inserted 20 times, it keeps its place and leaves nothing behind", async ({
  host,
  page,
}) => {
  await page.addInitScript(() => {
    window.live = new Set();
    const { addEventListener } = EventTarget.prototype;
    EventTarget.prototype.addEventListener = function (type, listener, options) {
      const entry = [type];
      if (window.watching && (this === window || this === document || this instanceof MediaQueryList))
        live.add(entry);
      if (options?.signal) addEventListener.call(options.signal, "abort", () => live.delete(entry));
      addEventListener.call(this, type, listener, options);
    };
    for (const [start, stop] of [
      ["setTimeout", "clearTimeout"],
      ["requestAnimationFrame", "cancelAnimationFrame"],
    ]) {
      const [begin, end] = [window[start], window[stop]];
      window[start] = (run, ...rest) => {
        const id = begin((...given) => live.delete(start + id) + run(...given), ...rest);
        live.add(start + id);
        return id;
      };
      window[stop] = (id) => live.delete(start + id) + end(id);
    }
  });
  const widget = await (await host(SCRIPT + element('example="5.3"'))).ready();
  await widget.button("Next").click();
  await widget.button("Auto").click();
  const left = await widget.element.evaluate(async (element) => {
    window.watching = true;
    for (let round = 0; round < 20; round++) {
      element.remove();
      document.body.append(element);
      if (round % 2) await new Promise((resolve) => setTimeout(resolve));
    }
    const connected = live.size;
    element.remove();
    await null;
    const removed = [...live];
    document.body.append(element);
    return { connected: connected > 0, removed };
  });
  expect(left).toEqual({ connected: true, removed: [] });
  await widget.button("Next").click();
  await expect(widget.counter).toHaveText("3 of 9");
});

test("a host that obeys resize messages gets a height that settles and can shrink", async ({
  host,
  page,
  site,
}) => {
  await host(`<iframe style="width:380px;height:150px;border:0" src="${site.otherOrigin}/dist/index.html#cell=10,26"></iframe>
    <script>window.messages = []; onmessage = ({ data }) => { messages.push(data); document.querySelector("iframe").style.height = data.height + "px"; }</script>`);
  const widget = await new Widget(page, page.frameLocator("iframe")).ready();
  const settled = async () => {
    await widget.drawn();
    await expect
      .poll(() => widget.element.evaluate((element) => Math.abs(innerHeight - element.offsetHeight) <= 1))
      .toBe(true);
    return widget.element.evaluate(() => innerHeight);
  };
  const tall = await settled();
  expect(tall).toBeGreaterThan(600);
  // The host's page must not jump under a reader who changes mode.
  await widget.button("Practice").click();
  expect(await settled()).toBe(tall);
  for (const [width, height] of [
    [1200, 800],
    [700, 560],
  ]) {
    await page
      .locator("iframe")
      .evaluate((frame, width) => frame.style.setProperty("width", `${width}px`), width);
    await expect.poll(settled).toBe(height);
  }
  const messages = await page.evaluate(() => window.messages);
  expect(messages.length).toBeLessThan(9);
  for (const message of messages)
    expect(message).toEqual({ subject: "lti.frameResize", height: expect.any(Number) });
});

test("host styles do not leak in, and ours do not leak out", async ({ host, page }) => {
  const body = `${SCRIPT}<button>Host</button><div style="position:absolute;left:0;width:900px">${element('cell="10,17"')}</div>`;
  const look = async (style) => {
    const widget = await (
      await host(`<style>body{margin:0} body>button{display:block;height:40px} ${style}</style>${body}`)
    ).ready();
    await widget.drawn();
    return widget.element.screenshot();
  };
  const calm = await look("");
  expect(
    await page
      .getByRole("button", { name: "Host" })
      .evaluate((button) => getComputedStyle(button).borderRadius),
  ).toBe("0px");
  const loud =
    await look(`html{font-size:62.5%} * {font:italic 900 31px/3 serif;color:red;letter-spacing:4px;text-transform:uppercase;
    text-align:right;white-space:pre;direction:rtl;text-shadow:1px 1px lime;--background:red;--ink:blue;--rule:red;--gutter:9em} canvas,p,h2{display:none}`);
  expect(loud.equals(calm)).toBe(true);
});

for (const layout of [
  "display:flex",
  "display:flex;flex-direction:column;align-items:center",
  "display:grid;place-items:center",
  "float:left",
  "display:table",
  "columns:2",
  "width:340px;height:400px",
  "width:700px;height:420px",
]) {
  test(`works in a box with ${layout}`, async ({ host }) => {
    const fills = layout.includes("height") ? 'style="height:100%"' : "";
    const widget = await (await host(`${SCRIPT}<div style="${layout}">${element(fills)}</div>`)).ready();
    await widget.click(10, 17);
    await widget.shows(10, 17, 10);
    const { width, height } = await widget.element.boundingBox();
    expect(width).toBeGreaterThanOrEqual(340);
    expect(
      await widget.element.locator(".frame").evaluate((frame) => frame.scrollWidth - frame.clientWidth),
    ).toBe(0);
    if (fills) expect(height).toBeLessThanOrEqual(420);
  });
}

test("attributes and custom properties take effect later, and text stays text", async ({ host }) => {
  const widget = await (await host(SCRIPT + element())).ready();
  const set = (name, value) =>
    widget.element.evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);
  await widget.click(4, 9);
  await set("theme", "dark");
  await widget.shows(4, 9, naive(4, 9));
  await set("k", "2");
  await widget.shows(4, 9, naive(4, 9, 2));
  const before = await widget.pixels();
  await set("style", "--grundy-background: #001020; --grundy-text: #ffffff");
  await expect(widget.element.locator(".app")).toHaveCSS("background-color", "rgb(0, 16, 32)");
  await expect.poll(() => widget.pixels()).not.toEqual(before);
  await set("example", "5.6");
  await expect(widget.title).toHaveText("What is G(13, 19)?");
  await set("step", "<b>**x**</b>");
  await expect(widget.element.getByRole("alert")).toContainText("“<b>**x**</b>”");
  await set("mode", "play");
  await expect(widget.title).toHaveText("Your move");
  await expect(widget.element.evaluate((element) => element.cellRect(9, 1))).rejects.toThrow("y must be");
});
