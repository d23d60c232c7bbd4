// From the start of navigation to the drawn page, beside the least that such a page can take.
import {
  element,
  inProse,
  LARGE_TABLE,
  LARGE_Z,
  OUR_SCRIPT,
  picturedPage,
  rendered,
  scriptedPage,
} from "../lib/pages.mjs";
import { atMost, NO_TARGET, ratioRow } from "../lib/report.mjs";
import { inTurns } from "../lib/rounds.mjs";
import { timedPage, withSite } from "../lib/site.mjs";

const ROUNDS = 7;
const FIGURES = [
  'show="bar" cell="2,5"',
  'show="table" max-z="6"',
  'show="table line" max-z="6" cell="2,5"',
  'show="table steps" max-z="6" cell="2,4" step="1"',
];

/** @param {number} count @param {number} phrasesToTwo How many phrases there are to each two figures. */
function chapter(count, phrasesToTwo = 0) {
  const figures = Array.from({ length: count }, (_, index) => {
    const phrase = `<chocolate-grundy-link for="f${index}" highlight="row 3">row 3</chocolate-grundy-link> `;
    const phrases = index % 2 ? phrase.repeat(phrasesToTwo) : "";
    return phrases + element(`id="f${index}" ${FIGURES[index % FIGURES.length]}`);
  });
  return inProse(figures);
}

const FILES = {
  ...OUR_SCRIPT,
  canvas: timedPage(`<h2>Table</h2><canvas width="700" height="600"></canvas>
    <script>document.querySelector("canvas").getContext("2d").fillText("0", 9, 9);</script>`),
  text: timedPage(inProse(Array(12).fill(""))),
  table: LARGE_TABLE,
  chapter: scriptedPage(chapter(12)),
  pictured: picturedPage(chapter(12)),
  unscripted: timedPage(rendered(chapter(12))),
  short: scriptedPage(chapter(12, 5)),
  long: scriptedPage(chapter(120, 5)),
};

/** @type {[what: string, ours: string, beside: string, theirs: string, most?: number][]} */
const CASES = [
  [`Load, z = ${LARGE_Z}`, "table", "a bare canvas", "canvas", 2.5],
  ["Load, twelve figures", "chapter", "a bare canvas", "canvas", 3],
  ["Load, twelve figures with their pictures", "pictured", "the text alone", "text", 1.3],
  ["Load, twelve figures with their pictures", "pictured", "the same with no script", "unscripted"],
  ["Load, 120 figures and 300 phrases", "long", "12 and 30", "short", 10],
];

/** Runs in the page first. Chromium's long-task entries leave out any under 50 ms, so this times the gaps between messages. */
function watchTasks() {
  const { port1, port2 } = new MessageChannel();
  let last = performance.now();
  let longest = 0;
  port1.onmessage = () => {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
    port2.postMessage(0);
  };
  port2.postMessage(0);
  Object.assign(window, { longestTask: () => longest });
}

const longestTasks = () =>
  withSite(
    FILES,
    (visit) => {
      const longest = (/** @type {string} */ name) => visit(name, (page) => page.evaluate("longestTask()"));
      return inTurns(ROUNDS, { beside: () => longest("short"), ours: () => longest("long") });
    },
    watchTasks,
  );

const loadTimes = () =>
  withSite(FILES, async (visit) => {
    const rows = [];
    for (const [what, ours, beside, theirs, most] of CASES) {
      const rounds = await inTurns(ROUNDS, { beside: () => visit(theirs), ours: () => visit(ours) });
      rows.push(ratioRow({ what, beside, target: most ? atMost(most) : NO_TARGET, rounds }));
    }
    return rows;
  });

export async function measure() {
  const rows = await loadTimes();
  const what = "The longest task while 120 figures load";
  return [
    ...rows,
    ratioRow({ what, beside: "that for 12", target: atMost(1.5), rounds: await longestTasks() }),
  ];
}
