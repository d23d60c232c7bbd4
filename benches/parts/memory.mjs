// What the page holds with the largest table open, and whether that grows with use.
import { heldBytes, watchCanvases } from "../lib/heap.mjs";
import { atMost, mb, ratioRow, verdict } from "../lib/report.mjs";
import { withWidget } from "../lib/widget.mjs";

/** @typedef {import("../lib/widget.mjs").Widget} Widget */

const MAX_Z = 4096;
const TABLE_BYTES = (MAX_Z + 1) * (MAX_Z + 2);
const WARM_UP = 20;
const CHANGES = 100;
/** Not quite 1, since the heap also holds compiled code, which creeps up as functions get hot. */
const MOST_GROWTH = 1.01;

/**
 * Sets a new size and a new cell, and waits for the drawing.
 * @param {Widget} widget
 * @param {number} maxZ
 * @param {number} share
 */
async function show(widget, maxZ, share) {
  await widget.element.evaluate(
    (element, { maxZ, y }) => {
      element.setAttribute("max-z", `${maxZ}`);
      element.setAttribute("cell", `${y},${maxZ}`);
    },
    { maxZ, y: Math.floor(share * maxZ) },
  );
  await widget.settle();
}

/** Sizes jump about over the whole range, which is what fragments memory. Returns the bytes then held at the largest.
 * @param {Widget} widget @param {number} first @param {number} count */
async function wander(widget, first, count) {
  for (let change = first; change < first + count; change++) {
    await show(widget, (change * 1567) % (MAX_Z + 1), (change % 10) / 10);
  }
  await show(widget, MAX_Z, 0.5);
  // Throws unless the largest table is the one drawn.
  await widget.point(0, MAX_Z);
  return heldBytes(widget.page);
}

/** The bytes held with the largest square open, beside its table's own. */
const squareShare = () =>
  withWidget(async (widget) => {
    await widget.page.addInitScript(watchCanvases);
    await widget.open("#k=0");
    return { ours: await wander(widget, 1, WARM_UP), beside: 2 * (MAX_Z + 1) ** 2 };
  });

export const measure = () =>
  withWidget(async (widget) => {
    await widget.page.addInitScript(watchCanvases);
    await widget.open("");
    const before = await wander(widget, 1, WARM_UP);
    const after = await wander(widget, 1 + WARM_UP, CHANGES);
    const triangleShare = Number((Math.max(before, after) / TABLE_BYTES).toFixed(2));
    return [
      ratioRow({
        what: `Memory at z = ${MAX_Z}`,
        beside: "the table itself",
        target: atMost(2.5),
        rounds: [{ ours: Math.max(before, after), beside: TABLE_BYTES }],
        unit: mb,
      }),
      ratioRow({
        what: "Memory with the largest square",
        beside: "the table itself",
        target: atMost(triangleShare),
        rounds: [await squareShare()],
        unit: mb,
      }),
      {
        what: `Memory after ${CHANGES} changes`,
        beside: "the memory before them",
        ours: `${(after / before).toFixed(3)}×`,
        target: `no growth (≤ ${MOST_GROWTH}×)`,
        holds: verdict(after / before <= MOST_GROWTH),
      },
    ];
  });
