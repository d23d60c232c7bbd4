// A chip for each value that a cut reaches. The mex is the first number without one.
import { among, GROUPS } from "../engine/records.ts";
import type { Say } from "../text/say.ts";
import { type Chip, drawChips, NUMERAL_SHARE, sieve } from "./chips.ts";
import { arrived, stretchAt } from "./motion.ts";
import { chipArea, laneOf, type Scale, type Slot, slotOf, tileOf } from "./number-scale.ts";
import type { Lettering, Pen } from "./pen.ts";
import type { NumberLine, Scene } from "./scene.ts";
import { middle, type Rect, rect, rounded } from "./shapes.ts";

/** Words, as a share of the numerals' size. */
const WORDS = 0.9;
const ROUNDNESS = 0.15;
const PARITY_TINT = 0.15;
/** In pixels. */
const STRETCH_BAR = 3;
const GAP_OUTLINE = 2;
const DASH = 3;

/** What the parts of the line share. */
interface Drawing {
  pen: Pen;
  scale: Scale;
  line: NumberLine;
  t: Say;
  /** The covered stretch's length by now. */
  reach: number;
  /** The mex, once the search has got there. */
  found: number | undefined;
}

export function drawNumberLine(pen: Pen, scale: Scale, scene: Scene, progress: number, t: Say): void {
  const { line, focus, moving } = scene;
  if (!line) return;
  const reach = stretchAt(scene, progress);
  const found = line.gap && reach === line.covered ? reach : undefined;
  const drawing = { pen, scale, line, t, reach, found };

  const inTheAir = among(moving?.slice(arrived(scene, progress, 1)));
  const inFocus = among(focus);
  const single = new Map<string, Chip>();
  const ticks: Chip[] = [];
  const isNew = sieve();
  for (const cut of line.placed) {
    if (inTheAir(cut)) continue;
    const { group, value } = cut;
    // Wrapped, the solid chips are the covered stretch, since there is no bar to show it.
    const pale = focus ? !inFocus(cut) && (scale.lanes || value >= reach) : line.gap && value > line.covered;
    const slot = slotOf(scale, value) as Slot;
    if (!isNew(slot.x + (slot.width * (value - slot.from)) / (slot.to - slot.from), slot.y, group, !!pale))
      continue;
    const chip = { ...chipArea(scale, cut), group, value, pale };
    // A wrapped slot holds one chip: the one that the step is about, or else the first to land.
    const place = scale.lanes ? `${value}${group}` : `${value}`;
    if (slot.to - slot.from > 1) ticks.push(chip);
    else if (!single.has(place) || inFocus(cut)) single.set(place, chip);
  }
  if (scale.lanes) drawLanes(drawing);
  else drawRows(drawing, (number) => single.has(`${number}`));
  drawChips(pen, ticks, 0);
  drawChips(pen, [...single.values()], scale.numeral);
}

function write(pen: Pen, text: string | number, area: Rect, lettering: Lettering): void {
  const { x, y } = middle(area);
  const start = lettering.align === "start";
  pen.text(text, start ? area.x : x, y, { room: area.width * (start ? 1 : NUMERAL_SHARE), ...lettering });
}

function drawNumber({ pen, scale, reach, found }: Drawing, slot: Slot, area: Rect): void {
  const { theme } = pen;
  const colour = slot.from === found ? theme.found : slot.to <= reach ? theme.ink : theme.muted;
  const text = slot.to - slot.from > 1 ? `${slot.from} … ${slot.to - 1}` : slot.from;
  write(pen, text, area, { size: scale.numeral, colour, bold: slot.from === found });
}

/** Whether the values past the stretch have this number's parity, or `undefined` if that is not in question. */
const hasParity = ({ parity }: NumberLine, { from, to }: Slot): boolean | undefined =>
  parity && from > parity.top && to === from + 1 ? (from % 2 === 1) === parity.odd : undefined;

function drawLanes(drawing: Drawing): void {
  const { pen, scale, line, t, reach, found } = drawing;
  const { theme } = pen;
  const [first, last] = [scale.slots[0], scale.slots[scale.slots.length - 1]] as [Slot, Slot];
  const words = { size: scale.numeral * WORDS, colour: theme.muted };
  // In the last step this column is the search, which runs up from 0 and stops at the gap.
  const search = slotOf(scale, reach) ?? last;
  GROUPS.forEach((group, index) => {
    const lane = laneOf(first, index);
    pen.fill(rect(first.x, Math.round(middle(lane).y), last.x + last.width - first.x, 1), theme.rule);
    const name = { ...lane, x: 0, width: scale.names - STRETCH_BAR };
    if (scale.names) write(pen, t(`group.${group}`), name, { ...words, align: "start" });
  });
  if (line.gap) pen.fill(rounded(search, ROUNDNESS), theme["found-pale"]);
  if (found !== undefined)
    write(pen, "mex", laneOf(search, 1), { ...words, colour: theme.found, bold: true });

  for (const slot of scale.slots) {
    const matches = hasParity(line, slot);
    if (matches) pen.fill(rounded(slot, ROUNDNESS), theme.above, PARITY_TINT);
    if (matches === false)
      pen.stroke(
        rounded(chipArea(scale, { value: slot.from, group: "above" }), ROUNDNESS),
        theme.muted,
        1,
        DASH,
      );
    drawNumber(drawing, slot, laneOf(slot, GROUPS.length));
  }
  const end = search.x + (search.width * (reach - search.from)) / (search.to - search.from);
  pen.fill(rect(first.x, laneOf(first, GROUPS.length).y, end - first.x, STRETCH_BAR), theme.ink);
}

function drawRows(drawing: Drawing, isTaken: (number: number) => boolean): void {
  const { pen, scale, line, t, reach, found } = drawing;
  const { theme } = pen;
  const width = Math.max(...scale.slots.map((slot) => slot.x + slot.width));
  const title = { size: scale.numeral * WORDS, align: "start" } as const;
  const above = rect(1, 0, width - 1, scale.names - 1);
  if (scale.names && found === undefined)
    write(pen, t("line.title"), above, { ...title, colour: theme.muted });
  else if (scale.names) write(pen, `mex = ${found}`, above, { ...title, colour: theme.found, bold: true });

  for (const slot of scale.slots) {
    const shape = rounded(tileOf(slot), ROUNDNESS);
    if (line.gap && slot.from === reach) {
      pen.fill(shape, theme["found-pale"]);
      pen.stroke(shape, theme.found, GAP_OUTLINE);
    }
    if (isTaken(slot.from)) continue;
    const stepsOver = hasParity(line, slot) === false;
    if (slot.from !== found) pen.stroke(shape, theme[stepsOver ? "ink" : "rule"], 1, stepsOver ? DASH : 0);
    drawNumber(drawing, slot, tileOf(slot));
  }
}
