// Sets of answers in the browser's local storage, each copy under a name of its own. docs/formats.md has the format.

import type { Kept } from "../state/actions.ts";
import { isNumber, isOneOf, isSetWork, isText, shaped } from "../state/shape.ts";
import type { SetWork } from "../state/work.ts";

const PREFIX = "chocolate-grundy-set-";
const STORAGE_VERSION = 1;
const MOST_KEPT = 50;

const isKept = shaped<Kept & { version: number }>({
  version: isOneOf([STORAGE_VERSION]),
  key: isText,
  savedAt: (time) => isNumber(time) && Number.isFinite(new Date(time as number).getTime()),
  set: isSetWork,
});

/** A frame or a setting can forbid storage, and then even naming it throws. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Nothing, if it is damaged or a newer version wrote it. */
function read(name: string): Kept | undefined {
  const value = withStorage((storage) => JSON.parse(storage.getItem(name) ?? ""));
  return isKept(value) ? value : undefined;
}

const names = (): string[] =>
  withStorage((storage) => Object.keys(storage).filter((name) => name.startsWith(PREFIX))) ?? [];

/** The latest first. */
export const allKept = (): Kept[] =>
  names()
    .flatMap((name) => read(name) ?? [])
    .sort((one, other) => other.savedAt - one.savedAt);

export const keptAs = (id: number): Kept | undefined => read(PREFIX + id);

/** Returns whether the browser took it. */
export function keep(key: string, set: SetWork): boolean {
  const name = PREFIX + set.id;
  const taken = withStorage((storage) => {
    const isNew = storage.getItem(name) === null;
    // First, which may also make room.
    for (const old of isNew ? allKept().slice(MOST_KEPT - 1) : []) storage.removeItem(PREFIX + old.set.id);
    storage.setItem(name, JSON.stringify({ version: STORAGE_VERSION, key, savedAt: Date.now(), set }));
    return true;
  });
  return !!taken;
}

export function forgetAll(): void {
  for (const name of names()) localStorage.removeItem(name);
}
