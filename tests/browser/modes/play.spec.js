// Playing with real input. The recap and the hints are in tests/node/modes/play.spec.js.
import { naive, options } from "../../naive.js";
import { expect, test } from "../fixtures.js";
import { PHONE, reloadOnceSaved } from "../homework.js";

test.use({ reducedMotion: "reduce" });

const board = (widget) => widget.element.getByRole("slider");

async function position(widget) {
  const spoken = await widget.spoken.textContent();
  return /Strip (\d+), bar \((\d+), (\d+)\)$/.exec(spoken).slice(1).map(Number);
}

/** Finds a groove with the arrow keys, and breaks it. */
async function cut(widget, text) {
  for (let press = 0; press < 60; press++) {
    await board(widget).press("ArrowRight");
    if ((await board(widget).getAttribute("aria-valuetext")) === `Cut the ${text}`) break;
  }
  await board(widget).press("Enter");
}

test("a lost game is retried from its slip, and won by keyboard", async ({ open, page }) => {
  const widget = await open("#mode=play");
  await widget.click(2, 4);
  await widget.click(0, 0);
  await reloadOnceSaved(page, /"x":0,"y":0,"z":0/);
  await expect(widget.title).toHaveText("The computer wins");
  await expect(widget.caption).toContainText(/lost the win here, at move 1.*bar to \(2, 2\) would have won/s);
  await widget.button("Retry that move").click();
  while ((await widget.title.textContent()) === "Your move") {
    const [x, y, z] = await position(widget);
    const bar = options(y, z).find(([v, w]) => naive(v, w) === x);
    await cut(widget, bar ? `bar to (${bar[0]}, ${bar[1]})` : `strip to ${naive(y, z)}`);
  }
  await expect(widget.title).toHaveText("You win!");
});

test("no move is taken until the last has been shown", async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  const widget = await open("#mode=play");
  await page.clock.pauseAt(Date.now() + 60_000);
  await widget.click(2, 4);
  await widget.click(0, 0);
  await expect(widget.title).toHaveText("The computer to move");
  await page.clock.runFor(2000);
  await expect(widget.title).toHaveText("Your move");
  for (const name of ["Explore", "Play"]) await widget.button(name).click();
  expect(await position(widget)).toEqual([3, 1, 4]);
});

test("the computer can start, and a finished position is finished", async ({ open }) => {
  expect(await position(await open("#mode=play&first=opponent"))).toEqual([3, 2, 2]);
  await expect((await open("#mode=play&strip=0&cell=0,0")).title).toHaveText("The computer wins");
});

test.describe("with a finger", () => {
  test.use(PHONE);

  test("a tap breaks large squares", async ({ open, page }) => {
    const widget = await open("#mode=play&opponent=human");
    const { x, y, width, height } = await board(widget).boundingBox();
    await page.touchscreen.tap(x + width * 0.6, y + height * 0.6);
    await expect(widget.title).toHaveText("Player 2 to move");
  });

  test("Set up stays in sight, whatever is said above it", async ({ open }) => {
    const widget = await open("#mode=play&strip=12&cell=10,17");
    const setUp = widget.element.locator("summary", { hasText: "Set up" });
    for (let hints = 0; hints < 3; hints++) {
      await widget.element.locator(".foot button").first().click();
      await expect(setUp).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("small squares ask first", async ({ open, page }) => {
    const widget = await open("#mode=play&opponent=human&strip=12&cell=10,17&hide=table");
    await expect(widget.plot).toBeHidden();
    const { x, y, width, height } = await board(widget).boundingBox();
    await page.touchscreen.tap(x + width * 0.7, y + height * 0.6);
    await expect(board(widget)).toHaveAttribute("aria-valuetext", /Cut the bar/);
    await expect(widget.title).toHaveText("Player 1 to move");
    await widget.button("Next groove").tap();
    await widget.button("Break").tap();
    await expect(widget.title).toHaveText("Player 2 to move");
  });
});
