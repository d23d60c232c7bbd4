// Starts the wasm on first use. One instance serves every element.
import * as bindings from "./generated/bindings.js";
import wasm from "./generated/bindings_bg.wasm?bytes";
import { allocatingInEngine } from "./memory.ts";

let hasStarted = false;

/** Throws if the browser refuses to run the wasm, or has no memory for it. */
export function startEngine(): void {
  if (hasStarted) return;
  const module = new WebAssembly.Module(wasm);
  allocatingInEngine(() => bindings.initSync({ module }));
  hasStarted = true;
}

export function engine(): Omit<typeof bindings, "default"> {
  startEngine();
  return bindings;
}
