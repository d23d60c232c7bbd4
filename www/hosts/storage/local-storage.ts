// Work in the browser's local storage: one item for each student's copy of a set. docs/formats.md has the format.

import * as v from "valibot";
import { CopyShape, type SetWork } from "../../state/work.ts";
import { parseJson, readVersioned } from "./versions.ts";

const PREFIX = "chocolate-grundy-set-";
const CLEARED = "chocolate-grundy-cleared";
const HANDED_OVER = "chocolate-grundy-handed-over";
const VERSION = 3;
const MOST_SETS = 50;
const MOST_CLEARED = 500;

/** `serial` counts the savings. Unlike the clock, it never goes back. */
const ItemShape = v.object({ ...CopyShape.entries, serial: v.optional(v.number(), 0) });

/** `name` is the item's name in storage. */
type Item = v.InferOutput<typeof ItemShape> & { name: string };

/** A sandboxed frame or a browser's setting can forbid storage, and then even naming it throws. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const readJson = (name: string): unknown => withStorage((storage) => parseJson(storage.getItem(name)));

/** Undefined if it is damaged, or a newer version wrote it. */
function read(name: string): Item | undefined {
  const item = readVersioned(ItemShape, VERSION, readJson(name));
  return typeof item === "string" ? undefined : { ...item, name };
}

const itemNames = (): string[] =>
  withStorage((storage) => Object.keys(storage).filter((name) => name.startsWith(PREFIX))) ?? [];

/** The latest first. */
export const storedCopies = (): Item[] =>
  itemNames()
    .flatMap((name) => read(name) ?? [])
    .sort((one, other) => other.serial - one.serial || other.savedAt - one.savedAt);

/** Returns whether the browser took it. */
export function store(key: string, set: SetWork): boolean {
  const all = storedCopies();
  const existing = all.find((item) => item.key === key && item.set.id === set.id);
  const oldest = all.filter((item) => item !== existing).slice(MOST_SETS - 1);
  const item = { version: VERSION, key, savedAt: Date.now(), serial: (all[0]?.serial ?? 0) + 1, set };
  return !!withStorage((storage) => {
    for (const { name } of oldest) storage.removeItem(name);
    storage.setItem(existing?.name ?? `${PREFIX}${set.id} ${key}`, JSON.stringify(item));
    return true;
  });
}

/** The ids of work that was cleared. Other tabs may still have copies, which must not bring it back. */
export const clearedIds = (): number[] => v.parse(v.fallback(v.array(v.number()), []), readJson(CLEARED));

/** `held` is the work in this tab, which may not all have been stored. */
export function clearAll(held: SetWork[]): void {
  const ids = [...held, ...storedCopies().map(({ set }) => set)].flatMap(({ id }) => id ?? []);
  const cleared = [...new Set([...ids, ...clearedIds()])].slice(0, MOST_CLEARED);
  withStorage((storage) => {
    for (const name of itemNames()) storage.removeItem(name);
    storage.setItem(CLEARED, JSON.stringify(cleared));
  });
}

/** Tells the other tabs, by a `storage` event, that this student has left the computer. Nothing stays stored. */
export function announceHandOver(student: number): void {
  withStorage((storage) => {
    storage.setItem(HANDED_OVER, `${student}`);
    storage.removeItem(HANDED_OVER);
  });
}

export const isHandOverBy = (student: number | undefined, { key, newValue }: StorageEvent): boolean =>
  key === HANDED_OVER && newValue === `${student}`;
