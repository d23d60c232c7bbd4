// What the stand-alone page keeps in `history.state`. docs/formats.md has the format.

import * as v from "valibot";
import { WorkShape } from "../../state/work.ts";
import { type Fault, readVersioned } from "./versions.ts";

const VERSION = 4;

const TeacherView = v.optional(v.picklist(["worksheet", "picker"]));

const EntryFields = v.object({
  /** A random number that is shared by all the entries which came of opening one link. */
  visit: v.number(),
  /** The id of the student who was at the tab. */
  student: v.optional(v.number()),
  /** What was open that the address does not name: the list of lessons, a teacher's screen, or a step of "Show me why". */
  isListing: v.optional(v.boolean()),
  teacherView: TeacherView,
  watching: v.optional(v.string()),
  /** The tab's work, for a reload. It is removed when the app moves on to another entry. */
  work: v.optional(WorkShape),
});

export type Entry = v.InferOutput<typeof EntryFields>;

/** Before version 4, `teacherView` was called `desk`. */
const EntryShape = v.pipe(
  v.object({ ...EntryFields.entries, desk: TeacherView }),
  v.transform(({ desk, teacherView = desk, ...entry }): Entry => ({ ...entry, teacherView })),
);

/** `stamp` differs at each saving, so that the writer can tell whether the browser took it. */
export const writeEntry = (entry: Entry, stamp: number): object => ({
  ...entry,
  chocolateGrundy: VERSION,
  stamp,
});

/** Undefined if another script wrote the entry, or nobody did. */
export function readEntry(data: unknown): Entry | Fault | undefined {
  const version = (data as { chocolateGrundy?: unknown } | null)?.chocolateGrundy;
  return version === undefined ? undefined : readVersioned(EntryShape, VERSION, data, version);
}
