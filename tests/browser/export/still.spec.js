// A still picture, wherever it is shown: in an <img>, before the script, and on the browser's paper.
import { execFileSync, spawnSync } from "node:child_process";
import { figureSvg } from "../../../dist/figure.js";
import { root } from "../../../scripts/lib/shell.mjs";
import { expect, fileUrl, SCRIPT, test } from "../fixtures.js";
import { cornerOf } from "./images.js";

const rendered = (input) =>
  execFileSync(process.execPath, [`${root}/dist/command.js`, "render", "-"], { input, encoding: "utf8" });
const element = (settings) => `<chocolate-grundy ${settings}></chocolate-grundy>`;
const TABLE = { show: "table", "max-z": "4" };

test("a file has a background in an <img>, and takes the page's ink when it is pasted in", async ({
  host,
  page,
}) => {
  await host(`<div style="color:rgb(250, 240, 230)">${figureSvg(TABLE)}</div>`);
  await expect(page.locator("svg[viewBox]")).toHaveCSS("color", "rgb(250, 240, 230)");
  await expect(page.locator("svg[viewBox]")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  const inImage = (theme) =>
    cornerOf(page, `data:image/svg+xml,${encodeURIComponent(figureSvg({ ...TABLE, theme }))}`);
  expect(await inImage("page")).toEqual([255, 255, 255, 255]);
  expect(await inImage("dark")).toEqual([25, 21, 18, 255]);
});

test("a right-to-left page moves none of a picture's text, which indexers are told to skip", async ({
  host,
  page,
}) => {
  const places = async (dir) => {
    await host(`<div dir="${dir}">${rendered(element('cell="2,5" show="table bar"'))}</div>`);
    return page
      .locator("[data-nosnippet][data-pagefind-ignore] text")
      .evaluateAll((all) => all.map((text) => text.getBBox().x));
  };
  const usual = await places("ltr");
  expect(usual.length).toBeGreaterThan(20);
  expect(await places("rtl")).toEqual(usual);
});

test("with forced colours, the key's chips keep their groups' colours", async ({ open, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open("#cell=2,5");
  const chips = page.locator(".tint.diagonal, .tint.above, .tint.left");
  const colours = await chips.evaluateAll((all) => all.map((chip) => getComputedStyle(chip).backgroundColor));
  expect(new Set(colours).size).toBe(3);
});

test("render reserves the whole app's room", async ({ host, page }) => {
  for (const width of [360, 800, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    await host(`${rendered('<chocolate-grundy cell="2,5">Words</chocolate-grundy>')}<h1>After</h1>`);
    const place = async () => (await page.locator("h1").boundingBox()).y;
    const before = await place();
    await page.addScriptTag({ url: "/dist/chocolate-grundy.js" });
    await expect(page.locator(".plot")).toBeVisible();
    expect(await place()).toBeCloseTo(before, 0);
  }
});

test.describe("on A4", () => {
  test.skip(!!spawnSync("pdftotext", ["-v"]).error, "pdftotext is not installed");

  async function printed(page, margin, option = "-layout") {
    const input = await page.pdf({
      format: "A4",
      margin: { top: margin, bottom: margin, left: margin, right: margin },
    });
    return execFileSync("pdftotext", [option, "-", "-"], { input, encoding: "utf8" });
  }

  test("the chapter loses no step and no question, wherever its pages end", async ({ page }) => {
    await page.goto(fileUrl("docs/course.html"));
    for (const margin of ["1cm", "1.5cm", "2cm"]) {
      const text = (await printed(page, margin)).replace(/\s+/g, " ");
      for (const words of [
        /A\. G ?\(2, 3\)/,
        /B\. G ?\(3, 7\)/,
        /C\. G ?\(6, 11\)/,
        /7\. The row/,
        /8\. Count up/,
        /Figure 16:/,
      ])
        expect(text, margin).toMatch(words);
    }
  });

  test("a lesson in the whole app prints numerals that can be read", async ({ host, page }) => {
    await (await host(SCRIPT + element('example="5.5"'))).ready();
    const boxes = [
      ...(await printed(page, "1cm", "-bbox")).matchAll(/yMin="([\d.]+)".*yMax="([\d.]+)">\d+</g),
    ];
    expect(boxes.length).toBeGreaterThan(100);
    expect(Math.min(...boxes.map(([, top, bottom]) => bottom - top))).toBeGreaterThan(6);
  });
});
