// A cache of one result.

/**
 * Wraps `compute`, so that it runs only when the key has changed since the last call. Keys are compared item by item,
 * with `===`. `release` is given the old result first, so that the new one can reuse its memory.
 */
export function memo<Args extends unknown[], Result>(
  keyOf: (...args: Args) => readonly unknown[],
  compute: (...args: Args) => Result,
  release?: (old: Result) => void,
): (...args: Args) => Result {
  let last: { key: readonly unknown[]; result: Result } | undefined;
  return (...args) => {
    const key = keyOf(...args);
    if (last && isSameKey(last.key, key)) return last.result;
    if (last) release?.(last.result);
    // If `compute` throws, the released result must not be returned later.
    last = undefined;
    last = { key, result: compute(...args) };
    return last.result;
  };
}

const isSameKey = (one: readonly unknown[], other: readonly unknown[]): boolean =>
  one.length === other.length && one.every((item, index) => item === other[index]);
