import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { CONTROLS, DEFAULTS, EXAMPLES, EXERCISES, MODES, NAMES, VIEWS } from "../../www/settings/schema.ts";
import {
  difference,
  overlay,
  readLink,
  readSettings,
  writeLink,
  writeSettings,
} from "../../www/settings/text.ts";

const SEEDED = { seed: 2013, numRuns: 1000 };
const fromLink = (link, base = {}) => readSettings(overlay(base, readLink(link)));

test("settings are read as people type them", () => {
  const typed = {
    cell: [
      { y: 10, z: 17 },
      [
        "10,17",
        "10, 17",
        "(10,17)",
        "{10,17}",
        "[10, 17]",
        "10 17",
        "10;17",
        " G(10, 17). ",
        "G1R({10,17})",
        "y=10, z=17",
        "１０，１７",
        "10,\u00a017",
        "\ufeff10,17\r\n",
        "“10,17”",
        "10\t17",
      ],
    ],
    example: ["5.3", ["5.3", "5,3", "Example 5.3", "ex. 5.3", "5-3", "EXAMPLE5.3"]],
    "max-z": [1024, ["1024", "1,024", "1 024", "1\u202f024", "+1024", "1024.0", "01024"]],
    mode: ["examples", ["Examples", "example", " EXAMPLES "]],
    controls: [
      ["play", "share"],
      ["play share", "Share, Play", "play,share,"],
    ],
  };
  for (const [name, [value, texts]] of Object.entries(typed)) {
    for (const text of texts) {
      const { settings, messages } = readSettings({ [name]: text });
      expect([settings[name], messages], text).toEqual([value, {}]);
    }
  }
});

test("links survive what mail and web pages do to them", () => {
  const links = [
    "#cell=3,7&k=2",
    "?CELL=3%2C7&amp;K=2",
    "#?utm_source=x&cell=3+7&amp;amp;k=2",
    "#k=2&#38;cell=(3,%207)?fbclid=1",
    "#%zz&cell=3;7&k=2).",
  ];
  for (const link of links.slice(0, -1))
    expect(fromLink(link), link).toEqual({
      settings: { ...DEFAULTS, k: 2, cell: { y: 3, z: 7 } },
      messages: {},
    });
  expect(fromLink(links.at(-1)).settings.cell).toEqual({ y: 3, z: 7 });
  expect(fromLink("#maxZ=9").settings["max-z"]).toBe(9);
});

test("a bad value is named with what is allowed, and the rest still works", () => {
  const bad = [
    ["cell=17,10", "y cannot exceed z: did you mean 10,17?"],
    ["k=2&cell=9,10", "y cannot exceed z/2: did you mean 5,10?"],
    ["cell=1,5000", "z cannot exceed 4096"],
    ["cell=-1,5", "two whole numbers"],
    ["cell=1.5,5", "two whole numbers"],
    ["max-z=4097", "from 0 to 4096"],
    ["max-z=1.024", "from 0 to 4096"],
    ["k=0", "from 1 to 8"],
    ["seed=4294967296", "from 0 to 4294967295"],
    ["example=5.7", "intro, 5.3, 5.4, 5.5 or 5.6"],
    ["k=3&view=cases", "only for k = 1"],
    [`step=${"a".repeat(1e6)}`, "longer than 200"],
  ];
  for (const [link, reason] of bad) {
    const { settings, messages } = fromLink(`#${link}&theme=dark`);
    expect(Object.values(messages)).toEqual([expect.stringContaining(reason)]);
    expect(settings.theme).toBe("dark");
  }
  expect(readSettings({ controls: "play shar" }).settings.controls).toEqual(["play"]);
});

test("an example beats k and cell, and a later mode beats an earlier example", () => {
  expect(fromLink("#example=5.4&k=3&cell=1,9").settings).toEqual({
    ...DEFAULTS,
    mode: "examples",
    example: "5.4",
  });
  expect(fromLink("#mode=play", { example: "5.4" }).settings).toEqual({ ...DEFAULTS, mode: "play" });
});

const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(..."0123456789,;. ()-+e", "all", "play", "5.3", "__proto__") }),
);

test("any text gives a setting or a message", () => {
  fc.assert(
    fc.property(fc.constantFrom(...NAMES), anyText, (name, text) => {
      const { settings, messages } = readSettings({ [name]: text });
      expect(readSettings(writeSettings(settings))).toEqual({ settings, messages: {} });
      if (messages[name]) expect(messages[name]).toContain(name);
      // Text that was neither refused nor blank was understood: it has a letter or a digit, or is an empty list.
      else if (text.trim() && name !== "controls") expect(text.normalize("NFKC")).toMatch(/[a-z\d-]/i);
      expect(Object.keys(readLink(text)).every((key) => NAMES.includes(key))).toBe(true);
    }),
    SEEDED,
  );
});

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const anySettings = fc
  .record({
    mode: fc.constantFrom(...MODES),
    example: maybe(fc.constantFrom(...EXAMPLES)),
    k: fc.integer({ min: 1, max: 8 }),
    "max-z": maybe(fc.nat(4096)),
    cell: maybe(fc.record({ y: fc.nat(4096), z: fc.nat(4096) })),
    step: maybe(fc.constantFrom("gap", "above-even", "3", "last")),
    view: fc.constantFrom(...VIEWS),
    strip: maybe(fc.nat(8192)),
    opponent: fc.constantFrom("computer", "human"),
    first: fc.constantFrom("you", "opponent"),
    exercise: fc.constantFrom(...EXERCISES),
    seed: fc.nat(2 ** 32 - 1),
    theme: fc.constantFrom("auto", "light", "dark"),
    controls: fc.subarray([...CONTROLS]),
  })
  .map((any) => {
    const { k, cell, view } = any;
    if (any.example) return { ...any, mode: "examples", k: 1, cell: undefined };
    const inside = cell && { y: cell.y % (Math.floor(cell.z / k) + 1), z: cell.z };
    return { ...any, cell: inside, view: k > 1 && view !== "equal" ? "values" : view };
  });

test("state to link to state loses nothing, whatever the page has built in", () => {
  fc.assert(
    fc.property(anySettings, maybe(anySettings), (settings, builtIn) => {
      const base = builtIn ? difference(builtIn) : {};
      const { hash } = new URL(`https://example.org/${writeLink(difference(settings, base))}`);
      expect(fromLink(hash, base)).toEqual({ settings, messages: {} });
    }),
    SEEDED,
  );
});
