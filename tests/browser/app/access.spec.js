import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../fixtures.js";

test.use({ reducedMotion: "reduce" });

const wrongAnswer = async (widget) => {
  await widget.element.getByLabel("Your answer").fill("0");
  await widget.button("Check").click();
};
const SCREENS = [
  [""],
  ["cell=10,26&view=runs&k=x", (widget) => widget.element.getByText("Is there a formula?").click()],
  ["cell=10,17&controls=none"],
  ["example=intro&step=guess", wrongAnswer],
  ["example=5.5", (widget) => widget.button(/^(Lessons|Start here)$/).click()],
  ["example=why&step=raise&lang=ja"],
  ["mode=practice&step=last", (widget) => widget.button("Skip").click()],
  ["example=5.3&step=landmarks"],
  ["example=patterns&step=place-3"],
  ["mode=play&show=bar steps"],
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

// 320 wide is a laptop at 400%.
for (const [colorScheme, width, height] of [
  ["light", 1280, 800],
  ["dark", 320, 640],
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
        .setLegacyMode()
        .options({ rules: { "target-size": { enabled: true } } })
        .analyze();
      expect(
        violations.map(({ id, nodes }) => [id, nodes.map((node) => node.failureSummary + node.target)]),
        link,
      ).toEqual([]);
      const overflows = await widget.element
        .locator(".frame, .panel, dialog, .full-page")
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
  await widget.button("Show why").press("Enter");
  await page.keyboard.press("Enter");
  await expect(widget.spoken).toContainText("Step 2 of 6. The bars on the diagonal have the values 0, 2, 3");
  await widget.plot.press("ArrowLeft");
  expect(await current()).toBe("y 9, z 17, value 22, one cut away, to the left");
});

test("an option can be reached, previewed and followed by keyboard, with visible focus", async ({
  open,
  page,
}) => {
  const widget = await open("#cell=10,17");
  await widget.plot.focus();
  for (const key of ["Tab", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(widget.element.locator(":focus")).toHaveCSS("outline-style", "solid");
  await expect(widget.element.locator(":focus")).toHaveAttribute(
    "aria-valuetext",
    "This cut leaves (1, 1): value 2",
  );
  await page.keyboard.press("Enter");
  await widget.shows(1, 1, 2);
});

test("a virtual screen reader finds the argument, and no answer before its time", async ({ open, page }) => {
  const hear = async (link) => {
    await open(link);
    return page.evaluate(async () => {
      const { virtual } = await import(
        "/node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js"
      );
      const container = document.querySelector("chocolate-grundy").shadowRoot.querySelector(".app");
      // It does not look into shadow roots, so it is given a copy of what shows.
      const copy = container.cloneNode(true);
      for (const folded of copy.querySelectorAll("details:not([open]) > :not(summary)")) folded.remove();
      document.body.replaceChildren(copy);
      await virtual.start({ container: copy });
      for (let press = 0; press < 170; press++) await virtual.next();
      return (await virtual.spokenPhraseLog()).join("\n");
    });
  };
  const summary = await hear("#cell=10,26");
  for (const phrase of [
    "heading, Why is G(10, 26) = 31?",
    "y 10, z 26, value 31",
    "Values taken so far: 0, 1, 2, …, 30",
    "27, 18, 29, 20",
    "button, Show why",
  ])
    expect(summary).toContain(phrase);
  const opening = await hear("#example=5.3");
  expect(opening).toContain("Step 1 of 9.");
  expect(opening).not.toMatch(/Values taken|y 10, z 26, value|= 31/);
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
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y, room) {
        const at = this.getTransform().transformPoint({ x, y: y - 3 });
        const [red, green, blue, alpha] = this.getImageData(at.x, at.y, 1, 1).data;
        const paper = getComputedStyle(this.canvas.getRootNode().querySelector(".sizer")).floodColor.match(
          /\d+/g,
        );
        const under = [red, green, blue].map(
          (level, index) => (level * alpha + paper[index] * (255 - alpha)) / 255,
        );
        const ink = this.fillStyle.match(/[\da-f]{2}/g).map((pair) => Number.parseInt(pair, 16));
        const [low, high] = [luminance(under), luminance(ink)].sort();
        if (/^[\d?]+$/.test(text))
          contrasts.push([(high + 0.05) / (low + 0.05), text, this.canvas.parentElement.className]);
        fillText.call(this, text, x, y, room);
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
      expect(contrasts.length).toBeGreaterThan(link.includes("example") ? 70 : 250);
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
    const app = element.shadowRoot.querySelector(".printed");
    addEventListener("beforeprint", () =>
      Object.assign(window, { printed: getComputedStyle(app.querySelector("text")).fill }),
    );
  });
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  expect(await page.evaluate(() => window.printed)).toBe("rgb(36, 28, 24)");
  await expect.poll(() => widget.pixels()).toEqual(before);
});
