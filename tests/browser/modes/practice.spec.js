// What needs a real pointer, canvas or printer. The rules of homework are in tests/node/modes/homework.spec.js.
import { naive, options } from "../../naive.js";
import { expect, test } from "../fixtures.js";
import { answer, PHONE, printWorksheet, reloadOnceSaved } from "../homework.js";

test.use({ reducedMotion: "reduce" });

const names = (cells) => cells.map((cell) => `${Array.isArray(cell) ? cell : [cell.y, cell.z]}`).sort();

test("Cuts: a drag, Shift with a click and Shift with arrows each mark a run", async ({ open, page }) => {
  const widget = await open("#mode=practice&questions=(4,9)");
  const answers = await widget.record("grundy-answer");
  await page.mouse.move(...(await widget.at(0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await widget.at(4, 4)), { steps: 4 });
  await page.mouse.up();
  await widget.click(0, 9);
  await page.keyboard.down("Shift");
  await widget.click(4, 9);
  for (let press = 0; press < 4; press++) await page.keyboard.press("ArrowUp");
  await page.keyboard.up("Shift");
  await widget.button("Check").click();
  await expect(widget.caption).toContainText("Right");
  expect(names((await answers())[0].answer)).toEqual(names(options(4, 9)));
});

test("Cuts can be marked by keyboard alone", async ({ open, page }) => {
  const widget = await open("#mode=practice&questions=(1,2)");
  const complete = await widget.record("grundy-complete");
  await widget.plot.focus();
  for (const key of ["ArrowLeft", " ", "ArrowUp", "ArrowUp", "Enter", "ArrowDown", "ArrowRight", " "])
    await page.keyboard.press(key);
  await widget.button("Check").press("Enter");
  await page.keyboard.press("Enter");
  await expect(widget.element.locator(".results h2")).toBeFocused();
  expect(await complete()).toEqual([{ exercise: "options", seed: 1, score: 1, total: 1 }]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("three strokes of an unsteady finger answer the last question of Cuts", async ({ open, page }) => {
    const widget = await open("#mode=practice&step=8");
    await expect(widget.title).toContainText("(10, 23)");
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    // Each lands further from its cell's middle than that cell's edge is.
    for (const [from, to, miss] of [
      [[10, 23], [0, 23], -12],
      [[10, 23], [10, 11], 12],
      [[0, 0], [10, 10], -12],
    ]) {
      const [[x, y], [endX, endY]] = [await widget.at(...from), await widget.at(...to)];
      await touch("touchStart", { x: x + 5, y: y + miss });
      for (const part of [0.2, 0.6, 1])
        await touch("touchMove", { x: x + (endX - x) * part - 5, y: y + (endY - y) * part + 3 });
      await touch("touchEnd");
    }
    await widget.button("Check").tap();
    await expect(widget.caption).toContainText("Right: there are 33 cuts");
    await expect(widget.caption).toBeInViewport({ ratio: 0.9 });
  });

  // A keyboard covers the bottom of the page, and the browser keeps the box just above it.
  test("the reply to an answer stands just above its box, where a keyboard cannot hide it", async ({
    open,
  }) => {
    for (const link of [
      "exercise=value&questions=(3,8)",
      "exercise=fill",
      "hide=value&cell=3,8",
      "example=nim&step=6",
    ]) {
      const widget = await open(`#${link}`);
      await widget.element.locator(".answer").fill("99");
      await widget.button("Check").tap();
      await expect(widget.caption, link).toContainClass("wrong");
      await expect(widget.caption, link).toBeInViewport({ ratio: 0.99 });
      const [reply, box] = [
        await widget.caption.boundingBox(),
        await widget.element.locator(".answer").boundingBox(),
      ];
      expect(reply.y + reply.height, link).toBeLessThanOrEqual(box.y + 1);
      expect(box.y + box.height - reply.y, link).toBeLessThan(280);
    }
  });

  test("a double tap on Next question does not answer the next", async ({ open, page }) => {
    for (const lang of ["en", "es", "ja"]) {
      const widget = await open(`#mode=practice&exercise=moves&questions=(6,4,4),(1,2,5)&lang=${lang}`);
      const answers = await widget.record("grundy-answer");
      await widget.element.locator(".actions button").nth(1).tap();
      const { x, y, width, height } = await widget.element.locator(".actions .main").boundingBox();
      for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width * 0.8, y + height / 2);
      expect((await answers()).map(({ question, correct }) => [question, correct])).toEqual([[1, true]]);
    }
  });
});

test("a hidden value shows in no colour, caption or spoken cell", async ({ open, page }) => {
  const widget = await open("#mode=practice&exercise=value&questions=(7,12),(2,5)");
  await answer(widget, 40);
  await widget.plot.focus();
  await page.mouse.move(...(await widget.at(2, 5)));
  await widget.click(2, 5);
  const heard = await widget.element.ariaSnapshot();
  expect(heard).toMatch(/y 2, z 5.*hidden/);
  expect(heard).not.toMatch(/\(2, 5\).*value|\(7, 12\).*value/);
  const patches = await widget.element.evaluate(async (element) => {
    await new Promise(requestAnimationFrame);
    const canvas = element.shadowRoot.querySelector(".heatmap canvas");
    const corner = canvas.getBoundingClientRect();
    return [
      [2, 5],
      [7, 12],
      [8, 12],
      [11, 12],
    ].map((cell) => {
      const { x, y } = element.cellRect(...cell);
      return `${canvas.getContext("2d").getImageData(x - corner.x + 5, y - corner.y + 5, 20, 20).data}`;
    });
  });
  expect(new Set(patches).size).toBe(1);
});

test("Fill in is typed without a pause, and outlasts a refused size and a reload", async ({ open, page }) => {
  const widget = await open("#mode=practice&exercise=fill&max-z=2");
  await answer(widget, 0);
  await page.keyboard.type("1\n2\n");
  await widget.type("Last row", "99");
  await expect(widget.element.getByRole("alert")).toContainText("ends at row 26");
  await reloadOnceSaved(page, /"at":3/);
  await answer(widget, 2);
  await page.keyboard.type("1\n3\n\n");
  await expect(widget.element.locator(".results h2")).toHaveText("Right first time: 6 of 6");
});

test("the results are copied and printed", async ({ open, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const widget = await open("#mode=practice&exercise=moves&step=8");
  await widget.button("Skip").click();
  await widget.button("Copy as text").click();
  await expect(widget.element.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /set 1\r?\nRight first time: 0 of 8/,
  );
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

const TWENTY = Array.from({ length: 20 }, (_, index) => [(7 * index) % (2 * index + 3), 2 * index + 2]);
const listed = (cells) => `questions=${cells.map((cell) => `(${cell})`)}`;

test("a worksheet takes one page, and its key another", async ({ open }) => {
  for (const link of [
    "exercise=options&seed=7&lang=es",
    "exercise=fill&max-z=26&lang=ja",
    `exercise=value&lang=es&${listed(TWENTY)}`,
    "exercise=moves&hide=table&lang=ja",
    "exercise=moves&k=0&hide=table&lang=es",
  ]) {
    const widget = await open(`#mode=practice&${link}`);
    await expect(widget.element.locator(".answer-key")).toBeHidden();
    for (const format of ["A4", "Letter"])
      expect((await printWorksheet(widget, true, format)).pages, link).toBe(2);
  }
});

test("twenty positions, with room to write, take two pages", async ({ open }) => {
  const widget = await open(`#exercise=moves&hide=table&${listed(TWENTY.map((cell, x) => [x, ...cell]))}`);
  expect((await printWorksheet(widget, false)).pages).toBe(2);
});

test("without its key, a worksheet has no answer in it, even as hidden text", async ({ open }) => {
  /** How often each number past the axes' last one is printed. */
  const large = (numbers, last) => numbers.filter((number) => number > last).sort();
  const cells = TWENTY.map(([y, z]) => [z - (y % 2) * 2, z]);
  const all = Array.from({ length: 41 }, (_, z) => Array.from({ length: z + 1 }, (_, y) => [y, z])).flat();
  const given = all.filter((cell) => !names(cells).includes(`${cell}`)).map((cell) => naive(...cell));
  expect(
    large(
      cells.map((cell) => naive(...cell)),
      40,
    ),
  ).not.toEqual([]);

  const value = await printWorksheet(await open(`#mode=practice&exercise=value&${listed(cells)}`), false);
  expect(value.pages).toBe(1);
  expect(large(value.texts.map(Number), 40)).toEqual(large(given, 40));
  expect(value.texts.slice(-20)).toEqual(
    cells.map(([y, z], at) => `${"ABCDEFGHIJKLMNOPQRST"[at]}. G(${y}, ${z}) =`),
  );

  const fill = await printWorksheet(await open("#mode=practice&exercise=fill&max-z=26"), false);
  expect([fill.texts.length > 0, large(fill.texts.map(Number), 26)]).toEqual([true, []]);
  const cuts = await printWorksheet(await open(`#mode=practice&${listed(TWENTY)}`), false);
  expect([cuts.pages <= 4, large(cuts.texts.map(Number), 41)]).toEqual([true, []]);
});
