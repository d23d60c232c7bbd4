// Load, hover, bytes and memory, beside the libraries that a teacher would pick instead.
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { heldBytes, watchCanvases } from "../lib/heap.mjs";
import { MOVES } from "../lib/motions.mjs";
import {
  element,
  inProse,
  LARGE_TABLE,
  LARGE_Z,
  OUR_SCRIPT,
  picturedPage,
  scriptedPage,
} from "../lib/pages.mjs";
import { fasterBy, kb, mb, NO_TARGET, ratioRow } from "../lib/report.mjs";
import { inTurns } from "../lib/rounds.mjs";
import { withSite } from "../lib/site.mjs";
import { busyTime, trace } from "../lib/trace.mjs";
import { PEER_FILES, SMALL_Z, TABLES } from "../peers/pages.mjs";

const ROUNDS = 5;
/** Longer than the 50 ms for which Plotly puts off a hover, so that it answers every move as we do. */
const BETWEEN_MOVES_MS = 70;

const chapter = inProse(Array(TABLES).fill(element(`show="table" max-z="${SMALL_Z}"`)));
const FILES = {
  ...OUR_SCRIPT,
  ...PEER_FILES,
  table: LARGE_TABLE,
  chapter: scriptedPage(chapter),
  pictured: picturedPage(chapter),
};

/** The mean cost of a move, in a part of the window that both triangles cover.
 * @param {import("../lib/widget.mjs").Page} page */
async function hoverCost(page) {
  const tasks = await trace(page, async () => {
    for (let move = 0; move < MOVES; move++) {
      await page.mouse.move(150 + 6 * move, 520 + 3 * move);
      await sleep(BETWEEN_MOVES_MS);
    }
  });
  return busyTime(tasks) / MOVES;
}

/** @type {[what: string, ours: string, peer: string, theirs: string, least: number][]} */
const LOADS = [
  [`Load, z = ${LARGE_Z}`, "table", "Plotly", "plotly-table", 7],
  ["Load, twelve tables", "chapter", "JSXGraph", "jsxgraph-chapter", 3.5],
  ["Load, twelve tables", "chapter", "Plotly", "plotly-chapter", 3.5],
  ["Load, twelve tables with their pictures", "pictured", "JSXGraph", "jsxgraph-chapter", 8],
];

const times = () =>
  withSite(FILES, async (visit) => {
    const rows = [];
    for (const [what, ours, beside, theirs, least] of LOADS) {
      const rounds = await inTurns(ROUNDS, { beside: () => visit(theirs), ours: () => visit(ours) });
      rows.push(ratioRow({ what, beside, target: fasterBy(least), rounds }));
    }
    const rounds = await inTurns(ROUNDS, {
      beside: () => visit("plotly-table", hoverCost),
      ours: () => visit("table", hoverCost),
    });
    return [
      ...rows,
      ratioRow({ what: `Hover, z = ${LARGE_Z}`, beside: "Plotly", target: NO_TARGET, rounds }),
    ];
  });

/** @param {import("../lib/site.mjs").Visit} visit */
async function memoryRows(visit) {
  const rows = [];
  for (const [what, ours, beside, theirs] of LOADS.slice(0, 3)) {
    const rounds = [{ ours: await visit(ours, heldBytes), beside: await visit(theirs, heldBytes) }];
    rows.push(
      ratioRow({ what: what.replace("Load", "Memory"), beside, target: NO_TARGET, rounds, unit: mb }),
    );
  }
  return rows;
}

/** @param {Uint8Array} script */
const gzipped = (script) => gzipSync(script, { level: 9 }).length;

const byteRows = () =>
  Object.entries({ Plotly: FILES["plotly.js"], JSXGraph: FILES["jsxgraph.js"] }).map(([beside, script]) => {
    const rounds = [{ ours: gzipped(FILES["ours.js"]), beside: gzipped(script) }];
    return ratioRow({ what: "The script, gzipped", beside, target: NO_TARGET, rounds, unit: kb });
  });

export const measure = async () => [
  ...(await times()),
  ...(await withSite(FILES, memoryRows, watchCanvases)),
  ...byteRows(),
];
