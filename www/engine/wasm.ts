// Starts the wasm on first use. One instance serves every element.
import * as bindings from "./generated/bindings.js";
import wasm from "./generated/bindings_bg.wasm?bytes";

export function engine(): Omit<typeof bindings, "default"> {
  // This does nothing the second time.
  bindings.initSync({ module: wasm });
  return bindings;
}
