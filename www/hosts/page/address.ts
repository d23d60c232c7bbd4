// Keeps the page's address and history in step with the app.

import type { App } from "../../app/app.ts";
import { withTypedQuestions } from "../../modes/practice/question-list.ts";
import type { Action } from "../../state/actions.ts";
import { readLink, writeLink } from "../../state/settings/link.ts";
import type { Texts } from "../../state/settings/schema.ts";
import { difference, overlay } from "../../state/settings/text.ts";
import { applyChange, type State, stateOf } from "../../state/state.ts";
import { type Entry, readEntry, writeEntry } from "../storage/history-entry.ts";
import { HistoryThrottle } from "./history-throttle.ts";
import { afterOpening, afterReload, afterTraversal, entryOf, routeOf } from "./route.ts";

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

function fragmentOf({ settings, problems, practice, work }: State, base: Texts): string {
  // A teacher's list that is still being typed, or has a fault, is kept as it was typed.
  const questions = practice.typedQuestions ?? problems.questions?.given;
  const texts = { ...difference(settings, base), ...(questions !== undefined && { questions }) };
  // Opening an address with no fragment again counts as a reload, which would show the last student's work unasked.
  return writeLink(texts) || (Object.keys(work.sets).length ? writeLink({ mode: settings.mode }) : "");
}

/** True if this page was loaded by Back or Forward from another site, or as a tab that was restored. */
function isLoadedFromHistory(): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type === "back_forward";
}

/** Returns whether the browser took it. WebKit refuses by throwing, and Chromium without a word. */
function putInHistory(how: "pushState" | "replaceState", entry: Entry, fragment: string): boolean {
  const stamp = Math.random();
  try {
    history[how](writeEntry(entry, stamp), "", location.href.replace(/#.*/, "") + fragment);
  } catch {
    return false;
  }
  return history.state?.stamp === stamp;
}

/** These are written at once, since a reload within the same frame could lose a write that was waiting. */
const URGENT_WORK = ["sets", "game", "replacedGame", "withoutKey"] as const;

const isMove = (before: State, after: State): boolean =>
  routeOf(before) !== routeOf(after) && !(before.explore.isArrowing && after.explore.isArrowing);

export class Address {
  private visit = Number.NaN;
  /** The settings that the fragment lies over. */
  private base: Texts;
  /** The present entry's fragment, as it stands and as this page would write it. They differ if it was typed. */
  private fragment = { actual: "", canonical: "" };
  /** The state that the present entry holds, and the latest state of the app. */
  private saved: State | undefined;
  private latest: State;
  /** The last state at the present entry's place, once the app has moved on and until the next entry is written. */
  private leaving: State | undefined;
  private readonly throttle = new HistoryThrottle(() => this.write());

  /** Reads the address now, and whenever it changes. */
  constructor(
    private readonly app: App,
    private readonly attributes: Texts,
  ) {
    this.base = attributes;
    this.latest = app.state;
    this.read(isLoadedFromHistory() ? "return" : "load");
    app.listeners.push((action) => this.onChange(action));
    window.addEventListener("popstate", () => this.read("traversal"));
    window.addEventListener(
      "hashchange",
      () => this.fragment.actual === location.hash || this.read("traversal"),
    );
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.read("return"));
  }

  private read(arrival: "load" | "return" | "traversal"): void {
    const { app } = this;
    const found = readEntry(history.state);
    const entry = typeof found === "object" ? found : undefined;
    const { state: authored, base } = addressed(this.attributes);
    let state: State;
    if (!entry || arrival === "return") state = afterOpening(authored, entry, app.state.work);
    else if (arrival === "load") state = afterReload(authored, entry);
    else state = afterTraversal(authored, entry, withTypedQuestions(app.state), entry.visit === this.visit);
    if (typeof found === "string") state = applyChange(state, { messages: { warning: [found] } });

    this.visit = entry?.visit ?? Math.random();
    this.base = base;
    this.fragment = { actual: location.hash, canonical: fragmentOf(authored, base) };
    this.leaving = undefined;
    this.latest = state;
    app.load(state, authored);
    // At once, so that a reload finds the tab's work here, and not what the entry held before.
    if (entry) this.throttle.writeNow();
  }

  private onChange(action: Action | undefined): void {
    const { latest: before, saved } = this;
    const { state } = this.app;
    this.latest = state;
    // A frame must not add to its host's history.
    if (action && window.parent === window && isMove(before, state)) this.leaving ??= before;
    const hasNewWork = URGENT_WORK.some((field) => state.work[field] !== saved?.work[field]);
    if (this.leaving || action?.type === "handOver") this.throttle.writeNow();
    else this.throttle.writeSoon(!!action && hasNewWork);
  }

  /** An address that was typed stays as typed, mistakes and all, until a setting changes. */
  private fragmentFor(state: State): string {
    const fragment = fragmentOf(state, this.base);
    return fragment === this.fragment.canonical ? this.fragment.actual : fragment;
  }

  /** Returns whether the browser took it, or undefined if there was nothing to write. */
  private write(): boolean | undefined {
    const { leaving, visit } = this;
    const { state } = this.app;
    const isAddressUnread = this.fragment.actual !== location.hash;
    if (state === this.saved || isAddressUnread) return undefined;
    const fragment = this.fragmentFor(state);
    if (leaving) putInHistory("replaceState", entryOf(leaving, visit), this.fragmentFor(leaving));
    const entry = { ...entryOf(state, visit), work: state.work };
    const isTaken = putInHistory(leaving ? "pushState" : "replaceState", entry, fragment);
    this.fragment = {
      actual: location.hash,
      canonical: isTaken ? fragmentOf(state, this.base) : location.hash,
    };
    if (!isTaken) return false;
    this.saved = state;
    this.leaving = undefined;
    return true;
  }
}
