import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const doc = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("every link of the class plan opens with no complaint", async ({ open, page }) => {
  const links = doc("docs/teaching.md").match(/(?<=localhost:8000\/)#[^)]+/g);
  expect(links.length).toBeGreaterThan(10);
  const widget = await open();
  for (const link of links) {
    await page.evaluate((link) => location.assign(link), link);
    await widget.drawn();
    await expect(widget.element.locator(".stage > :visible").first()).toBeVisible();
    await expect(widget.element.getByRole("alert"), link).toHaveCount(0);
  }
});

test("the snippets of the README and of the page on figures run", async ({ host, page }) => {
  const snippets = [...(doc("README.md") + doc("docs/figures.md")).matchAll(/```html\n(.*?)```/gs)];
  const recipes = [...doc("docs/figures.md").matchAll(/\| `(show=.*)` +\|/g)];
  const elements = recipes.map(([, attributes]) => `<chocolate-grundy ${attributes}></chocolate-grundy>`);
  await host(`<base href="/dist/">${snippets.map(([, snippet]) => snippet).join("")}${elements.join("")}`);
  await expect(page.getByRole("figure")).toHaveCount(8);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByRole("button", { name: "the diagonal" }).click();
  await expect(page.getByRole("status").first()).toContainText("G(0, 0) = 0; G(1, 1) = 2; G(2, 2) = 3");
});

test("the documented line of CSS reserves room until the script comes, and then lets the figure choose", async ({
  host,
  page,
}) => {
  const [, css] = /```css\n(.*?)```/s.exec(doc("docs/figures.md"));
  const widget = await host(
    `<style>${css}</style><chocolate-grundy show="table" max-z="6">Text</chocolate-grundy><h1>After</h1>`,
  );
  await expect(widget.element).toHaveCSS("height", "320px");
  await page.addScriptTag({ url: "/dist/chocolate-grundy.js" });
  await expect(widget.plot).toBeVisible();
  expect((await widget.element.boundingBox()).height).toBeLessThan(320);
});
