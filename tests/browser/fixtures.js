// What every browser test starts from. Any error on any page fails the test.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { root } from "../../scripts/lib/shell.mjs";
import { serve } from "../serve.js";
import { FONTS, installFont } from "./fonts.js";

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
    this.board = this.element.locator(".bar-box");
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

  /** The middle of a cell on the screen, also from inside a frame. It may be outside the camera's view. */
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

  /** Like `at`, but first brings the whole table back if the camera has left it. */
  async reach(y, z) {
    if (await this.button("Whole table").isVisible()) {
      const [[left, top], plot] = [await this.at(y, z), await this.plot.boundingBox()];
      const inside = Math.min(
        left - plot.x,
        top - plot.y,
        plot.x + plot.width - left,
        plot.y + plot.height - top,
      );
      if (inside < 40) await this.button("Whole table").click();
    }
    return this.at(y, z);
  }

  async click(y, z) {
    await this.page.mouse.click(...(await this.reach(y, z)));
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: typeof name === "string" });
  }

  field(label) {
    return this.element
      .locator(".field", { hasText: new RegExp(`^\\s*${label}`) })
      .locator("input, select, textarea");
  }

  /** Opens a folded part of the panel, such as "Settings". */
  async unfold(summary) {
    const closed = this.element.locator("details:not([open]) > summary", { hasText: summary });
    if (await closed.count()) await closed.first().click();
  }

  /** A field, with whatever it is folded in opened. */
  async reveal(label) {
    const field = this.field(label);
    await this.element.locator(".more summary, .field").first().waitFor({ state: "attached" });
    if (!(await field.isVisible())) await this.element.locator(".more summary").first().click();
    return field;
  }

  async type(label, text) {
    const field = await this.reveal(label);
    await field.fill(text);
    await field.press("Enter");
  }

  async choose(label, option) {
    await (await this.reveal(label)).selectOption(option);
  }

  /** The values that are spoken for a group, with runs such as "1, 4, 7, …, 16" written out. */
  async values(group) {
    const [text] = new RegExp(`${group}:[^.]*`).exec(await this.spoken.textContent());
    const values = [];
    for (const [, dots, number] of text.matchAll(/(…, )?(\d+)/g)) {
      const step = values.at(-1) - values.at(-2);
      while (dots && values.at(-1) + step < +number) values.push(values.at(-1) + step);
      values.push(+number);
    }
    return values;
  }

  async shows(y, z, value) {
    await expect(this.title).toHaveText(`Why is G(${y}, ${z}) = ${value}?`);
  }

  /** Waits until what has been asked for is drawn. */
  drawn() {
    return this.element.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  }

  /** Every layer, as drawn after the next frame. */
  async pixels() {
    await this.drawn();
    return this.element.evaluate((element) =>
      [...element.shadowRoot.querySelectorAll(".layer > :is(canvas, svg)")].map((layer) => {
        const [text, digest] = [layer.toDataURL?.() ?? layer.outerHTML, new Int32Array(1)];
        for (let at = 0; at < text.length; at++) digest[0] = digest[0] * 31 + text.charCodeAt(at);
        return digest[0];
      }),
    );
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
  /** Messages that a test expects, thrown or in the console. */
  allowedErrors: [undefined, { option: true }],

  /** One of FONTS. */
  font: ["usual", { option: true }],

  withFont: [
    async ({ context, font }, use) => {
      await context.addInitScript(installFont, FONTS[font]);
      await use();
    },
    { auto: true },
  ],

  failOnErrors: [
    async ({ context, allowedErrors }, use) => {
      const errors = [];
      context.on("weberror", (report) => {
        if (!allowedErrors?.test(report.error().message)) errors.push(report.error().stack);
      });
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

  /** Opens the stand-alone page with this query or fragment, as on a computer that has kept no work. */
  open: async ({ page, site }, use) => {
    await use(async (link = "") => {
      if (page.url().startsWith(site.origin)) await page.evaluate(() => localStorage.clear());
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
