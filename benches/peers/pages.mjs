// The same pages in Plotly and JSXGraph, which are handed the values. JSXGraph has no heatmap.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensurePackages } from "../../scripts/lib/setup.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { inProse, LARGE_Z } from "../lib/pages.mjs";
import { timedPage } from "../lib/site.mjs";

export const SMALL_Z = 6;
export const TABLES = 12;

const folder = join(root, "benches", "peers");
ensurePackages(folder);
const { fillTable } = await import(pathToFileURL(join(root, "dist", "engine.js")).href);

/** @param {string} path */
const installed = (path) => readFileSync(join(folder, "node_modules", path));

/** The triangle's rows, as JSON. @param {number} maxZ */
function rowsTo(maxZ) {
  const { values, rowStarts } = fillTable(maxZ);
  const rows = Array.from({ length: maxZ + 1 }, (_, z) => [...values.slice(rowStarts[z], rowStarts[z + 1])]);
  return JSON.stringify(rows);
}

const BOXES = inProse(Array(TABLES).fill('<div class="table" style="width: 280px; height: 280px"></div>'));
const EACH_BOX = '[...document.querySelectorAll(".table")]';

const plotlyTable = timedPage(
  '<script src="plotly.js"></script><div id="table" style="height: 800px"></div>',
  `Plotly.newPlot("table", [{ type: "heatmap", z: ${rowsTo(LARGE_Z)}, hoverongaps: false }],
    { yaxis: { autorange: "reversed" } })`,
);

const plotlyChapter = timedPage(
  `<script src="plotly.js"></script>${BOXES}`,
  `Promise.all(${EACH_BOX}.map((box) => Plotly.newPlot(box,
    [{ type: "heatmap", z: ${rowsTo(SMALL_Z)}, texttemplate: "%{z}", showscale: false, hoverongaps: false }],
    { yaxis: { autorange: "reversed" }, margin: { t: 0, r: 0, b: 24, l: 24 } }, { displayModeBar: false })))`,
);

// Updates are suspended while the cells are made, and the texts are drawn inside the SVG: both are for speed.
const jsxgraphChapter = timedPage(
  `<link rel="stylesheet" href="jsxgraph.css"><script src="jsxgraph.js"></script>${BOXES}<script>
  for (const box of ${EACH_BOX}) {
    const board = JXG.JSXGraph.initBoard(box, { boundingbox: [-1, 0, 7, -8], showNavigation: false });
    const text = (x, y, words) =>
      board.create("text", [x, y, String(words)], { display: "internal", anchorX: "middle", fixed: true });
    board.suspendUpdate();
    ${rowsTo(SMALL_Z)}.forEach((row, z) => {
      text(-0.5, -z - 0.5, z);
      text(z + 0.5, -7.5, z);
      row.forEach((value, y) => {
        board.create("curve", [[y, y + 1, y + 1, y, y], [-z, -z, -z - 1, -z - 1, -z]],
          { fillColor: "hsl(30, 80%, " + (92 - 5 * value) + "%)", strokeColor: "white" });
        text(y + 0.5, -z - 0.5, value);
      });
    });
    board.unsuspendUpdate();
  }
  </script>`,
);

export const PEER_FILES = {
  "plotly.js": installed("plotly.js-cartesian-dist-min/plotly-cartesian.min.js"),
  "jsxgraph.js": installed("jsxgraph/distrib/jsxgraphcore.js"),
  "jsxgraph.css": installed("jsxgraph/distrib/jsxgraph.css"),
  "plotly-table": plotlyTable,
  "plotly-chapter": plotlyChapter,
  "jsxgraph-chapter": jsxgraphChapter,
};
