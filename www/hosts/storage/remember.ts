// Keeps an app's sets in step with local storage, and tells the app what other saved work there is to offer.

import type { App } from "../../app/app.ts";
import { setOf } from "../../modes/practice/set.ts";
import { handOver } from "../../modes/practice/students.ts";
import type { Action } from "../../state/actions.ts";
import { applyChange } from "../../state/state.ts";
import { type Copy, isOwnCopy, isWorthKeeping, type Work, withSet } from "../../state/work.ts";
import {
  announceHandOver,
  clearAll,
  clearedIds,
  isHandOverBy,
  store,
  storedCopies,
} from "./local-storage.ts";
import { withCopy } from "./merge.ts";

const isSameCopy = (one: Copy, other: Copy): boolean => one.key === other.key && one.set.id === other.set.id;

/** `work` without anything that "Clear all saved work" has cleared, in this tab or another. */
function withoutCleared(work: Work): Work {
  const cleared = new Set<number | undefined>(clearedIds());
  const sets = Object.entries(work.sets).filter(([, { id }]) => !cleared.has(id));
  return {
    ...work,
    sets: sets.length === Object.keys(work.sets).length ? work.sets : Object.fromEntries(sets),
    student: cleared.has(work.student) ? undefined : work.student,
    setAside: work.setAside?.filter(({ set }) => !cleared.has(set.id)),
  };
}

/** `work`, with the student's own copies taken in: from their other tabs, or from their earlier visit. */
function withOwnCopies(work: Work, copies: Copy[]): Work {
  let next = work;
  for (const { key, set } of copies.filter((copy) => isOwnCopy(work, copy)))
    next = next.sets[key] ? withCopy(next, key, set) : withSet(next, key, { ...set, watching: undefined });
  return { ...next, setAside: next.setAside?.filter((copy) => !isOwnCopy(work, copy)) };
}

export class Remembering {
  /** The work as it was after the last action. */
  private last: Work;
  private hasWarned = false;

  /** `byDefault` applies where the setting `remember` is not given. */
  constructor(
    private readonly app: App,
    private readonly byDefault: boolean,
  ) {
    this.last = app.state.work;
    app.listeners.push((action) => this.update(action));
    this.update();
  }

  private get isOn(): boolean {
    const { remember } = this.app.state.settings;
    return remember ? remember === "on" : this.byDefault;
  }

  /** Another tab may have changed local storage. */
  onStorage(event: Event): void {
    const { state, authored } = this.app;
    if (event instanceof StorageEvent && isHandOverBy(state.work.student, event)) {
      const set = state.settings.mode === "practice" ? setOf(state) : undefined;
      this.app.load(applyChange(state, handOver(state, set)), authored);
    } else this.update();
  }

  private update(action?: Action): void {
    const { app, isOn, last } = this;
    const { work: now, settings } = app.state;
    // Reading every item takes a moment, and only Practice needs them.
    if (settings.mode !== "practice") return;
    if (isOn && action?.type === "forget")
      clearAll([...Object.values(now.sets), ...(now.setAside ?? []).map(({ set }) => set)]);
    if (isOn && action?.type === "handOver" && last.student !== undefined) announceHandOver(last.student);

    const stored = isOn ? storedCopies() : [];
    const kept = isOn ? withoutCleared(now) : now;
    const onlyInTab = (kept.setAside ?? []).filter(
      (copy) => !stored.some((other) => isSameCopy(copy, other)),
    );
    const work = withOwnCopies(kept, [...stored, ...(kept.setAside ?? [])]);
    const copies = [...onlyInTab, ...stored].filter((copy) => !isOwnCopy(work, copy));
    if (isOn && action) this.save(work, (key) => now.sets[key] !== last.sets[key]);
    app.updateSilently({
      work,
      saving: { copies, savedBy: isOn && !this.hasWarned ? "browser" : undefined },
    });
    this.last = work;
  }

  private save({ sets }: Work, hasChanged: (key: string) => boolean): void {
    for (const [key, set] of Object.entries(sets)) {
      const isRefused = hasChanged(key) && isWorthKeeping(set) && !store(key, set);
      if (!isRefused || this.hasWarned) continue;
      this.hasWarned = true;
      this.app.updateSilently({ messages: { warning: ["kept.blocked"] } });
    }
  }
}
