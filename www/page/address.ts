// Keeps the settings in the page's address, and the reader's work in its history entry.

import type { App } from "../app/app.ts";
import { sameBar } from "../engine/records.ts";
import { readLink, writeLink } from "../settings/link.ts";
import type { Texts } from "../settings/schema.ts";
import { difference, overlay } from "../settings/text.ts";
import { stateOf } from "../state/state.ts";
import { NO_WORK, type Work } from "../state/work.ts";
import { restoredWork, savedWork } from "./saved-work.ts";

/** WebKit throws after 100 changes of address in 10 seconds. */
const PAUSE_MS = 120;
/** This many changes may come with no pause, and still keep under that. */
const BURST = 10;
/** After a refusal the pause doubles, up to this. A sandboxed srcdoc frame refuses for ever. */
const LONGEST_PAUSE_MS = 16_000;

/** Reads the address now and whenever it changes. Returns whether there was work to restore. */
export function followAddress(app: App, attributes: Texts): boolean {
  const base = overlay(attributes, readLink(location.search));
  const now = (): { link: string; mode: string; work: Work } => ({
    link: JSON.stringify(app.state.settings),
    mode: app.state.settings.mode,
    work: app.state.work,
  });
  /** Tells apart the entries that came of one link, between which work carries over. */
  let visit = Number.NaN;
  let written = { ...now(), hash: "" };
  let queued = false;
  let pause = PAUSE_MS;
  let pauseEnds = Number.NEGATIVE_INFINITY;

  const read = (): boolean => {
    const texts = overlay(base, readLink(location.hash));
    const saved = restoredWork(history.state, texts);
    const work = saved.visit === visit ? app.state.work : (saved.work ?? NO_WORK);
    visit = saved.visit ?? Math.random();
    app.load(stateOf(texts, work), texts);
    if (saved.fault) app.warn([saved.fault]);
    written = { ...now(), work: saved.work ?? NO_WORK, hash: location.hash };
    return saved.work !== undefined;
  };

  const isNewEntry = (): boolean => {
    const { settings, work } = app.state;
    const hasFollowed =
      work.trail !== written.work.trail &&
      work.trail.length > 1 &&
      !sameBar(settings.cell, written.work.trail[work.trail.length - 1]);
    return settings.mode !== written.mode || hasFollowed;
  };

  const write = (): void => {
    const state = now();
    // A new address that is still waiting to be read must not be written over.
    if (written.hash !== location.hash || (state.link === written.link && state.work === written.work))
      return;
    // An address that was typed stays as typed, mistakes and all, until a setting changes.
    const hash =
      state.link === written.link ? location.hash : writeLink(difference(app.state.settings, base));
    // Back returns to the last mode, or to the cell before. A frame must not add to its host's history.
    const pushes = isNewEntry() && window.parent === window;
    const address = location.href.replace(/#.*/, "") + hash;
    const saved = savedWork(app.state.work, visit);
    try {
      if (pushes) history.replaceState(saved, "");
      history[pushes ? "pushState" : "replaceState"](saved, "", address);
    } catch {
      // Seen below, like Chromium's way of refusing without a word.
    }
    const taken = location.hash === new URL(address).hash && history.state?.stamp === saved.stamp;
    pause = taken ? PAUSE_MS : pause * 2;
    const slack = taken ? BURST * PAUSE_MS : 0;
    pauseEnds = Math.max(pauseEnds, performance.now() - slack) + Math.min(pause, LONGEST_PAUSE_MS);
    if (taken) written = { ...state, hash: location.hash };
    else if (pause <= LONGEST_PAUSE_MS) queue();
  };
  const dequeue = (): void => {
    queued = false;
    write();
  };
  const queue = (): void => {
    // After the frame, which changing the address would delay.
    if (!queued) requestAnimationFrame(() => setTimeout(dequeue, pauseEnds - performance.now()));
    queued = true;
  };

  const restored = read();
  app.listeners.push((byReader) => {
    const { work } = app.state;
    // A new entry cannot wait: Back would skip it. Nor should an answer or a move, which a reload would lose.
    const precious = work.sets !== written.work.sets || work.game !== written.work.game;
    const urgent = isNewEntry() || (precious && pauseEnds <= performance.now());
    if (byReader && pause === PAUSE_MS && urgent) write();
    else queue();
  });
  window.addEventListener("popstate", read);
  window.addEventListener("hashchange", () => written.hash === location.hash || read());
  for (const type of ["beforeunload", "pagehide"]) window.addEventListener(type, write);
  return restored;
}
