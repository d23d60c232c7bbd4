// What a host or a browser may do to the element after it has been drawn.
import { buildSync } from "esbuild";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { root } from "../../../scripts/lib/shell.mjs";
import { naive } from "../../naive.js";
import { expect, SCRIPT, test, Widget } from "../fixtures.js";

const element = (attributes = 'cell="10,17"') => `<chocolate-grundy ${attributes}></chocolate-grundy>`;

/** Pixels of bitmap to each pixel on the screen. */
const density = (widget) =>
  widget.element
    .locator(".heatmap canvas")
    .evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);

const SCALINGS = {
  "a transition": (box, transform) => Object.assign(box.style, { transition: "transform .3s", transform }),
  "a script, at once": (box, transform) => Object.assign(box.style, { transform }),
};

for (const [means, scale] of Object.entries(SCALINGS)) {
  test(`scaled by ${means}, it is redrawn sharp by the time that it is pointed at`, async ({
    host,
    page,
  }) => {
    const widget = await host(
      `${SCRIPT}<main style="width:700px;margin:60px auto;transform:scale(.3)">${element()}</main>`,
    );
    await widget.ready();
    for (const to of [1, 1.04, 0.5, 2]) {
      await widget.drawn();
      await page.mouse.move(0, 0);
      await page.locator("main").evaluate(scale, `scale(${to})`);
      await expect.poll(async () => (await widget.element.boundingBox()).width).toBeCloseTo(700 * to, 0);
      await widget.element.hover();
      await expect.poll(() => density(widget), `at ${to}`).toBeCloseTo(1, 1.5);
    }
  });
}

test("on a screen with another pixel ratio, it is redrawn sharp", async ({ host, page, context }) => {
  const widget = await (await host(SCRIPT + element())).ready();
  const session = await context.newCDPSession(page);
  // Emulation tells the page only if the size changes too. The element's own box stays as it is.
  for (const [height, deviceScaleFactor] of [
    [801, 2],
    [802, 1.5],
  ]) {
    await session.send("Emulation.setDeviceMetricsOverride", {
      width: 1280,
      height,
      deviceScaleFactor,
      mobile: false,
    });
    await expect.poll(() => density(widget)).toBeCloseTo(deviceScaleFactor, 2);
  }
});

/** Prints, and returns the boxes of the drawing, of the element's contents and of the text after it, as laid out on paper. */
async function printed(page) {
  const boxes = await page.evaluateHandle(() => {
    const boxes = [];
    matchMedia("print").addEventListener("change", ({ matches }) => {
      for (const element of matches ? document.querySelectorAll("chocolate-grundy") : []) {
        const part = (selector) =>
          element.shadowRoot.querySelector(selector)?.getBoundingClientRect().toJSON();
        const after = document.querySelector("footer").getBoundingClientRect().toJSON();
        boxes.push({
          drawing: part(".drawing > svg"),
          all: part(".printed"),
          after,
        });
      }
    });
    return boxes;
  });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect.poll(() => boxes.evaluate((boxes) => boxes.length)).toBeGreaterThan(0);
  await page.emulateMedia({ media: null });
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  return boxes.jsonValue();
}

for (const [where, width, body] of [
  ["a narrow page", 380, element()],
  ["a wide page", 1000, element()],
  ["a height of its own", 700, element('example="5.3" style="height:300px"')],
  [
    "a box of fixed height",
    700,
    `<div style="height:420px">${element('cell="10,17" style="height:100%"')}</div>`,
  ],
]) {
  test(`printed in ${where}, it fits the page and covers no text`, async ({ host, page }) => {
    const widget = await host(
      `<style>@media print{body{width:${width}px}}</style>${SCRIPT}${body}<footer>After</footer>`,
    );
    await widget.ready();
    const before = await widget.pixels();
    const [{ drawing, all, after }] = await printed(page);
    expect(drawing.width).toBeLessThanOrEqual(width);
    expect(drawing.height).toBeGreaterThan(150);
    expect(Math.max(drawing.bottom, all.bottom)).toBeLessThanOrEqual(after.top + 1);
    await expect.poll(() => widget.pixels()).toEqual(before);
  });
}

test("a dark element prints on light paper", async ({ host, page }) => {
  const widget = await (await host(SCRIPT + element('theme="dark"'))).ready();
  await widget.drawn();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(widget.element.locator(".drawing > svg path").first()).toHaveCSS("fill", "rgb(250, 248, 244)");
});

test.describe("fifty on a page", () => {
  test.use({ deviceScaleFactor: 1 });

  test("hold under 25 MB of bitmaps, and all are ready, measurable and printable", async ({ host, page }) => {
    const kinds = ['cell="10,17"', 'example="5.3"', 'mode="play"', 'mode="practice"', 'max-z="200"'];
    await host(
      `${SCRIPT}${Array.from({ length: 50 }, (_, at) => element(kinds[at % 5])).join("")}<footer>After</footer>`,
    );
    const all = page.locator("chocolate-grundy");
    const megabytes = () =>
      all.evaluateAll((elements) =>
        elements
          .flatMap((element) => [...element.shadowRoot.querySelectorAll("canvas")])
          .reduce((sum, { width, height }) => sum + (4 * width * height) / 1e6, 0),
      );
    const misplaced = await all.evaluateAll(async (elements) => {
      await Promise.all(elements.map((element) => element.ready));
      return elements.filter((element) => {
        const [cell, own] = [element.cellRect(0, 0), element.getBoundingClientRect()];
        return !(cell.width > 0 && cell.top >= own.top && cell.bottom <= own.bottom);
      }).length;
    });
    expect(misplaced).toBe(0);
    expect(await megabytes()).toBeLessThan(25);

    for (const index of [25, 45]) {
      const far = new Widget(page, page, index);
      await far.click(2, 17);
      await far.shows(2, 17, naive(2, 17));
      await expect.poll(() => density(far)).toBeCloseTo(1, 2);
      await expect.poll(megabytes).toBeLessThan(25);
    }
    expect((await printed(page)).filter(({ drawing }) => drawing?.height > 150)).toHaveLength(50);
    await expect.poll(megabytes).toBeLessThan(25);
  });
});

test("left alone, it asks for no frame and sets no timer", async ({ open, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    window.nextFrame = requestAnimationFrame.bind(window);
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval", "IntersectionObserver"]) {
      const counted =
        (call) =>
        (...given) =>
          ++window.asked && call(...given);
      window[name] = new Proxy(window[name], {
        apply: counted(Reflect.apply),
        construct: counted(Reflect.construct),
      });
    }
  });
  const widget = await open("#cell=10,17");
  const quiet = async () => {
    const before = await page.evaluate(() => window.asked);
    for (let frame = 0; frame < 30; frame++) await page.evaluate(() => new Promise(window.nextFrame));
    return (await page.evaluate(() => window.asked)) === before;
  };
  for (const names of [[], ["Show why", "Next"], ["Play"]]) {
    for (const name of names) await widget.button(name).click();
    await expect.poll(quiet, { timeout: 20_000, intervals: [0] }).toBe(true);
  }
});

test("a canvas that is lost and restored is redrawn", async ({ host }) => {
  const widget = await (await host(SCRIPT + element())).ready();
  const before = await widget.pixels();
  await widget.element.locator(".stage canvas").evaluateAll((canvases) => {
    for (const canvas of canvases) {
      canvas.dispatchEvent(new Event("contextlost"));
      canvas.getContext("2d").reset();
      canvas.dispatchEvent(new Event("contextrestored"));
    }
  });
  await expect.poll(() => widget.pixels()).toEqual(before);
});

const SHORTAGES = {
  "no context": () => {
    HTMLCanvasElement.prototype.getContext = () => null;
  },
  "no memory for pixels": () => {
    window.ImageData = new Proxy(ImageData, {
      construct() {
        throw new RangeError("Out of memory at ImageData creation");
      },
    });
  },
  "no memory for a canvas, as Firefox says it": () => {
    CanvasRenderingContext2D.prototype.setTransform = () => {
      throw Object.assign(new Error(""), { name: "NS_ERROR_FAILURE" });
    };
  },
  "no memory for the engine": () => {
    const fault = new RangeError("WebAssembly.Instance(): Out of memory: Cannot allocate Wasm memory");
    WebAssembly.instantiate = () => Promise.reject(fault);
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct() {
        throw fault;
      },
    });
  },
};

for (const [shortage, cause] of Object.entries(SHORTAGES)) {
  test(`with ${shortage}, it says so and ready settles`, async ({ host, page }) => {
    await page.addInitScript(cause);
    const widget = await host(SCRIPT + element('max-z="500" style="height:420px"'));
    await expect(widget.element.getByRole("alert")).toContainText("no memory or canvas");
    await expect(widget.ready()).rejects.toThrow("no memory or canvas");
    expect(await widget.element.evaluate((element) => element.scrollHeight)).toBe(420);
  });
}

test("moved into another document and back, it is styled and works", async ({ host, page }) => {
  const widget = await (
    await host(`${SCRIPT}<iframe width="800" height="700"></iframe>${element()}`)
  ).ready();
  const moved = await widget.element.elementHandle();
  await moved.evaluate((element) => frames[0].document.body.append(element));
  const inFrame = new Widget(page, page.frameLocator("iframe"));
  await expect(inFrame.element.locator(".frame")).toHaveCSS("position", "absolute");
  await expect.poll(() => density(inFrame)).toBeCloseTo(1, 2);
  await inFrame.click(4, 17);
  await page.keyboard.press("ArrowDown");
  await inFrame.shows(4, 18, naive(4, 18));
  await inFrame.button("Show why").click();
  await inFrame.button("Next").click();
  await expect(inFrame.counter).toHaveText(/^2 of/);

  await moved.evaluate((element) => document.querySelector("iframe").replaceWith(element));
  await widget.button("Close").click();
  await widget.click(13, 19);
  await widget.shows(13, 19, 26);
  await expect.poll(() => density(widget)).toBeCloseTo(1, 2);
});

test("when the browser forces dark colours, the pictures keep their own", async ({ host, page, context }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const widget = await (await host(SCRIPT + element('cell="10,17" theme="light"'))).ready();
  await widget.drawn();
  const inner = { x: 20, y: 20, width: 1200, height: 700 };
  const [light, margin] = [inner, { x: 0, y: 0, width: 4, height: 4 }].map(
    (clip) => () => page.screenshot({ clip }),
  );
  const before = [await light(), await margin()];
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await margin()).equals(before[1])).toBe(false);
  expect((await light()).equals(before[0])).toBe(true);
});

test("when an extension recolours everything, each canvas still has its own paper", async ({ host }) => {
  const widget = await (await host(SCRIPT + element())).ready();
  const before = await widget.pixels();
  const corners = await widget.element.evaluate(({ shadowRoot }) => {
    const textContent = "* { background-color: #111 !important; color: #eee !important }";
    shadowRoot.append(Object.assign(document.createElement("style"), { textContent }));
    return [...shadowRoot.querySelectorAll(".heatmap canvas, .bar canvas, .numbers canvas")].map(
      (canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[3],
    );
  });
  expect(corners).toEqual([255, 255, 255]);
  expect(await widget.pixels()).toEqual(before);
});

test("rendered on a server, it is hydrated by React with no mismatch", async ({ host, page }) => {
  const app = (create, cell) =>
    create(
      "div",
      null,
      create("chocolate-grundy", { id: "one", cell, theme: "dark" }, create("p", null, "Loading")),
      create("chocolate-grundy-link", { for: "two", highlight: "row 2" }, "a row"),
      create("chocolate-grundy", { id: "two", show: "table", highlight: cell }),
    );
  const contents = `import { createElement } from "react"; import { hydrateRoot } from "react-dom/client";
    const app = ${app};
    window.hydrate = () => {
      const root = hydrateRoot(document.querySelector("main"), app(createElement, "10,17"));
      window.show = (cell) => root.render(app(createElement, cell));
    };`;
  // The development build, which alone reports attributes that differ.
  const define = { "process.env.NODE_ENV": '"development"' };
  const client = buildSync({ stdin: { contents, resolveDir: root }, bundle: true, write: false, define });
  const served = renderToString(app(createElement, "10,17"));
  const widget = await (await host(`${SCRIPT}<main>${served}</main>`)).ready();
  await widget.click(4, 17);
  expect(await page.locator("main").innerHTML()).toBe(served);
  await page.addScriptTag({ content: client.outputFiles[0].text });
  await page.evaluate(() => window.hydrate());
  await expect
    .poll(() => widget.element.evaluate((element) => Object.keys(element).join()))
    .toContain("__react");
  await widget.shows(4, 17, naive(4, 17));
  await page.evaluate(() => window.show("13,19"));
  await widget.shows(13, 19, 26);
  const figure = new Widget(page, page, 1);
  await expect(figure.spoken).toContainText("G(13, 19) = 26");
  await page.getByRole("button", { name: "a row" }).click();
  await expect(figure.spoken).toContainText("Highlighted: row 2.");
});

test.describe("a panic in the engine", () => {
  test.use({ allowedErrors: /panicked/ });

  test("is reported as a fault of the program, with Rust's own message", async ({ host, page }) => {
    // With no colours to choose from, the engine's raster indexes past the end of its list.
    await page.addInitScript(() => {
      const { map } = Uint8Array.prototype;
      Uint8Array.prototype.map = function (change) {
        return this.length === 3 * 256 ? new Uint8Array() : map.call(this, change);
      };
    });
    const widget = await host(SCRIPT + element(""));
    await expect(widget.element.getByRole("alert")).toContainText("a fault in its own program");
    const cause = await widget.element.evaluate((element) => element.ready.catch(({ cause }) => `${cause}`));
    expect(cause).toMatch(/raster\.rs.*index out of bounds/s);
  });
});
