// The size of the script that an embedding page loads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/lib/shell.mjs";
import { heading, row } from "../lib/report.mjs";
import { plotlyScript } from "../peers/plotly.mjs";

/** @param {string} path */
const kilobytes = (path) => gzipSync(readFileSync(path), { level: 9 }).length / 1000;

export function measure() {
  const [own, plotly] = [kilobytes(join(root, "dist", "chocolate-grundy.js")), kilobytes(plotlyScript())];
  heading("Size, gzipped");
  row("dist/chocolate-grundy.js", `${own.toFixed(1)} KB`, "", { target: "≤ 100 KB", holds: own <= 100 });
  row("plotly.js cartesian", `${plotly.toFixed(1)} KB`);
  row("JSXGraph", "258 KB", "quoted, not measured");
  row("asciinema-player", "85 KB", "quoted, not measured");
}
