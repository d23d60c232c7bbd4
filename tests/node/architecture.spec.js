// The claims of docs/architecture.md that a tool can check.
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { expect, test } from "@playwright/test";

/** The folders of www/, from the bottom up. */
const LAYERS = ["engine", "text", "state", "drawing", "modes", "export", "app", "hosts"];

const folder = new URL("../../www/", import.meta.url);
const files = readdirSync(folder, { recursive: true })
  .map((name) => name.replaceAll(sep, "/"))
  .filter((name) => /\/.*\.ts$/.test(name) && !name.includes("generated"))
  .map((name) => {
    const text = readFileSync(new URL(name, folder), "utf8");
    const imports = [...text.matchAll(/from "(\.[^"]+)"/g)].map(([, path]) =>
      posix.join(posix.dirname(name), path),
    );
    return { name, layer: name.split("/")[0], imports, code: text.replace(/\/\*.*?\*\/|\/\/ .*?\n/gs, "") };
  });
const namesOf = (keep) => files.filter(keep).map(({ name }) => name);

test("imports, of types too, go only downwards", () => {
  const height = (path) => LAYERS.indexOf(path.split("/")[0]);
  expect(namesOf(({ name }) => height(name) < 0)).toEqual([]);
  expect(namesOf(({ name, imports }) => imports.some((path) => height(path) > height(name)))).toEqual([]);
});

test("only the engine touches wasm or a handle", () => {
  const touches = ({ imports, code }) =>
    imports.some((path) => /engine\/generated/.test(path)) || /\bengine\(\)|\.handle\b/.test(code);
  expect(namesOf((file) => file.layer !== "engine" && touches(file))).toEqual([]);
});

test("layouts, views, lessons and modes read no clock, no dice and no page", () => {
  const pure = ["state", "drawing", "modes"];
  const impure =
    /\b(performance|Date|window|location|history|matchMedia|setTimeout|requestAnimationFrame)[.(]|Math\.random|\bdocument\./;
  // The canvas pen makes the canvas that holds a bitmap.
  expect(
    namesOf(
      ({ name, layer, code }) => pure.includes(layer) && !name.endsWith("canvas-pen.ts") && impure.test(code),
    ),
  ).toEqual([]);
});

test("the front end neither divides by k nor takes an XOR", () => {
  // The two likeliest ways for a rule to creep in: which bars exist, and who wins. Review has to catch the others.
  expect(namesOf(({ code }) => /\/ (\w+\.)*k\b|[\w)] \^ [\w(]/.test(code))).toEqual([]);
});
