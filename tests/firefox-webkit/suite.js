import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { after, afterEach, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { By, Key } from "selenium-webdriver";
import { serve } from "../serve.js";
import { BROWSERS, launch } from "./browsers.js";
import { writePages } from "./pages.js";
import { Widget } from "./widget.js";

for (const [name, recipe] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let folder;
    let server;
    let browser;
    let close;

    before(async () => {
      folder = writePages();
      server = await serve(folder);
      ({ browser, close } = await launch(recipe));
      console.log(`${name} ${(await browser.getCapabilities()).getBrowserVersion()}`);
    });

    after(async () => {
      server.close();
      rmSync(folder, { recursive: true });
      await close?.();
    });

    afterEach(async () => assert.deepEqual(await browser.executeScript(() => window.pageErrors), []));

    async function fromDisk(path, selector) {
      await browser.get("about:blank");
      await browser.get(`${pathToFileURL(folder)}/${path}`);
      return Widget.find(browser, selector);
    }

    test("from disk, the table is drawn, and a click or a key selects a cell", async () => {
      const widget = await fromDisk("dist/index.html");
      assert.ok((await widget.colours()) > 30);
      await widget.click(10, 26);
      await widget.shows(10, 26, 31);
      await widget.press(Key.ARROW_RIGHT);
      await widget.shows(11, 26, 20);
      await browser.wait(async () => (await browser.getCurrentUrl()).endsWith("#cell=11,26"), 20_000);
    });

    test("an example steps to its end", async () => {
      const widget = await fromDisk("dist/index.html#example=5.5");
      await widget.clickButton("Next");
      await widget.says(".counter", "2 of");
      await widget.press(Key.PAGE_DOWN);
      await widget.says(".counter", "3 of");
      await widget.press(Key.END);
      await widget.shows(10, 17, 10);
    });

    test("the other modes and the share dialog open", async () => {
      const widget = await fromDisk("dist/index.html#mode=play&strip=3&cell=2,4");
      await widget.click(2, 2);
      await widget.says(".panel", "You cut the bar to (2, 2).");
      await widget.clickButton("Practice");
      await widget.says(".panel h2", "Where can one cut take");
      await widget.clickButton("Share");
      await widget.says("dialog", "students cannot reach it");
    });

    test("a reload keeps a game, and Back returns to it", async () => {
      let widget = await fromDisk("dist/index.html#mode=play&strip=3&cell=2,4&opponent=human");
      await widget.click(2, 2);
      await widget.says(".panel h2", "Player 2 to move");
      await browser.navigate().refresh();
      widget = await Widget.find(browser);
      await widget.says(".panel h2", "Player 2 to move");
      await widget.clickButton("Explore");
      await browser.wait(async () => !(await browser.getCurrentUrl()).includes("mode=play"), 20_000);
      await browser.executeScript(() => history.back());
      await widget.says(".panel h2", "Player 2 to move");
    });

    test("far off the app is an SVG, and near by a sharp canvas", async () => {
      const widget = await fromDisk("docs/course.html", "#exercise");
      const holds = (wanted) => browser.wait(() => widget.evaluate(wanted), 20_000, `Never true: ${wanted}`);
      await widget.evaluate(() => scrollTo(0, 0));
      await holds((element) => !!element.shadowRoot.querySelector(".heatmap svg"));
      await widget.evaluate((element) => element.scrollIntoView());
      await holds((element) => {
        const canvas = element.shadowRoot.querySelector(".heatmap canvas");
        return (
          !!canvas && Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio) < 2
        );
      });
    });

    test("in the course page a figure takes a click, follows a phrase, and follows the dark switch", async () => {
      const widget = await fromDisk("docs/course.html", "#whole");
      const height = await widget.evaluate((element) => element.offsetHeight);
      assert.ok(height < 500);
      await widget.evaluate((element) => element.scrollIntoView({ block: "end" }));
      await widget.click(7, 9);
      await widget.says("[role=status]", "G(7, 9) = 13");
      const words = await browser.findElement(By.css('[for="whole"][highlight="value 7"]'));
      await widget.clickIn(await browser.executeScript((link) => link.getClientRects()[0].toJSON(), words));
      await widget.says("[role=status]", "Highlighted: the value 7");
      assert.equal(await widget.evaluate((element) => element.offsetHeight), height);
      const ink = (element) => getComputedStyle(element.shadowRoot.querySelector(".heatmap text")).fill;
      const light = await widget.evaluate(ink);
      await browser.findElement(By.css("header input")).click();
      await browser.wait(async () => (await widget.evaluate(ink)) !== light, 20_000, "It stayed light.");
    });

    test("an answer is offered again when its set is opened anew", async () => {
      const open = async () => {
        await browser.get("about:blank");
        await browser.get(`${server.origin}/dist/index.html#exercise=value&questions=(1,2),(3,8)`);
        return Widget.find(browser);
      };
      let widget = await open();
      await widget.press(`1${Key.ENTER}`);
      await widget.says(".caption", "Right");
      widget = await open();
      await widget.clickButton("Continue");
      await widget.says(".panel h2", "What is G(3, 8)?");
    });

    test("a sandboxed frame gets the height that it asks for, and works", async () => {
      await browser.get(`${server.origin}/tests/firefox-webkit/frame.html`);
      const frame = await browser.findElement(By.css("iframe"));
      await browser.wait(async () => (await frame.getRect()).height > 500, 20_000);
      assert.deepEqual(await browser.executeScript(() => window.pageErrors), []);
      await browser.switchTo().frame(frame);
      const widget = await Widget.find(browser);
      const fillsFrame = (element) => element.shadowRoot.querySelector(".app").offsetHeight > 500;
      await browser.wait(() => widget.evaluate(fillsFrame), 20_000, "It kept its first size.");
      await widget.click(4, 9);
      await widget.shows(4, 9, 7);
      await widget.press(Key.ARROW_UP);
      await widget.shows(4, 8, 10);
    });
  });
}
