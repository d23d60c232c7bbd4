import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { cellRect, showsCell, showsWhole } from "../../../www/drawing/views/camera.ts";
import { numeralInView } from "../../../www/drawing/views/heatmap.ts";
import { scaleOf } from "../../../www/drawing/views/number-scale.ts";
import { grown, shifted } from "../../../www/drawing/views/shapes.ts";
import { tableKey } from "../../../www/engine/table.ts";
import { lessonPosition } from "../../../www/modes/examples.ts";
import { DEFAULTS } from "../../../www/state/settings/schema.ts";
import { EXAMPLES } from "../../../www/state/settings/vocabulary.ts";
import { Reader } from "../reader.js";
import { drawn, layoutOf, screenAt } from "../recording.js";

/** Width, height, and the least numerals and captions in any box that holds that one. */
const TARGETS = [
  [360, 640, 12, 15],
  [600, 420, 12, 14],
  [700, 420, 12, 14],
  [1024, 768, 16, 17],
  [1920, 1080, 22, 24],
];

const stepsOf = (example) =>
  lessonPosition({ ...DEFAULTS, example }).steps.map(({ name }) => `example=${example}&step=${name}`);
const CELLS = Array.from({ length: 27 }, (_, z) =>
  Array.from({ length: Math.min(13, z) + 1 }, (_, y) => `cell=${y},${z}`),
).flat();
const STEPS = EXAMPLES.flatMap(stepsOf);
const PROMISED = [
  ...CELLS,
  ...STEPS,
  ...STEPS.map((link) => `${link}&max-z=300`),
  ...CELLS.filter((_, index) => index % 7 === 0).flatMap((cell) => [
    `${cell}&step=last`,
    `${cell}&max-z=300`,
    `${cell}&mode=play&strip=9`,
  ]),
  "k=2&cell=13,26",
  "k=8&cell=3,26",
  ...["value", "options"].map((exercise) => `mode=practice&exercise=${exercise}&questions=(13,26)`),
  "mode=practice&exercise=moves&questions=(20,13,26)",
];
const OTHERS = [
  "",
  "max-z=0",
  "cell=26,26",
  "cell=200,300",
  "cell=2,300&k=8",
  "max-z=300&view=odd&zoom=100,150,120,170",
  "cell=10,17&zoom=0,0,26,26",
  "mode=play&hide=table",
  "mode=play&strip=900&cell=100,300",
  "mode=practice&exercise=fill",
];

const views = new Map();
const screen = (link) => views.get(link) ?? views.set(link, screenAt(link)).get(link);
const between = (min, max) => fc.integer({ min, max });
const SEEDED = { seed: 2013, numRuns: 800 };

/** The least size of any option's numeral, in the table and on the number line, or 0 if one is not shown. */
function numerals(link, layout) {
  const { lit, cell, line } = screen(link).scene;
  const { geometry } = layout;
  if (!geometry || !cell) return Number.POSITIVE_INFINITY;
  const inTable = [cell, ...lit].every((bar) => showsCell(geometry, bar)) ? numeralInView(geometry) : 0;
  if (!line) return inTable;
  const { slots, numeral } = scaleOf(layout.line, layout.lineNumeral, line);
  const isCrowded = slots.some(({ text = "", width }) => width < 0.5 * numeral * `${text}`.length);
  return Math.min(inTable, isCrowded ? 0 : numeral);
}

for (const [width, height, numeral, caption] of TARGETS) {
  test(`every promised argument is readable at ${width}×${height}`, () => {
    const faults = PROMISED.flatMap((link) => {
      const layout = layoutOf(screen(link), width, height);
      if (!layout.bar && screen(link).picture !== "table-alone") return `${link}: no chocolate`;
      const sizes = [numerals(link, layout), layout.text, layout.size.height];
      return sizes[0] >= numeral && sizes[1] >= caption && sizes[2] === height ? [] : `${link}: ${sizes}`;
    });
    expect(faults).toEqual([]);
  });
}

test("a box is never worse than a promised one that fits inside it", () => {
  const more = fc.oneof(between(0, 60), between(0, 400), between(0, 1500));
  fc.assert(
    fc.property(
      fc.constantFrom(...TARGETS),
      more,
      more,
      more,
      more,
      fc.constantFrom(...PROMISED),
      (target, ...rest) => {
        const [wider, taller, stillWider, stillTaller, link] = rest;
        const small = layoutOf(screen(link), target[0] + wider, target[1] + taller);
        const large = layoutOf(
          screen(link),
          target[0] + wider + stillWider,
          target[1] + taller + stillTaller,
        );
        expect(numerals(link, small)).toBeGreaterThanOrEqual(target[2]);
        expect(numerals(link, large)).toBeGreaterThanOrEqual(numerals(link, small));
        expect(large.text).toBeGreaterThanOrEqual(Math.max(small.text, target[3]));
      },
    ),
    SEEDED,
  );
});

const overlap = (one, other) =>
  Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x) > 0.5 &&
  Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y) > 0.5;

test("in any box, no part is outside, empty or over another", () => {
  const boxes = fc.oneof(
    fc.tuple(between(200, 900), between(100, 900)),
    fc.tuple(between(200, 2600), between(100, 1600)),
  );
  const links = fc.oneof(fc.constantFrom(...PROMISED), fc.constantFrom(...OTHERS));
  fc.assert(
    fc.property(boxes, fc.constantFrom(16, 16, 24), links, ([width, height], fontSize, link) => {
      const layout = layoutOf(screen(link), width, height, fontSize);
      const faults = [];
      const check = (names) =>
        names
          .filter((name) => layout[name])
          .forEach((name, index, present) => {
            const { x, y, width: across, height: down } = layout[name];
            const inside =
              x >= 0 && y >= 0 && x + across <= width + 0.5 && y + down <= layout.size.height + 0.5;
            if (!inside || across < 20 || (down < 18 && name !== "foot")) faults.push(`${name} is misplaced`);
            for (const other of present.slice(0, index))
              if (overlap(layout[name], layout[other])) faults.push(`${name} is over ${other}`);
          });
      const others = ["header", "tabs", "board", "cutButtons", "line", "panel", "foot"];
      check(["table", ...others]);
      check(["inset", "tools", ...others]);
      if (layout.panel.height < 5 * layout.text) faults.push("the caption has no room");
      const { geometry, table, inset } = layout;
      const { lit, cell, line } = screen(link).scene;
      if (line && geometry && !layout.line) faults.push("the number line has no place");
      for (const bar of geometry && inset && cell && !screen(link).zoom ? [cell, ...lit] : []) {
        const { x, y, ...size } = cellRect(geometry, bar);
        if (overlap({ x: x + table.x, y: y + table.y, ...size }, inset))
          faults.push("the chocolate covers an option");
      }
      expect(faults).toEqual([]);
    }),
    SEEDED,
  );
});

test("Back and Next never move between the steps of a lesson", () => {
  const lessons = [
    ...EXAMPLES.map(stepsOf),
    ["cuts", "diagonal", "last"].map((step) => `cell=20,24&step=${step}`),
  ];
  fc.assert(
    fc.property(
      between(200, 2000),
      between(200, 1200),
      fc.constantFrom(...lessons),
      (width, height, links) => {
        expect(
          new Set(links.map((link) => JSON.stringify(layoutOf(screen(link), width, height).foot))).size,
        ).toBe(1);
      },
    ),
    { ...SEEDED, numRuns: 300 },
  );
});

test("where the whole triangle is readable, it is shown, and a click moves nothing", () => {
  for (const [width, height] of [
    [1024, 768],
    [1280, 800],
    [1366, 650],
    [1920, 1080],
    [820, 1100],
  ]) {
    const before = layoutOf(screen(""), width, height);
    expect(showsWhole(before.geometry)).toBe(true);
    for (const link of ["cell=0,0", "cell=1,2", "cell=10,17", "cell=26,26", "cell=13,26&step=cuts"]) {
      const { table, geometry } = layoutOf(screen(link), width, height);
      expect([table, geometry.camera], `${link} at ${width}`).toEqual([before.table, before.geometry.camera]);
    }
  }
});

test("wide stairs use the width", () => {
  const { geometry } = layoutOf(screen("k=8&max-z=1024"), 1280, 800);
  expect(geometry.camera.width * 129).toBeGreaterThan(geometry.plot.width * 0.75);
});

const BOXES = TARGETS.map(([width, height]) => [width, height]);
const placeOfTable = ({ table, geometry }) => JSON.stringify([table, geometry.camera]);

test("the table holds still from step to step", () => {
  const own = ["10,26", "2,4", "20,24"].map((cell) =>
    [1, 2, 3, "last"].map((step) => `cell=${cell}&step=${step}`),
  );
  for (const links of [...EXAMPLES.map(stepsOf), ...own]) {
    for (const box of BOXES) {
      const layouts = links.map((link) => layoutOf(screen(link), ...box)).filter(({ table }) => table);
      const tables = new Set(layouts.map(({ geometry }) => tableKey(geometry.table)));
      expect(new Set(layouts.map(placeOfTable)).size, `${links[0]} at ${box}`).toBeLessThanOrEqual(
        tables.size,
      );
    }
  }
});

test("the table holds still from move to move", () => {
  for (const start of ["", "strip=12&cell=10,17", "strip=30&cell=20,60"]) {
    const player = new Reader(`mode=play&opponent=human&${start}`);
    const screens = [player.screen];
    while (player.screen.scene.choices.length) {
      const { choices } = player.screen.scene;
      player.send({ type: "choose", choice: choices[Math.floor(choices.length * 0.7)] });
      screens.push(player.screen);
    }
    for (const box of BOXES)
      expect(
        new Set(screens.map((one) => placeOfTable(layoutOf(one, ...box)))).size,
        `${start} at ${box}`,
      ).toBe(1);
  }
});

test("a phone opens on the top rows, large enough for a finger, and a tap there moves nothing", () => {
  const opening = layoutOf(screen(""), 360, 640);
  const { width, height } = opening.geometry.camera;
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
  expect(
    Math.min(...drawn(screen(""), opening).heatmap.texts.map(({ size }) => size)),
  ).toBeGreaterThanOrEqual(14);
  expect(opening.geometry.table.maxZ).toBe(26);
  expect(placeOfTable(layoutOf(screen("cell=3,7"), 360, 640))).toBe(placeOfTable(opening));
});

test("the camera's buttons cover no option of a large argument, and have room to zoom", () => {
  for (const maxZ of [1000, 4096, "1000&zoom=692,894,705,904"]) {
    for (const box of BOXES) {
      const { scene } = screen(`max-z=${maxZ}&cell=700,901`);
      const { tools, table, geometry, text } = layoutOf(screen(`max-z=${maxZ}&cell=700,901`), ...box);
      const isCovered = (bar) =>
        showsCell(geometry, bar) && overlap(grown(shifted(cellRect(geometry, bar), table), 1), tools);
      expect(scene.lit.filter(isCovered), `${maxZ} at ${box}`).toEqual([]);
      expect(tools.width >= 10 * text || tools.height >= 4 * text, `${maxZ} at ${box}`).toBe(true);
    }
  }
});
