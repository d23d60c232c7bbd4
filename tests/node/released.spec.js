// What released builds offered. If one of these fails, mend the product and never the list.

import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { readEntry } from "../../www/hosts/storage/history-entry.ts";
import { setOf } from "../../www/modes/practice/set.ts";
import { readLink } from "../../www/state/settings/link.ts";
import { DEFAULTS } from "../../www/state/settings/schema.ts";
import { readSettings, settingText } from "../../www/state/settings/text.ts";
import { stateOf } from "../../www/state/state.ts";
import { sorted } from "../naive.js";
import { ARGUMENTS, HISTORY_ENTRIES } from "../released/index.js";
import { Reader } from "./reader.js";

const file = (path) => new URL(`../../${path}`, import.meta.url);

test("settings keep their values and their defaults", () => {
  const released = {
    mode: ["explore", "examples", "play", "practice"],
    example: ["", "intro", "why", "patterns", "5.3", "5.4", "5.5", "5.6"],
    k: ["1", "8"],
    "max-z": ["", "0", "4096"],
    cell: ["", "0,0", "10,17", "1,500", "4096,4096"],
    step: ["", "gap", "3", "last"],
    view: ["values", "cases", "runs", "equal", "even", "odd"],
    zoom: ["", "0,0,0,0", "2,5,9,14", "0,0,4096,4096"],
    strip: ["", "0", "8192"],
    opponent: ["computer", "human"],
    first: ["you", "opponent"],
    exercise: ["options", "value", "fill", "moves"],
    seed: ["1", "0", "4294967295"],
    questions: ["", "(0,0)", "(3,8),(10,17),(40,40)"],
    hide: ["", "value", "table formula", "value table formula"],
    lang: ["en", "es", "ja"],
    theme: ["page", "auto", "light", "dark"],
    show: ["", "table", "bar line", "table bar line steps"],
    highlight: ["", "(4,5),row 9,column 4,value 7,diagonal,above,left", "cut (1,1)"],
    remember: ["", "on", "off"],
    controls: ["all", "none", "explore examples", "play practice settings share"],
  };
  for (const [name, texts] of Object.entries(released)) {
    expect(settingText(name, DEFAULTS[name])).toBe(texts[0]);
    for (const text of texts) {
      const { settings, problems } = readSettings(readLink(`#${name}=${text}`).texts);
      expect([settingText(name, settings[name]), problems]).toEqual([text, {}]);
    }
  }
});

/** Each name opens the step that has it, or that has taken it over, and they keep their order. */
function expectSteps(link, names) {
  const opened = names.map((name) => new Reader(`${link}&step=${name}`).screen);
  expect(
    opened.map(({ problems }) => problems),
    link,
  ).toEqual(names.map(() => ({})));
  const numbers = opened.map(({ step }) => step.number);
  expect(numbers, link).toEqual(sorted(numbers));
  // A name that is no longer a step's own has joined the step before it.
  const expected = opened.map(({ step }, index) =>
    index && numbers[index] === numbers[index - 1] ? step.name : names[index],
  );
  expect(
    opened.map(({ step }) => step.name),
    link,
  ).toEqual(expected);
  expect(numbers.at(-1), link).toBe(opened[0].step.total);
}

test("a link with no mode opens the one that its settings are for", () => {
  const modeOf = (link) => new Reader(link).state.settings.mode;
  const links = ["exercise=value", "questions=(3,8)", "strip=4", "example=why", "cell=2,5"];
  expect(links.map(modeOf)).toEqual(["practice", "practice", "play", "examples", "explore"]);
});

test("steps keep their names and their order", () => {
  const released = {
    "example=intro":
      "bar cut alone strip lost value cell lower shorter options nothing one-cut two-cuts next-row guess gap guess-2 guess-3 guess-4 rows use",
    "example=why": "strip equal copy bar answer raise balance theorem xor",
    "example=patterns": "zeros ones place-2 twos place-3 threes place-4 fours sevens diagonal column cases",
    "example=5.3": "cuts diagonal above above-twos above-even left join landmarks gap",
    "example=5.4": "cuts diagonal above above-even parity left gap",
    "example=5.5": "cuts diagonal above run diagonal-rest above-even left gap",
    "example=5.6": "cuts diagonal above diagonal-rest above-even run left join gap",
    "cell=10,26": "cuts diagonal above above-even cover left join gap",
    "cell=11,26": "cuts diagonal above above-even cover parity left gap",
    "cell=10,17": "cuts diagonal above cover run left gap",
    "cell=13,19": "cuts diagonal above above-even cover left left-even join gap",
  };
  for (const [link, names] of Object.entries(released)) expectSteps(link, names.split(" "));
});

test("a cell's own argument opens at every step's name", () => {
  expect(ARGUMENTS.length).toBeGreaterThan(100);
  for (const { link, names } of ARGUMENTS) expectSteps(link, names);
});

for (const { name, link, heading, state } of HISTORY_ENTRIES) {
  test(`a history entry opens whole: ${name}`, () => {
    const { work, teacherView } = readEntry(state);
    expect(work).toMatchObject(JSON.parse(JSON.stringify(state.work).replaceAll('"run":', '"round":')));
    const reader = new Reader(link, work);
    reader.send({ type: "show", practice: { teacherView } });
    expect(reader.screen.title).toBe(heading);
  });
}

// tests/practice.rs pins 200 seeds for every k. This pins the way from a link to them.
test("a link asks the question that it did", () => {
  const asked = (link) => {
    const { questions, index } = setOf(stateOf(readLink(`mode=practice&${link}`)));
    return Object.values(questions[index]);
  };
  expect(
    ["step=3", "exercise=value&step=last", "exercise=moves&seed=1&step=4", "exercise=fill&step=5"].map(asked),
  ).toEqual([
    [0, 2, 7],
    [0, 11, 26],
    [8, 3, 9],
    [0, 1, 2],
  ]);
});

test("files and exports keep their names", async () => {
  for (const name of [
    "chocolate-grundy.js",
    "chocolate-grundy.d.ts",
    "chocolate-grundy.es.js",
    "chocolate-grundy.ja.js",
    "command.js",
    "custom-elements.json",
    "figure.js",
    "figure.d.ts",
    "filter.lua",
    "engine.js",
    "engine.d.ts",
    "index.html",
    "page.js",
  ]) {
    expect(existsSync(file(`dist/${name}`)), name).toBe(true);
  }
  expect(Object.keys(JSON.parse(readFileSync(file("package.json"))).exports)).toEqual(
    expect.arrayContaining([
      ".",
      "./engine",
      "./figure",
      "./dist/chocolate-grundy.js",
      "./dist/chocolate-grundy.es.js",
      "./dist/chocolate-grundy.ja.js",
      "./dist/index.html",
      "./package.json",
    ]),
  );
  expect(Object.keys(await import(file("dist/engine.js")))).toEqual([
    "explain",
    "fillTable",
    "grundy",
    "winningMoves",
  ]);
  const types = ["engine", "chocolate-grundy"]
    .map((name) => readFileSync(file(`dist/${name}.d.ts`), "utf8"))
    .join();
  for (const name of [
    "Options",
    "Cell",
    "Explanation",
    "Position",
    "Table",
    "GrundyEvents",
    "ChocolateGrundyElement",
  ]) {
    expect(types).toContain(`export interface ${name} `);
  }
});
