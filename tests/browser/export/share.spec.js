import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { THEMES } from "../../../www/drawing/views/theme.ts";
import { naive } from "../../naive.js";
import { expect, fileUrl, SCRIPT, test, Widget } from "../fixtures.js";
import { save, saveZip, share, snippetOf } from "../homework.js";
import { cornerOf } from "./images.js";

test.use({ reducedMotion: "reduce" });

const read = (path) => readFileSync(path, "utf8");

test("the link, the iframe and the script each reopen the view with the chosen controls", async ({
  open,
  host,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const widget = await share(await open("#example=5.4&step=parity"));
  await expect(widget.element.getByRole("dialog")).toContainText("students cannot reach it");
  const caption = await widget.caption.textContent();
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
    await expect(copy.caption).toHaveText(caption);
    await expect(copy.element.locator(".tabs, .share")).toHaveCount(0);
  };
  await check(await host(`<base href="/dist/">${script}`));
  await host(iframe);
  await check(new Widget(page, page.frameLocator("iframe")));
  await page.goto(link);
  await check(new Widget(page));
});

test("the chosen controls are remembered, and homework has its own", async ({ open }) => {
  const widget = await share(await open());
  const linkIn = async (mode) => {
    for (const name of ["Close", mode]) await widget.button(name).click();
    return snippetOf(await share(widget));
  };
  await widget.element.getByRole("dialog").getByLabel("Play").uncheck();
  await expect(await linkIn("Practice")).toHaveValue(/#mode=practice&controls=none$/);
  await widget.element.getByRole("dialog").getByLabel("Examples").check();
  await expect(widget.element.getByRole("dialog")).toContainText("can look the answers up");
  await expect(await linkIn("Explore")).toHaveValue(
    /#controls=explore\+examples\+practice\+settings\+share$/,
  );
  await expect(await linkIn("Practice")).toHaveValue(/&controls=examples$/);
});

test("every address on offer is one that works, and the language goes along", async ({
  page,
  host,
  site,
}) => {
  const sources = async (widget) => {
    await widget.button("Script").click();
    return (await snippetOf(widget).inputValue()).match(/(?<=src=")[^"]*/g);
  };
  const files = ["chocolate-grundy.js", "chocolate-grundy.es.js"];
  const beside = files.map((name) => `${site.origin}/dist/${name}`);
  const scripts = beside.map((address) => `<script src="${address}"></script>`).join("");

  let widget = await share(await host(`${scripts}<chocolate-grundy lang="es"></chocolate-grundy>`));
  await expect(widget.button(/Enlace|Iframe|SCORM/)).toHaveCount(0);
  expect(await sources(widget)).toEqual(beside);
  await page.goto(`${site.origin}/index.html#lang=es`);
  expect(await sources(await share(new Widget(page)))).toEqual(beside);

  // An uploaded copy has its own address, and no script beside it.
  const copy = site.add(read(new URL(fileUrl("dist/index.html"))));
  await page.goto(`${copy}#cell=2,5&lang=es`);
  widget = await share(new Widget(page));
  await expect(snippetOf(widget)).toHaveValue(`${copy}#cell=2,5&lang=es`);
  expect(await sources(widget)).toEqual([files[0]]);
  // It hands itself out as that script, with every language inside.
  const handedOut = site.add(read(await save(widget, "Script")), { "content-type": "text/javascript" });
  const [snippet, title] = [await snippetOf(widget).inputValue(), await widget.title.textContent()];
  const copies = [read(await save(widget, /conexión/)), (await saveZip(widget))["index.html"]];
  for (const text of copies) {
    expect(text).toContain('<html lang="es"');
    await page.goto(site.add(text));
    await expect(widget.title).toHaveText(title);
  }
  await expect((await host(snippet.replace(files[0], handedOut))).title).toHaveText(title);
  expect(title).toContain("¿");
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
  const zip = await saveZip(await share(widget));
  const second = await save(widget, "Offline file");
  expect(Object.keys(zip)).toEqual(["imsmanifest.xml", "index.html"]);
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
  }, zip["imsmanifest.xml"]);
  expect(manifest).toEqual(["1.2", "index.html", "sco"]);
  await page.goto(pathToFileURL(second).href);
  await widget.shows(3, 8, naive(3, 8));
});

test("the picture has a title and a key, or with Figure only neither", async ({ open, page }) => {
  const widget = await share(await open("#cell=10,17"));
  expect(read(await save(widget, "CSV")).split("\r\n")[27]).toBe(
    `26,${Array.from({ length: 27 }, (_, y) => naive(y, 26))}`,
  );
  expect(read(await save(widget, "LaTeX"))).toMatch(/mex.* = 10\n/);
  const png = readFileSync(await save(widget, "PNG"));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1800]);
  const keyed = await save(widget, "SVG");
  await widget.button("Figure only").click();
  expect(read(await save(widget, "SVG")).replace(/<.*?>/g, "")).not.toMatch(/Why|selected/);
  await page.goto(pathToFileURL(keyed).href);
  await expect(page.locator("text").first()).toHaveText("Why is G(10, 17) = 10?");
  const key = (await page.locator(":root > g > text").allTextContents()).join();
  expect(key).toMatch(/selected cell.*diagonal.*above.*left.*Grundy number/i);
});

test("what Share says of a game, a lesson and its own formats is true", async ({ open, host }) => {
  const said = async (widget, format) => {
    await widget.button(format).click();
    return widget.element.getByRole("dialog").textContent();
  };
  expect(await said(await share(await open("#mode=play")), "Link")).toContain(
    "at its start, with no moves made",
  );
  expect(await said(await share(await open("#example=5.3")), "LaTeX")).toContain("It has no argument");
  const element = await share(await host(`${SCRIPT}<chocolate-grundy cell="2,5"></chocolate-grundy>`));
  expect(await said(element, "Script")).not.toMatch(/offline/i);
  await expect(snippetOf(element)).toHaveValue(/ lang="en"/);
  await element.button("LaTeX").click();
  await expect(snippetOf(element)).toHaveValue(/^\\begin\{align\*\}/);
});

test("a list that is waiting to be mended is kept through a reload, and nothing is shared", async ({
  open,
  page,
}) => {
  const teacher = await open("#exercise=value&questions=(3,8)");
  const typed = "(1,4),(8,3),(6,9),(2,7)";
  await teacher.type("Your own cells", typed);
  await expect(page).toHaveURL(/8,3/);
  await expect(teacher.field("Your own cells")).toBeFocused();
  await page.reload();
  await expect(await teacher.reveal("Your own cells")).toHaveValue(typed);
  await share(teacher);
  await expect(teacher.element.getByRole("dialog")).toContainText("Your own questions have a fault");
  await expect(teacher.element.getByRole("dialog").getByText(/^(Copy|Download)$/)).toHaveCount(0);
});

test("a homework's script remembers, and a saved file's links make no complaint", async ({ open, page }) => {
  const teacher = await share(await open("#exercise=value"));
  await teacher.button("Script").click();
  await expect(snippetOf(teacher)).toHaveValue(/remember="on"/);
  await page.goto(pathToFileURL(await save(await share(await open("#view=cases")), "Offline file")).href);
  await teacher.button("Play").click();
  const link = await snippetOf(await share(teacher)).inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(teacher.title).toHaveText("Your move");
  await expect(teacher.element.getByRole("alert")).toHaveCount(0);
});

test("a game without its table is exported without it", async ({ open }) => {
  const widget = await share(await open("#mode=play&hide=table"));
  await expect(widget.button(/CSV|LaTeX/)).toHaveCount(0);
  expect(read(await save(widget, "SVG"))).not.toMatch(/>\d+<\/text>/);
});

test("an export past its limit is refused with the cure, and figures have none", async ({ open }) => {
  const widget = await share(await open("#max-z=4096"));
  for (const [format, limit] of [
    ["CSV", 1024],
    ["LaTeX", 40],
  ]) {
    await widget.button(format).click();
    await expect(widget.element.locator(".warning")).toContainText(`Set its last row to ${limit} or less`);
    await expect(widget.button("Download")).toHaveCount(0);
  }
  const svg = read(await save(widget, "SVG"));
  expect(svg.length).toBeLessThan(1e6);
});

test("the dialog keeps the keyboard, and gives it back", async ({ host }) => {
  const widget = await share(await host(`${SCRIPT}<chocolate-grundy cell="2,5"></chocolate-grundy>`));
  await expect(widget.button("Close")).toBeFocused();
  await widget.page.keyboard.press("Escape");
  await expect(widget.button("Share")).toBeFocused();
});

test.describe("in a frame that blocks downloads and the clipboard", () => {
  test.use({ allowedErrors: /Download is disallowed|permissions policy|allow-modals/i });
  const sandboxed = (site, link) =>
    `<iframe sandbox="allow-scripts" width="1000" height="700" src="${site.otherOrigin}/dist/index.html#${link}"></iframe>`;
  const selectedIn = (widget) =>
    snippetOf(widget).evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));

  test("the text is offered to select, with a new tab", async ({ host, page, site }) => {
    await host(sandboxed(site, "max-z=2"));
    const widget = await share(new Widget(page, page.frameLocator("iframe")));
    await widget.button("Copy").click();
    await expect(widget.element.getByRole("dialog")).toContainText("Select the text");
    await snippetOf(widget).focus();
    expect(await selectedIn(widget)).toContain("#max-z=2");
    await widget.button("CSV").click();
    await widget.button("Download").click();
    await expect(snippetOf(widget)).toHaveValue(/2,2,1,3/);
    await expect(widget.element.getByRole("link", { name: "Open in a new tab" })).toHaveAttribute(
      "href",
      /#max-z=2$/,
    );
    await widget.button("PNG").click();
    await widget.button("Download").click();
    await expect(widget.element.getByRole("img", { name: "The figure" })).toBeVisible();
  });

  test("a homework's link is selected, and not the teacher's list", async ({ host, page, site }) => {
    await host(sandboxed(site, "questions=(3,8)"));
    const widget = await share(new Widget(page, page.frameLocator("iframe")));
    await widget.button("Copy").click();
    await expect(widget.element.getByRole("dialog")).toContainText("Select the text");
    expect(await selectedIn(widget)).toContain("questions=(3,8");
  });

  test("a blocked print is reported", async ({ host, page, site }) => {
    await host(sandboxed(site, "mode=practice"));
    const widget = new Widget(page, page.frameLocator("iframe"));
    await widget.element.getByText("For teachers").click();
    await widget.button("Worksheet").click();
    await widget.button("Print").click();
    await expect(widget.element.getByText("This page may not print")).toBeVisible();
  });
});

test("a PNG that there is no memory for gets a message", async ({ open, page }) => {
  const widget = await share(await open("#cell=2,5"));
  await page.evaluate(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await widget.button("PNG").click();
  await widget.button("Download").click();
  await expect(widget.element.getByRole("dialog")).toContainText("no memory to make this file");
});

test("Figure only shows what it will give, and on a phone Copy stays in view", async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const widget = await share(await open("#cell=2,5"));
  const preview = widget.element.getByRole("group", { name: "Preview" });
  await expect(preview).toHaveCount(0);
  await widget.button("Figure only").click();
  await expect(preview).toBeInViewport({ ratio: 0.9 });
  await expect(preview).not.toContainText("?");
  await widget.element.getByRole("checkbox", { name: "Steps" }).check();
  await expect(preview).toContainText(/\?.*The bar \(2, 5\) has 7 cuts/);
  await expect(widget.button("Copy")).toBeInViewport({ ratio: 1 });
});

test("on a dark screen the SVG, the PNG and the iframe are dark", async ({ open, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const widget = await share(await open("#cell=2,5"));
  await widget.button("Figure only").click();
  await widget.button("Iframe").click();
  await expect(snippetOf(widget)).toHaveValue(/theme=dark/);
  for (const [format, type] of [
    ["SVG", "svg+xml"],
    ["PNG", "png"],
  ]) {
    const file = readFileSync(await save(widget, format)).toString("base64");
    expect(await cornerOf(page, `data:image/${type};base64,${file}`), format).toEqual([25, 21, 18, 255]);
  }
});

test("an export has no chocolate if the screen had none", async ({ open }) => {
  const widget = await open("#example=patterns");
  await expect(widget.board).toBeHidden();
  expect(read(await save(await share(widget), "SVG"))).not.toContain(THEMES.light.chocolate);
});
