// Figures and highlights, without a browser.
import { expect, test } from "@playwright/test";
import { layOutFigure } from "../../www/layout/figure.ts";
import { writeHighlights } from "../../www/settings/highlights.ts";
import { readSettings } from "../../www/settings/text.ts";
import { latex } from "../../www/share/latex.ts";
import { plain, speaker } from "../../www/text/say.ts";
import { cellRect } from "../../www/views/camera.ts";
import { drawPlate } from "../../www/views/plate.ts";
import { contains } from "../../www/views/shapes.ts";
import { naive } from "../naive.js";
import { Reader } from "./reader.js";
import { drawn, RecordingPen, screenAt } from "./recording.js";

const t = speaker();
const briefOf = (screen) => ({ ...screen, hasHeader: false, hasFoot: !!screen.foot });
const laidOut = (screen, width, height, given = screen) =>
  layOutFigure(briefOf(screen), { given: briefOf(given), fontSize: 16, width, height });
const reasonOf = (link, name) => {
  const { state, screen } = new Reader(link);
  return t.message({ ...screen.problems, ...state.problems }[name].reason);
};

const FIGURES = [
  "show=bar&cell=2,5",
  "show=table&max-z=6",
  "show=line&cell=4,9",
  "show=table bar&cell=2,5&max-z=6",
  "show=table line&cell=4,9&max-z=9&hide=value",
  "show=table bar line steps&cell=2,4&max-z=5&step=1",
  "show=table line steps&example=5.5",
  "show=table&max-z=1000&view=cases",
];

test("a figure takes the room that its content needs, with numerals near the host's size", () => {
  expect(laidOut(screenAt("show=bar&cell=2,5"), 640).size.height).toBeLessThan(260);
  const screen = screenAt("show=table&max-z=6");
  const layout = laidOut(screen, 640);
  expect(layout.size.height).toBeLessThan(400);
  expect(Math.abs(layout.table.x + layout.table.width / 2 - 320)).toBeLessThan(2);
  const numerals = drawn(screen, layout).heatmap.texts;
  expect(numerals).toHaveLength(28);
  for (const { size } of numerals) expect(Math.abs(size - 16)).toBeLessThanOrEqual(3);
});

test("its parts lie inside it, down to 320 px and in a height that it is given", () => {
  for (const link of FIGURES) {
    for (const [width, height] of [[320], [640], [1100], [640, 300], [320, 480]]) {
      const layout = laidOut(screenAt(link), width, height);
      if (height) expect(layout.size.height).toBe(height);
      for (const area of [layout.table, layout.board, layout.inset, layout.line, layout.panel, layout.foot]) {
        if (!area?.height) continue;
        const room = [area.x, area.y, width - area.x - area.width, layout.size.height - area.y - area.height];
        expect(Math.min(...room), `${link} in ${width} by ${height}`).toBeGreaterThanOrEqual(-0.5);
      }
    }
  }
});

test("its height holds while it is stepped and clicked", () => {
  for (const link of FIGURES) {
    const reader = new Reader(link);
    const given = reader.screen;
    const heights = new Set();
    const note = () => heights.add(laidOut(reader.screen, 360, undefined, given).size.height);
    note();
    for (let step = 2; step <= (given.step?.total ?? 0); step++)
      note(reader.send({ type: "step", name: `${step}` }));
    for (const bar of [
      [0, 0],
      [1, 3],
      [5, 5],
    ])
      note(reader.click(...bar));
    expect(heights.size, link).toBe(1);
  }
});

test("a figure that cannot be made says why", () => {
  expect(reasonOf("show=bar line", "show")).toBe("A cell or an example is needed for bar and line.");
  expect(reasonOf("show=table&mode=play", "show")).toContain("only in explore or examples");
  expect(reasonOf("show=tabel", "show")).toContain("table, bar, line and steps");
});

test("a highlight is read as it is typed", () => {
  const typed = {
    "(4,5)": ["4,5", "(4, 5)", "G(4,5)", "cell (4;5)", "（４，５）"],
    "(4,5),(2,7)": ["(4,5) (2,7)", "(4, 5) and (2, 7),", "4,5; 2,7"],
    "row 9,column 4": ["Row 9, col 4", "row9 column=4"],
    "row 2,row 3": ["rows 2 and 3"],
    "value 7,diagonal": ["value 7 and the diagonal"],
  };
  for (const [clean, texts] of Object.entries(typed)) {
    for (const highlight of texts) {
      const { settings, problems } = readSettings({ highlight });
      expect([writeHighlights(settings.highlight), problems], highlight).toEqual([clean, {}]);
    }
  }
});

test("an item that is unknown or outside the table is named, and the others still show", () => {
  expect(reasonOf("highlight=row 2, corner", "highlight")).toContain("Not understood: corner.");
  expect(reasonOf("max-z=6&highlight=(5,4),row 7,row 2,left", "highlight")).toContain(
    "(5,4), row 7 and left.",
  );
  expect(screenAt("max-z=6&highlight=row 7,row 2").scene.marks).toHaveLength(3);
  expect(reasonOf(`highlight=${"(1,2)".repeat(201)}`, "highlight")).toContain("at most 200");
});

test("a highlight marks its cells, on the screen, in speech and in exports", () => {
  const screen = screenAt("max-z=6&highlight=value 3");
  const wanted = [0, 1, 2, 3, 4, 5, 6].flatMap((z) =>
    [0, 1, 2, 3, 4, 5, 6].filter((y) => y <= z && naive(y, z) === 3).map((y) => `G(${y}, ${z}) = 3`),
  );
  expect(screen.scene.marks.map(({ y, z }) => `G(${y}, ${z}) = 3`)).toEqual(wanted);
  expect(plain(screen.spoken.join(" "))).toContain(`Highlighted: the value 3. ${wanted.join("; ")}`);
  expect(latex(t, screen.scene).match(/colorbox\{highlight\}\{3\}/g)).toHaveLength(wanted.length);
  const pen = new RecordingPen();
  drawPlate(pen, t, screen);
  expect(pen.texts.map(({ text }) => text)).toContain("Highlighted: the value 3.");
  expect(
    screenAt("cell=4,9&highlight=left")
      .scene.focus.map(({ y, z }) => [y, z])
      .sort(),
  ).toEqual([0, 1, 2, 3].map((y) => [y, 9]));
});

test("a highlight never gives a hidden value away", () => {
  const value = naive(4, 9);
  for (const link of [
    "cell=4,9&hide=value&show=table&max-z=9",
    "mode=practice&exercise=value&questions=(4,9)",
  ]) {
    const byValue = screenAt(`${link}&highlight=value ${value}`);
    expect(byValue.scene.marks).not.toContainEqual(expect.objectContaining({ y: 4, z: 9 }));
    const byName = screenAt(`${link}&highlight=(4,9)`);
    expect(byName.spoken.join(" ")).not.toContain("G(4, 9) =");
  }
  const screen = screenAt("cell=4,9&hide=value&show=table line&max-z=9&highlight=(4,9)");
  const layout = laidOut(screen, 640);
  const cell = cellRect(layout.geometry, { y: 4, z: 9 });
  const { heatmap, highlights } = drawn(screen, layout);
  const inCell = [...heatmap.texts, ...highlights.texts].filter((text) => contains(cell, text));
  expect(inCell.map(({ text }) => text)).toEqual(["?"]);
});
