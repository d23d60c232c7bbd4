// Every sentence is true of the picture beside it, and what it names is in sight.
import { expect, test } from "@playwright/test";
import { showsCell } from "../../../www/drawing/views/camera.ts";
import { isHidden } from "../../../www/drawing/views/scene.ts";
import { COLOURING_NAMES, EXAMPLES } from "../../../www/state/settings/vocabulary.ts";
import { naive, options } from "../../naive.js";
import { Reader } from "../reader.js";
import { drawn, layoutOf, THEME } from "../recording.js";

const PHONE = [360, 640];
const cellsTo = (last) =>
  Array.from({ length: last + 1 }, (_, z) => Array.from({ length: z + 1 }, (_, y) => [y, z])).flat();

/** The screen of every step of every lesson, and of every reply that a click can give. */
function* everyScreen() {
  for (const example of EXAMPLES) {
    const { total } = new Reader(`example=${example}`).screen.step;
    for (let step = 1; step <= total; step++) {
      const link = `example=${example}&step=${step}`;
      const { screen } = new Reader(link);
      yield [link, screen];
      for (const cell of screen.cells ? cellsTo(screen.scene.table.maxZ) : []) {
        const reader = new Reader(link);
        reader.click(...cell);
        yield [`${link} at ${cell}`, reader.screen];
      }
    }
  }
}

test("each tinted value is in sight on a phone, in a cell of that colour", () => {
  const faults = [];
  for (const [link, screen] of everyScreen()) {
    const { scene, spoken } = screen;
    const { geometry } = layoutOf(screen, ...PHONE);
    for (const [, tint, value] of spoken.join().matchAll(/<(diagonal|above|left|context|marked)>(\d+)</g)) {
      const kind = tint === "marked" ? "highlight" : tint;
      const cells = [...scene.lit, ...scene.marks].filter((cell) => (cell.group ?? cell.kind) === kind);
      const isSeen = (cell) =>
        naive(cell.y, cell.z) === Number(value) && !isHidden(scene, cell) && showsCell(geometry, cell);
      // A value that is about to be placed for the first time is nowhere yet.
      if (!cells.some(isSeen) && !screen.step.name.startsWith("place-4"))
        faults.push(`${link}: ${tint} ${value}`);
    }
    for (const mark of geometry ? scene.marks : [])
      if (!showsCell(geometry, mark)) faults.push(`${link}: ${mark.kind}`);
  }
  expect(faults).toEqual([]);
});

test("on the number line, only the options' values have their colours", () => {
  for (const [link, screen] of everyScreen()) {
    if (!screen.scene.line) continue;
    const { line } = drawn(screen, layoutOf(screen, 1920, 1080));
    const colours = ["diagonal", "above", "left"].flatMap((group) => [THEME[group], THEME[`${group}-pale`]]);
    const coloured = line.fills.filter(({ colour }) => colours.includes(colour));
    expect(coloured, link).toHaveLength(new Set(screen.scene.line.placed.map(({ value }) => value)).size);
  }
});

test("“each coloured cell” is said only where the options alone are coloured", () => {
  for (const extra of [...COLOURING_NAMES.map((view) => `view=${view}`), "highlight=row 3"]) {
    const reader = new Reader(`cell=10,17&${extra}`);
    const { marks, shading } = reader.screen.scene;
    expect(reader.text.includes("Each coloured cell"), extra).toBe(!marks.length && shading === "faint");
    expect(reader.text).toContain("no cut leaves 10");
  }
});

test("in the sieve, a crossed cell has a cut to the value, and each reply is answered truly", () => {
  for (const [step, value] of Object.entries({ zeros: 0, twos: 2, threes: 3 })) {
    const crossed = new Reader(`example=patterns&step=${step}`).screen.scene.marks.filter(
      ({ kind }) => kind === "closed",
    );
    expect(crossed.length).toBeGreaterThan(10);
    for (const { y, z } of crossed)
      expect(options(y, z)).toContainEqual(cellsTo(9).find(([v, w]) => v === w && naive(v, w) === value));
  }
  for (const [value, row] of [
    [2, 2],
    [3, 4],
    [4, 3],
  ]) {
    for (let y = 0; y <= row; y++) {
      const reader = new Reader(`example=patterns&step=place-${value}`);
      reader.click(y, row);
      const isBlocked = options(y, row).some(([v, w]) => w < row && naive(v, w) === value);
      const said =
        naive(y, row) === value
          ? "Right."
          : naive(y, row) < value
            ? "has its value already"
            : isBlocked
              ? "which has a"
              : "further left";
      expect(reader.text).toContain(said);
    }
  }
});

test("the introduction's positions are lost or won as it says", () => {
  const isLost = (step) => {
    const { strip, bar } = new Reader(`example=intro&step=${step}`).screen.scene.board;
    return strip === naive(bar.y, bar.z);
  };
  expect(["strip", "lost", "value"].map(isLost)).toEqual([false, true, true]);
});

test("the sum in “Why it matters” is one that adding and subtracting get wrong", () => {
  const { strip, bar, blocks } = new Reader("example=why&step=xor").screen.scene.board;
  const value = naive(bar.y, bar.z);
  expect([...blocks.rows, blocks.total].map(({ number }) => number)).toEqual([strip, value, strip ^ value]);
  expect([strip + value, Math.abs(strip - value)]).not.toContain(strip ^ value);
});
