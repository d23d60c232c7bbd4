// A link carries what a teacher saw and nothing that they did. A history entry carries the rest.

import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { lastCell } from "../../../www/engine/table.ts";
import { readEntry, writeEntry } from "../../../www/hosts/storage/history-entry.ts";
import { readOnlyContext, reduce, screenOf } from "../../../www/modes/index.ts";
import { readLink, writeLink } from "../../../www/state/settings/link.ts";
import { difference } from "../../../www/state/settings/text.ts";
import { withoutUnused } from "../../../www/state/settings/unused.ts";
import { EXERCISE_NAMES, MODES } from "../../../www/state/settings/vocabulary.ts";
import { attributeChanged, stateOf } from "../../../www/state/state.ts";
import { NO_UI } from "../../../www/state/ui.ts";
import { naive } from "../../naive.js";

const screen = (state) => screenOf(readOnlyContext(state));
const problemsOf = (state) => ({ ...screen(state).problems, ...state.problems });
const opening = (link) => stateOf(readLink(link));
const linkTo = (state) => writeLink(difference(state.settings));
const after = (state, ...actions) =>
  actions.reduce((now, action) => reduce(now, action, 0.5)?.state ?? now, state);

test("a link holds the zoom and the hidden table", () => {
  const zoom = [
    { y: 1, z: 2 },
    { y: 3, z: 5 },
  ];
  const state = after(
    opening("#mode=play"),
    { type: "zoom", zoom },
    { type: "set", settings: { hide: ["table"] } },
  );
  expect(linkTo(state)).toBe("#mode=play&zoom=1,2,3,5&hide=table");
});

test("a link to a game or to Fill holds none of the teacher's progress", () => {
  const game = after(opening("#mode=play&cell=4,9&strip=7"), { type: "select", bar: { y: 4, z: 8 } });
  expect(game.work.game.moves).toHaveLength(2);
  expect(linkTo(game)).toBe("#mode=play&cell=4,9&strip=7");

  const start = opening("#mode=practice&exercise=fill");
  const answer = (y, z) => [{ type: "type", text: `${naive(y, z)}` }, { type: "check" }];
  const filled = after(start, ...answer(0, 0), ...answer(0, 1));
  expect(screen(filled).scene.cell).toMatchObject({ y: 1, z: 1 });
  expect(linkTo(filled)).toBe(linkTo(start));
});

test("changing an attribute after stepping gives no error about the step", () => {
  const changes = { example: "intro", mode: "practice", cell: "0,1", k: "2", theme: "dark", "max-z": "40" };
  for (const attributes of [{ example: "5.3" }, { cell: "10,26" }]) {
    const first = stateOf({ texts: attributes });
    let stepped = attributes.cell ? after(first, { type: "step", name: "cuts" }) : first;
    for (let step = 0; step < 4; step++) stepped = after(stepped, screen(stepped).keys.PageDown);
    expect(stepped.settings.step).toBeDefined();
    for (const [name, text] of Object.entries(changes)) {
      const texts = { ...attributes, [name]: text };
      const changed = attributeChanged(stepped, name, texts, stateOf({ texts }));
      expect(problemsOf(changed).step, name).toBeUndefined();
    }
  }
});

/** Something that a reader could do on this screen. */
function actionIn(state, [kind, pick]) {
  const { scene, keys = {} } = screen(state);
  const one = (list) => list[pick % list.length];
  const last = lastCell(scene.table);
  const bar = { y: pick % (Math.floor((pick % (last.z + 1)) / scene.table.k) + 1), z: pick % (last.z + 1) };
  const actions = [
    { type: "open", mode: one(MODES) },
    state.settings.mode === "practice" && {
      type: "open",
      mode: "practice",
      settings: { exercise: one(EXERCISE_NAMES) },
    },
    { type: "select", bar },
    scene.choices.length && { type: "choose", choice: one(scene.choices) },
    { type: "zoom", zoom: [{ y: 0, z: 0 }, bar] },
    { type: "type", text: `${pick % 4}` },
    { type: one(["check", "check", "reveal", "hint", "concede"]) },
    one(Object.values(keys)),
  ];
  const action = actions[kind % actions.length];
  return action?.type ? action : { type: "show" };
}

test("after any actions, the link and the saved work give the same screen, with no complaint", () => {
  const starts = [
    "",
    "#k=2&cell=3,9",
    "#example=why",
    "#hide=value&cell=2,5",
    "#mode=practice&questions=(2,5),(3,8)",
  ];
  const steps = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 25, size: "max" });
  const look = (state) => {
    const { title, scene, zoom, spoken } = screen(state);
    return JSON.stringify({ title, scene, zoom, spoken });
  };
  fc.assert(
    fc.property(fc.constantFrom(...starts), steps, (start, steps) => {
      const state = steps.reduce((now, step) => after(now, actionIn(now, step)), opening(start));
      const texts = readLink(linkTo(state));
      const { work } = readEntry(structuredClone(writeEntry({ visit: 1, work: state.work }, 1)));
      expect(stateOf(texts).settings).toEqual(state.settings);
      expect(problemsOf(stateOf(texts))).toEqual({});
      expect(look(stateOf(texts, work))).toBe(look({ ...state, ...NO_UI }));
      expect(opening(linkTo({ settings: withoutUnused(state.settings) })).messages.unused).toEqual({});
    }),
    { seed: 2013, numRuns: 100, unbiased: true },
  );
});
