// Clicks, keys, resizes and new attributes in a seeded order, with no waiting for animations.
import fc from "fast-check";
import { naive } from "../naive.js";
import { expect, SCRIPT, test } from "./fixtures.js";

const ATTRIBUTES = {
  mode: ["explore", "explore", "examples", "play", "practice", "nonsense"],
  k: ["1", "1", "2", "3", "8"],
  cell: ["0,0", "3,9", "10,17", "40,120", "9,2", ""],
  "max-z": ["0", "7", "26", "150"],
  example: ["intro", "5.4", "5.6", "", ""],
  step: ["2", "gap", "last", "99", ""],
  view: ["values", "cases", "runs", "equal"],
  strip: ["0", "5", "200"],
  opponent: ["computer", "human"],
  first: ["you", "opponent"],
  exercise: ["options", "value", "fill", "moves"],
  theme: ["light", "dark"],
};
const KEYS = [
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
  "Enter",
  " ",
  "Tab",
  "Escape",
  "End",
  "PageDown",
  "+",
  "-",
  "3",
];
const anyAction = fc.record({
  kind: fc.constantFrom(
    "click",
    "click",
    "button",
    "button",
    "button",
    "key",
    "key",
    "attribute",
    "attribute",
    "resize",
    "reinsert",
  ),
  picks: fc.tuple(fc.nat(), fc.nat()),
});

/** Each value that is on screen, with the k that it is for. */
function shownValues(element) {
  const root = element.shadowRoot;
  const { ariaRowCount: rows, ariaColCount: columns } = root.querySelector("[role=grid]");
  const text = [...root.querySelectorAll(".panel h2, .caption, .bar-caption, [role=gridcell]")]
    .map((part) => part.textContent)
    .join("\n");
  const patterns = [
    /G\((\d+),.(\d+)\).=.(\d+)/g,
    /y (\d+), z (\d+), value (\d+)/g,
    /\((\d+),.(\d+)\)(?:, whose value is| has value) (\d+)/g,
  ];
  const chips = [...root.querySelectorAll(".run button")]
    .map((chip) => chip.ariaLabel.match(/\d+/g))
    .map(([value, y, z]) => [y, z, value]);
  const values = [
    ...patterns.flatMap((pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1))),
    ...chips,
  ];
  return {
    rows: +rows,
    columns: +columns,
    values: values.map((found) => found.map(Number)),
    text: root.textContent,
  };
}

for (const seed of [1, 2, 3]) {
  test(`walk ${seed} meets no error, and shows only true values`, async ({ host, page }) => {
    test.slow();
    const widget = await (await host(`${SCRIPT}<chocolate-grundy></chocolate-grundy>`)).ready();
    await page.evaluate(() => Object.assign(window, { print() {} }));
    let checked = 0;
    for (const { kind, picks } of fc.sample(anyAction, { seed, numRuns: 400, unbiased: true })) {
      const pick = (list, index = 0) => list[picks[index] % list.length];
      const within = async (locator) => {
        const box = await locator.boundingBox();
        if (box)
          await page.mouse.click(
            box.x + (box.width * (picks[0] % 97)) / 97,
            box.y + (box.height * (picks[1] % 89)) / 89,
          );
      };
      if (kind === "click")
        await within(widget.element.locator(pick([".plot", ".plot", ".bar-box", ".line-box"], 1)));
      if (kind === "button") {
        const buttons = await widget.element
          .locator("button:visible, summary:visible")
          .filter({ hasNotText: /Copy|Download/ })
          .all();
        if (buttons.length) await within(pick(buttons));
      }
      if (kind === "key") await page.keyboard.press(pick(KEYS));
      if (kind === "resize") await page.setViewportSize({ width: 320 + (picks[0] % 1100), height: 1400 });
      if (kind === "reinsert") await widget.element.evaluate((element) => document.body.append(element));
      if (kind === "attribute") {
        const name = pick(Object.keys(ATTRIBUTES));
        await widget.element.evaluate(
          (element, [name, value]) => element.setAttribute(name, value),
          [name, pick(ATTRIBUTES[name], 1)],
        );
      }

      await page.evaluate(() => new Promise(requestAnimationFrame));
      const { rows, columns, values, text } = await widget.element.evaluate(shownValues);
      expect(text).not.toMatch(/undefined|NaN|\[object|\*\*/);
      // The table's shape narrows down k. One such k must fit every value.
      const ks = [1, 2, 3, 4, 5, 6, 7, 8].filter((k) => Math.floor((rows - 1) / k) + 1 === columns);
      expect(
        ks.some((k) => values.every(([y, z, value]) => naive(y, z, k) === value)),
        JSON.stringify(values),
      ).toBe(true);
      checked += values.length;
    }
    expect(checked).toBeGreaterThan(1000);
  });
}
