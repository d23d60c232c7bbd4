// The parts of app/ that need no browser.
import { expect, test } from "@playwright/test";
import { Scheduler } from "../../www/app/scheduler.ts";
import { withoutNeedlessZoom } from "../../www/app/zoom.ts";
import { reduce, screenOf } from "../../www/modes/index.ts";
import { readLink } from "../../www/settings/link.ts";
import { spell } from "../../www/settings/text.ts";
import { stateOf } from "../../www/state/state.ts";
import { speaker } from "../../www/text/say.ts";
import { layoutOf } from "./recording.js";

test("changes in one task make one commit, of the most that any of them needs", async () => {
  const commits = [];
  const scheduler = new Scheduler((stale) => commits.push(stale));
  for (const what of ["shell", "screen", "shell"]) scheduler.invalidate(what);
  expect(commits).toEqual([]);
  await null;
  expect(commits).toEqual(["screen"]);

  scheduler.invalidate("shell");
  scheduler.commit();
  scheduler.commit();
  await null;
  expect(commits).toEqual(["screen", "shell"]);
});

test("a change that is made during a commit gets a commit of its own", async () => {
  const commits = [];
  const scheduler = new Scheduler((stale) => {
    commits.push(stale);
    if (stale === "screen") scheduler.invalidate("shell");
  });
  scheduler.invalidate("screen");
  await expect.poll(() => commits).toEqual(["screen", "shell"]);
});

function zoomAfter(link, action, width, height) {
  const trial = (state) => layoutOf(screenOf({ ...state, t: speaker(), send() {} }), width, height);
  const before = stateOf(readLink(link));
  return spell(
    "zoom",
    withoutNeedlessZoom(before, reduce(before, action).state, action, trial).settings.zoom,
  );
}

test("a zoom to the whole table is kept only where the camera would show less", () => {
  const whole = {
    type: "zoom",
    zoom: [
      { y: 0, z: 0 },
      { y: 26, z: 26 },
    ],
  };
  expect(zoomAfter("cell=3,9", whole, 1280, 800)).toBe("");
  expect(zoomAfter("cell=3,9", whole, 360, 640)).toBe("0,0,26,26");
});

test("a new cell ends a zoom only if that makes its argument readable", () => {
  const select = (y, z) => ({ type: "select", bar: { y, z } });
  expect(zoomAfter("zoom=0,0,26,26", select(3, 9), 360, 640)).toBe("");
  expect(zoomAfter("max-z=300&zoom=90,190,110,210", select(100, 200), 360, 640)).toBe("90,190,110,210");
});
