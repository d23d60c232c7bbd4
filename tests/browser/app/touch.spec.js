// Fingers on a phone, through the browser's own touch pipeline.
import { naive } from "../../naive.js";
import { expect, SCRIPT, test } from "../fixtures.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const WELCOME = "Grundy numbers of chocolate";
const STEPS = 8;
/** Taps this far apart are not a double tap. */
const APART_MS = 500;

/** A course page with room to scroll, and a hand. */
async function phone({ host, page }, attributes = 'zoom="0,0,26,26"') {
  const widget = await host(`<meta name="viewport" content="width=device-width"><style>body{margin:0}</style>
    ${SCRIPT}<chocolate-grundy ${attributes} style="height:100vh"></chocolate-grundy><div style="height:2000px"></div>`);
  return handOn(page, await widget.ready());
}

/** Events carry their own times, so a slow computer changes nothing. */
async function handOn(page, widget) {
  const session = await page.context().newCDPSession(page);
  let clock = Date.now();
  const touch = async (type, points, afterMs = 16) => {
    clock += afterMs;
    // The browser does not scroll for an event from the future.
    if (clock > Date.now()) await page.waitForTimeout(clock - Date.now());
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    return session.send("Input.dispatchTouchEvent", {
      type: `touch${type}`,
      touchPoints,
      timestamp: clock / 1000,
    });
  };
  /** `fingers` gives their places, from 0 to 1 through the gesture. It ends at rest, so nothing is flung. */
  const gesture = async (fingers) => {
    await touch("Start", fingers(0));
    for (let step = 1; step <= STEPS; step++) await touch("Move", fingers(step / STEPS));
    await touch("End", [], 200);
  };
  return {
    widget,
    touch,
    gesture,
    swipe: ([x, y], across, down) => gesture((part) => [[x + across * part, y + down * part]]),
    scrolled: () => page.evaluate(() => scrollY),
    /** The first cell, from the element's corner. */
    origin: () =>
      widget.element.evaluate((element) => {
        const { x, y, width } = element.cellRect(0, 0);
        return { x, y: y + scrollY, width };
      }),
    middle: async () => {
      const { x, y, width, height } = await widget.plot.boundingBox();
      return [x + width / 2, y + height / 2];
    },
  };
}

test("a tap picks the cell, even a slow or a shaky one", async ({ host, page }) => {
  const { widget, touch, scrolled } = await phone({ host, page });
  for (const [y, z, [across, down], heldMs] of [
    [10, 17, [0, 0], 50],
    [3, 22, [9, -8], 50],
    [20, 24, [0, 0], 700],
  ]) {
    const [left, top] = await widget.reach(y, z);
    await touch("Start", [[left, top]], APART_MS);
    if (across) await touch("Move", [[left + across, top + down]]);
    await touch("End", [], heldMs);
    await widget.shows(y, z, naive(y, z));
  }
  expect(await scrolled()).toBe(0);
});

test("holding and then sliding aims, names the cell, and picks it on release", async ({ host, page }) => {
  const { widget, touch, scrolled } = await phone({ host, page });
  const [[left, top], [right, bottom]] = [await widget.at(4, 22), await widget.at(7, 12)];
  const label = widget.element.locator(".finger-label");
  await touch("Start", [[left, top]]);
  await expect(label).toHaveText("(4, 22)");
  for (let step = 1; step <= STEPS; step++) {
    const part = step / STEPS;
    await touch("Move", [[left + (right - left) * part, top + (bottom - top) * part]], step === 1 ? 500 : 16);
  }
  await expect(label).toHaveText("(7, 12)");
  await expect(label).toBeInViewport({ ratio: 1 });
  await expect(widget.title).toHaveText(WELCOME);
  await touch("End", []);
  await widget.shows(7, 12, naive(7, 12));
  await expect(label).toBeHidden();
  expect(await scrolled()).toBe(0);
});

test("a swipe over the whole table scrolls the page, and picks nothing", async ({ host, page }) => {
  const { widget, swipe, scrolled } = await phone({ host, page });
  await swipe(await widget.at(6, 20), 0, -160);
  await expect.poll(scrolled).toBeGreaterThan(50);
  await expect(widget.title).toHaveText(WELCOME);
  await expect(widget.element.locator(".finger-label")).toBeHidden();
});

test("a swipe over a table that the camera framed by itself scrolls the page too", async ({ host, page }) => {
  for (const attributes of ["", 'cell="3,7"']) {
    const { widget, swipe, scrolled, origin } = await phone({ host, page }, attributes);
    const before = await origin();
    await swipe(await widget.at(2, 8), 0, -160);
    await expect.poll(scrolled).toBeGreaterThan(50);
    expect(await origin()).toEqual(before);
  }
});

test("a pinch zooms, one finger then pans both ways, and at the edge the page scrolls", async ({
  host,
  page,
}) => {
  const { widget, gesture, swipe, scrolled, origin, middle } = await phone({ host, page });
  const [whole, [x, y]] = [await origin(), await widget.at(10, 16)];
  await gesture((part) => [
    [x, y - 20 - 40 * part],
    [x, y + 20 + 40 * part],
  ]);
  await expect.poll(async () => (await origin()).width).toBeGreaterThan(2 * whole.width);
  await expect(widget.element.locator(".finger-label")).toBeHidden();

  for (const [across, down] of [
    [-80, 0],
    [80, 0],
    [0, -80],
    [0, 80],
  ]) {
    const before = await origin();
    await swipe(await middle(), across, down);
    const now = await origin();
    expect(Math.hypot(now.x - before.x - across, now.y - before.y - down)).toBeLessThan(3);
  }
  expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);

  for (let swipes = 0; swipes < 8 && !(await scrolled()); swipes++) await swipe(await middle(), 0, -150);
  expect(await scrolled()).toBeGreaterThan(50);
  await expect(widget.title).toHaveText(WELCOME);
});

test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("a double tap in Play does not move for both players", async ({ host, page }) => {
    const { widget, touch } = await phone(
      { host, page },
      'mode="play" opponent="human" cell="0,4" strip="2" hide="table"',
    );
    const board = widget.element.getByRole("slider");
    const { x, y, width, height } = await board.boundingBox();
    // Between two grooves, so that one is still in reach when the other has been broken.
    const spot = [x + width / 2, y + height / 2];
    while (!(await board.getAttribute("aria-valuetext")).includes("(0, 3)") && spot[0] < x + width) {
      spot[0] += 5;
      await page.mouse.move(...spot);
    }
    for (const gapMs of [0, 120]) {
      await touch("Start", [spot], gapMs);
      await touch("End", [], 40);
    }
    await expect(widget.title).toHaveText("Player 2 to move");
    await touch("Start", [spot], APART_MS);
    await touch("End", [], 40);
    await expect(widget.title).toHaveText("Player 1 to move");
  });

  test("a double tap on a button acts once, whatever comes to stand there", async ({ host, page }) => {
    const practice = 'mode="practice" exercise="value" questions="(1,2),(3,8),(4,9)"';
    for (const [attributes, name, title, typed] of [
      [practice, "Skip", "What is G(3, 8)?"],
      [practice, "Check", "What is G(1, 2)?", "1"],
      ['example="5.3" step="last"', "Continue", "What is G(11, 26)?"],
      ['example="5.3" step="8"', "Next", "Why is G(10, 26) = 31?"],
    ]) {
      const { widget, touch } = await phone({ host, page }, attributes);
      if (typed) await widget.element.locator(".answer").fill(typed);
      const { x, y } = await widget.button(name).boundingBox();
      for (const gapMs of [0, 120]) {
        await touch("Start", [[x + 15, y + 15]], gapMs);
        await touch("End", [], 40);
      }
      await widget.drawn();
      await expect(widget.title, name).toHaveText(title);
      if (name === "Continue") await expect(widget.counter).toHaveText("1 of 7");
    }
  });

  test("two taps on Hint that are 370 ms apart both count", async ({ host, page }) => {
    const { widget, touch } = await phone({ host, page }, 'mode="play"');
    const { x, y } = await widget.button("Hint").boundingBox();
    for (const gapMs of [0, 330]) {
      await touch("Start", [[x + 15, y + 15]], gapMs);
      await touch("End", [], 40);
    }
    await expect(widget.caption).toContainText("solid green cells");
  });

  test("a cut that is tapped in the table is still chosen when its button is tapped", async ({
    host,
    page,
  }) => {
    const { widget } = await phone({ host, page }, 'mode="play" strip="12" cell="10,17"');
    await page.touchscreen.tap(...(await widget.at(8, 8)));
    await widget.button("Break").tap();
    await expect(widget.spoken).toContainText("You cut the bar to (8, 8)");

    await phone({ host, page }, 'mode="practice" exercise="moves" questions="(12,10,17)"');
    await page.touchscreen.tap(...(await widget.at(8, 8)));
    await widget.button("Unmark").tap();
    await expect(widget.caption).toContainText("Mark every cut that wins");
  });

  test("a double tap on the button that breaks makes one move", async ({ host, page }) => {
    const { widget, touch } = await phone({ host, page }, 'mode="play" opponent="human"');
    await widget.button("Next groove").tap();
    const { x, y } = await widget.button("Break").boundingBox();
    for (const gapMs of [0, 120]) {
      await touch("Start", [[x + 9, y + 9]], gapMs);
      await touch("End", [], 40);
    }
    await expect(widget.title).toHaveText("Player 2 to move");
  });
});

test("a double click on an option keeps the way back, though the camera moves", async ({ host, page }) => {
  const { widget } = await phone({ host, page }, 'cell="10,17"');
  await page.mouse.dblclick(...(await widget.at(4, 17)));
  await widget.shows(4, 17, naive(4, 17));
  await widget.button("Back to (10, 17)").click();
  await widget.shows(10, 17, 10);
});

test("a mouse that slips a little still clicks", async ({ host, page }) => {
  const { widget } = await phone({ host, page });
  const [x, y] = await widget.at(10, 17);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 6, y + 5);
  await page.mouse.up();
  await widget.shows(10, 17, 10);
});

test("a swipe over a figure, or over a table that the camera framed, scrolls the page", async ({
  host,
  page,
}) => {
  for (const attributes of ['show="table" max-z="200" zoom="20,60,30,80"', 'max-z="200" cell="30,90"']) {
    const { swipe, middle, scrolled, origin } = await phone({ host, page }, attributes);
    const before = await origin();
    await swipe(await middle(), 0, -120);
    await expect.poll(scrolled).toBeGreaterThan(50);
    expect(await origin()).toEqual(before);
  }
});

test("on a phone held sideways, a zoomed table follows a swipe each way", async ({ host, page }) => {
  for (const [width, height] of [
    [640, 360],
    [740, 280],
  ]) {
    await page.setViewportSize({ width, height });
    const { widget, swipe, middle, origin } = await phone({ host, page }, 'max-z="200" cell="30,90"');
    for (let press = 0; press < 3; press++) await widget.button("Zoom in").tap();
    for (const [across, down] of [
      [-60, 0],
      [60, 0],
      [0, -60],
      [0, 60],
    ]) {
      const before = await origin();
      await swipe(await middle(), across, down);
      const now = await origin();
      const miss = Math.hypot(now.x - before.x - across, now.y - before.y - down);
      expect(miss, `by ${[across, down]} at ${width}×${height}`).toBeLessThan(3);
    }
  }
});

test("a table that the camera framed follows a swipe that the page has no use for", async ({
  host,
  open,
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  const alone = await handOn(page, await open("#cell=10,17"));
  const top = (await alone.origin()).y;
  await alone.swipe(await alone.middle(), 0, -60);
  expect((await alone.origin()).y).toBeCloseTo(top - 60, -1);

  const inPage = await phone({ host, page }, 'cell="10,17"');
  const left = (await inPage.origin()).x;
  await inPage.swipe(await inPage.middle(), -60, 0);
  expect((await inPage.origin()).x).toBeCloseTo(left - 60, -1);
});
