// Work that outlives the tab, and copies of it in several tabs and history entries.
import { naive } from "../../naive.js";
import { expect, SCRIPT, test, Widget } from "../fixtures.js";
import { answer, PHONE } from "../homework.js";

test.use({ reducedMotion: "reduce" });

const CELLS = [
  [1, 2],
  [3, 8],
  [4, 9],
  [10, 17],
  [6, 21],
  [20, 25],
];
const QUESTIONS = `${CELLS.map((cell) => `(${cell})`)}`;
const LINK = `#mode=practice&exercise=value&questions=${QUESTIONS}`;

const stored = (page) =>
  page.evaluate(() =>
    Object.values(localStorage)
      .map((text) => JSON.parse(text))
      .filter((item) => !Array.isArray(item)),
  );
const solvedIn = ({ attempts }) =>
  Object.keys(attempts)
    .filter((index) => attempts[index].solved)
    .map(Number);

/** Answers the question on screen, and goes on. Returns its index. */
async function solve(student) {
  const [y, z] = (await student.title.textContent()).match(/\d+/g).map(Number);
  await answer(student, naive(y, z));
  await student.page.keyboard.press("Enter");
  return CELLS.findIndex((cell) => cell[1] === z);
}

async function newTab(context, site, link = LINK) {
  const page = await context.newPage();
  await page.goto(`${site.origin}/dist/index.html${link}`);
  return new Widget(page).ready();
}

test("a set that is opened again offers Continue or a fresh start, and can be cleared", async ({
  context,
  site,
}) => {
  let student = await newTab(context, site);
  await solve(student);
  await solve(student);
  await student.page.close();

  student = await newTab(context, site);
  await expect(student.element.locator(".full-page")).toContainText("2 of 6 done");
  await student.button("Start afresh").click();
  await expect(student.title).toHaveText("What is G(1, 2)?");
  await expect(student.element.getByLabel("Your answer")).toHaveValue("");
  // With nothing focused, a digit still begins the answer.
  await student.page.reload();
  await student.page.keyboard.press("7");
  await expect(student.element.getByLabel("Your answer")).toHaveValue("7");

  student = await newTab(context, site);
  await student.button("Continue").click();
  await expect(student.title).toHaveText("What is G(4, 9)?");

  student = await newTab(context, site);
  await student.unfold("Saved work");
  await student.button("Clear all saved work").click();
  expect(await stored(student.page)).toHaveLength(1);
  await student.button("Yes, clear it").click();
  await expect(student.title).toHaveText("What is G(1, 2)?");
  expect(await stored(student.page)).toEqual([]);
});

test("two tabs that were opened before any answer lose nothing, and nor do marks that were not checked", async ({
  context,
  site,
}) => {
  const [first, second] = [await newTab(context, site), await newTab(context, site)];
  await solve(first);
  await solve(first);
  await expect(second.element.locator(".full-page")).toContainText("2 of 6 done");
  await second.button("Start afresh").click();
  await solve(second);
  const later = await newTab(context, site);
  await expect(later.element.locator(".full-page")).toContainText(/1 of 6 done.*2 of 6 done/s);
  await later.button("Continue").last().click();
  await expect(later.title).toHaveText("What is G(4, 9)?");

  const cuts = "#exercise=options&questions=(0,1)";
  await (await newTab(context, site, cuts)).click(0, 0);
  const marker = await newTab(context, site, cuts);
  await marker.button("Continue").click();
  await marker.button("Check").press("Enter");
  await expect(marker.caption).toContainText("Right");
});

test("the latest 50 sets are kept even with the clock set back, and what is not ours is left alone", async ({
  open,
  page,
}) => {
  const student = await open(LINK);
  await page.evaluate(() => {
    localStorage.setItem("other", "{}");
    localStorage.setItem("chocolate-grundy-set-newer", '{"version":4}');
    for (let id = 1; id <= 50; id++) {
      const set = { id, attempts: { 0: { result: "shown" } } };
      localStorage.setItem(
        `chocolate-grundy-set-${id}`,
        JSON.stringify({ version: 1, key: `value 1 ${id}`, savedAt: Date.now() + 1e9 + id, set }),
      );
    }
  });
  await solve(student);
  const keys = (await stored(page)).map(({ key }) => key);
  expect([keys.length, keys.includes("value 1 1"), keys.includes(`value 1 ${QUESTIONS}`)]).toEqual([
    52,
    false,
    true,
  ]);
  await page.evaluate(() => location.assign("#exercise=value&seed=2"));
  await expect(student.button("Continue")).toBeVisible();
});

test("cleared work does not return on a reload or Back", async ({ open, page }) => {
  const student = await open(`${LINK.replace(QUESTIONS, "(1,2)")}`);
  await solve(student);
  const entries = await page.evaluate(() => history.length);
  for (const mode of ["Explore", "Play", "Practice"]) await student.button(mode).click();
  await student.unfold("Saved work");
  for (const name of ["Clear all saved work", "Yes, clear it"]) await student.button(name).click();
  await page.reload();
  await page.evaluate((entries) => history.go(entries - history.length), entries);
  await page.reload();
  await expect(student.element.getByLabel("Your answer")).toHaveValue("");
  expect(await stored(page)).toEqual([]);
});

test("the next student is asked, and starts at question 1, whatever the address", async ({ page, site }) => {
  const address = `${site.origin}/dist/index.html?${LINK.slice(1)}`;
  const student = new Widget(page);
  await page.goto(address);
  await solve(student);
  await solve(student);
  await expect(page).toHaveURL(/step=3/);
  const later = page.url();
  await page.goto(address);
  await expect(student.button("Continue")).toBeVisible();
  await page.goto("about:blank");
  await page.goto(later);
  await student.element.locator("button.main", { hasText: "Start afresh" }).click();
  await expect(student.title).toHaveText("What is G(1, 2)?");
});

test("an element keeps work only when asked to, and the page unless it is told not to", async ({
  host,
  open,
  page,
}) => {
  const element = (more) =>
    `<chocolate-grundy exercise="value" questions="${QUESTIONS}" ${more}></chocolate-grundy>`;
  await solve(await host(SCRIPT + element("")));
  expect(await stored(page)).toEqual([]);
  await solve(await open(`${LINK}&remember=off`));
  expect(await stored(page)).toEqual([]);

  const student = await host(`${SCRIPT}<main>${element('remember="on"')}</main>`);
  await solve(student);
  // As a site that loads its pages in place does.
  await page.locator("main").evaluate((main) => main.replaceChildren(main.firstChild.cloneNode()));
  await student.button("Continue").click();
  await expect(student.title).toHaveText("What is G(3, 8)?");
});

test("where storage is full or blocked, the student is told once and can go on", async ({ open, page }) => {
  const refusals = [
    () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    },
    () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      }),
  ];
  for (const refuse of refusals) {
    await page.addInitScript(refuse);
    const student = await open(LINK);
    await solve(student);
    await expect(student.element.getByRole("alert")).toContainText("closing the tab will lose it");
    await student.button("Dismiss").click();
    await solve(student);
    await expect(student.title).toHaveText("What is G(4, 9)?");
    await expect(student.element.getByRole("alert")).toHaveCount(0);
  }
});

test("an old history entry never takes back later answers", async ({ open, page, site }) => {
  const student = await open(LINK);
  await solve(student);
  for (const mode of ["Explore", "Play", "Practice"]) await student.button(mode).click();
  await solve(student);
  await solve(student);
  // By way of another page, so that nothing is left in memory.
  await page.goto(site.add("Elsewhere"));
  await page.evaluate(() => history.go(-4));
  await student.button("Continue").click();
  await expect(student.title).toHaveText("What is G(10, 17)?");
  expect((await stored(page)).map(({ set }) => solvedIn(set))).toEqual([[0, 1, 2]]);
});

test("an answer that is given during a slow reload is kept, with those before it", async ({ open, page }) => {
  const student = await open(LINK);
  await solve(student);
  await student.element.getByLabel("Your answer").fill(`${naive(3, 8)}`);
  let held;
  await page.route("**/index.html", (route) => {
    held = route;
  });
  const keys = await page.context().newCDPSession(page);
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await expect.poll(() => !!held).toBe(true);
  await keys.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Enter", windowsVirtualKeyCode: 13 });
  await Promise.all([page.waitForEvent("load"), held.continue()]);
  await expect(student.caption).toContainText(`Right: G(3, 8) = ${naive(3, 8)}`);
  expect((await stored(page)).map(({ set }) => solvedIn(set))).toEqual([[0, 1]]);
});

test("the next student sees nothing in any exercise, by Back, or in another tab", async ({
  context,
  site,
}) => {
  const student = await newTab(context, site, "#exercise=value&questions=(1,2)");
  const { page, element } = student;
  await solve(student);
  await element.locator(".results input").fill("Ana");
  await student.button(/^Next exercise/).click();
  await answer(student, 0);
  const other = await newTab(context, site, "#exercise=value&questions=(1,2)");
  await other.button("Continue").click();
  await expect(other.element).toContainText("1 of 1");

  // Halfway through Fill in.
  await student.unfold("Someone else’s turn");
  await student.button("Start afresh").click();
  await expect(student.title).toHaveText("What is G(0, 0)?");
  await expect(other.element.getByLabel("Your answer")).toHaveValue("");
  await page.goBack();
  await expect(element.getByLabel("Your answer")).toHaveValue("");
  await student.button("Skip").click();
  await expect(element.locator(".results h2")).toHaveText("Right first time: 0 of 1");
  await expect(element.locator(".results input")).toHaveValue("");

  // Ana comes back, and gets both her exercises.
  await student.unfold("Someone else’s turn");
  await expect(element.locator(".copy")).toContainText(/1 of 1 done\s*Saved .*\d:\d\d:\d\d/);
  await student.button("Continue").click();
  await page.goForward();
  await expect(student.title).toHaveText("What is G(0, 1)?");
});

test("after the link is opened again and started afresh, Back shows no earlier results", async ({
  open,
  page,
}) => {
  const link = "#exercise=value&questions=(1,2)";
  const student = await open(link);
  await solve(student);
  const address = page.url();
  // The very address that the tab has, and then another for the same set.
  for (const again of [address, `${address}&theme=page`]) {
    await page.goto(again);
    await student.button("Continue").click();
    await expect(student.element).toContainText("1 of 1");
  }
  await page.goto(address);
  await student.button("Start afresh").click();
  await page.goBack();
  await expect(student.element.getByLabel("Your answer")).toHaveValue("");
  await page.reload();
  await expect(student.element.getByLabel("Your answer")).toHaveValue("");
});

test("a tab with only a skip or a typed digit still offers the other tab's work", async ({
  context,
  site,
}) => {
  const [first, skipper, typist] = [
    await newTab(context, site),
    await newTab(context, site),
    await newTab(context, site),
  ];
  await skipper.button("Skip").click();
  await typist.element.getByLabel("Your answer").fill("4");
  await solve(first);
  for (const student of [skipper, typist]) {
    await student.button("Continue").click();
    await solve(student);
  }
  expect((await stored(first.page)).map(({ set }) => solvedIn(set))).toEqual([[0, 1, 2]]);
});

test("with remember=off a reload resumes, and a return from another site asks", async ({
  open,
  page,
  site,
}) => {
  const student = await open(`${LINK}&remember=off`);
  await solve(student);
  await page.reload();
  await expect(student.title).toHaveText("What is G(3, 8)?");
  await solve(student);
  await page.goto(site.add("Elsewhere"));
  await page.goBack();
  await student.button("Continue").click();
  await expect(student.title).toHaveText("What is G(4, 9)?");
  expect(await stored(page)).toEqual([]);
});

test("a fast typist stays under 100 writes of the history in 30 seconds", async ({ open, page }) => {
  await page.clock.install();
  const student = await open(LINK);
  await page.clock.pauseAt(Date.now() + 60_000);
  const calls = await page.evaluateHandle(() => {
    const [calls, replace] = [[], history.replaceState.bind(history)];
    history.replaceState = (...rest) => calls.push(replace(...rest));
    return calls;
  });
  await student.element.getByLabel("Your answer").focus();
  for (let press = 0; press < 120; press++) {
    await page.keyboard.press(press % 2 ? "Enter" : `${3 + (press % 7)}`);
    await page.clock.runFor(250);
  }
  expect((await calls.jsonValue()).length).toBeLessThan(100);
  expect((await calls.jsonValue()).length).toBeGreaterThan(30);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the box stays in sight, and the keyboard stays up from one answer to the next", async ({
    open,
    page,
  }) => {
    const student = await open("#exercise=value&questions=(4,9),(10,17)");
    const box = student.element.getByLabel("Your answer");
    await student.element.getByRole("toolbar").getByRole("button", { name: "2", exact: true }).tap();
    await expect(student.element.locator('.scratch [aria-pressed="true"]')).toHaveText("2");
    await box.tap();
    for (const [y, z] of [
      [4, 9],
      [10, 17],
    ]) {
      // A wrong answer is selected, so the next one replaces it.
      await page.keyboard.type(`99\n${naive(y, z)}\n`);
      await expect(student.caption).toContainText("Right");
      await expect(box).toBeInViewport({ ratio: 1 });
      await expect(box).toBeFocused();
      if (z === 9) await student.button("Next question").tap();
      await expect(box).toBeFocused();
    }
  });
});
