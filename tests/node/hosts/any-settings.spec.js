// Whatever an author writes, a figure draws something or says what is wrong.
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { parseFragment } from "parse5";
import { figureSvg } from "../../../dist/figure.js";
import { problemsOf } from "../../../www/modes/index.ts";
import { EXAMPLES, EXERCISE_NAMES, MODES, PARTS } from "../../../www/state/settings/vocabulary.ts";
import { Reader } from "../reader.js";

const settingsOf = (link) => Object.fromEntries(new URLSearchParams(link));

/** Whether the live element would show a message. */
function hasMessage(settings) {
  const { state, screen } = new Reader(`${new URLSearchParams(settings)}`);
  return !!state.messages.fault || Object.keys(problemsOf(state, screen)).length > 0;
}

function expectPicture(svg) {
  const errors = [];
  const [root, ...others] = parseFragment(svg, { onParseError: (error) => errors.push(error) }).childNodes;
  const size = (name) => Number(root.attrs.find((attribute) => attribute.name === name).value);
  expect([root.tagName, others, errors]).toEqual(["svg", [], []]);
  expect(Math.min(size("width"), size("height"))).toBeGreaterThan(30);
  expect(svg).toMatch(/<path d="M/);
  expect(svg).not.toMatch(/NaN|undefined|Infinity|(width|height)="-/);
}

test("settings that would give an empty picture, or be misread, are named", () => {
  for (const [link, cause] of Object.entries({
    "mode=play&hide=table&show=table": "keeps the table back",
    "example=why&show=line": "has no number line",
    "example=5.3&k=99": "Cannot use k “99”. It must be a whole number",
    "example=5.3&cell=nonsense": "Cannot use cell “nonsense”. It must be two whole numbers",
    "k2=2": "Did you mean “k”?",
    "cell=2,5&hidden=value": "Did you mean “hide”?",
    "max-z=5&highlight=row 9": /ends at row 5: row 9\.$/,
  })) {
    expect(() => figureSvg(settingsOf(link)), link).toThrow(cause);
    expect(hasMessage(settingsOf(link)), link).toBe(true);
  }
});

test("steps alone get their picture", () => {
  expect(figureSvg({ cell: "2,5", show: "steps" })).toBe(figureSvg({ cell: "2,5", show: "table bar steps" }));
});

/** Mostly absent, so that many mixes are valid. */
const sometimes = (...texts) =>
  fc.oneof({ weight: 5, arbitrary: fc.constant("") }, fc.constantFrom(...texts));
const often = (arbitrary) => fc.option(arbitrary, { freq: 2, nil: "" });

const anySettings = fc.record({
  mode: sometimes(...MODES, "nonsense"),
  example: often(fc.constantFrom(...EXAMPLES)),
  show: fc.subarray([...PARTS]).map((parts) => parts.join(" ")),
  k: sometimes("0", "0", "1", "2", "8", "99"),
  "max-z": sometimes("0", "1", "5", "41", "300", "-1"),
  cell: often(fc.constantFrom("0,0", "0,1", "2,5", "5,2", "13,26", "3,200", "x")),
  step: sometimes("1", "2", "7", "12", "last", "gap", "99"),
  view: sometimes("cases", "runs", "equal", "odd"),
  zoom: sometimes("0,0,0,0", "2,5,9,14", "20,0,26,3", "900,900,999,999"),
  strip: sometimes("0", "3", "8192"),
  exercise: sometimes(...EXERCISE_NAMES),
  hide: sometimes("value", "table", "formula", "all"),
  highlight: sometimes("row 3", "column 40", "value 0", "cut (0,0)", "diagonal", "left", "(1,1)"),
  theme: sometimes("dark", "light", "auto"),
  lang: sometimes("es", "ja"),
});

test("any mix of settings gives a named error, or a picture with something in it", () => {
  let drawn = 0;
  const check = (settings) => {
    if (hasMessage(settings)) {
      expect(() => figureSvg(settings)).toThrow(/^Cannot use [a-z-]+ “.+”\. \S/);
      return;
    }
    expectPicture(figureSvg(settings));
    drawn++;
  };
  fc.assert(fc.property(anySettings, check), { seed: 2013, numRuns: 3000 });
  expect(drawn).toBeGreaterThan(400);
});
