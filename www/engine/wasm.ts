// Starts the wasm on first use. One instance serves every element.
import * as bindings from "./generated/bindings.js";
import wasm from "./generated/bindings_bg.wasm?bytes";

let isStarted = false;

export function engine(): Omit<typeof bindings, "default"> {
  if (!isStarted) bindings.initSync({ module: wasm });
  isStarted = true;
  return bindings;
}

/** Throws if the browser has no WebAssembly, or refuses to run it. */
export function startEngine(): void {
  engine();
}
