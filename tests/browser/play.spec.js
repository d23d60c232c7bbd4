import { naive, options } from "../naive.js";
import { expect, SCRIPT, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

const board = (widget) => widget.element.getByRole("slider");

async function position(widget) {
  const [, ...numbers] = /x = (\d+), bar \((\d+),.(\d+)\)/.exec(
    await widget.spoken.textContent().then((text) => text.slice(text.lastIndexOf("Strip"))),
  );
  return numbers.map(Number);
}

/** Finds a groove with the arrow keys, and breaks it. */
async function cut(widget, text) {
  for (let press = 0; press < 60; press++) {
    await board(widget).press("ArrowRight");
    if ((await board(widget).getAttribute("aria-valuetext")).replace("\u00a0", " ") === `Cut the ${text}`)
      break;
  }
  await board(widget).press("Enter");
}

test("perfect play by keyboard wins the default game", async ({ open }) => {
  const widget = await open("#mode=play");
  while ((await widget.title.textContent()) === "Your move") {
    const [x, y, z] = await position(widget);
    const bar = options(y, z).find(([v, w]) => naive(v, w) === x);
    await cut(widget, bar ? `bar to (${bar[0]}, ${bar[1]})` : `strip to ${naive(y, z)}`);
  }
  await expect(widget.title).toHaveText("You win!");
});

test("a mistake is explained and loses, and Undo and Restart go back", async ({ open }) => {
  const widget = await open("#mode=play");
  await widget.click(2, 4);
  await expect(widget.caption).toContainText("Cutting the bar to (2, 2) would have won");
  await expect(widget.caption).toContainText("x XOR G = 3 XOR 5 = 6");
  const afterOne = await position(widget);
  await widget.click(0, 0);
  await expect(widget.title).toHaveText("The computer wins");
  await widget.button("Undo").click();
  expect(await position(widget)).toEqual(afterOne);
  await widget.button("Restart").click();
  expect(await position(widget)).toEqual([3, 2, 5]);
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

test("hints ask, then show the cells, then the moves", async ({ open }) => {
  const widget = await open("#mode=play");
  await widget.element.getByText("Set up a game").click();
  await widget.button("Try (12, 10, 17)").click();
  await widget.element.getByLabel("Show the table").uncheck();
  await expect(widget.plot).toBeHidden();
  await widget.button("Hint").click();
  await expect(widget.caption).toContainText("Can one cut leave those two numbers equal?");
  await widget.button("Another hint").click();
  await expect(widget.caption).toContainText("cells have value 12");
  await expect(widget.plot).toBeVisible();
  await widget.button("Show the moves").click();
  await expect(widget.caption).toContainText("the strip to 10 or the bar to (8, 8)");
  await expect(widget.caption).toContainText("raises the bar’s value, from 10 to 12");
});

test("two people take turns, and the link holds the position", async ({ open, page }) => {
  const widget = await open("#mode=play&opponent=human&strip=5&cell=3,6");
  await cut(widget, "strip to 2");
  await expect(widget.title).toHaveText("Player 2 to move");
  await expect(page).toHaveURL(/strip=2/);
  await page.reload();
  await expect(widget.title).toHaveText("Player 2 to move");
  expect(await position(widget)).toEqual([2, 3, 6]);
});

test("the computer can start, and a finished position is finished", async ({ open }) => {
  expect(await position(await open("#mode=play&first=opponent"))).toEqual([3, 2, 2]);
  await expect((await open("#mode=play&strip=0&cell=0,0")).title).toHaveText("The computer wins");
});

test.describe("with a finger", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("one tap breaks large squares, and small ones ask first", async ({ open, page }) => {
    let widget = await open("#mode=play&opponent=human");
    const box = await board(widget).boundingBox();
    await page.touchscreen.tap(box.x + box.width / 2 + 18, box.y + box.height / 2 + 35);
    await expect(widget.title).toHaveText("Player 2 to move");
    expect(await position(widget)).toEqual([3, 1, 1]);

    widget = await open("#mode=play&opponent=human&strip=12&cell=10,17");
    await page.touchscreen.tap(box.x + 30, box.y + box.height / 2 + 45);
    await expect(board(widget)).toHaveAttribute("aria-valuetext", /Cut the strip/);
    await expect(widget.title).toHaveText("Player 1 to move");
    await widget.button("Next groove").tap();
    await widget.button("Break").tap();
    await expect(widget.title).toHaveText("Player 2 to move");
  });

  test("a tap on an option shows its cut, and a second follows it", async ({ host }) => {
    const widget = await host(
      `<meta name="viewport" content="width=device-width">${SCRIPT}<chocolate-grundy cell="10,17"></chocolate-grundy>`,
    );
    await widget.button(/^9, at/).tap();
    await expect(widget.element.locator(".bar-caption")).toContainText("(6, 6)");
    await widget.shows(10, 17, 10);
    await widget.button(/^9, at/).tap();
    await widget.shows(6, 6, 9);
  });
});
