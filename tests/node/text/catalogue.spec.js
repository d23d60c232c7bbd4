import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { isStringLiteral, isTemplateExpression } from "typescript/ast/is";
import { API } from "typescript/sync";
import { blanksOf, readCatalogues, stemOf } from "../../../scripts/lib/languages.mjs";
import { root } from "../../../scripts/lib/shell.mjs";
import { plain, translator } from "../../../www/text/say.ts";

const { en, ...others } = readCatalogues();
const names = (entry) => [...new Set(blanksOf(entry))].sort();
const stems = (catalogue) => [...new Set(Object.keys(catalogue).map(stemOf))].sort();

test("Spanish and Japanese are shipped", () => {
  expect(Object.keys(others)).toEqual(expect.arrayContaining(["es", "ja"]));
});

for (const [lang, catalogue] of Object.entries(others)) {
  test(`${lang} has every entry, blank and plural form`, () => {
    expect(stems(catalogue)).toEqual(stems(en));
    const forms = new Intl.PluralRules(lang).resolvedOptions().pluralCategories;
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

/** The keys that each key in www/ can be. The type checker expands a template such as `group.${group}.key`. */
function keysInCode() {
  const api = new API({ cwd: root });
  const sources = readdirSync(join(root, "www"), { recursive: true })
    .filter((name) => /(?<!\.d)\.[jt]s$/.test(name) && !name.includes("generated"))
    .map((name) => join(root, "www", name));
  const options = { allowJs: true, allowImportingTsExtensions: true, noEmit: true, strict: true, types: [] };
  const program = api.createProgram(sources, options);
  const { checker } = program.getProject();
  const keys = new Set();
  const visit = (node) => {
    if (isStringLiteral(node)) keys.add(node.text);
    if (isTemplateExpression(node)) {
      const type = checker.getTypeAtLocation(node);
      for (const { value } of type.getTypes?.() ?? [type]) keys.add(value);
    }
    node.forEachChild(visit);
  };
  for (const source of sources) visit(program.getSourceFile(source));
  api.close();
  return keys;
}

test("every entry is used", () => {
  const used = keysInCode();
  expect(stems(en).filter((key) => !used.has(key))).toEqual([]);
});

test("plurals and lists follow the language, and what is missing is said in English", () => {
  const polish = translator("pl", {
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
  expect(translator()("problem.oneOf", { words })).toBe("It must be a, b or c.");
  expect(translator("es", others.es)("problem.oneOf", { words })).toContain("a, b o c");
});

test("what fills a blank is never read as a blank", () => {
  expect(translator()("problem.setting", { name: "{{given}}", given: "$& {{name}}" })).toBe(
    "Cannot use {{given}} “$& {{name}}”.",
  );
});

test("index.html says what the catalogue does", () => {
  const page = readFileSync(new URL("../../../index.html", import.meta.url), "utf8");
  for (const key of ["page.title", "page.description", "page.fallback"]) expect(page).toContain(en[key]);
});
