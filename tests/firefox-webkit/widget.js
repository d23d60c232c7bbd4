import assert from "node:assert/strict";
import { By } from "selenium-webdriver";

const PATIENCE_MS = 20_000;

/** The `<chocolate-grundy>` of the current page or frame, used through WebDriver's mouse and keyboard. */
export class Widget {
  static async find(browser, selector = "chocolate-grundy") {
    const element = await browser.findElement(By.css(selector));
    await browser.executeScript((element) => element.ready, element);
    return Object.assign(new Widget(), { browser, element });
  }

  /** Runs `script` in the page, with the element as its first argument. */
  evaluate(script, ...args) {
    return this.browser.executeScript(script, this.element, ...args);
  }

  async clickIn({ x, y, width, height }) {
    const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2), duration: 0 };
    await this.browser.actions().move(middle).click().perform();
  }

  async click(y, z) {
    await this.clickIn(await this.evaluate((element, y, z) => element.cellRect(y, z).toJSON(), y, z));
  }

  async clickButton(text) {
    const box = await this.evaluate((element, text) => {
      const buttons = [...element.shadowRoot.querySelectorAll("button")];
      const button = buttons.find((button) => button.textContent.includes(text));
      button.scrollIntoView({ block: "nearest" });
      return button.getBoundingClientRect().toJSON();
    }, text);
    await this.clickIn(box);
  }

  press(key) {
    return this.browser.actions().sendKeys(key).perform();
  }

  /** Waits until a part has this text in it. */
  async says(selector, wanted) {
    let text;
    const found = async () => {
      text = await this.evaluate(
        (element, part) => element.shadowRoot.querySelector(part)?.textContent,
        selector,
      );
      return text?.replace(/\s+/g, " ").includes(wanted);
    };
    await this.browser.wait(found, PATIENCE_MS).catch((error) => {
      assert.fail(`${selector} says "${text}", and not "${wanted}" (${error.name}).`);
    });
  }

  shows(y, z, value) {
    return this.says(".panel h2", `Why is G(${y}, ${z}) = ${value}?`);
  }

  /** How many colours the heatmap has. A canvas on which nothing was drawn has one. */
  colours() {
    return this.evaluate((element) => {
      const canvas = element.shadowRoot.querySelector(".heatmap canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
  }
}
