// The script that an embedding page loads.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { kilobytes, MOST_KB } from "../../../benches/parts/size.mjs";
import { root } from "../../../scripts/lib/shell.mjs";

test(`the script is ASCII, and at most ${MOST_KB} KB gzipped`, () => {
  expect(readFileSync(`${root}/dist/chocolate-grundy.js`).every((byte) => byte < 128)).toBe(true);
  expect(kilobytes()).toBeLessThanOrEqual(MOST_KB);
});

test("importing the element without a DOM does nothing", () => {
  // In a process of its own, since these tests have a document.
  const code = `const before = Reflect.ownKeys(globalThis).length;
    await import("./dist/chocolate-grundy.js");
    console.log(typeof document, Reflect.ownKeys(globalThis).length - before);`;
  const flags = ["--input-type=module", "--eval", code];
  const env = { ...process.env, FORCE_COLOR: "0" };
  expect(execFileSync(process.execPath, flags, { cwd: root, env, encoding: "utf8" })).toBe("undefined 0\n");
});
