// A reader's work in `history.state`. docs/formats.md has the format.

import * as v from "valibot";
import { WorkShape } from "../../state/work.ts";
import { type Fault, readVersioned } from "./versions.ts";

const VERSION = 3;

const EntryShape = v.object({
  /** A random number that all the entries share which came of opening one link. */
  visit: v.number(),
  work: WorkShape,
  /** The list of lessons or the teacher's screen, if one was open. */
  isListing: v.optional(v.boolean()),
  desk: v.optional(v.picklist(["worksheet", "picker"])),
  /** Names the place in the entry before this one. */
  cameFrom: v.optional(v.string()),
});

export type Entry = v.InferOutput<typeof EntryShape>;

/** `stamp` differs at each saving, so that the writer can tell whether the browser took it. */
export const writeEntry = (entry: Entry, stamp: number): object => ({
  ...entry,
  chocolateGrundy: VERSION,
  stamp,
});

/** Nothing, if another script wrote the entry or nobody did. */
export function readEntry(data: unknown): Entry | Fault | undefined {
  const version = (data as { chocolateGrundy?: unknown } | null)?.chocolateGrundy;
  return version === undefined ? undefined : readVersioned(EntryShape, VERSION, data, version);
}
