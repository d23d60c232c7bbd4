// Figures and phrases in a teacher's own page. tests/node/modes/figures.spec.js has their sizes and highlights.
import AxeBuilder from "@axe-core/playwright";
import { EXAMPLES } from "../../../www/state/settings/vocabulary.ts";
import { naive } from "../../naive.js";
import { expect, fileUrl, SCRIPT, test, Widget } from "../fixtures.js";
import { PHONE, share, snippetOf } from "../homework.js";

test.use({ reducedMotion: "reduce" });

const figure = (attributes) => `<chocolate-grundy id="one" ${attributes}></chocolate-grundy>`;
const phrase = (words, attributes, id = "one") =>
  `<chocolate-grundy-link for="${id}" ${attributes}>${words}</chocolate-grundy-link>`;
const TABLE = figure('show="table line" max-z="9" cell="2,5"');
const heightOf = async (widget) => (await widget.element.boundingBox()).height;
const pagesOf = async (page) => (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length;

test("a figure has only its parts, answers to a click and to keys, and keeps its height", async ({
  host,
  page,
}) => {
  const widget = await (
    await host(`<main style="width:640px"><h1>Notes</h1>${SCRIPT}${TABLE}</main>`)
  ).ready();
  const height = await heightOf(widget);
  await expect(widget.element.getByRole("button")).toHaveCount(0);
  await expect(widget.element.locator(".app")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await page.mouse.move(...(await widget.at(1, 5)));
  await expect(widget.element.locator(".over-line .outline")).toBeVisible();

  await widget.click(4, 9);
  await page.keyboard.press("ArrowLeft");
  await expect(widget.element.getByRole("figure")).toHaveAccessibleName(`Why is G(3, 9) = ${naive(3, 9)}?`);
  expect(await heightOf(widget)).toBe(height);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await widget.button("Reset the figure").click();
  await expect(widget.spoken).toContainText("G(2, 5)");
});

test("its steps play the argument and tell the page, in a height that it is given", async ({
  host,
  page,
}) => {
  const body = figure('show="table line steps" example="5.5" style="height:480px"');
  const widget = await (await host(SCRIPT + body)).ready();
  const steps = await widget.record("grundy-step");
  await widget.button("Next").click();
  await page.keyboard.press("End");
  await expect(widget.caption).toContainText("G(10, 17) = 10");
  await expect(widget.element.locator(".app")).toHaveCSS("height", "480px");
  await widget.element.evaluate((element) => element.setAttribute("step", "run"));
  await expect(widget.counter).toHaveText("4 of 8");
  expect(await steps()).toEqual([
    { example: "5.5", step: "diagonal", number: 2, total: 8 },
    { example: "5.5", step: "gap", number: 8, total: 8 },
  ]);
});

test("a part that needs a cell gets a message", async ({ host }) => {
  const widget = await host(SCRIPT + figure('show="bar"'));
  await expect(widget.element.getByRole("alert")).toContainText("A cell or an example is needed for bar.");
});

test("a phrase previews without a trace, keeps on a click or Enter, and writes nothing on the host", async ({
  host,
  page,
}) => {
  const prose = `<p>${phrase("row nine", 'highlight="row 9"')} and ${phrase("another cell", 'cell="4,9"')}</p>`;
  const widget = await (await host(`<main>${prose}${TABLE}</main>${SCRIPT}`)).ready();
  const [row, cell] = ["row nine", "another cell"].map((name) => page.getByRole("button", { name }));
  const [before, markup] = [await widget.pixels(), await page.locator("main").innerHTML()];
  const selections = await widget.record("grundy-select");
  await row.hover();
  expect(await widget.pixels()).not.toEqual(before);
  await expect(row).toHaveAttribute("aria-current", "false");
  await page.mouse.move(0, 0);
  expect([await widget.pixels(), await selections()]).toEqual([before, []]);

  await row.click();
  await page.mouse.move(0, 0);
  await expect(widget.spoken).toContainText("Highlighted: row 9.");
  await expect(row).toHaveAttribute("aria-current", "true");
  await cell.press("Enter");
  await expect(widget.spoken).toContainText("G(4, 9)");
  await expect(row).toHaveAttribute("aria-current", "false");
  await widget.click(3, 8);
  await expect(cell).toHaveAttribute("aria-current", "false");
  expect(await page.locator("main").innerHTML()).toBe(markup);
});

test("a highlight ends another phrase's zoom, and a phrase that cannot be followed is never in force", async ({
  host,
  page,
}) => {
  const phrases = [
    phrase("near", 'zoom="0,0,2,3"'),
    phrase("far", 'highlight="row 12"'),
    phrase("bad", 'cell="9,3"'),
  ];
  const widget = await (await host(SCRIPT + phrases.join(" ") + figure('show="table" max-z="12"'))).ready();
  const place = await widget.at(0, 12);
  for (const name of ["near", "far"]) await page.getByRole("button", { name }).press("Enter");
  expect(await widget.at(0, 12)).toEqual(place);
  await expect(page.getByRole("button", { name: "bad" })).toHaveAttribute("aria-current", "false");
});

test("a phrase is plain text until its figure comes, and the console says why", async ({ host, page }) => {
  const warnings = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  const words = phrase("some words that are long enough to wrap", 'cell="4,9"');
  const widget = await host(`${SCRIPT}<p style="width:9em;font:20px serif">Here are ${words}.</p>`);
  await expect.poll(() => warnings.join()).toContain("“one”");
  await expect(page.getByRole("button")).toHaveCount(0);
  const lines = () =>
    page
      .locator("chocolate-grundy-link")
      .first()
      .evaluate((link) => [...link.getClientRects()].map(({ width }) => width));
  const plain = await lines();
  expect(plain.length).toBeGreaterThan(1);

  await page.evaluate(
    (html) => document.body.insertAdjacentHTML("beforeend", html),
    TABLE + phrase("later", 'cell="1,2"'),
  );
  await page.getByRole("button", { name: "some words" }).press("Enter");
  await expect(widget.spoken).toContainText("G(4, 9)");
  expect(await lines()).toEqual(plain);
  await page.getByRole("button", { name: "later" }).click();
  await expect(widget.spoken).toContainText("G(1, 2)");
  await widget.element.evaluate((element) => element.remove());
  await expect(page.getByRole("button")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on a phrase brings its figure into view, and the wheel there scrolls the page", async ({
    host,
    page,
  }) => {
    const gap = '<div style="height:1500px"></div>';
    const head = `<meta name="viewport" content="width=device-width">${SCRIPT}`;
    const body = `${phrase("a cell", 'cell="30,90"')}${gap}${figure('show="table" max-z="200"')}${gap}`;
    const widget = await (await host(head + body)).ready();
    await page.getByRole("button", { name: "a cell" }).tap();
    await expect(widget.element).toBeInViewport({ ratio: 0.99 });

    const from = await page.evaluate(() => scrollY);
    await page.mouse.move(...(await widget.at(20, 80)));
    await page.mouse.wheel(0, 100);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(from + 50);
  });
});

test("it follows the page's own dark switch, unless its theme says otherwise", async ({ host, page }) => {
  const themes = ["", "auto", "light"].flatMap((theme) =>
    ['show="table"', ""].map(
      (show) => `<chocolate-grundy max-z="3" ${show} theme="${theme}"></chocolate-grundy>`,
    ),
  );
  const style = "<style>.night { background: #111; color: rgb(230, 220, 210) }</style>";
  await (await host(style + SCRIPT + themes.join(""))).ready();
  const isInkLight = () =>
    page
      .locator(".app")
      .evaluateAll((boxes) => boxes.map((box) => Number(/\d+/.exec(getComputedStyle(box).color)) > 128));
  await page.evaluate(() => document.documentElement.classList.add("night"));
  await expect.poll(isInkLight).toEqual([true, true, false, false, false, false]);
  await page.evaluate(() => document.documentElement.classList.remove("night"));
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(isInkLight).toEqual([false, false, true, true, false, false]);
});

test("a phrase applies to the figure as it was written, not as the reader left it", async ({
  host,
  page,
}) => {
  const widget = await host(
    SCRIPT + phrase("the diagonal", 'highlight="diagonal"') + figure('show="table" max-z="5"'),
  );
  await widget.ready();
  await widget.click(2, 3);
  await page.getByRole("button", { name: "the diagonal" }).click();
  await expect(widget.spoken).toContainText("G(4, 4) = 6; G(5, 5) = 8");
});

test("a phrase takes the nearest figure with its id, opens its fold, and has a name if it is all mathematics", async ({
  host,
  page,
}) => {
  const chapter = (words) =>
    `<h2>Chapter</h2><p>${phrase(words, 'cell="1,2"')}</p><details><summary>Figure</summary>${TABLE}</details>`;
  await host(SCRIPT + chapter("first") + chapter('<span aria-hidden="true">G</span>'));
  await page.getByRole("button", { name: "Show 1,2 in the figure" }).click();
  await expect(new Widget(page, page, 1).plot).toBeVisible();
  await expect(page.locator(".app > [role=status]")).toContainText(["G(2, 5)", "G(1, 2)"]);
});

test("an id may hold any characters, and its phrases follow when it changes", async ({ host, page }) => {
  const id = "5.3: a figure";
  const widget = await host(`${SCRIPT}${phrase("that cell", 'cell="4,9"', id)}${TABLE}`);
  const words = page.getByRole("button", { name: "that cell" });
  await widget.element.evaluate((element, id) => element.setAttribute("id", id), id);
  await words.click();
  await expect(words).toHaveAttribute("aria-current", "true");
  await widget.element.evaluate((element) => element.removeAttribute("id"));
  await expect(words).toHaveCount(0);
});

test("a misspelt or useless attribute gets a message", async ({ host }) => {
  const widget = await host(SCRIPT + figure('cell="2,5" show="bar" hid="value" highlight="row 3"'));
  await expect(widget.element.getByRole("alert")).toContainText(/Cannot use highlight.*Did you mean “hide”/s);
});

test("a tag that closes itself hides none of the page", async ({ host, page }) => {
  const closed = '<p><chocolate-grundy show="table" max-z="2">\n Fallback\n</chocolate-grundy></p>';
  await host(
    `${SCRIPT}${closed}<p>See <chocolate-grundy show="table" max-z="2" /> and this.</p><chocolate-grundy cell="2,5" show="bar" />\n<p>The rest</p>`,
  );
  await expect(page.getByText("The rest")).toBeVisible();
  const slots = await page
    .locator("chocolate-grundy")
    .evaluateAll((all) => all.map((one) => !!one.shadowRoot.querySelector("slot")));
  expect(slots).toEqual([false, true, true]);
});

test("a forgotten end tag hides none of the page", async ({ host, page }) => {
  await host(`${SCRIPT}<main><chocolate-grundy show="table" max-z="2">A table.<p>The rest</p></main>`);
  await expect(page.getByText("The rest")).toBeVisible();
});

test("the reset button covers none of the picture", async ({ host, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const settings of ['show="table bar"', 'show="table" k="0"']) {
    const widget = await (await host(SCRIPT + figure(`cell="2,5" ${settings}`))).ready();
    await widget.click(1, 4);
    const picture = await widget.element.locator(".stage").boundingBox();
    const reset = await widget.button("Reset the figure").boundingBox();
    expect(reset.x, settings).toBeGreaterThanOrEqual(picture.x + picture.width - 0.5);
    expect(reset.x + reset.width, settings).toBeLessThanOrEqual(360);
  }
});

test("a game in a figure is played on its chocolate", async ({ host }) => {
  const widget = await host(SCRIPT + figure('mode="play" cell="0,1" strip="0" show="bar steps"'));
  await widget.ready();
  const height = await heightOf(widget);
  await widget.board.click({ position: { x: 48, y: 95 } });
  await expect(widget.title).toHaveText("You win!");
  expect(await heightOf(widget)).toBe(height);
  await widget.button("Undo").click();
  await expect(widget.title).toHaveText("Your move");
});

test("alone in a window a figure fills it, on a background of its own", async ({ open, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const widget = await open("#show=table&max-z=6");
  expect((await widget.plot.boundingBox()).height).toBeGreaterThan(800);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

/** Steps through each lesson as a figure. Returns its height at each step, having checked that no caption is cut off. */
async function heightsOfLessons(host) {
  const heights = {};
  for (const example of EXAMPLES) {
    const widget = await host(SCRIPT + figure(`example="${example}" show="table bar line steps"`));
    await widget.ready();
    heights[example] = [];
    const total = Number((await widget.counter.textContent()).split(" ").at(-1));
    for (let step = 1; step <= total; step++) {
      const hidden = await widget.element
        .locator(".panel")
        .evaluate((panel) => panel.scrollHeight - panel.clientHeight);
      expect(hidden, `${example} ${step}`).toBeLessThanOrEqual(1);
      heights[example].push(await heightOf(widget));
      await widget.element.locator(".app").press("ArrowRight");
    }
  }
  return heights;
}

for (const [width, height] of [
  [360, 640],
  [390, 720],
]) {
  test(`at ${width}×${height}, a figure's picture, each caption and Next are in view together`, async ({
    host,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const [example, heights] of Object.entries(await heightsOfLessons(host))) {
      expect(heights, example).toEqual(heights.map(() => heights[0]));
      expect(heights[0], example).toBeLessThanOrEqual(height);
    }
  });
}

test.describe("in a wide font", () => {
  test.use({ font: "wide", viewport: { width: 360, height: 640 } });

  test("a figure grows to hold its caption", async ({ host }) => {
    expect(Math.max(...Object.values(await heightsOfLessons(host)).flat())).toBeLessThan(700);
  });
});

test("Share's Figure only gives an iframe that asks for the figure's height", async ({
  open,
  host,
  page,
}) => {
  const teacher = await share(await open("#cell=2,5&max-z=6"));
  await teacher.button("Figure only").click();
  await teacher.element.getByRole("checkbox", { name: "Number line" }).uncheck();
  await teacher.button("Iframe").click();
  const snippet = await snippetOf(teacher).inputValue();
  expect(snippet).toMatch(
    /#max-z=6&amp;cell=2,5&amp;show=table\+bar&amp;theme=light".*allow="clipboard-write; fullscreen"/,
  );

  const listening =
    '<script>addEventListener("message", ({ data }) => (window.asked = data.height))</script>';
  await host(`${listening}<div style="width:640px">${snippet}</div>`);
  const widget = await new Widget(page, page.frameLocator("iframe")).ready();
  await expect(widget.button("Share")).toHaveCount(0);
  const height = Number(/height="(\d+)"/.exec(snippet)[1]);
  expect(height).toBeLessThan(400);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(height);
});

test.describe("on paper", () => {
  /** What `read` finds in the element's box for paper, as the page is printed. */
  async function printed(widget, read) {
    const found = await widget.element.evaluateHandle((element) => {
      const found = {};
      addEventListener("beforeprint", () =>
        Object.assign(found, { copy: element.shadowRoot.querySelector(".printed").cloneNode(true) }),
      );
      return found;
    });
    const pages = await pagesOf(widget.page);
    return [pages, await (await found.getProperty("copy")).evaluate(read)];
  }

  test("figures print in place as drawings, even those that were never on the screen", async ({
    host,
    page,
  }) => {
    await host(`${SCRIPT}<div style="height:1300px"></div>${figure('show="table" max-z="6"').repeat(2)}`);
    const last = await new Widget(page, page, 1).ready();
    const [pages, numerals] = await printed(last, (paper) => paper.querySelectorAll("svg text").length);
    expect([pages, numerals >= 28]).toEqual([2, true]);
  });

  test("dark colours print on white", async ({ host }) => {
    const colours = "--grundy-background:#010203;--grundy-text:#fefdfc";
    const widget = await host(SCRIPT + figure(`cell="2,5" theme="dark" style="${colours}"`));
    const [, markup] = await printed(await widget.ready(), (paper) => paper.innerHTML);
    expect(markup).toContain("no cut leaves");
    expect(markup).not.toMatch(/rgb\(1, 2, 3\)|rgb\(254, 253, 252\)/);
  });

  test("paper gets what the author wrote: the first state, every step, and a worksheet", async ({ host }) => {
    const read = (paper) => [
      paper.querySelector("svg").ariaLabel,
      paper.querySelectorAll(".drawing").length,
      paper.textContent,
    ];
    const widget = await (await host(SCRIPT + TABLE)).ready();
    await widget.click(4, 9);
    expect((await printed(widget, read))[1][0]).toContain("G(2, 5)");
    await (await host(SCRIPT + figure('example="5.5" show="table steps"'))).ready();
    expect((await printed(widget, read))[1].slice(1)).toEqual([8, expect.stringContaining("G(10, 17) = 10")]);
    await (await host(SCRIPT + figure('exercise="value" questions="(3,8)"'))).ready();
    expect((await printed(widget, read))[1][2]).toContain("Fill in the lettered cells");
  });

  test("on a slide a figure keeps its box, and its size follows the print styles", async ({ host, page }) => {
    const slide = `<section style="height:700px;overflow:hidden">${figure('example="5.5" show="table steps"')}</section>`;
    const widget = await (await host(SCRIPT + slide)).ready();
    expect((await printed(widget, (paper) => paper.querySelectorAll(".drawing").length))[1]).toBe(1);
    await (await host(`<style>@media print{#one{font-size:32px}}</style>${SCRIPT}${TABLE}`)).ready();
    const before = await heightOf(widget);
    await page.emulateMedia({ media: "print" });
    expect(await heightOf(widget)).toBeCloseTo(2 * before, -1);
  });

  test("an element's Print button prints its sheet, and not the host's page", async ({ host, page }) => {
    await page.addInitScript(() => {
      window.print = () => {
        top.printedText = (document.body.shadowRoot ?? document.body).textContent;
        dispatchEvent(new Event("beforeprint"));
      };
    });
    const widget = await host(`${SCRIPT}<p>Other notes</p>${figure('exercise="value" questions="(3,8)"')}`);
    await widget.button("Skip").click();
    await widget.button("Print").click();
    const text = await page.evaluate(() => window.printedText);
    expect([text.includes("Right first time: 0 of 1"), text.includes("Other notes")]).toEqual([true, false]);
  });
});

test("the example chapter works from disk, holds its text still, and agrees with the engine", async ({
  page,
}) => {
  await page.goto(fileUrl("docs/course.html"));
  const places = () =>
    page.locator("main > h2").evaluateAll((headings) => headings.map((heading) => heading.offsetTop));
  const before = await places();
  const phrases = page.locator("chocolate-grundy-link").getByRole("button");
  await expect(phrases).toHaveCount(await page.locator("chocolate-grundy-link").count());
  for (const words of await phrases.all()) {
    await words.press("Enter");
    await expect(words).toHaveAttribute("aria-current", "true");
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await places()).toEqual(before);

  const claims = [
    ...(await page.locator("main").evaluate((main) => main.textContent)).matchAll(
      /G\((\d+), (\d+)\) = (\d+)/g,
    ),
  ];
  expect(claims.length).toBeGreaterThan(4);
  for (const [claim, y, z, value] of claims) expect(naive(+y, +z), claim).toBe(+value);

  const exercise = new Widget(page, page, 15);
  await exercise.element.getByLabel("Your answer").fill(`${naive(2, 3)}`);
  await page.keyboard.press("Enter");
  await expect(exercise.caption).toContainText("Right");
  await page.getByLabel("Dark").check();
  await expect(exercise.element.locator(".app")).toHaveCSS("color-scheme", /dark/);
});

test("the chapter's pictures are there before the script, and nothing moves when it comes", async ({
  page,
  site,
}) => {
  const pictures = (selector) =>
    page.locator(`chocolate-grundy[show] ${selector}`).evaluateAll((all) =>
      all.flatMap((one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        const own = (one.getRootNode().host ?? one.closest("chocolate-grundy")).getBoundingClientRect();
        return [x, y - own.y, width, height, own.height];
      }),
    );
  const heights = () =>
    page.locator("chocolate-grundy[show]").evaluateAll((all) => all.map((one) => one.offsetHeight));
  await page.route("**/chocolate-grundy.js", (route) => route.fulfill({ body: "" }));
  for (const width of [360, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    await page.goto(`${site.origin}/docs/course.html`);
    const before = await pictures("[data-picture] svg[viewBox]");
    expect(before).toHaveLength(5 * 16);
    const heightsBefore = await heights();
    await page.addScriptTag({ url: "/dist/chocolate-grundy.js?again" });
    // Most are still waiting for the reader, and show their pictures.
    await expect(page.locator("chocolate-grundy .stage").first()).toBeAttached();
    expect(await heights()).toEqual(heightsBefore);
    await page.locator("chocolate-grundy").evaluateAll((all) => Promise.all(all.map((one) => one.ready)));
    const after = await pictures(".stage");
    expect(Math.max(...before.map((length, at) => Math.abs(length - after[at])))).toBeLessThan(1);
  }
});

test.describe("with no JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the chapter has every picture, the whole argument and the exercise", async ({ page }) => {
    await page.goto(fileUrl("docs/course.html"));
    await expect(page.locator("chocolate-grundy svg[viewBox]:visible")).toHaveCount(17);
    // Playwright's search by text leaves out whatever is in a <noscript>.
    const asRead = { useInnerText: true };
    await expect(page.locator("#argument")).toContainText("Count up from 0", asRead);
    await expect(page.locator("main")).toContainText("Fill in the lettered cells", asRead);
    await expect(page.locator("body")).not.toContainText(/Try it|underlined|Your move|Dark/i, asRead);
  });
});
