import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { naive } from "../naive.js";
import { expect, fileUrl, SCRIPT, test, Widget } from "./fixtures.js";

const text = (widget) => widget.element.getByLabel("Text to copy");

async function save(widget, format) {
  await widget.button(format).click();
  const [download] = await Promise.all([
    widget.page.waitForEvent("download"),
    widget.button("Download").click(),
  ]);
  const path = test.info().outputPath(`${Math.random()}-${download.suggestedFilename()}`);
  await download.saveAs(path);
  return path;
}

async function share(widget) {
  await widget.button("Share").click();
  return widget;
}

test("the link, the iframe and the script each reopen the view with the chosen controls", async ({
  open,
  host,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const widget = await share(await open("#example=5.4&step=parity"));
  await expect(widget.element.getByRole("dialog")).toContainText("students cannot reach it");
  await widget.button("Only this view").click();
  const snippets = [];
  for (const format of ["Link", "Iframe", "Script"]) {
    await widget.button(format).click();
    await widget.button("Copy").click();
    await expect(widget.element.getByText("Copied.")).toBeVisible();
    snippets.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  const [link, iframe, script] = snippets;
  const check = async (copy) => {
    await expect(copy.caption).toContainText("only odd numbers");
    await expect(copy.element.locator(".tabs, .share")).toHaveCount(0);
  };
  await check(await host(script));
  await host(iframe);
  await check(new Widget(page, page.frameLocator("iframe")));
  await page.goto(link);
  await check(new Widget(page));
});

test("the offline file has its settings inside, makes no request, and can copy itself", async ({ page }) => {
  await page.goto(`${fileUrl("index.html")}#cell=10,17&controls=settings+share`);
  const first = await save(await share(new Widget(page)), "Offline file");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(first).href);
  const widget = new Widget(page);
  await widget.shows(10, 17, 10);
  await expect(widget.button("Play")).toHaveCount(0);
  expect(requests).toEqual([pathToFileURL(first).href]);

  await widget.click(3, 8);
  const zip = unzipSync(readFileSync(await save(await share(widget), "SCORM")));
  const second = await save(widget, "Offline file");
  expect(Object.keys(zip)).toEqual(["imsmanifest.xml", "index.html"]);
  expect(strFromU8(zip["index.html"])).toBe(readFileSync(second, "utf8"));
  const manifest = await page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, "text/xml");
    const resource = parsed.querySelector(
      `resource[identifier=${parsed.querySelector("item").getAttribute("identifierref")}]`,
    );
    return [
      parsed.querySelector("schemaversion").textContent,
      resource.getAttribute("href"),
      resource.getAttribute("adlcp:scormtype"),
    ];
  }, strFromU8(zip["imsmanifest.xml"]));
  expect(manifest).toEqual(["1.2", "index.html", "asset"]);
  await page.goto(pathToFileURL(second).href);
  await widget.shows(3, 8, naive(3, 8));
});

test("the figure and the table are exported", async ({ open, page }) => {
  const widget = await share(await open("#cell=10,17"));
  const rows = readFileSync(await save(widget, "CSV"), "utf8")
    .trim()
    .split("\r\n");
  expect(rows).toHaveLength(28);
  expect(rows[27]).toBe(`26,${Array.from({ length: 27 }, (_, y) => naive(y, 26))}`);
  expect(readFileSync(await save(widget, "LaTeX"), "utf8")).toMatch(/\n2 & 2 & 1 & 3 &.*\\end\{document\}/s);
  const png = readFileSync(await save(widget, "PNG"));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1800]);
  await page.goto(pathToFileURL(await save(widget, "SVG")).href);
  await expect(page.locator("text").first()).toHaveText("Why is G(10, 17) = 10?");
  await expect(page.locator("text", { hasText: /^mex$/ })).toBeVisible();
});

test("an export past its limit is refused with the cure, and figures have none", async ({ open }) => {
  const widget = await share(await open("#cell=1000,4096"));
  for (const [format, limit] of [
    ["CSV", 1024],
    ["LaTeX", 40],
  ]) {
    await widget.button(format).click();
    await expect(widget.element.locator(".warning")).toContainText(`Set its last row to ${limit} or less`);
    await expect(widget.button("Download")).toHaveCount(0);
  }
  expect(readFileSync(await save(widget, "SVG")).length).toBeLessThan(2e6);
});

test("an embedded element links to the page beside its script, and offers no copy of its host", async ({
  host,
  site,
}) => {
  const widget = await share(await host(`${SCRIPT}<chocolate-grundy cell="2,5"></chocolate-grundy>`));
  await expect(text(widget)).toHaveValue(`${site.origin}/dist/index.html#cell=2,5`);
  await expect(widget.button(/Offline file|SCORM/)).toHaveCount(0);
  await widget.button("Copy").press("Tab");
  await expect(widget.button("Close")).toBeFocused();
  await widget.page.keyboard.press("Escape");
  await expect(widget.button("Share")).toBeFocused();
});

test.describe("in a frame that blocks downloads and the clipboard", () => {
  test.use({ allowedErrors: /Download is disallowed|permissions policy|allow-modals/i });

  test("the text is offered to select, with a new tab", async ({ host, page, site }) => {
    await host(
      `<iframe sandbox="allow-scripts" width="1000" height="700" src="${site.otherOrigin}/dist/index.html#max-z=2"></iframe>`,
    );
    const widget = await share(new Widget(page, page.frameLocator("iframe")));
    await widget.button("Copy").click();
    await expect(widget.element.getByRole("dialog")).toContainText("The text is selected");
    expect(
      await text(widget).evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)),
    ).toContain("#max-z=2");
    await widget.button("CSV").click();
    await widget.button("Download").click();
    await expect(text(widget)).toHaveValue(/2,2,1,3/);
    await expect(widget.element.getByRole("link", { name: "Open in a new tab" })).toHaveAttribute(
      "href",
      /#max-z=2$/,
    );
    await widget.button("PNG").click();
    await widget.button("Download").click();
    await expect(widget.element.getByRole("img", { name: "The figure" })).toBeVisible();
  });

  test("a blocked print is reported", async ({ host, page, site }) => {
    await host(
      `<iframe sandbox="allow-scripts" width="1000" height="700" src="${site.otherOrigin}/dist/index.html#mode=practice"></iframe>`,
    );
    const widget = new Widget(page, page.frameLocator("iframe"));
    await widget.element.getByText("For teachers").click();
    await widget.button("Worksheet").click();
    await widget.button("Print").click();
    await expect(widget.element.getByText("This page may not print")).toBeVisible();
  });
});
