// The script that an embedding page loads.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { kilobytes, MOST_KB } from "../../benches/parts/size.mjs";
import { root } from "../../scripts/lib/shell.mjs";

test(`the script is ASCII, and at most ${MOST_KB} KB gzipped`, () => {
  expect(readFileSync(`${root}/dist/chocolate-grundy.js`).every((byte) => byte < 128)).toBe(true);
  expect(kilobytes(`${root}/dist`)).toBeLessThanOrEqual(MOST_KB);
});

test("importing the element without a DOM does nothing", async () => {
  await import("../../dist/chocolate-grundy.js");
  expect(globalThis.customElements).toBeUndefined();
});
