// Clicks, keys, resizes, new settings, reloads and Back in a seeded order, with no waiting for animations.
import fc from "fast-check";
import { naive } from "../../naive.js";
import { expect, SCRIPT, test } from "../fixtures.js";

const SETTINGS = {
  mode: ["explore", "explore", "examples", "play", "practice", "nonsense"],
  k: ["1", "1", "2", "3", "8"],
  cell: ["0,0", "3,9", "10,17", "40,120", "9,2", ""],
  "max-z": ["0", "7", "26", "150"],
  example: ["intro", "why", "patterns", "5.4", "5.6", "", ""],
  step: ["2", "gap", "last", "99", ""],
  view: ["values", "cases", "runs", "equal", "even", "odd"],
  zoom: ["0,0,0,0", "2,5,9,14", "900,900,4096,4096", ""],
  strip: ["0", "5", "200"],
  opponent: ["computer", "human"],
  first: ["you", "opponent"],
  exercise: ["options", "value", "fill", "moves"],
  questions: ["(0,0),(2,9)", "(4,2,9)", ""],
  hide: ["value", "table formula", ""],
  theme: ["light", "dark", "page"],
  show: ["table", "table bar line steps", "", "", ""],
  highlight: ["row 3,(2,5)", "left,value 4", ""],
};
const KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Space Tab Escape End PageDown + - 3".split(" ");
const EVERYWHERE = [
  "click",
  "click",
  "click",
  "button",
  "button",
  "button",
  "button",
  "key",
  "key",
  "key",
  "resize",
];

/** What the element says. It runs in the page. */
async function screenOf(element) {
  await element.ready;
  await new Promise(requestAnimationFrame);
  const root = element.shadowRoot;
  const { ariaRowCount: rows, ariaColCount: columns } = root.querySelector("[role=grid]");
  const shown = (parts) => [...root.querySelectorAll(parts)].filter((part) => part.checkVisibility());
  const textOf = (parts) =>
    shown(parts)
      .map((part) => part.textContent)
      .join("\n");
  const said = textOf(".panel h2, .caption, .cut-caption, [role=gridcell]");
  const patterns = [
    /G\((\d+), (\d+)\) = (\d+)/g,
    /y (\d+), z (\d+), value (\d+)/g,
    /\((\d+), (\d+)\)(?::| has) value (\d+)/g,
  ];
  const boxOf = (part) => part.getBoundingClientRect().toJSON();
  return {
    rows: +rows,
    columns: +columns,
    values: patterns.flatMap((pattern) =>
      [...said.matchAll(pattern)].map((match) => match.slice(1).map(Number)),
    ),
    text: root.textContent,
    work: textOf(".panel h2, .counter, .full-page h2"),
    pictures: shown(".plot, .bar-box, .line-box").map(boxOf),
    // Not those that leave the page, or that open what a reload closes.
    buttons: shown("button, summary")
      .filter((button) => !/Copy|Download|Print|Auto|Worksheet|Pick/.test(button.textContent))
      .map(boxOf),
  };
}

/** `own` has the actions that only this kind of page offers. */
async function walk(page, widget, seed, steps, own) {
  const kinds = fc.constantFrom(...EVERYWHERE, ...Object.keys(own));
  const look = () => widget.element.evaluate(screenOf);
  let [screen, checked] = [await look(), 0];
  for (const [kind, ...picks] of fc.sample(fc.tuple(kinds, fc.nat(), fc.nat()), {
    seed,
    numRuns: steps,
    unbiased: true,
  })) {
    const pick = (list, index = 0) => list[picks[index] % list.length];
    const within = (box) =>
      box &&
      page.mouse.click(
        box.x + (box.width * (picks[0] % 97)) / 97,
        box.y + (box.height * (picks[1] % 89)) / 89,
      );
    const name = pick(Object.keys(SETTINGS));
    if (kind === "click") await within(pick(screen.pictures, 1));
    if (kind === "button") await within(pick(screen.buttons));
    if (kind === "key") await page.keyboard.press(pick(KEYS));
    if (kind === "resize")
      await page.setViewportSize({ width: 320 + (picks[0] % 800), height: 400 + (picks[1] % 400) });
    await own[kind]?.({ name, value: pick(SETTINGS[name], 1), look });

    screen = await look();
    const { rows, columns, values, text } = screen;
    expect(text).not.toMatch(/undefined|NaN|\[object|\*\*|{{|work could not be read/);
    // The table's shape narrows down k. One such k must fit every value.
    const ks = [1, 2, 3, 4, 5, 6, 7, 8].filter((k) => Math.floor((rows - 1) / k) + 1 === columns);
    expect(
      ks.some((k) => values.every(([y, z, value]) => naive(y, z, k) === value)),
      JSON.stringify(values),
    ).toBe(true);
    checked += values.length;
  }
  expect(checked).toBeGreaterThan(steps);
}

// A stray Enter must not follow a link or open the print dialog.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.print = () => {};
    addEventListener(
      "click",
      (event) => event.composedPath().some((part) => part.href) && event.preventDefault(),
      true,
    );
  }),
);

/** WALKS=20 takes more of them. */
for (let seed = 1; seed <= (process.env.WALKS ?? 1); seed++) {
  test(`walk ${seed} in a host's page meets no error, and shows only true values`, async ({ host, page }) => {
    const widget = await host(`${SCRIPT}<chocolate-grundy style="height:95vh"></chocolate-grundy>`);
    const set = ({ name, value }) =>
      widget.element.evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);
    test.slow();
    await walk(page, await widget.ready(), seed, 160, {
      set,
      setAnother: set,
      setYetAnother: set,
      reinsert: () => widget.element.evaluate((element) => document.body.append(element)),
    });
  });

  test(`walk ${seed} through reloads and Back loses no work`, async ({ open, page }) => {
    test.slow();
    // So that what is on screen is the whole of a move.
    await page.emulateMedia({ reducedMotion: "reduce" });
    const widget = await open();
    const travel = (by) =>
      page.evaluate((by) => {
        if (by < 0 ? navigation.canGoBack : navigation.canGoForward)
          return navigation[by < 0 ? "back" : "forward"]().finished.then(() => {});
      }, by);
    await walk(page, widget, seed, 130, {
      link: ({ name, value }) =>
        page.evaluate((more) => location.assign(`${location.hash || "#"}&${more}`), `${name}=${value}`),
      back: () => travel(-1),
      forward: () => travel(1),
      async reload({ look }) {
        const { work } = await look();
        await page.reload();
        expect((await look()).work).toBe(work);
      },
    });
  });
}
