// Keeps each set's answers beyond the tab. Computers are shared, so work is only offered, and never resumed unasked.

import { isUntouched, setOf } from "../modes/practice/set.ts";
import { hasProgress, mergedSet, withSet } from "../state/merge.ts";
import type { SetWork } from "../state/work.ts";
import type { App } from "./app.ts";
import { allKept, keep, keptAs } from "./storage.ts";

const isWorthKeeping = (set: SetWork): boolean =>
  hasProgress(set) || Object.values(set.attempts).some(({ marked, ticked }) => marked ?? ticked);

/** `byDefault` holds where the setting `remember` says nothing. Returns what to call when storage may have changed. */
export function remember(app: App, byDefault: boolean): () => void {
  let known = app.state.work.sets;
  /** The set for which earlier work was last looked for. */
  let lookedFor = "";
  let hasWarned = false;

  /** Another tab, or a later entry of this one's history, may have gone further with the same work. */
  const catchUp = (key: string): SetWork => {
    const { work } = app.state;
    const own = work.sets[key] as SetWork;
    const kept = own.id === undefined ? undefined : keptAs(own.id);
    const set = kept?.key === key ? mergedSet(own, kept.set) : own;
    if (set !== own) app.amend({ work: withSet(work, key, set) });
    return set;
  };

  const save = (key: string, set: SetWork): void => {
    if (!isWorthKeeping(set) || keep(key, set) || hasWarned) return;
    hasWarned = true;
    app.warn(["kept.blocked"]);
  };

  const offerEarlier = (): void => {
    const { key, work } =
      app.state.settings.mode === "practice" ? setOf(app.state) : { key: "", work: undefined };
    const wanted = work && isUntouched(work) ? key : "";
    if (wanted === lookedFor) return;
    lookedFor = wanted;
    app.amend({ passing: { offered: allKept().filter((kept) => kept.key === wanted) } });
  };

  const follow = (byReader: boolean): void => {
    const { settings, passing, work } = app.state;
    const isOn = settings.remember ? settings.remember === "on" : byDefault;
    const keeper = isOn ? "browser" : undefined;
    if (keeper !== passing.keeper) app.amend({ passing: { keeper } });
    if (!isOn) return;
    for (const key of Object.keys(work.sets)) {
      const isChanged = work.sets[key] !== known[key];
      if (byReader && isChanged) save(key, catchUp(key));
      else if (!byReader) catchUp(key);
    }
    known = app.state.work.sets;
    offerEarlier();
  };

  app.listeners.push(follow);
  follow(false);
  return () => {
    // Another tab may have begun the set that is still untouched here.
    lookedFor = "";
    follow(false);
  };
}
