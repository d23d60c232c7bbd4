// The sizes of what is really drawn. tests/node/drawing/layout.spec.js covers every cell and every other box.
import { naive, options } from "../../naive.js";
import { expect, test } from "../fixtures.js";
import { addJapaneseFont } from "../fonts.js";
import { recordLettering } from "../lettering.js";

test.use({ reducedMotion: "reduce" });

const STEPS = { intro: 21, why: 9, nim: 13, patterns: 12, 5.3: 9, 5.4: 7, 5.5: 8, 5.6: 9 };
const LINKS = [
  ...Object.entries(STEPS).flatMap(([name, steps]) =>
    Array.from({ length: steps }, (_, index) => `example=${name}&step=${index + 1}`),
  ),
  "example=5.3&step=last&max-z=4096",
  ...["0,26", "1,2", "10,26", "13,13", "13,26"].map((cell) => `cell=${cell}`),
  "mode=play&strip=12&cell=10,17",
  "mode=practice&exercise=moves&step=8",
];

/** Runs in the page: opens each link, and measures it. */
function measure(element, links) {
  const root = element.shadowRoot;
  const box = (selector) => root.querySelector(selector)?.getBoundingClientRect();
  const within = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  return links.map((link) => {
    history.replaceState(null, "", `#${link}`);
    dispatchEvent(new PopStateEvent("popstate"));
    element.cellRect(0, 0);
    const selected = /cell-(\d+)-(\d+)/.exec(root.querySelector("[aria-selected=true]")?.id) ?? [];
    const [y, z] = selected.slice(1).map(Number);
    const lettering = (name) => [...root.querySelectorAll(`.${name} canvas`)].flatMap(letteringOf);
    const table = lettering("highlights");
    const numeralAt = (y, z) => {
      const cell = element.cellRect(y, z);
      const found = table.find(
        (text) => text.x > cell.left && text.x < cell.right && text.y > cell.top && text.y < cell.bottom,
      );
      const seen = root.elementFromPoint(cell.x + cell.width / 2, cell.y + cell.height / 2)?.closest(".plot");
      return seen && within(cell, box(".plot")) ? found : undefined;
    };
    const cells =
      y === undefined
        ? []
        : [...Array(z).keys()]
            .map((w) => [Math.min(y, w), w])
            .concat([...Array(y).keys()].map((v) => [v, z]));
    const parts = [...root.querySelectorAll(".foot button, .cut-buttons button, .header button")].filter(
      (part) => part.offsetWidth,
    );
    return {
      link,
      cell: [y, z],
      options: cells.map((cell) => numeralAt(...cell)),
      line: lettering("numbers").filter(({ text }) => /^\d+$/.test(text)),
      caption: Number.parseFloat(getComputedStyle(root.querySelector(".caption")).fontSize),
      together:
        within(box(".caption"), box(".panel")) &&
        parts.every((part) =>
          within(part.getBoundingClientRect(), part.parentElement.getBoundingClientRect()),
        ) &&
        parts.every((part) => within(part.getBoundingClientRect(), screen)) &&
        document.documentElement.scrollHeight <= innerHeight,
      buttons: [...root.querySelectorAll(".foot .step")]
        .map((button) => JSON.stringify(button.getBoundingClientRect()))
        .join(),
    };
  });
}

for (const [width, height, numeral, caption, languages] of [
  [360, 640, 12, 15, ["en", "es", "ja"]],
  [600, 420, 12, 14, ["en", "es", "ja"]],
  [700, 420, 12, 14, ["en"]],
  [1024, 768, 16, 17, ["en", "es", "ja"]],
  [1920, 1080, 22, 24, ["en"]],
]) {
  test(`at ${width}×${height}, numerals are ${numeral} px and captions ${caption} px, all in view`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(recordLettering);
    const widget = await open();
    await addJapaneseFont(page);
    const faults = [];
    for (const lang of languages) {
      const places = new Map();
      for (const shown of await widget.element.evaluate(
        measure,
        LINKS.map((link) => `${link}&lang=${lang}`),
      )) {
        const fault = (what) => faults.push(`${shown.link}: ${what}`);
        // The introduction shows its bars before there are any values.
        const values =
          shown.cell[0] === undefined || /intro&step=([1-9]|10)&|nim|why&step=9/.test(shown.link)
            ? []
            : options(...shown.cell).map((cell) => naive(...cell));
        if (values.some((value, index) => shown.options[index]?.text !== `${value}`))
          fault("an option is not in view");
        if ([...shown.options, ...shown.line].some((text) => text?.size < numeral - 0.05))
          fault("a numeral is small");
        const complete = /^cell|step=last/.test(shown.link);
        // A short line has the mex and the number before it, and sums up the rest.
        const mex = complete && naive(...shown.cell);
        const wanted = width >= 1024 ? values : [mex - 1, mex];
        if (complete && wanted.some((value) => !shown.line.some(({ text }) => text === `${value}`)))
          fault("the line lacks a numeral");
        if (shown.caption < caption) fault("the caption is small");
        if (!shown.together) fault("something is cut off");
        const lesson = /^example=[^&]+(?=&step=\d)/.exec(shown.link)?.[0];
        if (lesson && (places.get(lesson) ?? shown.buttons) !== shown.buttons) fault("Back or Next moved");
        places.set(lesson, shown.buttons);
      }
    }
    expect(faults).toEqual([]);
  });
}

test.describe("in a wide font", () => {
  test.use({ font: "wide" });

  for (const [width, height] of [
    [360, 640],
    [600, 420],
  ]) {
    test(`at ${width}×${height}, no caption is cut off`, async ({ open, page }) => {
      await page.setViewportSize({ width, height });
      await page.addInitScript(recordLettering);
      const widget = await open();
      const links = ["en", "es"].flatMap((lang) => LINKS.map((link) => `${link}&lang=${lang}`));
      const all = await widget.element.evaluate(measure, links);
      expect(all.filter(({ together }) => !together).map(({ link }) => link)).toEqual([]);
    });
  }
});

test("on a phone a click frames the argument, and one button brings the triangle back", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const widget = await open();
  const cell = () => widget.element.evaluate((element) => element.cellRect(26, 26).toJSON());
  await widget.button("Whole table").click();
  const whole = await cell();
  expect(whole.right).toBeLessThan(360);
  await widget.click(10, 26);
  await widget.shows(10, 26, 31);
  const framed = await cell();
  expect([framed.left > 360, framed.width > framed.height * 1.2]).toEqual([true, true]);
  await widget.button("Whole table").click();
  expect((await cell()).right).toBeLessThan(360);
  await widget.click(2, 5);
  await expect(page).toHaveURL(/#cell=2,5$/);
  expect((await cell()).width).toBeGreaterThan(24);
});

test("in the smallest boxes, and with a large font, nothing is cut off sideways", async ({
  open,
  page,
  context,
}) => {
  const session = await context.newCDPSession(page);
  for (const [width, height, standard] of [
    [820, 1100, 16],
    [640, 360, 16],
    [500, 400, 16],
    [320, 568, 16],
    [200, 600, 16],
    [360, 640, 24],
    [1280, 800, 24],
  ]) {
    await page.setViewportSize({ width, height });
    const widget = await open();
    await session.send("Page.setFontSizes", { fontSizes: { standard } });
    for (const link of [
      "lang=es&cell=13,26",
      "lang=es&example=why&step=last",
      "mode=play",
      "mode=practice&exercise=moves",
      "hide=value&cell=3,7",
      "view=odd&max-z=8",
    ]) {
      await page.evaluate((link) => location.assign(`#${link}`), link);
      await widget.drawn();
      const cut = await widget.element
        .locator(".frame, .header, .header .tabs, .panel, .foot, .cut-buttons, .band")
        .evaluateAll((boxes) =>
          boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className),
        );
      expect(cut, `${link} at ${width}×${height}, ${standard} px`).toEqual([]);
    }
  }
});
