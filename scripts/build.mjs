// `npm run build`: sets up whatever is missing, then writes dist/.
import { ensurePackages, ensureWasmTarget } from "./lib/setup.mjs";
import { buildWasm } from "./lib/wasm.mjs";

ensurePackages();
ensureWasmTarget();
buildWasm();
// Only now, since it needs the packages.
const { buildDist } = await import("./lib/bundle.mjs");
await buildDist();
