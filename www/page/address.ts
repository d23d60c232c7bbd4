// Keeps the settings in the page's address, and the reader's work in its history entry.

import type { App } from "../app/app.ts";
import { sameBar } from "../engine/records.ts";
import { strayIn, studyLink, writeLink } from "../settings/link.ts";
import type { Texts } from "../settings/schema.ts";
import { difference, overlay } from "../settings/text.ts";
import type { State } from "../state/state.ts";
import { stateOf } from "../state/state.ts";
import type { Work } from "../state/work.ts";
import { NO_WORK } from "../state/work.ts";
import type { Write } from "./history-writer.ts";
import { paced } from "./history-writer.ts";
import { restoredWork, savedWork } from "./saved-work.ts";

/** Loads what the address says, over the page's own attributes. Returns the settings that the fragment lies over. */
export function loadAddress(app: App, attributes: Texts, work: Work): Texts {
  const query = studyLink(location.search);
  const fragment = studyLink(location.hash);
  const base = overlay(attributes, query.texts);
  const state = stateOf(overlay(base, fragment.texts), work);
  app.load(state, state.texts);
  const fault = fragment.fault ?? query.fault ?? strayIn({ texts: fragment.texts, settings: state.settings });
  // The word on one link does not outlast it.
  if (fault || app.state.passing.warning?.[0].startsWith("link.")) app.warn(fault);
  return base;
}

/** What the address has to say. A teacher's list that is waiting to be mended is kept as it was typed. */
const linkOf = ({ settings, problems }: State): string =>
  JSON.stringify([settings, problems.questions?.given]);

/** Back returns to the last mode, or from an option that was followed to the cell before. */
function isNewEntry(before: State, { settings, work: { trail } }: State): boolean {
  const [from, to] = trail.slice(-2);
  const hasFollowed = sameBar(from, before.settings.cell) && sameBar(to, settings.cell);
  return settings.mode !== before.settings.mode || hasFollowed;
}

/** Reads the address now and whenever it changes. */
export function followAddress(app: App, attributes: Texts): void {
  /** Tells apart the entries that came of one link, between which work carries over. */
  let visit = Number.NaN;
  let base = attributes;
  /** What the entry holds. */
  let written = { state: app.state, hash: "" };

  const read = (): void => {
    const saved = restoredWork(history.state);
    // Within one visit, what is in memory is never older than an entry.
    const work = saved.visit === visit ? app.state.work : (saved.work ?? NO_WORK);
    visit = saved.visit ?? Math.random();
    base = loadAddress(app, attributes, work);
    if (saved.fault) app.warn([saved.fault]);
    written = { state: { ...app.state, work: saved.work ?? NO_WORK }, hash: location.hash };
  };

  const write: Write = () => {
    const { state } = app;
    const hasNewLink = linkOf(state) !== linkOf(written.state);
    // A new address that is still waiting to be read must not be written over.
    if (written.hash !== location.hash || (!hasNewLink && state.work === written.state.work))
      return { writes: 0, isTaken: true };
    const unmended = state.problems.questions && { questions: state.problems.questions.given };
    // An address that was typed stays as typed, mistakes and all, until a setting changes.
    const hash = hasNewLink ? writeLink({ ...difference(state.settings, base), ...unmended }) : location.hash;
    const address = location.href.replace(/#.*/, "") + hash;
    // A frame must not add to its host's history.
    const pushes = isNewEntry(written.state, state) && window.parent === window;
    const saved = savedWork(state.work, visit);
    try {
      if (pushes) history.replaceState(saved, "");
      history[pushes ? "pushState" : "replaceState"](saved, "", address);
    } catch {
      // Seen below, like Chromium's way of refusing without a word.
    }
    const isTaken = location.hash === new URL(address).hash && history.state?.stamp === saved.stamp;
    if (isTaken) written = { state, hash: location.hash };
    return { writes: pushes ? 2 : 1, isTaken };
  };

  read();
  const askToWrite = paced(write);
  app.listeners.push((byReader) => {
    const { work } = app.state;
    // A new entry cannot wait: Back would skip it. Nor should an answer or a move, which a reload would lose.
    const isPrecious = work.sets !== written.state.work.sets || work.game !== written.state.work.game;
    askToWrite(byReader && (isPrecious || isNewEntry(written.state, app.state)));
  });
  window.addEventListener("popstate", read);
  window.addEventListener("hashchange", () => written.hash === location.hash || read());
}
