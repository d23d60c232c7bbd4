// Applies the setting `highlight` to any screen.

import type { Mark, Scene } from "../drawing/views/scene.ts";
import { isHidden } from "../drawing/views/scene.ts";
import { memo } from "../engine/memo.ts";
import type { Bar } from "../engine/records.ts";
import { among, sameBar } from "../engine/records.ts";
import { groupsFor } from "../engine/rules.ts";
import { cellAt, equalCells, hasCell, lastCell, rowWidth, type Table, tableKey } from "../engine/table.ts";
import type { Highlight } from "../state/settings/highlights.ts";
import { writeHighlight, writeHighlights } from "../state/settings/highlights.ts";
import { equation, pair } from "../text/notation.ts";
import type { Message, Say } from "../text/say.ts";
import { inGroup } from "../text/sets.ts";
import type { Context, Screen } from "./mode.ts";
import { cellsBetween } from "./practice/cells-between.ts";

/** The values of this many cells are spoken. */
const MOST_SPOKEN = 12;

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** A cell, or a row or a column from its first cell `to` its last. */
type Stretch = Omit<Mark, "kind">;

const stretchOf = (first: Bar, to: Bar): Stretch => (sameBar(first, to) ? first : { ...first, to });

const lengthOf = ({ y, z, to }: Stretch): number => (to ? to.y - y + to.z - z + 1 : 1);

/** The cells of each highlighted value. Each takes a search of the whole table, which a click should not repeat. */
const cellsByValue = memo(
  (table: Table, items: Highlight[]) => [tableKey(table), items],
  (table, items) => {
    const values = items.flatMap((item) => (item.kind === "value" ? item.number : []));
    return new Map(values.map((value) => [value, equalCells(table, value)]));
  },
);

/** What an item covers. Undefined if it is outside the table, or needs a selected cell and there is none. */
function stretchesOf(scene: Scene, item: Highlight, all: Highlight[]): Stretch[] | undefined {
  const { table, cell, lit } = scene;
  switch (item.kind) {
    case "cell":
      return hasCell(table, item) ? [item] : undefined;
    case "cut":
      return lit.some((cut) => sameBar(cut, item)) ? [item] : undefined;
    case "row": {
      const z = item.number;
      return z > table.maxZ ? undefined : [stretchOf({ y: 0, z }, { y: rowWidth(table, z) - 1, z })];
    }
    case "column": {
      const y = item.number;
      const z = upTo(table.maxZ + 1).find((z) => hasCell(table, { y, z }));
      return z === undefined ? undefined : [stretchOf({ y, z }, { y, z: table.maxZ })];
    }
    case "value": {
      // While anything is hidden, even the table's largest value is a secret. No value exceeds y + z.
      const { y, z } = lastCell(table);
      if (item.number > (scene.hidden ? y + z : table.largest)) return undefined;
      return cellsByValue(table, all)
        .get(item.number)
        ?.filter((bar) => !isHidden(scene, bar));
    }
    default:
      if (!groupsFor(table.k).includes(item.kind)) return undefined;
      // Only options that are lit already, since finding them may be the question.
      if (cell) return inGroup(lit, item.kind);
      return item.kind === "diagonal" ? upTo(table.maxZ + 1).map((z) => lastCell(table, z)) : undefined;
  }
}

function nameOf(t: Say, item: Highlight): string {
  if ("y" in item) return item.kind === "cut" ? t("highlight.cut", { bar: item }) : pair(item);
  return "number" in item ? t(`highlight.${item.kind}`, item) : t(`highlight.${item.kind}`);
}

/** Returns a fast test of whether a cell is in one of `stretches`. */
function inAnyOf(stretches: Stretch[]): (bar: Bar) => boolean {
  const rows = new Set(stretches.filter(({ z, to }) => to?.z === z).map(({ z }) => z));
  const columns = new Set(stretches.filter(({ y, to }) => to?.y === y).map(({ y }) => y));
  const isListed = among(stretches);
  return (bar) => rows.has(bar.z) || columns.has(bar.y) || isListed(bar);
}

function sceneWith(scene: Scene, stretches: Stretch[], cut: Bar | undefined): Scene {
  const options = scene.lit.filter(inAnyOf(stretches));
  const isOption = among(options);
  const marks = stretches
    .filter((stretch) => stretch.to || !isOption(stretch))
    .map(({ y, z, to }): Mark => ({ y, z, kind: "highlight", ...(to && { to }) }));
  const own = scene.farCorner ?? scene.cell;
  const reach = (axis: "y" | "z"): number =>
    stretches.reduce((far, stretch) => Math.max(far, (stretch.to ?? stretch)[axis]), own?.[axis] ?? 0);
  return {
    ...scene,
    shading: scene.shading === "values" ? "quiet" : scene.shading,
    // A step's own options stay strong, unless the highlight names options.
    focus: options.length || !scene.focus ? options : scene.focus,
    marks: [...marks, ...scene.marks],
    displayedCut: options.find((option) => sameBar(option, cut)) ?? scene.displayedCut,
    farCorner: { y: reach("y"), z: reach("z") },
  };
}

/** Why these items cannot be shown. It names those that have the same cause as the first. */
function reasonFor(lost: Highlight[], { table }: Scene): Message {
  const causeOf = (item: Highlight): "NoCut" | "Outside" | "NoCell" | "NoDiagonal" => {
    if (item.kind === "cut") return "NoCut";
    // Where there is a diagonal, it can always be shown.
    if (item.kind === "diagonal") return "NoDiagonal";
    return "y" in item || "number" in item ? "Outside" : "NoCell";
  };
  const cause = causeOf(lost[0] as Highlight);
  const items = { and: lost.filter((item) => causeOf(item) === cause).map(writeHighlight) };
  return cause === "Outside"
    ? ["problem.highlightOutside", { items, z: table.maxZ }]
    : [`problem.highlight${cause}`, { items }];
}

function spokenValues(scene: Scene, stretches: Stretch[]): string {
  if (stretches.reduce((count, stretch) => count + lengthOf(stretch), 0) > MOST_SPOKEN) return "";
  const cells = stretches.flatMap(({ to, ...first }) => cellsBetween(scene.table, first, to ?? first));
  const told = cells.filter((bar) => !isHidden(scene, bar));
  return told.map((bar) => equation(cellAt(scene.table, bar))).join("; ");
}

export function highlighted({ t, settings }: Context, screen: Screen): Screen {
  const { highlight } = settings;
  if (!highlight.length) return screen;
  const { scene } = screen;
  const found = highlight.map((item) => ({ item, stretches: stretchesOf(scene, item, highlight) }));
  const shown = found.filter(({ stretches }) => stretches);
  const lost = found.filter(({ stretches }) => !stretches).map(({ item }) => item);
  const problems = { ...screen.problems };
  if (lost.length) problems.highlight = { given: writeHighlights(highlight), reason: reasonFor(lost, scene) };
  if (!shown.length) return { ...screen, problems };

  const stretches = shown.flatMap(({ stretches }) => stretches ?? []);
  const said = t("highlight.said", { items: { and: shown.map(({ item }) => nameOf(t, item)) } });
  const values = spokenValues(scene, stretches);
  const cut = highlight.find((item): item is Highlight & Bar => item.kind === "cut");
  const drawn = sceneWith(scene, stretches, cut);
  const swatch = drawn.marks.length > scene.marks.length ? "highlight" : "";
  return {
    ...screen,
    problems,
    scene: drawn,
    legend: [...(screen.legend ?? []), [swatch, said]],
    spoken: [...screen.spoken, said, values],
  };
}
