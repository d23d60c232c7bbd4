// The element among the real scripts of reveal.js and RequireJS.
import { expect, SCRIPT, test, Widget } from "../../sites/offline.js";

test.describe("reveal.js", () => {
  /** With this, the slides that are not shown have no layout at all. By default their neighbours do. */
  const UNLAID = 'transition: "none", viewDistance: 1';
  const deck = (options) => `
    <link rel="stylesheet" href="/node_modules/reveal.js/dist/reveal.css">
    <link rel="stylesheet" href="/node_modules/reveal.js/dist/theme/white.css">
    <div class="reveal"><div class="slides">
      <section id="start"><h2>Chocolate</h2></section>
      <section id="table"><h3>The table</h3>
        <chocolate-grundy style="height: 560px"></chocolate-grundy></section>
      <section id="lesson">
        <chocolate-grundy example="5.3" controls="none" style="height: 560px"></chocolate-grundy></section>
      <section id="end"><h2>Questions</h2></section>
    </div></div>
    ${SCRIPT}<script src="/node_modules/reveal.js/dist/reveal.js"></script>
    <script>Reveal.initialize({ ${options} })</script>`;

  const expectSlide = (page, id) => expect(page.locator(".ready section.present")).toHaveId(id);

  /** Starts the deck and clicks through to a slide, whose element was hidden until then. */
  async function present(page, host, id, options = UNLAID) {
    await host(deck(options));
    await expectSlide(page, "start");
    const index = ["table", "lesson"].indexOf(id);
    const widget = await new Widget(page, page, index).ready();
    if (options === UNLAID) await expect(widget.element).toBeHidden();
    for (let slide = 0; slide <= index; slide++) await page.keyboard.press("PageDown");
    await expectSlide(page, id);
    return widget;
  }

  for (const [name, viewport, side] of [
    ["shrunk", { width: 640, height: 400 }, -1],
    ["enlarged", { width: 1920, height: 1200 }, 1],
  ]) {
    test(`a slide that is ${name} stays sharp, and clicks land on their cells`, async ({ page, host }) => {
      await page.setViewportSize(viewport);
      const table = await present(page, host, "table");
      expect(((await page.evaluate(() => Reveal.getScale())) - 1) * side).toBeGreaterThan(0.4);
      const blur = (canvas) => Math.abs(canvas.width - canvas.getBoundingClientRect().width);
      await expect.poll(() => table.element.locator(".heatmap canvas").evaluate(blur)).toBeLessThan(2);
      for (const [y, z, value] of [
        [10, 17, 10],
        [26, 26, 39],
        [0, 1, 1],
      ]) {
        await table.click(y, z);
        await table.shows(y, z, value);
      }
    });
  }

  test("arrows move the selection, and typing sets off no shortcut", async ({ page, host }) => {
    const table = await present(page, host, "table");
    await table.click(10, 26);
    await page.keyboard.press("ArrowRight");
    await table.shows(11, 26, 20);
    await page.keyboard.press("ArrowLeft");
    await table.shows(10, 26, 31);

    // To reveal.js, a space is the next slide and a semicolon blacks the screen out.
    await (await table.reveal("Cell y, z")).click({ clickCount: 3 });
    await page.keyboard.type("13; 19\n");
    await table.shows(13, 19, 26);
    await expectSlide(page, "table");
    expect(await page.evaluate(() => Reveal.isPaused())).toBe(false);

    await page.getByRole("heading", { name: "The table" }).click();
    await page.keyboard.press("ArrowRight");
    await expectSlide(page, "lesson");
  });

  test("a clicker steps a lesson with no click first, then moves on", async ({ page, host }) => {
    const lesson = await present(page, host, "lesson", "");
    await expect(page.locator("#lesson")).toHaveCSS("transform", "none");
    const steps = Number((await lesson.counter.textContent()).split(" of ")[1]);
    for (let step = 2; step <= steps; step++) {
      await page.keyboard.press("PageDown");
      await expect(lesson.counter).toHaveText(`${step} of ${steps}`);
      await expectSlide(page, "lesson");
    }
    await lesson.shows(10, 26, 31);
    await page.keyboard.press("PageDown");
    await expectSlide(page, "end");
    // The lesson is out of sight now, and must not take the key that goes back to it.
    // The browser takes the focus from a hidden slide at its next frame.
    await lesson.drawn();
    await page.keyboard.press("PageUp");
    await expectSlide(page, "lesson");
    await expect(lesson.counter).toHaveText(`${steps} of ${steps}`);
  });

  test.describe("on a touch screen", () => {
    test.use({ hasTouch: true });

    async function swipeLeft(page, [x, y]) {
      const session = await page.context().newCDPSession(page);
      const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", [{ x, y }]);
      for (let moved = 25; moved <= 200; moved += 25) await touch("touchMove", [{ x: x - moved, y }]);
      await touch("touchEnd", []);
    }

    test("a swipe changes the slide, except over the element", async ({ page, host }) => {
      const table = await present(page, host, "table");
      await page.touchscreen.tap(...(await table.at(10, 17)));
      await table.shows(10, 17, 10);
      await swipeLeft(page, await table.at(20, 24));
      await expectSlide(page, "table");
      await table.shows(10, 17, 10);

      const { x, y, width, height } = await page.getByRole("heading", { name: "The table" }).boundingBox();
      await swipeLeft(page, [x + width / 2, y + height / 2]);
      await expectSlide(page, "lesson");
    });
  });
});

test.describe("RequireJS", () => {
  const REQUIRE = '<script src="/node_modules/requirejs/require.js"></script>';
  const ways = {
    "after it": REQUIRE + SCRIPT,
    "before it": SCRIPT + REQUIRE,
    "through it": `${REQUIRE}<script>require(["/dist/chocolate-grundy.js"])</script>`,
  };
  for (const [way, scripts] of Object.entries(ways)) {
    test(`the script loads ${way}, and both work`, async ({ page, host }) => {
      const widget = await (await host(`${scripts}<chocolate-grundy></chocolate-grundy>`)).ready();
      await widget.click(13, 19);
      await widget.shows(13, 19, 26);
      // A stray anonymous define() would make this next require throw.
      const loaded = await page.evaluate(() => {
        window.define("course", () => "loaded");
        return new Promise((resolve, reject) => window.require(["course"], resolve, reject));
      });
      expect(loaded).toBe("loaded");
    });
  }
});
