// Hover, pan and zoom with the CPU slowed, beside the least that any page can do for a moving pointer.
import { hover, MOVES, pan, SETTINGS, zoom } from "../lib/motions.mjs";
import { atMost, ratioRow } from "../lib/report.mjs";
import { inTurns, median } from "../lib/rounds.mjs";
import { inputCosts, trace } from "../lib/trace.mjs";
import { freshPage, withWidget } from "../lib/widget.mjs";

/** @typedef {import("../lib/widget.mjs").Page} Page */

const SLOWDOWN = 4;
const ROUNDS = 5;

/** One square on a canvas, and one line of text. */
const BARE_PAGE = `<canvas width="700" height="600"></canvas><p></p><script>
  const context = document.querySelector("canvas").getContext("2d");
  onpointermove = ({ x, y }) => requestAnimationFrame(() => {
    context.clearRect(0, 0, 700, 600);
    context.fillRect(x, y, 20, 20);
    document.querySelector("p").textContent = x;
  });
</script>`;

/** The median cost of one move. @param {Page} page @param {() => Promise<void>} gesture */
async function slowedCost(page, gesture) {
  const session = await page.context().newCDPSession(page);
  const tasks = await trace(page, async () => {
    // Only for the gesture: a slowed page keeps a core busy even when it is idle.
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await gesture();
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  });
  await session.detach();
  return median(inputCosts(tasks));
}

export const measure = () =>
  withWidget(async (widget, browser) => {
    const bare = await freshPage(browser);
    await bare.setContent(BARE_PAGE);
    const moveSquare = async () => {
      for (let move = 0; move < MOVES; move++) await bare.mouse.move(100 + 9 * move, 100 + 3 * move);
    };
    const rows = [];
    for (const [name, prepare] of Object.entries({ Hover: hover, Pan: pan, Zoom: zoom })) {
      await widget.open(SETTINGS);
      const gesture = await prepare(widget);
      rows.push(
        ratioRow({
          what: `${name}, z = 26, CPU slowed ${SLOWDOWN}×`,
          beside: "one square on a bare canvas",
          target: atMost(name === "Hover" ? 1.4 : 1.3),
          rounds: await inTurns(ROUNDS, {
            ours: () => slowedCost(widget.page, gesture),
            beside: () => slowedCost(bare, moveSquare),
          }),
        }),
      );
    }
    return rows;
  });
