// Running out of memory. Each browser throws something different, so we go by where it happens and not by what is thrown.

export class OutOfMemory extends Error {}

/** Runs code that can fail only for lack of memory, and turns any failure into `OutOfMemory`. */
export function allocating<Result>(allocate: () => Result): Result {
  try {
    return allocate();
  } catch (cause) {
    throw new OutOfMemory("The browser could not allocate memory.", { cause });
  }
}

/** The same for a call into the engine, where a bug may throw too. The browser's own refusal is a RangeError. */
export function allocatingInEngine<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (cause) {
    throw cause instanceof RangeError
      ? new OutOfMemory("The engine could not allocate memory.", { cause })
      : cause;
  }
}

/** The engine traps only when it cannot allocate. A panic throws an ordinary Error. */
export const isOutOfMemory = (fault: unknown): boolean =>
  fault instanceof OutOfMemory ||
  (typeof WebAssembly !== "undefined" && fault instanceof WebAssembly.RuntimeError);
