import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../scripts/lib/shell.mjs";
import { serve } from "../serve.js";
import { expect, test, Widget } from "../sites/offline.js";
import { snippets } from "../snippets.js";
import { CARGO_TARGET_DIR, exec, fromGit, fromTarball } from "./install.js";

const TSC = join(root, "node_modules/typescript/bin/tsc");
const VITE = join(root, "tests/package/node_modules/vite/bin/vite.js");
/** An install from git compiles the engine and its bindings' generator. */
const COMPILING_MS = 20 * 60_000;

for (const [source, install] of Object.entries({ "npm pack": fromTarball, "a git URL": fromGit })) {
  test.describe(`installed from ${source}`, () => {
    let scratch;
    let app;
    const node = (...args) => exec(app, [process.execPath, ...args]);
    const evaluate = (code) => node("--input-type=module", "--eval", code).trim();

    test.beforeAll(() => {
      test.setTimeout(COMPILING_MS);
      scratch = mkdtempSync(join(tmpdir(), "chocolate-grundy-package-"));
      app = join(scratch, "app");
      cpSync(join(root, "tests/package/app"), app, { recursive: true });
      writeFileSync(join(app, "package.json"), JSON.stringify({ private: true, type: "module" }));
      install(app, scratch);
    });

    test.afterAll(() => rmSync(scratch, { recursive: true }));

    test("it brings the built files and no other package", () => {
      const names = (folder) => readdirSync(join(app, folder)).filter((name) => !name.startsWith("."));
      expect(names("node_modules")).toEqual(["chocolate-grundy"]);
      expect(names("node_modules/chocolate-grundy")).toEqual([
        "LICENSE",
        "README.md",
        "dist",
        "package.json",
      ]);
      expect(names("node_modules/chocolate-grundy/dist")).toEqual(
        expect.arrayContaining(["index.html", "chocolate-grundy.es.js", "chocolate-grundy.ja.js"]),
      );
    });

    test("the engine fills a table in Node", () => {
      const printed = evaluate(`
        import { fillTable } from "chocolate-grundy/engine";
        const table = fillTable(26);
        const even = fillTable(9, { k: 2 });
        console.log([table.values.length, table.get(10, 26), table.get(10, 17), even.get(3, 9)].join(" "));
      `);
      expect(printed).toBe(`${(27 * 28) / 2} 31 10 ${3 ^ 9}`);
    });

    test("a figure is drawn in Node, by the module and by the command alike", () => {
      const svg = evaluate(`
        import { figureSvg } from "chocolate-grundy/figure";
        console.log(figureSvg({ cell: "2,5", show: "table bar" }));
      `);
      expect(svg).toMatch(/^<svg .*aria-label="[^"]*G\(2, 5\) = 4/);
      const printed = exec(app, ["npx", "--no", "chocolate-grundy", "svg", "cell=2,5", "show=table bar"]);
      expect(printed.trim()).toBe(svg);
    });

    test("the manual's commands and calls work as they are written", () => {
      writeFileSync(join(app, "chapter.html"), snippets("README.md", "html")[0]);
      exec(app, ["sh", "-ec", snippets("docs/figures.md", "sh")[0]]);
      for (const name of ["chapter.html", "cuts.svg"])
        expect(readFileSync(join(app, name), "utf8")).toContain("G(2, 5) = 4");
      // Each line's comment is what it should give.
      const checks = snippets("docs/reference.md", "js")[0].replace(
        /^(.*); \/\/ (.*)$/gm,
        "deepEqual($1, $2);",
      );
      expect(checks).toContain("deepEqual(figureSvg");
      evaluate(`import { deepEqual } from "node:assert"; ${checks}`);
    });

    test("a server can import the element", () => {
      expect(evaluate('import "chocolate-grundy"; console.log(typeof customElements);')).toBe("undefined");
    });

    test("a server can import each language", () => {
      for (const lang of ["es", "ja"])
        expect(evaluate(`import "chocolate-grundy/dist/chocolate-grundy.${lang}.js";`)).toBe("");
    });

    test("the types of the engine and the element check under strict tsc", () => {
      const check = [TSC, "--strict", "--noEmit", "--target", "es2022"];
      expect(node(...check, "--module", "preserve", "main.ts", "mistakes.ts")).toBe("");
      expect(node(...check, "--module", "nodenext", "main.ts", "mistakes.ts")).toBe("");
    });

    test("the element and the engine work in a built Vite app", async ({ page }) => {
      node(VITE, "build");
      const server = await serve(join(app, "dist"));
      try {
        await page.goto(server.origin);
        const widget = await new Widget(page).ready();
        await expect(page.locator("output")).toHaveText("Ready with 378 cells.");
        await widget.click(13, 19);
        await widget.shows(13, 19, 26);
        await expect(page.locator("output")).toHaveText("26, with 14 options on the diagonal.");
        await widget.element.evaluate((element) => element.setAttribute("lang", "es"));
        await expect(widget.title).toHaveText("¿Por qué G(13, 19) = 26?");
      } finally {
        server.close();
      }
    });
  });
}

test("cargo package makes a crate that compiles", () => {
  test.setTimeout(COMPILING_MS);
  const command = ["cargo", "package", "--locked", "--allow-dirty"];
  exec(root, command, { CARGO_TARGET_DIR });
  const files = exec(root, [...command, "--list"]).split("\n");
  expect(files).toEqual(expect.arrayContaining(["LICENSE", "README.md", "src/lib.rs"]));
  expect(files.filter((file) => file.includes("/") && !file.startsWith("src/"))).toEqual([]);
});
