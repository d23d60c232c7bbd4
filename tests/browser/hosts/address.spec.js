// The stand-alone page's address and history, and text typed into its fields.
import { naive } from "../../naive.js";
import { expect, test } from "../fixtures.js";

test.use({ reducedMotion: "reduce" });

test("a reload and Back keep a game's start, its moves and Undo", async ({ open, page }) => {
  const link = "#mode=play&cell=4,9&strip=7&opponent=human";
  const widget = await open(link);
  await widget.click(4, 8);
  await page.reload();
  await expect(widget.title).toHaveText("Player 2 to move");
  await widget.button("Explore").click();
  await expect(page).not.toHaveURL(/mode=play/);
  await page.goBack();
  await expect(widget.title).toHaveText("Player 2 to move");
  expect(new URL(page.url()).hash).toBe(link);
  await widget.button("Undo").click();
  await expect(widget.title).toHaveText("Player 1 to move");
  await expect(widget.spoken).toContainText("Strip 7, bar (4, 9)");
});

test("a reload keeps Fill's answers, and the link holds none of them", async ({ open, page }) => {
  const widget = await open("#mode=practice&exercise=fill");
  for (const answer of "01") {
    await widget.element.getByLabel("Your answer").fill(answer);
    await page.keyboard.press("Enter");
  }
  await page.reload();
  await expect(widget.title).toContainText("G(1, 1)");
  await open(new URL(page.url()).hash);
  await expect(widget.title).toContainText("G(0, 0)");
});

test("the link reopens the same zoom and pan", async ({ open, page }) => {
  const widget = await open("#max-z=200");
  const [x, y] = await widget.at(60, 130);
  await page.mouse.move(x, y);
  await page.keyboard.down("Control");
  for (let notch = 0; notch < 5; notch++) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await page.mouse.down();
  await page.mouse.move(x + 90, y - 70, { steps: 3 });
  await page.mouse.up();
  const place = () => widget.element.evaluate((element) => element.cellRect(60, 130).toJSON());
  const seen = await place();
  await expect(page).toHaveURL(/zoom=/);
  await page.reload();
  await open(new URL(page.url()).hash);
  const reopened = await place();
  expect(seen.width).toBeGreaterThan(15);
  expect(Math.hypot(reopened.x - seen.x, reopened.y - seen.y)).toBeLessThan(1.5 * seen.width);
  expect(reopened.width / seen.width).toBeCloseTo(1, 1);
});

test("a new link in a used tab owes nothing to the old one", async ({ open, page }) => {
  const widget = await open("#cell=3,9");
  await widget.button("Play").click();
  await expect(page).toHaveURL(/mode=play/);
  await page.evaluate(() => location.assign("#mode=practice&controls=none"));
  await expect(widget.button("Check")).toBeVisible();
  await expect(widget.button(/^(Explore|Play)$/)).toHaveCount(0);
  await page.evaluate(() => location.assign("#cell%3D10%2C17"));
  await widget.shows(10, 17, 10);
});

for (const [how, throws] of [
  ["throws", true],
  ["is ignored", false],
]) {
  test(`a change of address that ${how} is tried again`, async ({ open, page }) => {
    const widget = await open("#cell=10,16");
    await page.evaluate((throws) => {
      let refusals = 2;
      history.replaceState = () => {
        if (--refusals === 0) delete history.replaceState;
        if (throws) throw new DOMException("Too often", "SecurityError");
      };
    }, throws);
    await widget.plot.press("ArrowDown");
    await expect(page).toHaveURL(/#cell=10,17$/);
  });
}

test("fields name themselves in a message, and k says that it has moved the cell", async ({ open }) => {
  const widget = await open();
  const alert = widget.element.getByRole("alert");
  await widget.type("Last row", "2¹⁰");
  await expect(alert).toContainText("Cannot use Last row “2¹⁰”. A raised");
  await widget.type("Cell", "１０、１７。");
  await widget.shows(10, 17, 10);
  await expect(alert).toHaveCount(0);
  await widget.choose("Shape", "3");
  await widget.shows(5, 17, naive(5, 17, 3));
  await expect(alert).toContainText("there is no bar (10, 17), so the cell has moved to (5, 17)");
});

test("the Enter that ends a composition does not submit", async ({ open, page, context }) => {
  const widget = await open("#mode=practice&exercise=fill");
  const [answers, session] = [await widget.record("grundy-answer"), await context.newCDPSession(page)];
  const enter = (windowsVirtualKeyCode) =>
    session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode });
  await widget.element.getByLabel("Your answer").focus();
  await session.send("Input.imeSetComposition", { text: "０", selectionStart: 1, selectionEnd: 1 });
  await enter(13);
  await session.send("Input.insertText", { text: "０" });
  // Safari sends the key after the composition has ended, with this code.
  await enter(229);
  expect(await answers()).toEqual([]);
  await page.keyboard.press("Enter");
  expect(await answers()).toMatchObject([{ answer: 0, correct: true }]);
});

test("Back returns from the list of lessons, from another lesson and from Show why", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const widget = await open("#example=5.5&step=above");
  await widget.button("Lessons").click();
  await widget.button(/Parity/).click();
  await widget.button("Next").click();
  await page.goBack();
  await expect(widget.button(/Inside the run/)).toBeVisible();
  await page.goBack();
  await expect(widget.counter).toHaveText("3 of 8");

  await open("#cell=3,7");
  await widget.button("Show why").click();
  await widget.button("Next").click();
  await page.goBack();
  await expect(widget.button("Show why")).toBeVisible();
});

test("Back returns to where the reader just was, even if they had been there before", async ({
  open,
  page,
}) => {
  const widget = await open("#example=5.5");
  for (const mode of ["Play", "Examples"]) await widget.button(mode).click();
  await page.goBack();
  await expect(widget.title).toHaveText("Your move");

  await open();
  for (const name of ["Start here", "Next", "Explore"]) await widget.button(name).press("Enter");
  await page.goBack();
  await expect(widget.counter).toHaveText(/^2 of/);
});

test("a typed cell and a run of arrow keys each leave one step of trail", async ({ open, page }) => {
  const widget = await open("#cell=10,17");
  await widget.type("Cell", "3, 9");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await widget.plot.press(key);
  await widget.button("Back to (3, 9)").click();
  await expect(widget.button("Back to (10, 17)")).toBeVisible();
  for (const [y, z] of [
    [4, 11],
    [3, 9],
    [10, 17],
  ]) {
    await page.goBack();
    await widget.shows(y, z, naive(y, z));
  }
});

test("Undo brings a replaced game back after a reload and a visit to another mode", async ({
  open,
  page,
}) => {
  const widget = await open("#mode=play&cell=4,9&strip=7&opponent=human");
  await widget.click(4, 8);
  await widget.type("Strip", "2");
  await page.reload();
  for (const name of ["Explore", "Play", "Undo"]) await widget.button(name).click();
  await expect(widget.spoken).toContainText("Strip 7, bar (4, 8)");
});

test("a list that is only typed outlasts a reload, and one click on Worksheet opens it", async ({
  open,
  page,
}) => {
  const teacher = await open("#exercise=value");
  await (await teacher.reveal("Your own cells")).fill("(2, 5)\n(3, 8)");
  await expect(page).toHaveURL(/questions=/);
  await page.reload();
  await expect(teacher.title).toHaveText("What is G(2, 5)?");

  await open("#exercise=value");
  await (await teacher.reveal("Your own cells")).fill("(4, 9)");
  await teacher.button("Worksheet").click();
  await expect(teacher.element.locator(".page").first()).toContainText("G(4, 9)");
  await teacher.element.getByRole("checkbox").uncheck();
  await page.reload();
  await expect(teacher.element.getByRole("checkbox")).not.toBeChecked();
});

test("a bad paste is explained to the teacher", async ({ open }) => {
  const teacher = await open("#exercise=value");
  await teacher.type("Your own cells", "(9, 3)");
  const page = teacher.element.locator(".full-page");
  await expect(page).toContainText("Out of range: (9,3). y cannot exceed z, and z cannot exceed 40.");
  await expect(page).not.toContainText(/your teacher|above|strip/);
});

test("a teacher's list outlasts the worksheet, Back and a change of mode", async ({ open, page }) => {
  const teacher = await open();
  await teacher.button("Practice").click();
  await teacher.element.getByLabel("Exercise").selectOption("Value");
  await teacher.unfold("For teachers");
  await teacher.button("Pick in the table").click();
  for (const z of [5, 8]) await teacher.click(2, z);
  await teacher.button("Done").click();
  await expect(page).toHaveURL(/questions=/);
  await teacher.unfold("For teachers");
  await expect(teacher.field("Set number")).toHaveCount(0);
  await teacher.button("Worksheet").click();
  await page.goBack();
  await expect(teacher.title).toHaveText("What is G(2, 5)?");
  await page.evaluate(() => history.go(-4));
  await expect(teacher.button("Start here")).toBeVisible();
  await teacher.button("Practice").click();
  await teacher.element.getByLabel("Exercise").selectOption("Value");
  await expect(await teacher.reveal("Your own cells")).toHaveValue("(2, 5), (2, 8)");
});

test("the camera follows a cell that is picked on the number line", async ({ open, page }) => {
  const widget = await open("#max-z=1000&cell=700,901&zoom=692,894,705,904");
  const line = await widget.element.locator(".line-box").boundingBox();
  await page.mouse.click(line.x + line.width * 0.2, line.y + 10);
  await expect(widget.title).not.toContainText("G(700, 901)");
  const [y, z] = (await widget.title.textContent()).match(/\d+/g).map(Number);
  const [[left, top], plot] = [await widget.at(y, z), await widget.plot.boundingBox()];
  expect(
    Math.min(left - plot.x, top - plot.y, plot.x + plot.width - left, plot.y + plot.height - top),
  ).toBeGreaterThan(0);
});
