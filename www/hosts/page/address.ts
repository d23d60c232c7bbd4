// Keeps the settings in the page's address, and the reader's work in its history entry.

import type { App } from "../../app/app.ts";
import { readLink, writeLink } from "../../state/settings/link.ts";
import type { Texts } from "../../state/settings/schema.ts";
import { difference, overlay } from "../../state/settings/text.ts";
import type { State } from "../../state/state.ts";
import { applyChange, stateOf } from "../../state/state.ts";
import { NO_WORK } from "../../state/work.ts";
import { readEntry, writeEntry } from "../storage/history-entry.ts";
import { throttledWriter } from "./history-writer.ts";
import { returnedTo, routeOf } from "./route.ts";

/** A browser that has not gone back by now has no earlier entry left. */
const BACK_PATIENCE_MS = 1000;

/** What the present history entry holds. `state` and `link` are absent until this page has written them. */
interface Held {
  state?: State;
  /** The fragment as this page would write it, and as it stands. */
  link?: string;
  hash: string;
  place: string | undefined;
  cameFrom?: string | undefined;
}

/** What the address says, over the page's own attributes. `base` has the settings that the fragment lies over. */
export function addressed(attributes: Texts): { state: State; base: Texts } {
  const query = readLink(location.search);
  const fragment = readLink(location.hash);
  const base = overlay(attributes, query.texts);
  return {
    base,
    state: stateOf({ texts: overlay(base, fragment.texts), fault: fragment.fault ?? query.fault }),
  };
}

function fragmentOf({ settings, problems, work }: State, base: Texts): string {
  // A teacher's list that is waiting to be mended is kept as it was typed.
  const unmended = problems.questions && { questions: problems.questions.given };
  const texts = { ...difference(settings, base), ...unmended };
  // Opening a file's bare address again counts as a reload, and would show the last student's work unasked.
  return writeLink(texts) || (Object.keys(work.sets).length ? writeLink({ mode: settings.mode }) : "");
}

/** Reads the address now and whenever it changes. */
export function followAddress(app: App, attributes: Texts): void {
  let visit = Number.NaN;
  let base = attributes;
  let written: Held = { hash: "", place: undefined };
  /** Set while the browser is going back to the entry that the app has returned to by itself. */
  let returning: number | undefined;

  const read = (): void => {
    const found = readEntry(history.state);
    const entry = typeof found === "object" ? found : undefined;
    const held = { hash: location.hash, cameFrom: entry?.cameFrom };
    if (returning !== undefined) {
      arrive({ ...held, place: written.cameFrom });
      return;
    }
    const address = addressed(attributes);
    const opened = entry
      ? returnedTo(address.state, entry, entry.visit === visit ? app.state : undefined)
      : address.state;
    const warning = typeof found === "string" ? ([found] as [typeof found]) : undefined;
    visit = entry?.visit ?? Math.random();
    base = address.base;
    written = { ...held, link: fragmentOf(address.state, base), place: routeOf(opened) };
    app.load(applyChange(opened, { messages: { warning } }), address.state);
  };

  const arrive = (entry: Held): void => {
    window.clearTimeout(returning);
    returning = undefined;
    written = entry;
    askToWrite(true);
  };

  const write = (): boolean | undefined => {
    const { state } = app;
    // A new address that is still waiting to be read must not be written over.
    if (state === written.state || written.hash !== location.hash || returning !== undefined)
      return undefined;
    const place = routeOf(state);
    // A frame must not add to its host's history.
    const hasMoved = place !== written.place && window.parent === window;
    if (hasMoved && place === written.cameFrom) {
      returning = window.setTimeout(() => arrive({ ...written, cameFrom: undefined }), BACK_PATIENCE_MS);
      history.back();
      return true;
    }
    const link = fragmentOf(state, base);
    // An address that was typed stays as typed, mistakes and all, until a setting changes.
    const address = location.href.replace(/#.*/, "") + (link === written.link ? location.hash : link);
    const cameFrom = hasMoved ? written.place : written.cameFrom;
    const { work, lesson, practice } = state;
    const entry = { visit, work, isListing: lesson.isListing, desk: practice.teacherView, cameFrom };
    const stamp = Math.random();
    try {
      // The entry that is being left has to belong to this visit, even if nothing was done in it.
      if (hasMoved && !history.state) history.replaceState(writeEntry({ visit, work: NO_WORK }, stamp), "");
      history[hasMoved ? "pushState" : "replaceState"](writeEntry(entry, stamp), "", address);
    } catch {
      // Seen below, like Chromium's way of refusing without a word.
    }
    const isTaken = location.hash === new URL(address).hash && history.state?.stamp === stamp;
    if (isTaken) written = { state, link, hash: location.hash, place, cameFrom };
    return isTaken;
  };

  const askToWrite = throttledWriter(write);
  read();
  app.listeners.push((action) => {
    const { state } = app;
    // A new entry cannot wait: Back would skip it. Nor should an answer or a move, which a reload would lose.
    const isPrecious =
      state.work.sets !== written.state?.work.sets || state.work.game !== written.state.work.game;
    askToWrite(!!action && (isPrecious || routeOf(state) !== written.place));
  });
  window.addEventListener("popstate", read);
  window.addEventListener("hashchange", () => written.hash === location.hash || read());
}
