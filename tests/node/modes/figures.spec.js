// Figures and highlights, without a browser.
import { expect, test } from "@playwright/test";
import { layOutFigure } from "../../../www/drawing/layout/figure.ts";
import { cellRect, showsCell } from "../../../www/drawing/views/camera.ts";
import { contains } from "../../../www/drawing/views/shapes.ts";
import { drawingOf } from "../../../www/export/print/picture.ts";
import { latex } from "../../../www/export/share/latex.ts";
import { phraseEffect } from "../../../www/modes/phrase.ts";
import { writeHighlights } from "../../../www/state/settings/highlights.ts";
import { readLink } from "../../../www/state/settings/link.ts";
import { readSettings } from "../../../www/state/settings/text.ts";
import { plain, translator } from "../../../www/text/say.ts";
import { naive } from "../../naive.js";
import { Reader } from "../reader.js";
import { drawn, layoutOf, RecordingPen, screenAt } from "../recording.js";

const t = translator();
const reasonOf = (link, name) => {
  const { state, screen } = new Reader(link);
  return t.message({ ...state.messages.unused, ...screen.problems, ...state.problems }[name].reason);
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
  "show=table bar steps&mode=play",
  "show=table bar line steps&example=intro",
];

test("a figure takes the room that its content needs, with numerals near the host's size", () => {
  expect(layOutFigure(screenAt("show=bar&cell=2,5")).size.height).toBeLessThan(260);
  const screen = screenAt("show=table&max-z=6");
  const layout = layOutFigure(screen);
  expect(layout.size.height).toBeLessThan(400);
  const numerals = drawn(screen, layout).heatmap.texts;
  expect(numerals).toHaveLength(28);
  for (const { size } of numerals) expect(Math.abs(size - 16)).toBeLessThanOrEqual(3);
});

test("its size holds, and its parts lie inside it, while it is stepped and clicked", () => {
  for (const link of FIGURES) {
    const reader = new Reader(link);
    const authored = reader.screen;
    const check = () => {
      const { size, table, bar, line } = layOutFigure(reader.screen, authored);
      expect(size, link).toEqual(layOutFigure(authored).size);
      for (const { x, y, width, height } of [table, bar?.area, line].filter(Boolean))
        expect(Math.min(x, y, size.width - x - width, size.height - y - height), link).toBeGreaterThanOrEqual(
          0,
        );
    };
    check();
    for (let step = 2; step <= (authored.step?.total ?? 0); step++)
      check(reader.send({ type: "step", name: `${step}` }));
    for (const z of [5, 3, 0]) check(reader.click(Math.floor(z / 2), z));
  }
});

const phraseOn = (figure, phrase) => phraseEffect(new Reader(figure).state, readLink(phrase));

test("what a phrase names comes into view", () => {
  const figure = "cell=2,5&show=table bar line";
  for (const phrase of ["highlight=row 9", "highlight=(20,24)", "cell=10,17", "highlight=column 14"]) {
    const reader = new Reader("");
    reader.state = phraseOn(figure, phrase).state;
    const { scene } = reader.screen;
    const { geometry } = layOutFigure(reader.screen, screenAt(figure)).view;
    expect(
      [scene.cell, ...scene.lit, ...scene.marks].filter((bar) => !showsCell(geometry, bar)),
      phrase,
    ).toEqual([]);
  }
});

test("a phrase is shown only by the state that it means, and never if it is refused", () => {
  const reader = new Reader("show=table&max-z=9");
  const diagonal = phraseOn("show=table&max-z=9", "highlight=diagonal");
  reader.state = diagonal.state;
  expect(diagonal.isShownBy(reader.state)).toBe(true);
  reader.click(2, 3);
  expect(diagonal.isShownBy(reader.state)).toBe(false);
  for (const [figure, phrase] of [
    ["show=table&max-z=9", "highlight=row 12"],
    ["show=table&max-z=9", "cell=9,3"],
    ["show=bar&cell=2,5", "highlight=row 3"],
    ["show=table&example=5.5", "cell=2,5"],
    ["show=table&example=5.5", "step=nowhere"],
  ]) {
    const meaning = phraseOn(figure, phrase);
    expect([meaning.isRefused(), meaning.isShownBy(meaning.state)], phrase).toEqual([true, false]);
  }
});

test("a figure draws a whole position, a cut and a game", () => {
  expect(screenAt("cell=3,7&strip=2&show=bar").scene.board).toMatchObject({ strip: 2, bar: { y: 3, z: 7 } });
  expect(screenAt("cell=3,7&show=bar&highlight=cut (1,1)").scene.displayedCut).toMatchObject({
    y: 1,
    z: 1,
    group: "diagonal",
  });
  const player = new Reader("mode=play&cell=2,4&strip=3&show=bar steps");
  player.press("Hint", "More help");
  expect(player.text).toContain("bar to (2, 2) and bar to (1, 4)");
});

test("a figure that hides its value lets no other cell be picked", () => {
  expect(screenAt("cell=2,5&hide=value&show=table").cells).toBeUndefined();
  expect(screenAt("cell=2,5&show=table").cells).toBe("jump");
});

test("a figure that cannot be made says why", () => {
  expect(reasonOf("show=bar line", "show")).toBe("A cell or an example is needed for bar and line.");
  expect(reasonOf("show=table&mode=practice", "show")).toContain("Practice cannot be a figure");
  expect(reasonOf("show=bar&cell=2,5&highlight=cut (1,3)", "highlight")).toContain("no such cut: cut (1,3)");
  expect(reasonOf("show=tabel", "show")).toContain("table, bar, line and steps");
});

test("a highlight is read as it is typed", () => {
  const typed = {
    "(4,5)": ["4,5", "(4, 5)", "G(4,5)", "cell (4;5)", "（４，５）"],
    "(4,5),(2,7)": ["(4,5) (2,7)", "(4, 5) and (2, 7),", "4,5; 2,7"],
    "row 9,column 4": ["Row 9, col 4", "row9 column=4"],
    "row 2,row 3": ["rows 2 and 3"],
    "row 1000": ["rows 1,000", "row 1,000"],
    "cut (1,1)": ["cut(1, 1)", "Cut to (1,1)", "cut 1,1"],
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
  expect(reasonOf("max-z=6&highlight=(5,4),row 7,row 2", "highlight")).toBe(
    "Not in this table, which ends at row 6: (5,4) and row 7.",
  );
  expect(reasonOf("max-z=6&highlight=row 2,left", "highlight")).toContain(
    "A selected cell is needed for left.",
  );
  expect(screenAt("max-z=6&highlight=row 7,row 2").scene.marks).toEqual([
    { kind: "highlight", y: 0, z: 2, to: { y: 2, z: 2 } },
  ]);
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
  drawingOf(t, screen).draw(pen);
  expect(pen.texts.map(({ text }) => text)).toContain("Highlighted: the value 3.");
  expect(
    screenAt("cell=4,9&highlight=left")
      .scene.focus.map(({ y, z }) => [y, z])
      .sort(),
  ).toEqual([0, 1, 2, 3].map((y) => [y, 9]));
});

test("200 highlighted rows of the largest table are 200 stripes", () => {
  const rows = Array.from({ length: 200 }, (_, index) => `row ${20 * index + 50}`);
  const screen = screenAt(`max-z=4096&highlight=${rows.join(" ")}`);
  const { highlights } = drawn(screen, layoutOf(screen, 1280, 800));
  expect(highlights.fills).toHaveLength(200);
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
  const layout = layOutFigure(screen);
  const cell = cellRect(layout.view.geometry, { y: 4, z: 9 });
  const { heatmap, highlights } = drawn(screen, layout);
  const inCell = [...heatmap.texts, ...highlights.texts].filter((text) => contains(cell, text));
  expect(inCell.map(({ text }) => text)).toEqual(["?"]);
});
