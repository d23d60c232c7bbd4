import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { readLink, writeLink } from "../../../www/state/settings/link.ts";
import { DEFAULTS, NAMES } from "../../../www/state/settings/schema.ts";
import { difference, overlay, readSettings, textsOf } from "../../../www/state/settings/text.ts";
import { readAnswer } from "../../../www/state/settings/typing.ts";
import {
  COLOURING_NAMES,
  CONTROLS,
  EXAMPLES,
  EXERCISE_NAMES,
  HIDEABLE,
  MODES,
} from "../../../www/state/settings/vocabulary.ts";
import { translator } from "../../../www/text/say.ts";

const SEEDED = { seed: 2013, numRuns: 1000 };
const fromLink = (link, base = {}) => readSettings(overlay(base, readLink(link).texts));
const reasons = (problems) => Object.values(problems).map(({ reason }) => translator().message(reason));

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
        "10,17。",
        "１０、１７",
        "（１０，１７）",
        "「10、17」",
        "١٠,١٧",
        "١٠،١٧",
        "۱۰،۱۷",
        "१०,१७",
        "𝟏𝟎,𝟏𝟕",
        "\u200f10,\u200b17",
        "**10,17**",
        "`10,17`",
        "10,17,",
        "10,17…",
      ],
    ],
    example: ["5.3", ["5.3", "5,3", "Example 5.3", "ex. 5.3", "5-3", "EXAMPLE5.3", "5.3)", "５．３"]],
    "max-z": [1024, ["1024", "1,024", "1 024", "1\u202f024", "+1024", "1024.0", "01024"]],
    seed: [42, ["42).", "42!", "४२।", "４２", "'42'"]],
    zoom: [
      [
        { y: 2, z: 5 },
        { y: 9, z: 14 },
      ],
      [
        "2,5,9,14",
        "(2,5),(9,14)",
        "(9, 14) (2, 5)",
        "2 14 9 5",
        "2,5;9,14",
        "[2,5],[9,14]",
        "（2、5）（9、14）",
      ],
    ],
    questions: [
      [
        { y: 10, z: 17 },
        { y: 3, z: 8 },
      ],
      [
        "(10,17),(3,8)",
        "(10, 17) (3, 8).",
        "10,17;3,8",
        "10,17 3,8",
        "10, 17\r\n3, 8\r\n",
        "G(10,17), G(3,8)",
        "[[10,17],[3,8]]",
        "（１０、１７）、（３、８）。",
      ],
    ],
    hide: [
      ["value", "formula"],
      ["value formula", "Formula, values", "value、formula"],
    ],
    lang: ["es", ["es", "ES", "es-MX", "es_419"]],
    mode: ["examples", ["Examples", "example", " EXAMPLES "]],
    controls: [
      ["play", "share"],
      ["play share", "Share, Play", "play,share,"],
    ],
  };
  for (const [name, [value, texts]] of Object.entries(typed)) {
    for (const text of texts) {
      const { settings, problems } = readSettings({ [name]: text });
      expect([settings[name], problems], text).toEqual([value, {}]);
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
    "#cell%3D3%2C7%26k%3D2",
    "#cell%253D3%252C7%2526k%253D2",
    "#cell＝3,7＆k＝2",
    "#cell%EF%BC%9D3,7&k%EF%BC%9D2",
    "#cell:3,7&k:2",
    "#cell = 3,7 & k = 2",
    "#cell=3,7\\&k=2",
    "#cell=3,7&k=2&next=x%26k%3D5",
  ];
  for (const link of links)
    expect(fromLink(link), link).toEqual({
      settings: { ...DEFAULTS, k: 2, cell: { y: 3, z: 7 } },
      problems: {},
    });
  expect(fromLink("#maxZ=9").settings["max-z"]).toBe(9);
});

test("a bad value is named with what is allowed, and the rest still works", () => {
  const bad = [
    ["cell=17,10", "y cannot exceed z. Did you mean (10, 17)?"],
    ["k=2&cell=9,10", "y cannot exceed z/2. Did you mean (5, 10)?"],
    ["cell=1,5000", "z cannot exceed 4096"],
    ["cell=-1,5", "two whole numbers"],
    ["cell=1.5,5", "two whole numbers"],
    ["max-z=4097", "from 0 to 4096"],
    ["max-z=1.024", "from 0 to 4096"],
    ["k=9", "from 0 to 8"],
    ["seed=4294967296", "from 0 to 4294967295"],
    ["example=5.7", "intro, why, nim, patterns, 5.3, 5.4, 5.5"],
    ["k=3&view=cases", "only for k = 1"],
    [`step=${"a".repeat(4001)}`, "longer than 4000"],
    ["max-z=2¹⁰", "could be a power"],
    ["cell=1,2¹⁰", "could be a power"],
    ["cell=1,024", "could mark thousands"],
    ["zoom=0,0,1,024", "could mark thousands"],
    ["zoom=1,2,3", "two opposite corners"],
    ["hide=answers", "value, table"],
    ["questions=(1,2),(9,3)", "Out of range: (9,3)"],
    ["questions=(1,2),(1,2)", "more than once"],
    ["questions=(1,2)&exercise=moves", "three whole numbers"],
  ];
  for (const [link, reason] of bad) {
    const { settings, problems } = fromLink(`#${link}&theme=dark`);
    expect(reasons(problems)).toEqual([expect.stringContaining(reason)]);
    expect(settings.theme).toBe("dark");
  }
  expect(readSettings({ controls: "play shar" }).settings.controls).toEqual(["play"]);
});

test("answers are read as settings are", () => {
  for (const text of ["10", " 10.", "１０。", "١٠", "१०", "+10", "10.0"])
    expect(readAnswer(text), text).toBe(10);
  expect(readAnswer("2¹⁰")).toEqual(["problem.raised"]);
  for (const text of ["", "-1", "−1", "1.5", "1,5", "1 0", "1e1", "½"])
    expect(readAnswer(text), text).toEqual(["practice.needNumber"]);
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
      const { settings, problems } = readSettings({ [name]: text });
      expect(readSettings(textsOf({ settings, problems: {} }))).toEqual({ settings, problems: {} });
      if (problems[name]) expect(reasons(problems)[0]).not.toMatch(/undefined|NaN|\[object/);
      // Text that was neither refused nor blank was understood: it has a letter or a digit, or is an empty list.
      else if (text.trim() && !["controls", "hide", "show", "highlight", "lang"].includes(name))
        expect(text.normalize("NFKC")).toMatch(/[a-z\p{Nd}-]/iu);
      expect(Object.keys(readLink(text).texts).every((key) => NAMES.includes(key))).toBe(true);
    }),
    SEEDED,
  );
});

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const anyBar = (last) => fc.record({ y: fc.nat(last), z: fc.nat(last) });
const ANY = {
  mode: fc.constantFrom(...MODES),
  example: maybe(fc.constantFrom(...EXAMPLES)),
  k: fc.integer({ min: 1, max: 8 }),
  "max-z": maybe(fc.nat(4096)),
  cell: maybe(anyBar(4096)),
  step: maybe(fc.constantFrom("gap", "above-even", "3", "last")),
  view: fc.constantFrom(...COLOURING_NAMES),
  zoom: maybe(fc.tuple(anyBar(2048), anyBar(2048))),
  strip: maybe(fc.nat(8192)),
  opponent: fc.constantFrom("computer", "human"),
  first: fc.constantFrom("you", "opponent"),
  exercise: fc.constantFrom(...EXERCISE_NAMES),
  seed: fc.nat(2 ** 32 - 1),
  questions: maybe(
    fc.uniqueArray(fc.tuple(fc.nat(8192), anyBar(40)), {
      minLength: 1,
      maxLength: 20,
      selector: ([, bar]) => bar.z,
    }),
  ),
  hide: fc.subarray([...HIDEABLE]),
  show: fc.subarray(["table", "bar", "line", "steps"]),
  highlight: fc.array(
    fc.oneof(
      anyBar(4096).map((bar) => ({ kind: "cell", ...bar })),
      fc.record({ kind: fc.constantFrom("row", "column", "value"), number: fc.nat(4096) }),
      fc.record({ kind: fc.constantFrom("diagonal", "above", "left") }),
    ),
  ),
  theme: fc.constantFrom("page", "auto", "light", "dark"),
  remember: maybe(fc.constantFrom("on", "off")),
  lang: fc.constantFrom("en", "es", "ja", "fil"),
  controls: fc.subarray([...CONTROLS]),
};
const anySettings = fc.record(ANY, { noNullPrototype: true }).map((any) => {
  const { example, exercise, view, zoom } = any;
  const k = example ? 1 : any.k;
  const inside = ({ y, z }) => ({ y: y % (Math.floor(z / k) + 1), z });
  const question = ([x, bar]) => ({ ...(exercise === "moves" && { x }), ...inside(bar) });
  return {
    ...any,
    k,
    mode: example ? "examples" : any.mode,
    cell: example ? undefined : any.cell && inside(any.cell),
    view: k > 1 && ["cases", "runs"].includes(view) ? "values" : view,
    zoom: zoom && [zoom[0], { y: zoom[0].y + zoom[1].y, z: zoom[0].z + zoom[1].z }],
    questions: exercise === "fill" ? undefined : any.questions?.map(question),
  };
});

test("state to link to state loses nothing, whatever the page has built in", () => {
  expect(Object.keys(ANY)).toEqual(NAMES);
  fc.assert(
    fc.property(anySettings, maybe(anySettings), (settings, builtIn) => {
      const base = builtIn ? difference(builtIn) : {};
      const { hash } = new URL(`https://example.org/${writeLink(difference(settings, base))}`);
      expect(fromLink(hash, base)).toEqual({ settings, problems: {} });
    }),
    SEEDED,
  );
});
