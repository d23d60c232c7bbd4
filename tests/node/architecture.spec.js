// The claims of docs/architecture.md that a tool can check.
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { expect, test } from "@playwright/test";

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

test("www/ has only the folders whose imports the linter checks", () => {
  const { overrides } = JSON.parse(readFileSync(new URL("../biome.json", folder), "utf8"));
  const checked = overrides.flatMap(({ includes }) => /^www\/(\w+)/.exec(includes[0])?.[1] ?? []);
  expect([...new Set(files.map(({ layer }) => layer))].sort()).toEqual([...checked, "hosts"].sort());
});

test("only the engine touches wasm or a handle", () => {
  const touches = ({ imports, code }) =>
    imports.some((path) => /engine\/generated/.test(path)) || /\bengine\(\)|\.handle\b/.test(code);
  expect(namesOf((file) => file.layer !== "engine" && touches(file))).toEqual([]);
});

test("text, state, drawing and modes read no clock, no random numbers and no global page", () => {
  const pure = ["text", "state", "drawing", "modes"];
  const impure =
    /\b(performance|Date|window|location|history|matchMedia|setTimeout|requestAnimationFrame)[.(]|Math\.random|\bdocument\b/;
  expect(namesOf(({ layer, code }) => pure.includes(layer) && impure.test(code))).toEqual([]);
});

test("the front end neither divides by k nor takes an XOR", () => {
  // The two likeliest ways for a rule to creep in: which bars exist, and who wins. Review has to catch the others.
  expect(namesOf(({ code }) => /\/ (\w+\.)*k\b|[\w)] \^ [\w(]/.test(code))).toEqual([]);
});
