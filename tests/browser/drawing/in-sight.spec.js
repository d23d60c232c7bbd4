// At every step of every lesson, what the caption speaks of is in sight, and no control covers another.
import { readOnlyScreen } from "../../../www/modes/index.ts";
import { readLink } from "../../../www/state/settings/link.ts";
import { EXAMPLES } from "../../../www/state/settings/vocabulary.ts";
import { stateOf } from "../../../www/state/state.ts";
import { expect, test } from "../fixtures.js";
import { recordLettering } from "../lettering.js";

test.use({ reducedMotion: "reduce" });

const screenAt = (link) => readOnlyScreen(stateOf(readLink(link)));

/** Each step's link, and the cells that it lights or marks. */
const everyStep = () =>
  EXAMPLES.flatMap((example) =>
    Array.from({ length: screenAt(`example=${example}`).step.total }, (_, index) => {
      const link = `example=${example}&step=${index + 1}`;
      const { lit, marks, cell } = screenAt(link).scene;
      return { link, cells: [...lit, ...marks, ...(cell ? [cell] : [])].map(({ y, z }) => [y, z]) };
    }),
  );

/** Runs in the page: opens each step, and lists what is wrong with it. */
function faultsIn(element, [steps, leastNumeral]) {
  const root = element.shadowRoot;
  const all = (selector) =>
    [...root.querySelectorAll(selector)].filter((part) => part.getClientRects().length);
  const boxOf = (part) => part.getBoundingClientRect();
  const isInside = (inner, outer) =>
    Math.max(
      outer.left - inner.left,
      inner.right - outer.right,
      outer.top - inner.top,
      inner.bottom - outer.bottom,
    ) <= 1;
  const isOnTop = (part, { x, y, width, height } = boxOf(part)) =>
    part.contains(root.elementFromPoint(x + width / 2, y + height / 2));
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;

  return steps.flatMap(({ link, cells }) => {
    history.replaceState(null, "", `#${link}`);
    dispatchEvent(new PopStateEvent("popstate"));
    element.cellRect(0, 0);
    const faults = [];
    const [plot] = all(".plot");
    const [panel] = all(".panel");
    const [caption] = all(".caption");

    const isCellInSight = (cell) =>
      isInside(element.cellRect(...cell), boxOf(plot)) && isOnTop(plot, element.cellRect(...cell));
    if (plot)
      faults.push(
        ...cells.filter((cell) => !isCellInSight(cell)).map((cell) => `the cell ${cell} is out of sight`),
      );

    if (!isInside(boxOf(caption), boxOf(panel))) faults.push("the caption is cut off");
    if (Number(panel.style.getPropertyValue("--caption-scale")) < 1) faults.push("the caption had to shrink");
    if (all(".in-the-paper .present").some((line) => !isInside(boxOf(line), boxOf(panel))))
      faults.push("the paper's line is cut off");

    const onLine = all(".numbers canvas")
      .flatMap(letteringOf)
      .filter(({ text }) => /\d/.test(text));
    const numerals = new Set(onLine.flatMap(({ text }) => text.split("…")));
    // A coloured number is a value, and so is the end of "0 to 16".
    const named = [
      ...all(".caption .tint").map((tint) => tint.textContent),
      ...(caption.textContent.match(/(?<=0 to )\d+/g) ?? []),
    ];
    const folded = named.filter((text) => /^\d+$/.test(text) && !numerals.has(text));
    if (onLine.length && folded.length) faults.push(`the line lacks ${folded}`);
    if (onLine.some(({ size }) => size < leastNumeral - 0.05)) faults.push("a numeral is small");

    const controls = all(
      ":is(.header, .lesson-tabs, .tools, .cut-buttons, .heading, .actions, .foot) :is(button, select, input)",
    );
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    for (const control of controls) {
      const isCovered =
        !isOnTop(control) ||
        controls.some((other) => other !== control && overlap(boxOf(other), boxOf(control)));
      if (isCovered || !isInside(boxOf(control), screen))
        faults.push(`“${control.textContent || control.ariaLabel}” is covered`);
    }
    return faults.map((fault) => `${link}: ${fault}`);
  });
}

// The reference's sizes with their numerals, and some between them.
for (const [width, height, numeral] of [
  [360, 640, 12],
  [390, 720, 12],
  [600, 420, 12],
  [700, 420, 12],
  [640, 512, 12],
  [768, 1024, 12],
  [900, 600, 12],
  [1024, 768, 16],
  [1280, 720, 12],
  [1366, 768, 16],
  [1920, 1080, 22],
]) {
  test(`at ${width}×${height}`, async ({ open, page }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(recordLettering);
    const widget = await open();
    expect(await widget.element.evaluate(faultsIn, [everyStep(), numeral])).toEqual([]);
  });
}
