// Work in the browser's local storage: one item for each student's copy of a set. docs/formats.md has the format.

import * as v from "valibot";
import type { StoredSet } from "../../state/ui.ts";
import { SetShape, type SetWork } from "../../state/work.ts";
import { parseJson, readVersioned } from "./versions.ts";

const PREFIX = "chocolate-grundy-set-";
const CLEARED = "chocolate-grundy-cleared";
const VERSION = 2;
const MOST_SETS = 50;
const MOST_CLEARED = 500;
/** The last moment that a Date can hold. */
const LATEST_TIME = 8.64e15;

const ItemShape = v.object({
  key: v.string(),
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_TIME)),
  /** Counts the savings. Unlike the clock, it never goes back. */
  serial: v.optional(v.number(), 0),
  set: SetShape,
});

type Item = v.InferOutput<typeof ItemShape>;

/** A sandboxed frame or a browser's setting can forbid storage, and then even naming it throws. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const readJson = (name: string): unknown => withStorage((storage) => parseJson(storage.getItem(name)));

/** Nothing, if it is damaged or a newer version wrote it. */
function read(name: string): Item | undefined {
  const item = readVersioned(ItemShape, VERSION, readJson(name));
  return typeof item === "string" ? undefined : item;
}

const itemNames = (): string[] =>
  withStorage((storage) => Object.keys(storage).filter((name) => name.startsWith(PREFIX))) ?? [];

/** The latest first. */
export const storedSets = (): Item[] =>
  itemNames()
    .flatMap((name) => read(name) ?? [])
    .sort((one, other) => other.serial - one.serial || other.savedAt - one.savedAt);

export const storedCopy = ({ id }: SetWork): StoredSet | undefined => read(PREFIX + id);

/** Returns whether the browser took it. */
export function store(key: string, set: SetWork): boolean {
  const all = storedSets();
  const item = { version: VERSION, key, savedAt: Date.now(), serial: (all[0]?.serial ?? 0) + 1, set };
  const oldest = all.filter((other) => other.set.id !== set.id).slice(MOST_SETS - 1);
  return !!withStorage((storage) => {
    for (const old of oldest) storage.removeItem(PREFIX + old.set.id);
    storage.setItem(PREFIX + set.id, JSON.stringify(item));
    return true;
  });
}

/** The ids of work that was cleared. History entries and other tabs still have copies, which must not bring it back. */
export const clearedIds = (): number[] => v.parse(v.fallback(v.array(v.number()), []), readJson(CLEARED));

/** `held` is the work in this tab, which may not all have been stored. */
export function clearAll(held: SetWork[]): void {
  const ids = [...held, ...storedSets().map(({ set }) => set)].flatMap(({ id }) => id ?? []);
  const cleared = [...new Set([...ids, ...clearedIds()])].slice(0, MOST_CLEARED);
  withStorage((storage) => {
    for (const name of itemNames()) storage.removeItem(name);
    storage.setItem(CLEARED, JSON.stringify(cleared));
  });
}
