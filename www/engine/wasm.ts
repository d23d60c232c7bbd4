// The only file that touches wasm. One instance serves every element, and starts on first use.
import { inflateSync } from "fflate";
import * as bindings from "./generated/bindings.js";
import { packed } from "./generated/packed.ts";

export type * from "./generated/bindings.js";

let started = false;

export function engine(): Omit<typeof bindings, "default"> {
  if (!started) {
    const text = atob(packed);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    bindings.initSync({ module: inflateSync(bytes) });
    started = true;
  }
  return bindings;
}
