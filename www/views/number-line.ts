// A lane for each group and a chip for each value. The mex is the first empty column.
import { arrived, stretchAt } from "../motion.ts";
import type { NumberLine, Scene } from "../scene.ts";
import { groups, views } from "../strings/interface.ts";
import { type Chip, drawChips, eachKind, GROUPS, thinned } from "./chips.ts";
import { NARROWEST_COLUMN, type NumberScale } from "./number-scale.ts";
import type { Pen } from "./pen.ts";
import { box, type Shape, segment, square } from "./shapes.ts";

export function drawNumberLine(pen: Pen, scale: NumberScale, scene: Scene, progress: number): void {
  const { theme } = pen;
  const { line, focus } = scene;
  const reach = stretchAt(scene, progress);
  const found = line?.gap && reach === line.covered ? line.covered : undefined;
  const band = (number: number): Shape =>
    box(scale.edge(number), 0, scale.width(number), scale.size.height, 3);

  if (line?.parity) drawParity(pen, scale, line.parity, band);
  // In the last step this column is the search, which runs up from 0 and stops at the gap.
  if (line?.gap) pen.fill(band(reach), theme["found-pale"]);
  for (const group of GROUPS) {
    const { y } = scale.centre(0, group);
    pen.stroke(segment(scale.left, y, scale.right, y), theme.rule, 1);
    const lettering = { size: theme.fontSize * 0.85, colour: theme.muted, align: "start" } as const;
    pen.text(groups[group][scale.named ? "name" : "arrow"], 0, y, lettering);
  }
  if (reach > 0) pen.fill(box(scale.left, scale.lane * 3.14, scale.edge(reach) - scale.left, 3), theme.ink);
  drawNumbers(pen, scale, reach, found);
  if (!line) {
    const hint = { size: theme.fontSize * 0.9, colour: theme.muted };
    pen.text(views.emptyLine, (scale.left + scale.right) / 2, scale.lane * 1.05, hint);
    return;
  }

  const inTheAir = new Set(scene.moving?.slice(arrived(scene, progress, 1)));
  const chips = line.placed.filter((cut) => !inTheAir.has(cut)).map((cut) => scale.chip(cut));
  for (const chip of chips)
    chip.pale = focus ? !focus.has(chip.cut) : line.gap && chip.cut.value > line.covered;
  drawChips(
    pen,
    chips.filter((chip) => chip.side >= NARROWEST_COLUMN / 2),
  );
  drawSqueezed(
    pen,
    scale,
    chips.filter((chip) => chip.side < NARROWEST_COLUMN / 2),
  );

  if (found !== undefined) drawGap(pen, scale, found, band(found));
  if (line.probe !== undefined && line.probe < scale.count) pen.stroke(band(line.probe), theme.ink, 1.5, 4);
}

/** Too close for shapes: each value is a tick, and ticks merge into bars. */
function drawSqueezed(pen: Pen, scale: NumberScale, chips: Chip[]): void {
  eachKind(pen, chips, (alike, fill) => {
    const ticks = thinned(alike.sort((one, other) => one.x - other.x)).map(({ x, y, side }) => {
      const width = side < 1 ? 2 : side;
      return box(x - width / 2, y - scale.lane * 0.22, width, scale.lane * 0.44);
    });
    pen.fill(ticks, fill);
  });
}

function drawNumbers(pen: Pen, scale: NumberScale, reach: number, found: number | undefined): void {
  const { theme } = pen;
  const digits = Math.max(2, `${scale.count}`.length);
  const fitting = (scale.column * 1.4) / digits;
  // Narrow columns take turns on two lines, which also sorts even from odd.
  const staggered = fitting < 9;
  const size = staggered
    ? Math.min(9.5, fitting * 2)
    : Math.min(fitting, theme.fontSize * 0.95, scale.lane * 0.7);
  const y = scale.lane * 3.8;
  for (let number = scale.first; number < scale.end; number++) {
    const colour = number === found ? theme.found : number < reach ? theme.ink : theme.muted;
    const shift = staggered ? ((number % 2) - 0.45) * size * 0.95 : 0;
    pen.text(number, scale.edge(number + 0.5), y + shift, { size, colour, bold: number === found });
  }
  const room = size * (digits + 1.5);
  if (scale.edge(scale.first) - scale.left > size * 2.2) {
    pen.text("0 …", scale.left, y, { size, colour: theme.ink, align: "start" });
  }
  if (scale.right - scale.edge(scale.end) > room) {
    pen.text(`… ${scale.count - 1}`, scale.right, y, { size, colour: theme.muted, align: "end" });
  }
}

function drawGap(pen: Pen, scale: NumberScale, found: number, band: Shape): void {
  const { x, y } = scale.centre(found, "above");
  const lettering = {
    size: Math.min(scale.column / 2.5, pen.theme.fontSize),
    colour: pen.theme.found,
    bold: true,
  };
  if (lettering.size >= 8.5) {
    pen.stroke(band, pen.theme.found, 1);
    pen.text(views.mex, x, y, lettering);
    return;
  }
  [...views.mex].forEach((letter, index) => {
    pen.text(letter, x, y + (index - 1) * 10, { ...lettering, size: 10 });
  });
}

function drawParity(
  pen: Pen,
  scale: NumberScale,
  parity: NonNullable<NumberLine["parity"]>,
  band: (number: number) => Shape,
): void {
  const { theme } = pen;
  for (let number = Math.max(scale.first, parity.top + 1); number < scale.end; number++) {
    const odd = number % 2 === 1;
    if (odd === parity.odd) pen.fill(band(number), theme.above, 0.13);
    else
      pen.stroke(
        square(scale.centre(number, "above"), Math.min(scale.column, scale.lane) * 0.66, 0.1),
        theme.muted,
        1,
        2.5,
      );
    const { x, y } = scale.centre(number, "diagonal");
    const size = Math.min(scale.column / 2.7, theme.fontSize * 0.8);
    if (size >= 9)
      pen.text(views.parity(odd), x, y - scale.lane * 0.22, {
        size,
        colour: theme.ink,
        bold: odd === parity.odd,
      });
  }
}
