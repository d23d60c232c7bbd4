// A module hook that gives Node what esbuild's binary loader gives the bundle.
import { fileURLToPath } from "node:url";

export function resolve(specifier, context, next) {
  if (!specifier.endsWith(".wasm?bytes")) return next(specifier, context);
  const path = JSON.stringify(fileURLToPath(new URL(specifier, context.parentURL)));
  const source = `import { readFileSync } from "node:fs"; export default readFileSync(${path});`;
  return { url: `data:text/javascript,${encodeURIComponent(source)}`, shortCircuit: true };
}
