import { naive, options } from "../naive.js";
import { expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

const box = (widget) => widget.element.getByLabel("Your answer");

async function answer(widget, text) {
  await box(widget).fill(`${text}`);
  await box(widget).press("Enter");
}

test("options: each kind of slip is named, then the right marks pass", async ({ open }) => {
  const widget = await open("#mode=practice&exercise=options&seed=1&step=3");
  const answers = await widget.record("grundy-answer");
  const check = async (said) => {
    await widget.button("Check").click();
    await expect(widget.caption).toContainText(said);
  };
  await expect(widget.title).toContainText("(2, 7)");
  await check("Mark at least one cell");
  await widget.click(1, 5);
  await check("(1, 5) takes two cuts");
  await widget.click(1, 5);
  for (const [y, z] of options(2, 7).slice(3)) await widget.click(y, z);
  await check("You left out the diagonal");
  await widget.button("Show me why").click();
  await expect(widget.caption).toContainText("along the diagonal");
  for (const [y, z] of options(2, 7).slice(0, 3)) await widget.click(y, z);
  await check("Right: those are all 9 cuts");
  expect(await answers()).toEqual(
    [false, false, true].map((correct) => ({ exercise: "options", seed: 1, question: 3, correct })),
  );
  await widget.page.keyboard.press("Enter");
  await expect(widget.element.locator(".heading")).toContainText("Question 4 of 8");
});

test("options can be marked by keyboard alone", async ({ open, page }) => {
  const widget = await open("#mode=practice");
  await widget.plot.focus();
  for (const key of ["ArrowLeft", " ", "ArrowUp", "ArrowUp", "Enter", "ArrowDown", "ArrowRight", " "])
    await page.keyboard.press(key);
  await widget.button("Check").press("Enter");
  await expect(widget.caption).toContainText("Right");
});

test("value: wrong rules are named, bad input erases nothing, and the explanation leads back", async ({
  open,
}) => {
  const widget = await open("#mode=practice&exercise=value&seed=1&step=5");
  const answers = await widget.record("grundy-answer");
  await expect(widget.title).toHaveText("What is G(7, 12)?");
  const tries = [
    ["", "Type a whole number"],
    ["seven", "Type a whole number"],
    [9, "9 is taken: this cut leaves (6, 6)"],
    [0, "You left out the diagonal"],
    [16, "largest plus one"],
    [7 ^ 12, "That is an XOR"],
    [2 ** 32 + 7, "7 is smaller, and no cut reaches it"],
  ];
  for (const [text, said] of tries) {
    await answer(widget, text);
    await expect(widget.caption).toContainText(said);
    await expect(box(widget)).toHaveValue(`${text}`);
  }
  await widget.button("Show me why").click();
  await widget.page.keyboard.press("End");
  await widget.shows(7, 12, 7);
  await widget.button("← Back to the question").click();
  await expect(box(widget)).toHaveValue(`${2 ** 32 + 7}`);
  await answer(widget, " 7 ");
  await expect(widget.caption).toContainText("Right");
  expect((await answers()).map(({ correct }) => correct)).toEqual([false, false, false, false, false, true]);
});

test("a hidden value leaks through no colour, text or export", async ({ open, page }) => {
  const widget = await open("#mode=practice&exercise=value&seed=1&step=5");
  await page.mouse.move(...(await widget.at(7, 12)));
  await expect(widget.element.getByRole("gridcell", { name: /y [78], z 12/ })).toHaveText([
    /hidden$/,
    /hidden$/,
  ]);
  expect(await widget.element.ariaSnapshot()).not.toMatch(/z 12, value 7\b|= 7\b|Taken/);
  const colours = await widget.element.evaluate((element) => {
    const canvas = element.shadowRoot.querySelector(".heatmap");
    const corner = canvas.getBoundingClientRect();
    return [7, 8, 11].map((y) => {
      const { x, top, width } = element.cellRect(y, 12);
      return `${canvas.getContext("2d").getImageData(x - corner.x + 3, top - corner.y + 3, width - 8, width - 8).data}`;
    });
  });
  expect(new Set(colours).size).toBe(1);
  await widget.button("Share").click();
  await widget.button("CSV").click();
  const [download] = await Promise.all([page.waitForEvent("download"), widget.button("Download").click()]);
  const csv = (await (await download.createReadStream()).toArray()).join("");
  expect(csv.trim().split("\n").at(-1)).toBe(
    `12,${[0, 1, 2, 3, 4, 5, 6].map((y) => naive(y, 12))},?,?,?,?,?,?`,
  );
});

test("fill: the triangle is filled cell by cell, to z = 7", async ({ open, page }) => {
  const widget = await open("#mode=practice&exercise=fill");
  await box(widget).focus();
  for (let z = 0; z <= 7; z++) {
    for (let y = 0; y <= z; y++) {
      await expect(widget.title).toHaveText(`What is G(${y}, ${z})?`);
      if (y === 1 && z === 2) {
        await answer(widget, 3);
        await expect(widget.caption).toContainText("largest plus one");
        await box(widget).clear();
      }
      await page.keyboard.type(`${naive(y, z)}\n`);
    }
  }
  await expect(widget.caption).toContainText("The triangle is complete");
  await widget.button("Start again").click();
  await expect(widget.title).toHaveText("What is G(0, 0)?");
});

test("work is kept while the student looks at another exercise or mode", async ({ open }) => {
  const widget = await open("#mode=practice&k=2&step=3");
  await widget.click(0, 1);
  await widget.button("Fill in").click();
  await answer(widget, 0);
  for (const name of ["Explore", "Practice"]) await widget.button(name).click();
  await expect(widget.element.locator(".heading")).toContainText("Cell 2 of 20 · k = 2");
  for (const name of ["Cuts", "Skip", "Previous"]) await widget.button(name).click();
  await expect(widget.element.locator(".panel")).toContainText(/Question 3 of 8.*1 marked/s);
});

test("feedback is scrolled into view in a small frame", async ({ open, page }) => {
  await page.setViewportSize({ width: 700, height: 420 });
  const widget = await open("#mode=practice&exercise=moves&step=8");
  await widget.button("None wins").click();
  await expect(widget.caption).toBeInViewport({ ratio: 0.95 });
});

test("fill: a triangle past the limit is refused", async ({ open }) => {
  const widget = await open("#mode=practice&exercise=fill&max-z=4000");
  await expect(widget.element.getByRole("alert")).toContainText("ends at row 26");
  await expect(widget.element.locator(".heading")).toContainText("Cell 1 of 36");
});

test("moves: losing and missing moves are named, and a lost position has none", async ({ open }) => {
  let widget = await open("#mode=practice&exercise=moves&seed=1&step=4");
  await expect(widget.title).toContainText("Strip 8, bar (3, 9)");
  await widget.button("None wins").click();
  await expect(widget.caption).toContainText("You missed a cut of the bar");
  await widget.click(3, 5);
  await widget.button("Check").click();
  await expect(widget.caption).toContainText("Cutting the bar to (3, 5) does not win");
  await widget.click(3, 5);
  for (const [y, z] of options(3, 9).filter(([y, z]) => naive(y, z) === 8)) await widget.click(y, z);
  await widget.button("Check").click();
  await expect(widget.caption).toContainText("Right");

  widget = await open("#mode=practice&exercise=moves&seed=1&step=2");
  await expect(widget.title).toContainText(`Strip ${naive(4, 4)}, bar (4, 4)`);
  await widget.button("None wins").click();
  await expect(widget.caption).toContainText("Right");
});

for (const exercise of ["options", "value", "fill", "moves"]) {
  test(`the ${exercise} worksheet prints on one page, with the key on another`, async ({ open, page }) => {
    const widget = await open(`#mode=practice&exercise=${exercise}&seed=7`);
    await widget.element.getByText("For teachers").click();
    await widget.button("Worksheet").click();
    await expect(widget.element.locator(".page")).toHaveText([/Name:/, /Key/]);
    await expect(widget.element.locator(".answer-key")).toBeHidden();
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({
        format,
        margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" },
      });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
    }
    await widget.button("← Back").click();
    await expect(widget.title).toBeVisible();
  });
}
