// In a zoomed table, the selected cell is never lost and no numeral misleads.
import { expect, test } from "../fixtures.js";
import { recordLettering } from "../lettering.js";

test.use({ reducedMotion: "reduce" });

const CELL = [700, 901];
const cellBox = (widget) =>
  widget.element.evaluate((element, cell) => element.cellRect(...cell).toJSON(), CELL);

async function isCellInView(widget) {
  const [cell, plot] = [await cellBox(widget), await widget.plot.boundingBox()];
  const [right, bottom] = [plot.x + plot.width, plot.y + plot.height];
  return cell.left >= plot.x && cell.right <= right && cell.top >= plot.y && cell.bottom <= bottom;
}

/** Drags the table sideways from its lower left, and waits until it has been drawn anew. */
async function drag(widget, across) {
  const { page } = widget;
  const { x, y, height } = await widget.plot.boundingBox();
  await page.mouse.move(x + 100, y + height - 80);
  await page.mouse.down();
  await page.mouse.move(x + 100 + across, y + height - 80, { steps: 4 });
  await page.mouse.up();
  // During the gesture the old picture is only moved.
  await expect(widget.element.locator(".slide")).toHaveCSS("transform", "none");
  await widget.drawn();
}

async function zoomedIn(open, presses) {
  const widget = await open(`#max-z=4096&cell=${CELL}`);
  for (let press = 0; press < presses; press++) await widget.button("Zoom in").click();
  return widget;
}

for (const [means, zoom] of Object.entries({
  button: (widget) => widget.button("Zoom in").click(),
  key: (widget) => widget.plot.press("+"),
})) {
  test(`a zoom by ${means} keeps a cell that is half hidden at the edge`, async ({ open }) => {
    const widget = await zoomedIn(open, 4);
    const [cell, plot] = [await cellBox(widget), await widget.plot.boundingBox()];
    // The cells end 3 pixels inside the box.
    await drag(widget, plot.x + plot.width - 3 - (cell.x + cell.width / 2));
    await zoom(widget);
    expect(await isCellInView(widget)).toBe(true);
  });
}

test("typing the selected cell again brings it back", async ({ open }) => {
  const widget = await zoomedIn(open, 4);
  await drag(widget, 600);
  expect(await isCellInView(widget)).toBe(false);
  await widget.type("Cell", CELL.join(", "));
  await expect.poll(() => isCellInView(widget)).toBe(true);
});

test("a numeral at the edge is whole or absent", async ({ open, page }) => {
  await page.addInitScript(recordLettering);
  const widget = await zoomedIn(open, 8);
  for (const across of [20, 23, 27, 31]) {
    await drag(widget, across);
    const { numerals, right } = await widget.element.evaluate((element) => ({
      numerals: [...element.shadowRoot.querySelectorAll(".heatmap canvas, .highlights canvas")]
        .flatMap(letteringOf)
        .filter(({ text }) => /^\d{4}$/.test(text)),
      right: element.shadowRoot.querySelector(".plot").getBoundingClientRect().right,
    }));
    expect(numerals.length).toBeGreaterThan(20);
    // Four of Roboto's digits are 2.25 em wide.
    expect(numerals.filter(({ x, size }) => x + size * 1.1 > right)).toEqual([]);
  }
});
