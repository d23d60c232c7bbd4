// A reader's work as it is kept in a history entry.
import { screenOf } from "../modes/index.ts";
import type { Texts } from "../settings/schema.ts";
import { stateOf } from "../state/state.ts";
import { NO_WORK, WORK_VERSION, type Work } from "../state/work.ts";
import { speaker } from "../text/say.ts";

export type Fault = "saved.damaged" | "saved.newer";

interface Saved {
  chocolateGrundy: number;
  visit: number;
  /** Different at each saving, to tell whether the browser took it. */
  stamp: number;
  work: Work;
}

export const savedWork = (work: Work, visit: number): Saved => ({
  chocolateGrundy: WORK_VERSION,
  visit,
  stamp: Math.random(),
  work,
});

export const versionFault = (version: unknown): Fault | undefined =>
  version === WORK_VERSION
    ? undefined
    : typeof version === "number" && version > WORK_VERSION
      ? "saved.newer"
      : "saved.damaged";

/** Nothing, if the entry holds no work of ours. */
export function restoredWork(entry: unknown, texts: Texts): { work?: Work; visit?: number; fault?: Fault } {
  const { chocolateGrundy: version, visit, work } = (entry ?? {}) as Saved;
  if (version === undefined) return {};
  const fault = versionFault(version);
  if (fault) return { fault };
  try {
    const whole = Object.keys(NO_WORK).every(
      (part) => Object(work[part as keyof Work]) === work[part as keyof Work],
    );
    // Work that cannot be shown would break every reload.
    screenOf({ ...stateOf(texts, work), t: speaker(), send: () => undefined, moving: false });
    return whole ? { work, visit } : { fault: "saved.damaged" };
  } catch {
    return { fault: "saved.damaged" };
  }
}
