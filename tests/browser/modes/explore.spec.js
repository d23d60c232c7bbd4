import { groups, naive, sorted } from "../../naive.js";
import { expect, fileUrl, test, Widget } from "../fixtures.js";

test.use({ reducedMotion: "reduce" });

test("clicking the paper's four cells gives their values and groups", async ({ open, page }) => {
  const widget = await open();
  const selections = await widget.record("grundy-select");
  const cells = [
    [10, 26, 31],
    [11, 26, 20],
    [10, 17, 10],
    [13, 19, 26],
  ];
  for (const [y, z, value] of cells) {
    await widget.click(y, z);
    await widget.shows(y, z, value);
    for (const [name, values] of Object.entries(groups(y, z)))
      expect(sorted(await widget.values(name))).toEqual(sorted(values));
    await expect(page).toHaveURL(new RegExp(`#cell=${y},${z}$`));
  }
  expect(await selections()).toEqual(cells.map(([y, z, value]) => ({ y, z, value })));
  await page.reload();
  await widget.shows(13, 19, 26);
});

test("the top-level page works from disk", async ({ page }) => {
  await page.goto(`${fileUrl("index.html")}#cell=10,17`);
  await new Widget(page).shows(10, 17, 10);
});

test("arrow keys and typed coordinates select, and stay inside the table", async ({ open, page }) => {
  const widget = await open("#cell=4,4");
  await widget.plot.focus();
  for (const [key, y, z] of [
    ["ArrowRight", 4, 4],
    ["ArrowUp", 3, 3],
    ["ArrowDown", 3, 4],
    ["ArrowLeft", 2, 4],
    ["Home", 0, 4],
    ["End", 4, 4],
  ]) {
    await page.keyboard.press(key);
    await widget.shows(y, z, naive(y, z));
  }
  await widget.type("Cell", "(30; 71)");
  await widget.shows(30, 71, naive(30, 71));
  await expect(widget.field("Cell")).toBeFocused();
  await widget.click(2, 9);
  await expect(widget.field("Last row")).toHaveValue("71");
});

test("a bad entry is explained, stays in its box and changes nothing", async ({ open }) => {
  const widget = await open("#cell=3,5");
  await widget.type("Cell", "17,10");
  await expect(widget.element.getByRole("alert")).toContainText("y cannot exceed z. Did you mean (10, 17)?");
  await expect(widget.field("Cell")).toHaveValue("17,10");
  await widget.type("Last row", "5000");
  await expect(widget.element.getByRole("alert")).toContainText(
    "Last row “5000”. It must be a whole number from 0 to 4096",
  );
  await widget.shows(3, 5, naive(3, 5));
});

test("pointing at an option in any view shows its cut, and it can be followed and left", async ({
  open,
  page,
}) => {
  const widget = await open("#cell=10,17");
  const cut = widget.element.locator(".cut-caption");
  await page.mouse.move(...(await widget.at(6, 6)));
  await expect(cut).toHaveText("This cut leaves (6, 6): value 9");
  await expect(widget.element.locator(".over-line .outline")).toBeVisible();

  const line = await widget.element.locator(".line-box").boundingBox();
  await page.mouse.move(line.x + 10, line.y + 10);
  await expect(cut).toHaveText("This cut leaves (0, 0): value 0");

  const bar = await widget.element.locator(".bar-box").boundingBox();
  await page.mouse.move(bar.x + bar.width / 2 - 27, bar.y + bar.height - 28);
  await expect(cut).toHaveText("This cut leaves (8, 8): value 12");

  await widget.click(10, 15);
  await widget.shows(10, 15, 7);
  await widget.click(3, 3);
  await widget.button("Back to (10, 15)").click();
  await widget.button("Back to (10, 17)").click();
  await widget.shows(10, 17, 10);
  await expect(widget.button(/Back to/)).toHaveCount(0);
});

test("empty groups read naturally", async ({ open }) => {
  const widget = await open("#cell=0,0&max-z=0");
  await expect(widget.caption).toContainText("nothing to cut");
  await expect(widget.spoken).toContainText(/nothing to cut off.*Above: none.*one square high/);
});

test("a cell with thousands of options is summarised, and the DOM does not grow", async ({ open }) => {
  const size = async (widget) => widget.element.locator("*").count();
  const small = await size(await open("#cell=10,26"));
  const widget = await open("#cell=1001,4096");
  await widget.shows(1001, 4096, 3595);
  await expect(widget.spoken).toContainText("Above: 1, 4, 7, …, 1501");
  expect(await size(widget)).toBeLessThan(small * 1.2);
});

test("buttons, Ctrl+wheel and dragging move the view, and Whole table restores it", async ({
  open,
  page,
}) => {
  const widget = await open("#cell=2000,3001");
  const side = () => widget.element.evaluate((element) => element.cellRect(0, 0).width);
  const fitted = await side();
  for (let press = 0; press < 8; press++) await widget.button("Zoom in").click();
  expect(await side()).toBeGreaterThan(fitted * 200);
  await widget.click(1999, 2999);
  await widget.shows(1999, 2999, 3999);

  const [x, y] = await widget.at(1999, 2999);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 5, { steps: 4 });
  await page.mouse.up();
  expect((await widget.at(1999, 2999))[0]).toBeCloseTo(x + 60, -0.5);
  await widget.shows(1999, 2999, 3999);

  const before = await side();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, 100);
  await page.keyboard.up("Control");
  await expect.poll(side).toBeLessThan(before);
  await widget.button("Whole table").click();
  expect(await side()).toBe(fitted);
});

test("zoomed out, the table is smooth where its cells alternate", async ({ open }) => {
  for (const maxZ of [170, 333, 1024, 4096]) {
    const widget = await open(`#max-z=${maxZ}`);
    const roughness = await widget.element.evaluate((element, maxZ) => {
      const canvas = element.shadowRoot.querySelector(".heatmap canvas");
      const { x, y } = canvas.getBoundingClientRect();
      const cell = element.cellRect(Math.round(maxZ * 0.6), Math.round(maxZ * 0.9));
      const greens = canvas
        .getContext("2d")
        .getImageData(cell.x - x, cell.y - y, 100, 1)
        .data.filter((_, at) => at % 4 === 1);
      return Math.max(...Array.from(greens.slice(1), (green, at) => Math.abs(green - greens[at])));
    }, maxZ);
    expect(roughness).toBeLessThan(5);
  }
});

test("each colouring draws something different, and k changes the game", async ({ open }) => {
  const widget = await open("#cell=10,17");
  const pictures = new Set();
  for (const [view, key] of [
    ["Four cases", "Example 5.5"],
    ["Strands", "The end of the run"],
    ["Equal cells", "20 cells have value 10"],
    ["Odd sheet", "Look for the crease"],
  ]) {
    await widget.choose("Colour by", view);
    await expect(widget.element.locator(".panel")).toContainText(key);
    pictures.add(`${await widget.pixels()}`);
  }
  expect(pictures.size).toBe(4);

  const formula = widget.element.locator("details", { hasText: "Is there a formula?" });
  await expect(formula).not.toHaveAttribute("open");
  await formula.getByText("Is there a formula?").click();
  await expect(formula).toContainText("17 − max(5, 7) = 10");
  await widget.field("Colour by").selectOption("Strands");
  await widget.field("Shape").selectOption("2");
  await widget.shows(8, 17, naive(8, 17, 2));
  await expect(formula.locator("pre")).toHaveText("y 01000 = 8 z 10001 = 17 G 11001 = 25");
  await expect(widget.element.getByRole("alert")).toHaveText(/no bar \(10, 17\).*moved to \(8, 17\)/);
});

test("the fragment beats the query, and a bad setting leaves the rest working", async ({ open, page }) => {
  const widget = await open("?cell=1,2&amp;K=2&utm_source=mail#cell=3,9&theme=<img src=x>");
  await widget.shows(3, 9, naive(3, 9, 2));
  await expect(widget.element.getByRole("alert")).toContainText(
    "theme “<img src=x>”. It must be page, auto, light or dark",
  );
  await widget.button("Dismiss").click();
  await expect(widget.element.getByRole("alert")).toHaveCount(0);
  await page.evaluate(() => location.assign("#example=5.5&step=last"));
  await widget.shows(10, 17, 10);
});

test("zoomed in, the selected cell is never under the chocolate or the buttons", async ({ open, page }) => {
  await page.setViewportSize({ width: 700, height: 420 });
  const widget = await open("#cell=10,17");
  let [y, z] = [10, 17];
  for (const key of "+ + Up Up Right Right Right Up Down Down Right Right".split(" ")) {
    await widget.plot.press(key.length > 1 ? `Arrow${key}` : key);
    [y, z] = [y + (key === "Right"), z + (key === "Down") - (key === "Up")];
    const at = await widget.at(y, z);
    const over = await widget.element.evaluate(
      (element, at) => element.shadowRoot.elementFromPoint(...at).closest(".stage > *").role,
      at,
    );
    expect(over).toBe("grid");
  }
});

test("the browser's Back returns to the last mode", async ({ open, page }) => {
  const widget = await open("#cell=10,17");
  await widget.button("Play").click();
  await expect(page).toHaveURL(/mode=play/);
  await page.goBack();
  await widget.shows(10, 17, 10);
});

test("each mode is found as it was left", async ({ open }) => {
  const widget = await open("#cell=10,17");
  await widget.button("Play").click();
  await expect(widget.element.locator(".cut-caption")).toHaveText("Strip 3, bar (2, 5)");
  await widget.button("Explore").click();
  await widget.shows(10, 17, 10);
});

test("where the legend says that it averages, it offers the two sheets", async ({ open, page }) => {
  const widget = await open("#max-z=1024");
  await expect(widget.element.locator(".legend")).toContainText("Average of");
  await widget.button("Even sheet").click();
  await expect(widget.element.locator(".panel")).toContainText("Look for straight, parallel bands");
  await expect(page).toHaveURL(/view=even/);
});

test("the argument is one click away as mathematics, and the formula can be kept back", async ({ open }) => {
  const widget = await open("#cell=10,17&hide=formula");
  await widget.unfold("The argument, written out");
  await expect(widget.element.locator(".mathematics")).toHaveText([
    "L11 = {0, 3, 6, …, 15} ∪ {2, 5, 8, 11, 14}",
    "L12 = {1, 4, 7} ∪ {17, 19, 21}",
    "L13 = {13, 14, 15, …, 22}",
    "L11 ∪ L12 ∪ L13 = {0, 1, 2, …, 9} ∪ {11, 12, 13, …, 22}",
    "G(10, 17) = mex(L11 ∪ L12 ∪ L13) = 10",
  ]);
  await expect(widget.element.getByText("Is there a formula?")).toHaveCount(0);
});

test("with Ask first, a click asks, and an answer or a clicker tells", async ({ open, page }) => {
  const widget = await open();
  await widget.unfold("Settings");
  await widget.element.getByLabel("Ask first").check();
  await expect(page).toHaveURL(/#hide=value$/);
  await widget.click(10, 26);
  await expect(widget.title).toHaveText("What is G(10, 26)?");
  expect(await widget.element.ariaSnapshot()).not.toMatch(/\b31\b/);
  await page.keyboard.press("PageDown");
  await widget.shows(10, 26, 31);
  await widget.click(1, 2);
  await page.keyboard.type("3\n");
  await expect(widget.caption).toContainText("a smaller number is missing too");
  await widget.element.getByLabel("Your answer").fill("1");
  await page.keyboard.press("Enter");
  await widget.shows(1, 2, 1);
});

test("Show why leaves the camera on the argument, whatever was pointed at", async ({ open, page }) => {
  await page.setViewportSize({ width: 700, height: 420 });
  const widget = await open("#cell=10,26");
  await widget.click(10, 25);
  await page.mouse.move(...(await widget.at(0, 0)));
  const before = await widget.at(10, 25);
  await widget.button("Show why").click();
  await widget.click(3, 3);
  await expect(widget.counter).toHaveText(/^1 of/);
  expect(await widget.at(10, 25)).toEqual(before);
});

test("after an option is followed, the browser's Back returns to the cell", async ({ open, page }) => {
  const widget = await open("#cell=10,17");
  await widget.click(10, 15);
  await widget.click(3, 3);
  await widget.shows(3, 3, 5);
  await page.goBack();
  await widget.shows(10, 15, 7);
  await expect(widget.button("Back to (10, 17)")).toBeVisible();
  await page.goBack();
  await widget.shows(10, 17, 10);
});

test("in a zoom the first arrow key stays in view, and the box for a large cell holds its text", async ({
  open,
}) => {
  const widget = await open("#max-z=4096&zoom=3000,4000,3020,4020");
  await widget.plot.press("ArrowDown");
  await expect(widget.title).toHaveText(/G\(30[01]\d, 40[01]\d\)/);
  const field = await widget.reveal("Cell");
  expect(await field.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("a wheel that is still turning does not follow into the next mode", async ({ open, page }) => {
  const first = (widget) => widget.element.evaluate((element) => element.cellRect(0, 0).toJSON());
  const fresh = await first(await open("#mode=play"));
  await page.clock.install();
  const widget = await open();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.mouse.move(...(await widget.at(10, 20)));
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  const slide = widget.element.locator(".slide");
  await expect(async () => {
    await page.clock.runFor(17);
    expect(await slide.evaluate((node) => getComputedStyle(node).transform)).toMatch(/matrix/);
  }).toPass();
  await widget.button("Play").click();
  await page.clock.runFor(1000);
  expect(await first(widget)).toEqual(fresh);
  await expect(widget.element.locator(".slide")).toHaveCSS("transform", "none");
});

test("on a phone a new cell shows the top of its words", async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const widget = await open("#cell=3,7");
  await widget.element.locator("summary").last().scrollIntoViewIfNeeded();
  await widget.drawn();
  await widget.click(4, 9);
  await expect(widget.title).toBeInViewport({ ratio: 1 });
});
