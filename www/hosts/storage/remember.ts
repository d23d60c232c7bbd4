// Keeps an app's sets in step with local storage. Computers are shared, so stored work is offered and never resumed unasked.

import type { App } from "../../app/app.ts";
import { isUntouched, setOf } from "../../modes/practice/set.ts";
import type { Action } from "../../state/actions.ts";
import type { State } from "../../state/state.ts";
import type { StoredSet } from "../../state/ui.ts";
import type { SetWork, Work } from "../../state/work.ts";
import { hasProgress } from "../../state/work.ts";
import { clearAll, clearedIds, store, storedCopy, storedSets } from "./local-storage.ts";
import { withCopy } from "./merge.ts";

const isWorthKeeping = (set: SetWork): boolean =>
  hasProgress(set) || Object.values(set.attempts).some(({ marked, ticked }) => marked ?? ticked);

/** Without the sets that were cleared, and with whatever other tabs have added to the rest. */
function caughtUp(work: Work): Work {
  let next = work;
  for (const [key, set] of Object.entries(work.sets)) {
    const copy = storedCopy(set);
    const { [key]: _, ...others } = next.sets;
    if (copy?.key === key) next = withCopy(next, key, copy.set);
    else if (clearedIds().some((id) => id === set.id)) next = { ...next, sets: others };
  }
  return next;
}

/** The stored work on the set that is showing, if the student has not begun it here. */
function offeredFor(state: State): StoredSet[] {
  const set = state.settings.mode === "practice" ? setOf(state) : undefined;
  return set && isUntouched(set.work) ? storedSets().filter(({ key }) => key === set.key) : [];
}

/** `byDefault` holds where the setting `remember` is not given. Returns what to call when storage may have changed. */
export function remember(app: App, byDefault: boolean): () => void {
  let saved = app.state.work.sets;
  let hasWarned = false;

  const follow = (action?: Action): void => {
    const { settings, work, saving } = app.state;
    const isOn = settings.remember ? settings.remember === "on" : byDefault;
    if (!isOn) {
      if (saving.savedBy) app.updateSilently({ saving: { savedBy: undefined, offered: [] } });
      return;
    }
    if (action?.type === "forget") clearAll(Object.values(work.sets));

    const changed = action ? Object.keys(work.sets).filter((key) => work.sets[key] !== saved[key]) : [];
    saved = caughtUp(work).sets;
    if (saved !== work.sets) app.updateSilently({ work: { sets: saved } });
    const toStore = Object.entries(saved).filter(
      ([key, set]) => changed.includes(key) && isWorthKeeping(set),
    );
    const refused = toStore.filter(([key, set]) => !store(key, set));
    if (refused.length && !hasWarned) app.updateSilently({ messages: { warning: ["kept.blocked"] } });
    hasWarned ||= refused.length > 0;
    app.updateSilently({ saving: { savedBy: "browser", offered: offeredFor(app.state) } });
  };

  app.listeners.push(follow);
  follow();
  return () => follow();
}
