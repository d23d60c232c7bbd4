// Reads what the page's main thread did from Chromium's own trace. Timing the script alone would miss
// style, layout, paint and the rasterising of canvases, which all come after it.

/**
 * @typedef {{ name: string, ts: number, dur?: number, pid: number, tid: number, args: { data?: { type?: string } } }} TraceEvent
 */
/** One task, in milliseconds. `did` has the names of its steps and the types of the DOM events that it handled.
 * @typedef {{ start: number, end: number, did: Set<string> }} Task */

const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
const MARK = "TimeStamp";
const INPUTS = ["pointermove", "wheel"];

/** The main thread's tasks while `act` runs.
 * @param {import("@playwright/test").Page} page @param {() => Promise<unknown>} act */
export async function trace(page, act) {
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: CATEGORIES });
  // The marks say which thread is the page's, and leave out the work of starting and stopping the trace.
  const mark = () => page.evaluate(() => console.timeStamp());
  await mark();
  await act();
  await mark();
  /** @type {TraceEvent[]} */
  const all = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  const [from, to] = all.filter((event) => event.name === MARK).sort((one, other) => one.ts - other.ts);
  if (!from || !to) throw new Error("The trace is incomplete.");
  const events = all.filter(
    ({ pid, tid, ts, dur = 0 }) => pid === from.pid && tid === from.tid && ts > from.ts && ts + dur < to.ts,
  );
  events.sort((one, other) => one.ts - other.ts || (other.dur ?? 0) - (one.dur ?? 0));

  /** @type {Task[]} */
  const tasks = [];
  for (const { name, ts, dur = 0, args } of events) {
    const last = tasks.at(-1);
    if (last && ts / 1000 < last.end) last.did.add((name === "EventDispatch" && args.data?.type) || name);
    else if (name === "RunTask") tasks.push({ start: ts / 1000, end: (ts + dur) / 1000, did: new Set() });
  }
  return tasks;
}

/**
 * Whether the page drew in this task. Its callback, layout, paint and commit are all in the one task.
 * @param {Task} task
 */
export const draws = (task) => task.did.has("FireAnimationFrame");

/** @param {Task[]} tasks */
export const busyTime = (tasks) => tasks.reduce((sum, task) => sum + task.end - task.start, 0);

/** The cost of each move of the pointer or the wheel, with all that follows until the next.
 * It is not counted by frames, since a page may answer with no frame callback. @param {Task[]} tasks */
export function inputCosts(tasks) {
  const starts = tasks.flatMap(({ did }, index) => (INPUTS.some((type) => did.has(type)) ? [index] : []));
  return starts.slice(1).map((end, input) => busyTime(tasks.slice(starts[input], end)));
}

/**
 * Each drawn frame's cost, with everything since the frame before: input, timers, garbage collection.
 * @param {Task[]} tasks
 */
export function frameCosts(tasks) {
  const ends = tasks.flatMap((task, index) => (draws(task) ? [index + 1] : []));
  return ends.map((end, frame) => busyTime(tasks.slice(ends[frame - 1] ?? 0, end)));
}
