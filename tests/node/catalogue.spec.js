import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { blanksOf, readCatalogues, stemOf } from "../../scripts/lib/languages.mjs";
import { plain, speaker } from "../../www/text/say.ts";

const { en, ...others } = readCatalogues();
const names = (entry) => [...new Set(blanksOf(entry))].sort();
const stems = (catalogue) => [...new Set(Object.keys(catalogue).map(stemOf))].sort();

test("Spanish and Japanese are shipped", () => {
  expect(Object.keys(others)).toEqual(expect.arrayContaining(["es", "ja"]));
});

for (const [lang, catalogue] of Object.entries(others)) {
  test(`${lang} has every entry, blank and plural form`, () => {
    expect(stems(catalogue)).toEqual(stems(en));
    const rules = new Intl.PluralRules(lang);
    // No count here reaches the millions, which Spanish has a form for.
    const forms = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    for (const stem of stems(en)) {
      for (const key of stem in en ? [stem] : [...forms].map((form) => `${stem}_${form}`)) {
        expect(catalogue[key], key).toBeTruthy();
        expect(names(catalogue[key]), key).toEqual(names(en[key] ?? en[`${stem}_other`]));
        expect(plain(catalogue[key]), key).not.toMatch(/<\/?[a-z]+>/);
        expect(catalogue[key].split("**").length % 2, key).toBe(1);
      }
    }
  });
}

test("every entry is used", () => {
  const folder = new URL("../../www/", import.meta.url);
  const code = readdirSync(folder, { recursive: true })
    .filter((name) => /\.[jt]s$/.test(name) && !name.includes("generated"))
    .map((name) => readFileSync(new URL(name, folder), "utf8"))
    .join();
  // A key may be chosen with a template, such as `group.${group}.how`.
  const patterns = [...code.matchAll(/`([\w.]+\.\w*\$\{.*?)`/g)].map(
    ([, template]) => new RegExp(`^${template.replace(/\$\{.*?\}/g, "[\\w.-]*")}$`),
  );
  expect(
    stems(en).filter((key) => !code.includes(`"${key}"`) && !patterns.some((pattern) => pattern.test(key))),
  ).toEqual([]);
});

test("plurals and lists follow the language, and what is missing is said in English", () => {
  const polish = speaker("pl", {
    "explore.cuts_one": "{{count}} cięcie",
    "explore.cuts_few": "{{count}} cięcia",
    "explore.cuts_many": "{{count}} cięć",
  });
  expect([1, 3, 5, 22].map((count) => polish("explore.cuts", { count }))).toEqual([
    "1 cięcie",
    "3 cięcia",
    "5 cięć",
    "22 cięcia",
  ]);
  expect([polish("player.next"), polish("picker.count", { count: 1 })]).toEqual(["Next", "1 question"]);
  const words = { or: ["a", "b", "c"] };
  expect(speaker()("problem.oneOf", { words })).toBe("It must be a, b or c.");
  expect(speaker("es", others.es)("problem.oneOf", { words })).toContain("a, b o c");
});

test("what fills a blank is never read as a blank", () => {
  expect(speaker()("problem.setting", { name: "{{given}}", given: "$& {{name}}" })).toBe(
    "Cannot use {{given}} “$& {{name}}”.",
  );
});

test("index.html says what the catalogue does", () => {
  const page = readFileSync(new URL("../../index.html", import.meta.url), "utf8");
  for (const key of ["page.title", "page.description", "page.fallback"]) expect(page).toContain(en[key]);
});
