// Browsers and hosts that forbid things.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, fileUrl, SCRIPT, test, Widget } from "../fixtures.js";

const ELEMENT = "<chocolate-grundy><p>A picture would go here.</p></chocolate-grundy>";

async function works(widget) {
  await widget.ready();
  await widget.click(10, 17);
  await widget.shows(10, 17, 10);
  await expect(widget.element.locator(".panel")).toContainText("27 cuts, like Example 5.5");
  await expect(widget.button("Share")).toBeVisible();
  await expect(widget.element.getByText("A picture would go here.")).toBeHidden();
}

async function fallsBack(widget, cure) {
  await expect(widget.element.getByRole("alert")).toContainText(cure);
  await expect(widget.element.getByText("A picture would go here.")).toBeVisible();
  expect(await widget.element.evaluate((element) => element.ready.catch((error) => error.message))).toContain(
    cure,
  );
}

test("from disk and offline, with no request or cookie, and with all storage refused", async ({
  page,
  context,
}) => {
  await context.setOffline(true);
  await page.addInitScript(() => {
    const refuse = {
      get() {
        throw new Error("storage was used");
      },
      set() {
        throw new Error("storage was used");
      },
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
      Object.defineProperty(window, name, refuse);
    Object.defineProperty(document, "cookie", refuse);
  });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(fileUrl("dist/index.html"));
  await works(new Widget(page));
  expect(requests).toEqual([fileUrl("dist/index.html")]);
});

test("the script loads from disk", async ({ page }) => {
  const path = test.info().outputPath("host.html");
  writeFileSync(
    path,
    `<!doctype html><script src="${fileUrl("dist/chocolate-grundy.js")}"></script>${ELEMENT}`,
  );
  await page.goto(pathToFileURL(path).href);
  await works(new Widget(page));
});

test("the script loads from another origin without CORS, into a page that is not UTF-8", async ({
  host,
  site,
}) => {
  const body = `<script src="${site.otherOrigin}/dist/chocolate-grundy.js"></script>${ELEMENT}`;
  await works(await host(body, { "content-type": "text/html; charset=windows-1252" }));
});

test("in a sandboxed frame, by address and as srcdoc", async ({ host, page, site }) => {
  const source = readFileSync(new URL(fileUrl("dist/index.html")), "utf8")
    .replaceAll("&", "&amp;")
    .replaceAll('"', "&quot;");
  for (const content of [`src="${site.otherOrigin}/dist/index.html"`, `srcdoc="${source}"`]) {
    await host(`<iframe sandbox="allow-scripts" width="700" height="420" ${content}></iframe>`);
    await works(new Widget(page, page.frameLocator("iframe")));
  }
});

test("under a strict CSP with Trusted Types, in every mode and as a figure", async ({ host }) => {
  const policy =
    "default-src 'none'; img-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; require-trusted-types-for 'script'";
  const figure = `<chocolate-grundy id="small" show="table bar line steps" cell="2,5"></chocolate-grundy>
    <chocolate-grundy-link for="small" highlight="left">to the left</chocolate-grundy-link>`;
  const widget = await host(SCRIPT + ELEMENT + figure, { "content-security-policy": policy });
  const phrase = widget.page.getByRole("button", { name: "to the left" });
  await phrase.click();
  await expect(phrase).toHaveCSS("cursor", "pointer");
  await expect(new Widget(widget.page, widget.page, 1).spoken).toContainText("Highlighted");
  await works(widget);
  await expect(widget.element.locator(".frame")).toHaveCSS("position", "absolute");
  for (const name of ["Examples", "Next", "Play", "Practice", "Share", "SVG"])
    await widget.button(name).click();
  await Promise.all([widget.page.waitForEvent("download"), widget.button("Download").click()]);
});

test.describe("without WebAssembly", () => {
  test.use({ allowedErrors: /Content Security Policy/ });

  test("forbidden by CSP", async ({ host }) => {
    await fallsBack(
      await host(SCRIPT + ELEMENT, { "content-security-policy": "script-src 'self'" }),
      "add 'wasm-unsafe-eval'",
    );
  });

  test("switched off", async ({ host, page, site }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await fallsBack(await host(SCRIPT + ELEMENT), "Lockdown Mode");
    await page.goto(`${site.origin}/dist/index.html#cell=1,2`);
    await expect(page.getByRole("alert")).toContainText("Lockdown Mode");
  });
});

test("the offline file survives a filter that makes a link of every address, as Moodle's does", async ({
  open,
  page,
  site,
}) => {
  const widget = await open();
  await widget.button("Share").click();
  await widget.button("Offline file").click();
  const [download] = await Promise.all([page.waitForEvent("download"), widget.button("Download").click()]);
  for (const path of [new URL(fileUrl("dist/index.html")), await download.path()]) {
    const file = readFileSync(path, "utf8");
    const filtered = file.replace(
      /(https?:\/\/|\bwww\.)[\w.-]+[^\s<>"']*/gi,
      '<a href="$&" class="_blanktarget">$&</a>',
    );
    await page.goto(site.add(filtered));
    await works(widget);
    await widget.unfold("Source");
    await expect(widget.element.locator("a")).toHaveAttribute("href", /^https:\/\/geodesic[^<]*$/);
  }
});

test.describe("in an old browser", () => {
  const LACKS = {
    "adopted style sheets": () => {
      for (const type of [ShadowRoot, Document]) delete type.prototype.adoptedStyleSheets;
    },
    "compiling on the main thread": () => {
      WebAssembly.Module = new Proxy(WebAssembly.Module, {
        construct() {
          throw new RangeError("WebAssembly.Compile is disallowed on the main thread");
        },
      });
    },
  };
  for (const [lack, remove] of Object.entries(LACKS)) {
    test(`that lacks ${lack}, the message blames its age`, async ({ host, page, site }) => {
      await page.addInitScript(remove);
      await fallsBack(await host(SCRIPT + ELEMENT), "too old");
      await page.goto(`${site.origin}/dist/index.html#lang=es&mode=wrong`);
      await expect(page.getByRole("alert")).toContainText("Safari 16.4, Chrome 115");
    });
  }
});

test("a held key changes the address slowly enough for WebKit, and ends on the last cell", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.install();
  const widget = await open("#cell=0,0&max-z=120");
  await page.clock.pauseAt(Date.now() + 60_000);
  const calls = await page.evaluateHandle(() => {
    const [calls, replace] = [[], history.replaceState.bind(history)];
    history.replaceState = (...rest) => calls.push(replace(...rest));
    return calls;
  });
  await widget.plot.focus();
  for (let press = 0; press < 110; press++) {
    await page.keyboard.press("ArrowDown");
    await page.clock.runFor(86);
  }
  await page.clock.runFor(500);
  // WebKit allows 100 in 10 seconds.
  expect((await calls.jsonValue()).length).toBeLessThan(100);
  await expect(page).toHaveURL(/cell=0,110/);
});
