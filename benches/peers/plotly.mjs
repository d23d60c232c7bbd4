// Where plotly.js is, once it has been installed.
import { join } from "node:path";
import { ensurePackages } from "../../scripts/lib/setup.mjs";
import { root } from "../../scripts/lib/shell.mjs";

export function plotlyScript() {
  const folder = join(root, "benches");
  ensurePackages(folder);
  return join(folder, "node_modules", "plotly.js-cartesian-dist-min", "plotly-cartesian.min.js");
}
