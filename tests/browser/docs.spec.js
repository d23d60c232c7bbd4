import { readFileSync } from "node:fs";
import { snippets } from "../snippets.js";
import { expect, SCRIPT, test, Widget } from "./fixtures.js";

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
  const markup = ["README.md", "docs/figures.md"].flatMap((name) => snippets(name, "html"));
  const recipes = [...doc("docs/figures.md").matchAll(/\| `(show=.*)` +\|/g)];
  const elements = recipes.map(([, attributes]) => `<chocolate-grundy ${attributes}></chocolate-grundy>`);
  await host(`<base href="/dist/">${markup.join("")}${elements.join("")}`);
  await expect(page.getByRole("figure")).toHaveCount(11);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByRole("button", { name: "the diagonal" }).click();
  await expect(page.getByRole("status").first()).toContainText("G(0, 0) = 0; G(1, 1) = 2; G(2, 2) = 3");
});

test("the documented line of CSS reserves room until the script comes, and then lets the figure choose", async ({
  host,
  page,
}) => {
  const [css] = snippets("docs/figures.md", "css");
  const widget = await host(
    `<style>${css}</style><chocolate-grundy show="table" max-z="6">Text</chocolate-grundy><h1>After</h1>`,
  );
  await expect(widget.element).toHaveCSS("height", "320px");
  await page.addScriptTag({ url: "/dist/chocolate-grundy.js" });
  await expect(widget.plot).toBeVisible();
  expect((await widget.element.boundingBox()).height).toBeLessThan(320);
});

test("the snippets of the page on embedding run", async ({ host, page, site }) => {
  const markup = snippets("docs/embedding.md", "html").join("");
  const table = await host(markup.replaceAll("https://example.org", `${site.origin}/dist`));
  await (await table.ready()).shows(10, 17, 10);
  await expect(page.frameLocator("iframe").getByRole("heading", { name: /G.10, 17. = 10/ })).toBeVisible();
  await expect(new Widget(page, page, 1).button("次へ")).toBeVisible();
  await expect(new Widget(page, page, 2).title).toContainText("(10, 26)");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByRole("link", { name: /^Why is/ }).click();
  await expect(new Widget(page).title).toContainText("(10, 17)");
});

test("the documented security policy is enough", async ({ host }) => {
  const [name, policy] = snippets("docs/embedding.md", "text")[0].trim().split(": ");
  const widget = await host(`${SCRIPT}<chocolate-grundy cell="10,17"></chocolate-grundy>`, {
    [name]: policy,
  });
  await (await widget.ready()).shows(10, 17, 10);
});
