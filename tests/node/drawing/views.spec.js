// What the views draw, through a pen that only records.
import { expect, test } from "@playwright/test";
import { cellRect } from "../../../www/drawing/views/camera.ts";
import { chocolateGeometry, drawChocolate, nearestGroove } from "../../../www/drawing/views/chocolate.ts";
import { chocolateAt } from "../../../www/drawing/views/motion.ts";
import { scaleOf } from "../../../www/drawing/views/number-scale.ts";
import { contains, middle } from "../../../www/drawing/views/shapes.ts";
import { channels, THEMES } from "../../../www/drawing/views/theme.ts";
import { EXAMPLES } from "../../../www/state/settings/vocabulary.ts";
import { naive, options } from "../../naive.js";
import { drawn, layoutOf, RecordingPen, screenAt, THEME } from "../recording.js";

const BOXES = [
  [360, 640],
  [700, 420],
  [1280, 800],
];

function draw(link, [width, height] = [1280, 800]) {
  const screen = screenAt(link);
  const layout = layoutOf(screen, width, height);
  return { ...drawn(screen, layout), layout };
}

const textAt = (pen, { x, y, width, height }) =>
  pen.texts.filter((text) => text.x > x && text.x < x + width && text.y > y && text.y < y + height);

const coloursOf = ({ pixels }) =>
  new Set(
    Array.from({ length: pixels.data.length / 4 }, (_, at) => pixels.data.subarray(4 * at, 4 * at + 4))
      .filter((pixel) => pixel[3])
      .map((pixel) => `${pixel.subarray(0, 3)}`),
  );

test("each option's value is written in its cell, and inside its chip", () => {
  for (const box of BOXES) {
    const { highlights, layout } = draw("cell=13,26", box);
    for (const [y, z] of options(13, 26)) {
      const cell = cellRect(layout.geometry, { y, z });
      const [written, ...others] = textAt(highlights, cell);
      expect([written.text, others]).toEqual([`${naive(y, z)}`, []]);
      expect(written.room).toBeLessThan(cell.width * 0.92);
    }
  }
});

test("the cross on a wrong cell stands clear of its value", () => {
  const screen = screenAt("max-z=6");
  const wrong = { y: 2, z: 4 };
  const scene = { ...screen.scene, marks: [{ ...wrong, kind: "wrong" }] };
  const layout = layoutOf(screen, 360, 640);
  const { heatmap, highlights } = drawn({ scene }, layout);
  const [numeral] = textAt(heatmap, cellRect(layout.geometry, wrong));
  expect(numeral.text).toBe(`${naive(2, 4)}`);
  const crossLines = highlights.strokes.filter(({ path }) => path?.startsWith("l"));
  expect(crossLines).toHaveLength(2);
  for (const line of crossLines) expect(line.x - numeral.x).toBeGreaterThan(numeral.size * 0.4);
});

test("a hidden value is not written, and its cell has no colour of its own", () => {
  const { heatmap, highlights, layout } = draw("cell=7,12&hide=value");
  const cell = cellRect(layout.geometry, { y: 7, z: 12 });
  expect([...textAt(heatmap, cell), ...textAt(highlights, cell)].map(({ text }) => text)).toEqual(["?"]);
  expect(
    textAt({ texts: heatmap.fills }, { ...cell, width: cell.width / 2, height: cell.height / 2 }).map(
      ({ colour }) => colour,
    ),
  ).toEqual([THEME.blank]);
});

test("however much is thinned, every group, strand and landmark is drawn in view", () => {
  const cases = [
    ...["700,901", "2,4000", "3999,4001", "2047,4096"].flatMap((cell) =>
      ["", "&zoom=0,0,4096,4096"].map((zoom) => [`cell=${cell}${zoom}`, ["diagonal", "above", "left"]]),
    ),
    ["cell=700,901&view=runs", ["strand", "landmark", "landmark-pale"]],
    ["cell=1001,4096&view=runs&zoom=0,0,4096,4096", ["strand", "landmark", "landmark-pale"]],
  ];
  for (const [link, colours] of cases) {
    for (const box of BOXES) {
      const { highlights, layout } = draw(link, box);
      const { width, height } = layout.table;
      const places = (colour) =>
        highlights.fills.filter((fill) => fill.colour === THEME[colour] && fill.x < width && fill.y < height);
      for (const colour of colours)
        expect(places(colour).length, `${link} ${box} ${colour}`).toBeGreaterThan(0);
      if (!link.includes("runs")) continue;
      // The strands lie side by side, so that neither covers the other.
      const [even] = places("strand");
      expect(
        places("landmark").filter(({ x, y }) => Math.abs(x - even.x) < 2 && Math.abs(y - even.y) < 2),
      ).toEqual([]);
      expect(highlights.strokes.some((stroke) => stroke.colour === THEME.landmark)).toBe(true);
    }
  }
});

test("zoomed out, the four cases keep the key's colours and the examples are outlined", () => {
  const key = ["evenFar", "oddFar", "oddNear", "evenNear"].map(
    (name) => `${channels(THEME[name]).slice(0, 3)}`,
  );
  for (const box of BOXES) {
    for (const maxZ of [100, 333, 4096]) {
      const { heatmap, highlights, layout } = draw(`view=cases&max-z=${maxZ}`, box);
      expect([coloursOf(heatmap.bitmaps[0]), heatmap.bitmaps[0].smooth]).toEqual([new Set(key), false]);
      // Where two examples share a pixel, they share an outline.
      const outlines = highlights.strokes.filter(({ colour }) => colour === THEME.ink);
      for (const [y, z] of [
        [10, 26],
        [11, 26],
        [10, 17],
        [13, 19],
      ]) {
        const cell = middle(cellRect(layout.geometry, { y, z }));
        expect(outlines.some((outline) => contains(outline, cell))).toBe(true);
      }
    }
  }
});

test("a sheet is in bands, and the two sheets differ", () => {
  const [even, odd] = ["even", "odd"].map((screen) => draw(`view=${screen}&max-z=1024`).heatmap.bitmaps[0]);
  // The odd sheet stops at z, which is two thirds of the largest value.
  expect([coloursOf(even).size, coloursOf(odd).size]).toEqual([16, 11]);
});

test("the number line is one row, which shows the stretch round its first hole and sums up the rest", () => {
  const labels = (link, box) => {
    const { texts } = draw(link, box).line;
    const numbers = texts.filter(({ text }) => text !== "mex").sort((one, other) => one.x - other.x);
    expect(new Set(numbers.map(({ y }) => y)).size).toBe(1);
    return numbers.map(({ text }) => text).join(" ");
  };
  expect(labels("cell=1,2")).toBe("0 1 2 3 4");
  expect(labels("cell=10,26").split(" ")).toHaveLength(35);
  expect(draw("cell=10,26").line.texts.map(({ text }) => text)).toContain("mex");
  expect(labels("cell=10,26", [360, 640])).toMatch(/^0…\d+ .*30 31 32 33 34$/);
  expect(labels("cell=700,901", [360, 640])).toMatch(/^0…29\d (\d+ ){1,4}301 (\d+ ){1,4}30\d…1254$/);
  expect(labels("example=5.3&step=left", [360, 640])).toContain("21 22 23 24 25 26 27 28 29 30");
});

test("a step letters its options, its cell and at most 15 more, and only its subject is strong", () => {
  const lessons = EXAMPLES.filter((name) => !["intro", "nim", "patterns"].includes(name)).map(
    (name) => `example=${name}`,
  );
  for (const link of [...lessons, "cell=13,26", "cell=5,20&k=3"]) {
    for (let step = 1; step <= screenAt(`${link}&step=1`).step.total; step++) {
      const { scene, picture } = screenAt(`${link}&step=${step}`);
      if (picture === "bar" || picture === "board-alone") continue;
      const { heatmap, highlights, layout } = draw(`${link}&step=${step}`);
      const lettered = textAt(highlights, {
        ...layout.geometry.plot,
        height: cellRect(layout.geometry, { y: 0, z: scene.table.maxZ + 1 }).y,
      });
      expect(heatmap.texts).toEqual([]);
      expect(lettered.length - scene.lit.length - 1).toBeLessThanOrEqual(15);
      expect(lettered.filter(({ bold }) => bold)).toHaveLength((scene.focus ?? scene.lit).length + 1);
    }
  }
});

test("with a cell selected the other numerals recede, and row 0 has its label", () => {
  const { heatmap, highlights, layout } = draw("cell=10,17");
  const [option] = textAt(highlights, cellRect(layout.geometry, { y: 10, z: 15 }));
  expect(Math.max(...heatmap.texts.map(({ size }) => size))).toBeLessThan(0.8 * option.size);
  const margin = { ...cellRect(layout.geometry, { y: 0, z: 0 }), x: 0, width: layout.geometry.plot.x };
  expect(textAt(highlights, margin).map(({ text }) => text)).toEqual(["0"]);
});

test("a number line of any length gives each number one place, and the gap a place of its own", () => {
  for (const size of [
    { width: 350, height: 110 },
    { width: 110, height: 260 },
    { width: 1250, height: 104 },
  ]) {
    for (const count of [2, 17, 33, 80, 81, 200, 6146]) {
      for (const gap of [0, 1, Math.floor(count / 2), count - 1]) {
        const { slots } = scaleOf(size, 12, { count, covered: gap });
        expect([0, ...slots.map((slot) => slot.to)]).toEqual([...slots.map((slot) => slot.from), count]);
        expect(slots.some((slot) => slot.from === gap && slot.to === gap + 1)).toBe(true);
        expect(
          slots.every(
            ({ x, y, width, height }) => x + width < size.width + 1 && y + height < size.height + 1,
          ),
        ).toBe(true);
      }
    }
  }
});

test("the chocolate has y and z marked, keeps what a cut keeps, and finds each groove", () => {
  const { scene } = screenAt("mode=play&strip=3&cell=2,5");
  const squares = (y, z) =>
    Array.from({ length: z + 1 }, (_, column) => Math.min(y, column) + 1).reduce((a, b) => a + b);
  for (const choice of scene.choices) {
    const [pen, still] = [new RecordingPen(), chocolateAt(scene, 1, { choice })];
    const slab = chocolateGeometry(still, 1, { width: 400, height: 200 }, 12);
    drawChocolate(pen, slab, still, 1);
    expect(pen.texts.map(({ text }) => text).join(" ")).toBe("y = 2 z = 5 x = 3");
    expect(pen.fills.filter(({ colour }) => colour === THEME.chocolate)).toHaveLength(
      choice.x + squares(choice.y, choice.z),
    );
    const cutLine = pen.strokes.at(-1);
    const [across, down] = cutLine.path.slice(1).split(" ").map(Number);
    const near = {
      x: cutLine.x + across - Math.sign(across) * slab.side * 0.6,
      y: cutLine.y + Math.sign(down) * slab.side * 0.6,
    };
    expect(nearestGroove(slab, scene.choices, near)).toBe(choice);
  }
});

test("a long strip leaves the bar large enough to play", () => {
  const still = chocolateAt(screenAt("mode=play&strip=8192").scene, 1, {});
  expect(chocolateGeometry(still, 1, { width: 350, height: 120 }, 12).side).toBeGreaterThan(12);
});

test("the three groups differ in lightness, in every theme", () => {
  const lightness = (colour) =>
    channels(colour)
      .slice(0, 3)
      .reduce((sum, level, at) => sum + [0.2126, 0.7152, 0.0722][at] * (level / 255) ** 2.2, 0) **
    (1 / 3);
  for (const theme of [THEMES.light, THEMES.dark, THEMES.page]) {
    const [diagonal, above, left] = [theme.diagonal, theme.above, theme.left].map(lightness);
    expect(Math.min(above - diagonal, left - above)).toBeGreaterThan(0.08);
  }
});
