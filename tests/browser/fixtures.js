// What every browser test starts from. Any error on any page fails the test.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { root } from "../../scripts/lib/shell.mjs";
import { serve } from "../serve.js";

export { expect };

export const SCRIPT = '<script src="/dist/chocolate-grundy.js"></script>';
export const fileUrl = (path) => pathToFileURL(join(root, path)).href;

/** One `<chocolate-grundy>`, used as a person would use it. `scope` is a page or a frame. */
export class Widget {
  constructor(page, scope = page, index = 0) {
    this.page = page;
    this.element = scope.locator("chocolate-grundy").nth(index);
    this.title = this.element.locator(".panel h2");
    this.caption = this.element.locator(".caption");
    this.counter = this.element.locator(".counter");
    this.plot = this.element.getByRole("grid");
    this.spoken = this.element.locator(".app > [role=status]");
  }

  async ready() {
    await this.element.evaluate(async (element) => {
      await customElements.whenDefined("chocolate-grundy");
      await element.ready;
    });
    return this;
  }

  /** The middle of a cell on the screen, also from inside a frame. */
  async at(y, z) {
    await this.plot.scrollIntoViewIfNeeded();
    const offset = await this.element.evaluate(
      (element, [y, z]) => {
        const [cell, own] = [element.cellRect(y, z), element.getBoundingClientRect()];
        return [cell.x + cell.width / 2 - own.x, cell.y + cell.height / 2 - own.y];
      },
      [y, z],
    );
    const box = await this.element.boundingBox();
    return [box.x + offset[0], box.y + offset[1]];
  }

  async click(y, z) {
    await this.page.mouse.click(...(await this.at(y, z)));
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: typeof name === "string" });
  }

  field(label) {
    return this.element.locator(".field", { hasText: new RegExp(`^${label}`) }).locator("input, select");
  }

  async type(label, text) {
    await this.field(label).fill(text);
    await this.field(label).press("Enter");
  }

  async values(group) {
    const buttons = this.element.getByRole("group", { name: group, exact: true }).getByRole("button");
    return (await buttons.allTextContents()).map(Number);
  }

  async shows(y, z, value) {
    await expect(this.title).toHaveText(`Why is G(${y}, ${z}) = ${value}?`);
  }

  /** Every canvas in view, as drawn after the next frame. */
  pixels() {
    return this.element.evaluate(async (element) => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const digest = (text) => [...text].reduce((sum, sign) => (sum * 31 + sign.charCodeAt(0)) | 0, 0);
      const canvases = [...element.shadowRoot.querySelectorAll("canvas")];
      return canvases.map((canvas) => digest(canvas.toDataURL()));
    });
  }

  /** Starts a list of the details of this event. Returns a function that reads it. */
  async record(type) {
    const details = await this.element.evaluateHandle((element, type) => {
      const details = [];
      element.ownerDocument.addEventListener(type, (event) => details.push(event.detail));
      return details;
    }, type);
    return () => details.jsonValue();
  }
}

export const test = base.extend({
  /** Messages that a test expects in the console. */
  allowedErrors: [undefined, { option: true }],

  failOnErrors: [
    async ({ context, allowedErrors }, use) => {
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().stack));
      context.on("console", (message) => {
        if (message.type() === "error" && !allowedErrors?.test(message.text())) errors.push(message.text());
      });
      await use();
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  /** Serves the checkout, and pages that a test writes, on two origins of this computer. */
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find dependencies.
    async ({}, use) => {
      const site = await serve(root);
      await use({ ...site, otherOrigin: site.origin.replace("127.0.0.1", "localhost") });
      site.close();
    },
    { scope: "worker" },
  ],

  /** Opens the stand-alone page with this query or fragment. */
  open: async ({ page, site }, use) => {
    await use(async (link = "") => {
      await page.goto("about:blank");
      await page.goto(`${site.origin}/dist/index.html${link}`);
      return new Widget(page).ready();
    });
  },

  /** Opens a host page with this body. */
  host: async ({ page, site }, use) => {
    await use(async (body, headers) => {
      await page.goto(site.add(`<!doctype html><html lang="en"><title>Host</title><body>${body}`, headers));
      return new Widget(page);
    });
  },
});
