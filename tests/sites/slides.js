import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/shell.mjs";
import { expect } from "./offline.js";

/** Goes through a reveal.js deck that has a figure on each slide after its title. Nothing may be out of view. */
export async function expectWholeSlides(page, file, slides) {
  await page.route(/unpkg\.com\/reveal\.js/, (route) => {
    const path = route
      .request()
      .url()
      .replace(/.*reveal\.js@[^/]*\/*/, "");
    return route.fulfill({ path: join(root, "node_modules/reveal.js", path) });
  });
  await page.goto(pathToFileURL(file).href);
  await expect(page.locator(".reveal.ready")).toBeVisible();
  await page.evaluate(() => Reveal.configure({ transition: "none" }));
  for (let index = 0; index < slides; index++) {
    await page.evaluate(() => Reveal.next());
    const slide = page.locator("section.present");
    await expect(slide.locator(".stage").locator("svg, canvas").first()).toBeVisible();
    const parts = slide
      .locator("h2, chocolate-grundy, figcaption, .stage, button.main")
      .filter({ visible: true });
    for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 0.99 });
  }
}
