import { expect, test } from "@playwright/test";
import { App } from "../../../www/app/app.ts";
import { isHidden } from "../../../www/drawing/views/scene.ts";
import { csv } from "../../../www/export/share/csv.ts";
import { latex } from "../../../www/export/share/latex.ts";
import { readOnlyContext, reduce, screenOf } from "../../../www/modes/index.ts";
import { readLink } from "../../../www/state/settings/link.ts";
import { stateOf } from "../../../www/state/state.ts";
import { translator } from "../../../www/text/say.ts";
import { naive, options } from "../../naive.js";
import { Reader } from "../reader.js";

const t = translator();
const screen = (state) => screenOf(readOnlyContext(state));
const after = (link, ...actions) =>
  actions.reduce((state, action) => reduce(state, action)?.state ?? state, stateOf(readLink(link)));
const select = (y, z) => ({ type: "select", bar: { y, z } });

test("following options leaves a trail, which a repeated click does not lose", () => {
  const followed = [select(10, 15), select(10, 15), select(3, 3), select(3, 3)];
  const back = (times) =>
    after("cell=10,17", ...followed, ...Array(times).fill({ type: "back" })).settings.cell;
  expect([0, 1, 2].map(back)).toEqual([
    { y: 3, z: 3 },
    { y: 10, z: 15 },
    { y: 10, z: 17 },
  ]);
});

test("a tap, or a click on or beside an option, does not end an argument, and a click elsewhere does", () => {
  for (const [y, z] of [[10, 17], ...options(10, 17)]) {
    expect(after("cell=10,17&step=above", select(y, z)).settings).toMatchObject({
      step: "above",
      cell: { y: 10, z: 17 },
    });
  }
  for (const miss of [select(9, 14), select(4, 16), { ...select(3, 9), inexact: true }])
    expect(after("cell=10,17&step=above", miss).settings.step).toBe("above");
  expect(after("cell=10,17&step=above", select(3, 9)).settings).toMatchObject({
    step: undefined,
    cell: { y: 3, z: 9 },
  });
});

test("what is spoken has every option's value", () => {
  const spoken = screen(after("cell=10,26")).spoken.slice(1, 4).join();
  expect(spoken.match(/\d+/g).map(Number)).toEqual(options(10, 26).map(([y, z]) => naive(y, z)));
});

test("a cell that asks first tells its value nowhere, in any colouring, until it is answered or revealed", () => {
  const [cell, value] = [{ y: 10, z: 26 }, naive(10, 26)];
  const typed = (text) => [{ type: "type", text }, { type: "check" }];
  for (const colouring of ["values", "cases", "runs", "equal", "even"]) {
    const link = `hide=value&view=${colouring}`;
    expect(isHidden(screen(after(link)).scene, cell)).toBe(true);
    for (const tries of [[], typed("40"), typed("7"), typed("x")]) {
      const { scene, title, spoken } = screen(after(link, select(10, 26), ...tries));
      expect([isHidden(scene, cell), scene.line, scene.marks, scene.lit.length]).toEqual([
        true,
        undefined,
        [],
        36,
      ]);
      const row = csv(scene).trim().split("\n").at(-1);
      const tex = latex(t, scene)
        .split("\n")
        .filter((line) => /^26 |mex/.test(line));
      expect([title, ...spoken, row, ...tex].join(" ")).not.toMatch(new RegExp(`\\b${value}\\b`));
    }
  }
  const asking = after("hide=value", select(10, 26));
  for (const actions of [typed(`${value}`), [screen(asking).keys.PageDown]]) {
    expect(screen(after("hide=value", select(10, 26), ...actions)).title).toBe(
      `Why is G(10, 26) = ${value}?`,
    );
  }
  expect(screen(after("hide=value", select(10, 26), { type: "reveal" }, select(3, 9))).title).toBe(
    "What is G(3, 9)?",
  );
});

test("Show why frames the argument, and Close brings the reader's zoom back", () => {
  const app = new App({ report() {} }, stateOf(readLink("max-z=300&cell=100,200&zoom=90,190,110,210")));
  const { zoom } = app.state.settings;
  app.send({ type: "step", name: "cuts" });
  expect(app.state.settings.zoom).toBeUndefined();
  app.send({ type: "step", name: undefined });
  expect(app.state.settings.zoom).toEqual(zoom);
});

test("a zoom lasts as long as its picture", () => {
  for (const [link, action, lasts] of [
    ["max-z=300&cell=100,200", select(99, 199), true],
    ["max-z=300", { type: "set", settings: { view: "odd" } }, true],
    ["max-z=300", { type: "set", settings: { "max-z": 200 } }, false],
    ["max-z=300", { type: "set", settings: { k: 2 } }, false],
    ["example=5.3&step=2", { type: "step", name: "3" }, false],
    ["exercise=value", { type: "type", text: "3" }, true],
    ["exercise=value", { type: "question", index: 1 }, false],
  ]) {
    const app = new App({ report() {} }, stateOf(readLink(`${link}&zoom=0,0,2,2`)));
    app.send(action);
    expect(!!app.state.settings.zoom, `${link} ${action.type}`).toBe(lasts);
  }
});

test("Back never leads to a cell that a new k or last row has removed", () => {
  const smaller = { type: "set", settings: { k: 2 } };
  const state = after("cell=10,17", select(3, 17), select(3, 9), smaller, { type: "back" });
  expect(state.settings.cell).toEqual({ y: 3, z: 17 });
  const reader = new Reader("");
  reader.state = state;
  expect([...reader.buttons.keys()].join()).not.toContain("Back to");
});

test("Ask first says that an answer is right, and not that a revealed one is", () => {
  const [solver, quitter] = [0, 0].map(() => new Reader("hide=value&cell=1,2"));
  solver.answer(1);
  quitter.answer(3);
  quitter.press("Reveal");
  expect([solver, quitter].map(({ text }) => text.includes("Right: G(1, 2) = 1"))).toEqual([true, false]);
});

test("the way to the introduction stays after a click", () => {
  const reader = new Reader("");
  reader.click(3, 7);
  reader.press("Start here");
  expect(reader.screen.title).toBe("The game");
});
