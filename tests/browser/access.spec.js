import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

const wrongAnswer = async (widget) => {
  await widget.element.getByLabel("Your answer").fill("0");
  await widget.button("Check").click();
};
const SCREENS = [
  [""],
  ["cell=10,26&view=runs&k=x", (widget) => widget.element.getByText("Is there a formula?").click()],
  ["cell=10,17&controls=none"],
  ["example=intro"],
  ["example=5.3&step=landmarks"],
  ["mode=play", (widget) => widget.element.getByText("Set up a game").click()],
  ["mode=practice&exercise=options"],
  ["mode=practice&exercise=value", wrongAnswer],
  ["mode=practice&exercise=moves&step=2", (widget) => widget.button("None wins").click()],
  [
    "mode=practice&exercise=value",
    async (widget) => {
      await widget.element.getByText("For teachers").click();
      await widget.button("Worksheet").click();
    },
  ],
  ["cell=3,5", (widget) => widget.button("Share").click()],
];

// 640 by 400 is a laptop at 200%, and 320 wide is one at 400%.
for (const [colorScheme, width, height] of [
  ["light", 1280, 800],
  ["dark", 1280, 800],
  ["dark", 640, 400],
  ["light", 320, 640],
]) {
  test(`axe finds nothing, and nothing overflows sideways: ${colorScheme} at ${width}×${height}`, async ({
    open,
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    for (const [link, prepare] of SCREENS) {
      const widget = await open(`#${link}`);
      await prepare?.(widget);
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { "target-size": { enabled: true } } })
        .analyze();
      expect(
        violations.map(({ id, nodes }) => [id, nodes.map((node) => node.failureSummary + node.target)]),
        link,
      ).toEqual([]);
      const overflows = await widget.element
        .locator(".frame, .panel, dialog")
        .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
      expect(Math.max(...overflows), link).toBe(0);
    }
  });
}

test("a screen reader hears each cell, the groups and each step", async ({ open, page }) => {
  const widget = await open("#cell=10,16");
  const current = async () =>
    widget.element.locator(`#${await widget.plot.getAttribute("aria-activedescendant")}`).textContent();
  await widget.plot.press("ArrowDown");
  expect(await current()).toBe("y 10, z 17, value 10");
  await expect(widget.spoken).toContainText("Above: 1, 17, 4, 19, 7, 21.");
  await widget.button("Show why, step by step").press("Enter");
  await page.keyboard.press("Enter");
  await expect(widget.spoken).toContainText("Step 2 of 7. The diagonal gives 0, 2, 3");
  await widget.plot.press("ArrowLeft");
  expect(await current()).toBe("y 9, z 17, value 22, option: left");
});

test("an option can be reached, previewed and followed by keyboard, with visible focus", async ({
  open,
  page,
}) => {
  const widget = await open("#cell=10,17");
  await widget.button("Show why, step by step").focus();
  for (const key of ["Tab", "Tab", "ArrowRight"]) await page.keyboard.press(key);
  await expect(widget.element.locator(":focus")).toHaveCSS("outline-style", "solid");
  await expect(widget.element.locator(".bar-caption")).toHaveText(
    "This cut leaves (10, 13), whose value is 4",
  );
  await page.keyboard.press("Enter");
  await widget.shows(10, 13, 4);
});

for (const media of [
  { colorScheme: "light" },
  { colorScheme: "dark" },
  { colorScheme: "dark", forcedColors: "active" },
]) {
  test(`every numeral on a canvas has a contrast of 4.5 to 1: ${Object.values(media)}`, async ({
    open,
    page,
  }) => {
    await page.emulateMedia(media);
    // Just before each numeral is drawn, reads the colour under it, down through the layers.
    await page.addInitScript(() => {
      window.contrasts = [];
      const luminance = (rgb) =>
        [0.2126, 0.7152, 0.0722].reduce(
          (sum, weight, at) =>
            sum + weight * (rgb[at] <= 10 ? rgb[at] / 3294.6 : ((rgb[at] / 255 + 0.055) / 1.055) ** 2.4),
          0,
        );
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        const at = this.getTransform().transformPoint({ x, y: y - 3 });
        const [red, green, blue, alpha] = this.getImageData(at.x, at.y, 1, 1).data;
        const paper = getComputedStyle(this.canvas.getRootNode().querySelector(".app")).backgroundColor.match(
          /\d+/g,
        );
        const under = [red, green, blue].map(
          (level, index) => (level * alpha + paper[index] * (255 - alpha)) / 255,
        );
        const ink = this.fillStyle.match(/[\da-f]{2}/g).map((pair) => Number.parseInt(pair, 16));
        const [low, high] = [luminance(under), luminance(ink)].sort();
        if (/^[\d?]+$/.test(text))
          contrasts.push([(high + 0.05) / (low + 0.05), text, this.canvas.className]);
        fillText.call(this, text, x, y);
      };
    });
    for (const link of [
      "",
      "view=cases",
      "cell=10,19&view=runs",
      "cell=10,17&view=equal",
      "example=5.4&step=parity",
      "example=5.6&step=run",
    ]) {
      await open(`#${link}`);
      const contrasts = await page.evaluate(() => window.contrasts);
      expect(contrasts.length).toBeGreaterThan(250);
      expect(
        contrasts.filter(([contrast]) => contrast < 4.5),
        link,
      ).toEqual([]);
    }
  });
}

test("a dark page prints light, on one page, and comes back dark", async ({ open, page }) => {
  const widget = await open("#theme=dark&example=5.4&step=last");
  const before = await widget.pixels();
  await widget.element.evaluate((element) => {
    const app = element.shadowRoot.querySelector(".app");
    addEventListener("beforeprint", () => Object.assign(window, { printed: getComputedStyle(app).color }));
  });
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  expect(await page.evaluate(() => window.printed)).toBe("rgb(36, 28, 24)");
  await expect.poll(() => widget.pixels()).toEqual(before);
});
