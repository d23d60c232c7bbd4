import { readFileSync } from "node:fs";
import { languageScript, readCatalogues } from "../../../scripts/lib/languages.mjs";
import { expect, SCRIPT, test, Widget } from "../fixtures.js";
import { recordLettering } from "../lettering.js";

test.use({ reducedMotion: "reduce" });

const { en, es, ja } = readCatalogues();
const script = (lang) => `<script src="/dist/chocolate-grundy.${lang}.js"></script>`;

test("the page's picker changes every word, says who translated, and goes into the link", async ({
  open,
  page,
}) => {
  const widget = await open("#example=5.6&step=3");
  await widget.element.getByLabel("Language").selectOption({ label: ja["language.name"] });
  await expect(widget.button(ja["player.next"])).toBeVisible();
  await expect(page).toHaveURL(/lang=ja/);
  await expect(page).toHaveTitle(ja["page.title"]);
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await page.reload();
  await expect(widget.button(ja["player.next"])).toBeVisible();
  await expect((await open("#lang=fr-CA")).title).toHaveText(en["explore.title"]);
  await expect(widget.element.getByRole("alert")).toHaveCount(0);
});

test("an element follows the nearest lang, whether its script comes before or after", async ({
  host,
  page,
}) => {
  const element = (attribute = "") => `<chocolate-grundy ${attribute}></chocolate-grundy>`;
  await host(
    `${script("es")}${SCRIPT}<div lang="es-MX">${element()}${element('lang="ja"')}${element('lang="de"')}</div>${element()}`,
  );
  const titles = page.locator("chocolate-grundy .panel h2");
  const expectTitles = (...catalogues) =>
    expect(titles).toHaveText(catalogues.map((catalogue) => catalogue["explore.title"]));
  await expectTitles(es, en, en, en);
  await page.addScriptTag({ url: "/dist/chocolate-grundy.ja.js" });
  await expectTitles(es, ja, en, en);
  await page.evaluate(() => document.documentElement.setAttribute("lang", "ja"));
  await expectTitles(es, ja, en, ja);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(readFileSync(new URL("../../../dist/chocolate-grundy.js", import.meta.url), "utf8")).not.toContain(
    es["player.next"],
  );
});

test("after a browser has translated the page, its text still follows the picture", async ({ open }) => {
  /** As Chrome does it: each text node gives way to two nested font elements. */
  const translate = (element) => {
    const walker = document.createTreeWalker(element.shadowRoot, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(
      (node) => node.data.trim() && !node.parentElement.closest("[translate=no], font"),
    )) {
      const [outer, inner] = [document.createElement("font"), document.createElement("font")];
      outer.append(inner);
      inner.append(node.data);
      node.replaceWith(outer);
    }
  };
  const text = (widget) =>
    widget.element.locator(".app").evaluate((app) => app.textContent.replace(/\s+/g, " "));
  const walks = [
    ["#example=5.4", (widget) => widget.button("Next").click()],
    ["#cell=3,9", (widget) => widget.plot.press("ArrowDown")],
    ["#mode=play&strip=9&cell=5,9", (widget, step) => widget.click(4 - step, 9)],
    [
      "#mode=practice&exercise=fill",
      (widget, step) =>
        widget.element
          .getByLabel("Your answer")
          .fill(`${step}`)
          .then(() => widget.page.keyboard.press("Enter")),
    ],
  ];
  for (const [link, act] of walks) {
    const seen = [];
    for (const translated of [false, true]) {
      const widget = await open(link);
      const texts = [];
      for (let step = 0; step < 3; step++) {
        if (translated) await widget.element.evaluate(translate);
        await act(widget, step);
        await widget.drawn();
        texts.push(await text(widget));
      }
      seen.push(texts);
    }
    expect(seen[1]).toEqual(seen[0]);
  }
  await expect((await open("#cell=10,17")).title.locator("[translate=no]")).toHaveText("G(10, 17) = 10");
});

test("no word on any screen, canvas or export bypasses the catalogue", async ({ host, page }) => {
  // Every letter of this language is Greek, so any Latin word that is left came from the code.
  const greek = (text) =>
    text.replace(/{{\w+}}|<\/?\w+>|[a-z]/gi, (found) => (found.length > 1 ? found : "λ"));
  const pseudo = Object.fromEntries(Object.entries(en).map(([key, text]) => [key, greek(text)]));
  await page.addInitScript(recordLettering);
  await page.addInitScript(() => Object.assign(window, { everyText: new Set() }));
  const widget = await host(`<script>${languageScript("el", pseudo)}</script>${SCRIPT}<div lang="el"></div>`);
  const found = new Set();
  const collect = async () => {
    await widget.drawn();
    const texts = await widget.element.evaluate((element) => {
      const parts = [...element.shadowRoot.querySelectorAll(".frame *:not(textarea)")];
      const own = (part) =>
        [...part.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
      const names = ["aria-label", "aria-valuetext", "title", "placeholder"];
      return [
        ...everyText,
        ...parts.flatMap((part) => [...own(part), ...names.map((name) => part.getAttribute(name) ?? "")]),
      ];
    });
    for (const text of texts) found.add(text);
  };
  const show = async (link) => {
    await page.evaluate((link) => {
      const element = document.createElement("chocolate-grundy");
      for (const [name, value] of new URLSearchParams(link)) element.setAttribute(name, value);
      document.querySelector("div").replaceChildren(element);
    }, link);
    await new Widget(page).ready();
    await collect();
  };
  const press = async (selector, times = 1) => {
    for (let time = 0; time < times; time++) {
      await widget.element.locator(selector).first().click();
      await collect();
    }
  };

  for (const [example, steps] of Object.entries({
    intro: 21,
    why: 9,
    nim: 13,
    patterns: 12,
    5.3: 9,
    5.4: 7,
    5.5: 8,
    5.6: 9,
  })) {
    await show(`example=${example}`);
    for (let step = 1; step < steps; step++) {
      await press(".foot .main");
    }
  }
  for (const view of ["values", "cases", "runs", "equal", "even", "odd"])
    await show(`view=${view}&cell=100,201`);
  for (const link of ["", "cell=0,0", "k=2&cell=3,9&step=2", "cell=3,9&hide=value", "k=99&max-z=300"])
    await show(link);
  await show("cell=10,17");
  await press("summary");
  await show("mode=play");
  await press(".foot button", 3);
  await widget.click(0, 0);
  await collect();
  for (const exercise of ["options", "value", "fill", "moves"]) {
    await show(`mode=practice&exercise=${exercise}&step=last`);
    await press(".actions button");
    await press("summary");
    await press(".fields > button:not(.quiet) >> nth=-1");
    await show(`mode=practice&exercise=${exercise}&step=last`);
    if (exercise !== "fill") await press(".actions .last >> nth=-1");
  }
  await show("cell=10,17&view=runs");
  await press(".share");
  for (const format of await widget.element.locator(".formats button").all()) {
    await format.click();
    await collect();
    if (await widget.element.locator("textarea").count()) continue;
    const [download] = await Promise.all([page.waitForEvent("download"), press("dialog .main")]);
    const [name, content] = [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
    if (name.endsWith("svg")) found.add(content.replace(/<.*?>/g, " "));
    if (name.endsWith("csv")) found.add(content);
    if (name.endsWith("tex"))
      found.add(
        content.replace(
          /\\(begin|end|usepackage|documentclass|pagestyle|definecolor|colorbox)(\{[a-z,]+\})+|\\[a-z]+|\d(pt|ex)/g,
          "",
        ),
      );
  }

  const NOTATION = ["mex", "max", "XOR", "chocolate", "grundy", "svg", "png", "csv", "tex", "js", "el"];
  const words = [...found].flatMap((text) => text.match(/[a-z]{2,}/gi) ?? []);
  expect([...found].filter((text) => text.includes("λ")).length).toBeGreaterThan(300);
  expect([...new Set(words)].filter((word) => !NOTATION.includes(word))).toEqual([]);
});
