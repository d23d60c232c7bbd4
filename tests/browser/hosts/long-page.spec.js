// A long page of figures. Those that hold their picture wait for the reader, and nothing that the reader does is lost.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../../scripts/lib/shell.mjs";
import { naive } from "../../naive.js";
import { expect, SCRIPT, test, Widget } from "../fixtures.js";
import { PHONE } from "../homework.js";

test.use({ reducedMotion: "reduce" });

const GAP = '<div style="height:3000px"></div>';
const table = (id, more = "") =>
  `<chocolate-grundy id="${id}" show="table" max-z="6" ${more}></chocolate-grundy>`;
const STEPS = '<chocolate-grundy id="far" show="table steps" example="5.5"></chocolate-grundy>';

const withPictures = (html) =>
  execFileSync(process.execPath, [join(root, "dist", "command.js"), "render", "-"], {
    input: html,
    encoding: "utf8",
  });

/** The ids of the figures that have started. */
const started = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("chocolate-grundy")]
      .filter((element) => element.shadowRoot.querySelector(".app"))
      .map((element) => element.id),
  );

/** A page with one figure in view and `far` a long way down, which is returned. */
async function longPage({ host, page }, far = table("far"), words = "") {
  const head = `<meta name="viewport" content="width=device-width">${SCRIPT}`;
  await host(head + withPictures(`${words}${table("near")}${GAP}${far}<a href="#near">Top</a>`));
  await expect.poll(() => started(page)).toEqual(["near"]);
  return new Widget(page, page, 1);
}

/** Makes the page slow to notice that a figure has come into view, as a busy phone is. */
const neverNoticeScrolling = (page) =>
  page.addInitScript(() => {
    const { observe } = IntersectionObserver.prototype;
    IntersectionObserver.prototype.observe = function (element) {
      if (element.id !== "far") observe.call(this, element);
    };
  });

/** Where the still picture has the numeral 9, which only the cell (6, 6) holds. */
async function lastCellOfPicture(far) {
  const numeral = far.element.locator("[data-picture] text", { hasText: new RegExp(`^${naive(6, 6)}$`) });
  await numeral.last().scrollIntoViewIfNeeded();
  const { x, y, width, height } = await numeral.last().boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a far figure shows its picture, and starts in the same room when the reader comes near", async ({
  host,
  page,
}) => {
  const far = await longPage({ host, page });
  await expect(far.element.locator("[data-picture] svg[viewBox]")).toBeVisible();
  const { height } = await far.element.boundingBox();
  await page.mouse.move(0, 0);
  await page.mouse.wheel(0, 2600);
  await expect.poll(() => started(page)).toEqual(["near", "far"]);
  expect((await far.element.boundingBox()).height).toBeCloseTo(height, 0);
});

test("a figure waits for its picture, if the page arrives in pieces", async ({ host, page }) => {
  const html = withPictures(GAP + table("far"));
  const cut = html.indexOf("<span data-picture");
  const widget = await host(SCRIPT);
  await page.evaluate((start) => document.open().write(start), html.slice(0, cut));
  await widget.drawn();
  await page.evaluate((rest) => {
    document.write(rest);
    document.close();
  }, html.slice(cut));
  await widget.drawn();
  expect(await started(page)).toEqual([]);
  await widget.element.scrollIntoViewIfNeeded();
  await expect.poll(() => started(page)).toEqual(["far"]);
});

test("figures with no picture all start, the nearest first", async ({ host, page }) => {
  const ids = Array.from({ length: 40 }, (_, index) => `f${index}`);
  await host(ids.map((id) => `<p style="height:900px">${table(id)}</p>`).join(""));
  await page.locator("#f30").evaluate((element) => element.parentElement.scrollIntoView());
  await page.evaluate(() => {
    window.order = [];
    for (const element of document.querySelectorAll("chocolate-grundy"))
      customElements
        .whenDefined("chocolate-grundy")
        .then(() => element.ready)
        .then(() => window.order.push(element.id));
  });
  await page.addScriptTag({ url: "/dist/chocolate-grundy.js" });
  await expect.poll(() => started(page)).toEqual(ids);
  const order = await page.evaluate(() => window.order);
  expect([order[0], order.at(-1)]).toEqual(["f30", "f0"]);
});

test("the first click counts", async ({ host, page }) => {
  await neverNoticeScrolling(page);
  const far = await longPage({ host, page });
  await page.mouse.click(...(await lastCellOfPicture(far)));
  await expect(far.spoken).toContainText(`G(6, 6) = ${naive(6, 6)}`);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first tap counts", async ({ host, page }) => {
    await neverNoticeScrolling(page);
    const far = await longPage({ host, page });
    await page.touchscreen.tap(...(await lastCellOfPicture(far)));
    await expect(far.spoken).toContainText(`G(6, 6) = ${naive(6, 6)}`);
  });
});

test("Tab stops at a waiting figure from either side, and the first key counts", async ({ host, page }) => {
  await neverNoticeScrolling(page);
  for (const [from, key] of [
    [() => new Widget(page).plot, "Tab"],
    [() => page.getByRole("link"), "Shift+Tab"],
  ]) {
    const far = await longPage({ host, page }, table("far", 'cell="2,5"'));
    await from().evaluate((element) => element.focus({ preventScroll: true }));
    await page.keyboard.press(key);
    await page.keyboard.press("ArrowLeft");
    await expect(far.spoken).toContainText(`G(1, 5) = ${naive(1, 5)}`);
  }
});

test("a phrase starts its figure", async ({ host, page }) => {
  const words = '<p><chocolate-grundy-link for="far" step="last">the end</chocolate-grundy-link></p>';
  const far = await longPage({ host, page }, STEPS, words);
  await page.getByRole("button", { name: "the end" }).press("Enter");
  await expect(far.caption).toContainText("G(10, 17) = 10");
  await expect(far.element).toBeInViewport();
});

test("ready, cellRect and printing each start a far figure", async ({ host, page }) => {
  await (await longPage({ host, page })).ready();
  expect(await started(page)).toEqual(["near", "far"]);

  let far = await longPage({ host, page });
  expect(await far.element.evaluate((element) => element.cellRect(2, 5).width)).toBeGreaterThan(20);

  far = await longPage({ host, page }, STEPS);
  await far.element.evaluate((element) =>
    addEventListener("beforeprint", () => {
      window.printedSteps = element.shadowRoot.querySelectorAll(".printed .drawing").length;
    }),
  );
  await page.pdf();
  expect(await page.evaluate(() => window.printedSteps)).toBe(8);
});

test("a waiting figure starts with the attributes that it has by then", async ({ host, page }) => {
  const far = await longPage({ host, page });
  await far.element.evaluate((element) => element.setAttribute("cell", "3,4"));
  await far.element.scrollIntoViewIfNeeded();
  await expect(far.element.getByRole("figure")).toHaveAccessibleName(`Why is G(3, 4) = ${naive(3, 4)}?`);
});
