import { naive } from "../../naive.js";
import { expect, SCRIPT, test } from "../fixtures.js";

const LESSONS = { intro: [21, 2, 4], 5.3: [9, 10, 26], 5.4: [7, 11, 26], 5.5: [8, 10, 17], 5.6: [9, 13, 19] };

test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce" });

  for (const [name, [steps, y, z]] of Object.entries(LESSONS)) {
    test(`${name} looks the same forwards, backwards and by link`, async ({ open, page }) => {
      const widget = await open(`#example=${name}`);
      const look = async (step) => {
        await expect(widget.counter).toHaveText(`${step} of ${steps}`);
        return [await widget.caption.textContent(), await widget.pixels()];
      };
      const seen = [];
      for (let step = 1; step <= steps; step++) {
        seen.push(await look(step));
        if (step === steps) break;
        if (name !== "intro") {
          await expect(widget.title).toHaveText(`What is G(${y}, ${z})?`);
          await expect(widget.element.getByRole("gridcell", { selected: true })).toHaveText(
            `y ${y}, z ${z}, hidden`,
          );
        }
        await widget.button("Next").click();
      }
      await widget.shows(y, z, naive(y, z));
      expect(new Set(seen.map(String)).size).toBe(steps);
      for (let step = steps - 1; step >= 1; step--) {
        await widget.button("Back").click();
        expect(await look(step)).toEqual(seen[step - 1]);
      }
      await page.evaluate((name) => location.assign(`#example=${name}&step=4`), name);
      expect(await look(4)).toEqual(seen[3]);
    });
  }

  test("keys step, and the link names the step", async ({ open, page }) => {
    const widget = await open("#example=5.4");
    for (const key of ["ArrowRight", "PageDown", "End", "PageUp", "ArrowLeft", "ArrowRight"])
      await page.keyboard.press(key);
    await expect(widget.counter).toHaveText("6 of 7");
    await page.keyboard.press("ArrowLeft");
    await expect(page).toHaveURL(/#example=5.4&step=parity$/);
    await expect(widget.caption).toContainText("only odd numbers");
  });

  test("the paper's lines gather in the panel, newest first, and the last step cites it", async ({
    open,
  }) => {
    const widget = await open("#example=5.4&step=above");
    const lines = widget.element.locator(".in-the-paper");
    await expect(lines).toContainText(/L12 ⊃ .*\(5\.11\).*lists 15 numbers.*\(5\.10\)/s);
    await widget.button("Next").press("End");
    await expect(lines).toBeInViewport({ ratio: 1 });
    await widget.unfold("Source");
    await expect(widget.element.getByRole("link")).toHaveAttribute("href", /VM_2013_15_1_a2/);
  });

  test("on a phone a reply leaves the box and Check in sight, and a tap places a value in the sieve", async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const widget = await open("#example=intro&step=guess");
    await page.keyboard.type("3\n");
    for (const part of [widget.caption, widget.button("Check")])
      await expect(part).toBeInViewport({ ratio: 1 });
    await open("#example=patterns&step=place-3");
    await widget.click(0, 4);
    await expect(widget.caption).toContainText("(0, 4) can be cut to (0, 3)");
    await widget.click(1, 4);
    await expect(widget.caption).toContainText("Right");
  });

  for (const [width, height, ways] of [
    [1280, 800, []],
    [360, 640, ["Lessons"]],
  ]) {
    test(`at ${width} px a lesson is picked by name, and the arrows then step it`, async ({ open, page }) => {
      await page.setViewportSize({ width, height });
      const widget = await open("#mode=examples");
      await expect(widget.title).toHaveText("The game");
      for (const name of ways) await widget.button(name).click();
      for (const name of [
        /Start here/,
        /Why it matters/,
        /Nim/,
        /The patterns/,
        /No holes/,
        /Parity/,
        /The row takes over/,
      ])
        await expect(widget.button(name)).toBeInViewport({ ratio: 1 });
      await widget.button(/Inside the run/).click();
      await page.keyboard.press("ArrowRight");
      await expect(page).toHaveURL(/example=5.5&step=diagonal/);
    });
  }

  test("a press on the bar of steps goes to that step", async ({ open }) => {
    const widget = await open("#example=5.5");
    const bar = widget.element.getByRole("slider", { name: "Step" });
    const { width } = await bar.boundingBox();
    for (const step of [6, 2, 8, 1]) {
      await bar.click({ position: { x: (width * (step - (step % 4 ? 0.2 : 0.8))) / 8, y: 25 } });
      await expect(widget.counter).toHaveText(`${step} of 8`);
    }
  });

  test("pointing at a blank cell reads its value, and never the hidden one", async ({ open, page }) => {
    const widget = await open("#example=5.5&step=above");
    const reading = widget.element.locator(".value-label");
    await page.mouse.move(...(await widget.at(3, 12)));
    await expect(reading).toHaveText(`${naive(3, 12)}`);
    await page.mouse.move(...(await widget.at(10, 17)));
    await expect(reading).toHaveCount(0);
  });

  test("a lesson goes to full screen and back, with or without a header", async ({ host, page }) => {
    for (const controls of ["all", "none"]) {
      const widget = await host(
        `${SCRIPT}<chocolate-grundy example="5.5" controls="${controls}" style="width:700px"></chocolate-grundy>`,
      );
      await widget.button("Full screen").click();
      await expect(widget.element.locator(".app")).toHaveCSS("width", `${page.viewportSize().width}px`);
      await widget.button("Leave full screen").click();
      await expect(widget.element.locator(".app")).toHaveCSS("width", "700px");
    }
  });

  test("the lesson on why follows the introduction, takes replies, and hands over to Play", async ({
    open,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const widget = await open("#example=intro&step=last");
    await widget.button("Continue").click();
    await expect(widget.title).toHaveText("A flat bar is a strip");
    const next = async (times) => {
      for (let time = 0; time < times; time++) await widget.button("Next").click();
    };
    await next(2);
    await widget.click(0, 3);
    await expect(widget.caption).toContainText("a strip of 2 against a value of 3");
    await widget.click(0, 2);
    await expect(widget.caption).toContainText("Right");
    await next(3);
    for (const key of ["ArrowUp", "Enter"]) await widget.board.press(key);
    await expect(widget.caption).toContainText("Right. The strip is 4 long");
    await next(3);
    await widget.button("Now play").click();
    await expect(widget.title).toHaveText("Your move");
  });

  test("a new step, lesson or mode shows the top of its words", async ({ open, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const widget = await open("#example=5.3&step=above");
    for (const name of ["Next", "Practice"]) {
      await widget.element.locator(".mathematics").last().scrollIntoViewIfNeeded();
      await widget.drawn();
      await widget.button(name).click();
      await expect(widget.title).toBeInViewport({ ratio: 1 });
    }
  });

  test("any cell can be played, at any size and any k", async ({ open }) => {
    for (const [link, y, z, value] of [
      ["cell=0,0", 0, 0, 0],
      ["cell=3,7", 3, 7, 9],
      ["cell=3001,4096", 3001, 4096, 1642],
      ["k=3&cell=4,20", 4, 20, 22],
    ]) {
      const widget = await open(`#${link}`);
      await widget.button("Show why").click();
      const steps = Number((await widget.counter.textContent()).split(" ").at(-1));
      expect(steps).toBeLessThanOrEqual(10);
      for (let step = 1; step < steps; step++) {
        await expect(widget.title).toContainText("What is");
        await widget.page.keyboard.press("Enter");
      }
      await widget.shows(y, z, value);
    }
  });
});

test("a step that is not in the lesson is named, with those that are", async ({ open }) => {
  const widget = await open("#example=5.5&step=parity");
  await expect(widget.element.getByRole("alert")).toContainText(
    "a number from 1 to 8, or a name: cuts, diagonal",
  );
  await expect(widget.counter).toHaveText("1 of 8");
});

test("nothing starts by itself, and Auto plays to the end or until paused, through a change of theme", async ({
  open,
  page,
}) => {
  await page.clock.install();
  const widget = await open("#example=5.5");
  await page.clock.pauseAt(Date.now() + 60_000);
  await expect(widget.counter).toHaveText("1 of 8");
  await widget.button("Auto").click();
  await widget.element.evaluate((element) => element.setAttribute("theme", "dark"));
  await page.clock.fastForward(18_000);
  await expect(widget.counter).toHaveText("2 of 8");
  await widget.button("Pause").click();
  await page.clock.fastForward(60_000);
  await expect(widget.counter).toHaveText("2 of 8");
  await widget.button("Auto").click();
  for (let step = 0; step < 7; step++) await page.clock.fastForward(18_000);
  await widget.shows(10, 17, 10);
  await expect(widget.button("Pause")).toHaveCount(0);
});

test("values travel, and a step that is left mid-flight ends as its still", async ({ open, page }) => {
  const still = await (await open("#example=5.3&step=above")).pixels();
  await page.clock.install();
  const widget = await open("#example=5.3");
  await page.clock.pauseAt(Date.now() + 60_000);
  await widget.button("Next").click();
  await page.clock.runFor(900);
  await expect(widget.element.locator(".flights span").first()).toBeVisible();
  await widget.click(3, 20);
  await widget.button("Next").click();
  await page.clock.fastForward(5000);
  await page.clock.resume();
  await expect(widget.element.locator(".flights span")).toHaveCount(0);
  expect(await widget.pixels()).toEqual(still);
});
