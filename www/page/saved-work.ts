// A reader's work as it is kept in a history entry.

import type { Bar, Position } from "../engine/records.ts";
import { MODES } from "../settings/vocabulary.ts";
import {
  DRAFT,
  isCount,
  isFlag,
  isOneOf,
  isSetWork,
  isText,
  listOf,
  optional,
  recordOf,
  shaped,
} from "../state/shape.ts";
import type { Reply, Work } from "../state/work.ts";
import { WORK_VERSION } from "../state/work.ts";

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

/** Version 2 only added fields that may be absent, so version 1 is read as it is. */
export function versionFault(version: unknown): Fault | undefined {
  if (version === 1 || version === WORK_VERSION) return undefined;
  return typeof version === "number" && version > WORK_VERSION ? "saved.newer" : "saved.damaged";
}

const BAR = { y: isCount, z: isCount };
const POSITION = { ...BAR, x: isCount };

const isWork = shaped<Work>({
  home: optional(isOneOf(MODES)),
  left: recordOf(recordOf(isText)),
  trail: listOf(shaped<Bar>(BAR)),
  asked: optional(shaped<NonNullable<Work["asked"]>>({ ...DRAFT, cell: shaped<Bar>(BAR), revealed: isFlag })),
  game: optional(
    shaped<NonNullable<Work["game"]>>({
      key: isText,
      moves: listOf(shaped<Position>(POSITION)),
      hints: isCount,
    }),
  ),
  replies: recordOf(shaped<Reply>({ ...POSITION, shown: isFlag })),
  sets: recordOf(isSetWork),
});

/** Nothing, if the entry holds no work of ours. */
export function restoredWork(entry: unknown): { work?: Work; visit?: number; fault?: Fault } {
  const { chocolateGrundy: version, visit, work } = (entry ?? {}) as Saved;
  if (version === undefined) return {};
  const fault = versionFault(version) ?? (isWork(work) ? undefined : "saved.damaged");
  return fault ? { fault } : { work, visit };
}
