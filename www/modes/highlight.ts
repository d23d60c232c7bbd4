// Applies the setting `highlight` to any screen.

import type { Scene } from "../drawing/views/scene.ts";
import { isHidden, marked } from "../drawing/views/scene.ts";
import type { Bar } from "../engine/records.ts";
import { among, sameBar } from "../engine/records.ts";
import { groupsFor } from "../engine/rules.ts";
import { cellAt, equalCells, hasCell, lastCell, rowWidth } from "../engine/table.ts";
import type { Highlight } from "../state/settings/highlights.ts";
import { writeHighlight, writeHighlights } from "../state/settings/highlights.ts";
import { equation, pair } from "../text/notation.ts";
import type { Message, Say } from "../text/say.ts";
import { inGroup } from "../text/sets.ts";
import type { Context, Screen } from "./mode.ts";

/** The values of this many cells are spoken. */
const MOST_SPOKEN = 12;

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** An item's cells. Undefined if it is outside the table, or needs a selected cell and there is none. */
function cellsOf(scene: Scene, item: Highlight): Bar[] | undefined {
  const { table, cell, lit } = scene;
  const inTable = (bars: Bar[]): Bar[] | undefined => {
    const inside = bars.filter((bar) => hasCell(table, bar));
    return inside.length ? inside : undefined;
  };
  switch (item.kind) {
    case "cell":
      return inTable([item]);
    case "cut":
      return lit.some((cut) => sameBar(cut, item)) ? [item] : undefined;
    case "row":
      return inTable(upTo(rowWidth(table, item.number)).map((y) => ({ y, z: item.number })));
    case "column":
      return inTable(upTo(table.maxZ + 1).map((z) => ({ y: item.number, z })));
    case "value": {
      // While anything is hidden, even the table's largest value is a secret. No value exceeds y + z.
      const { y, z } = lastCell(table);
      if (item.number > (scene.hidden ? y + z : table.largest)) return undefined;
      return equalCells(table, item.number).filter((bar) => !isHidden(scene, bar));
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

function sceneWith(scene: Scene, cells: Bar[], cut: Bar | undefined): Scene {
  const isOption = among(scene.lit);
  const options = scene.lit.filter(among(cells));
  const others = cells.filter((bar) => !isOption(bar));
  const own = scene.farCorner ?? scene.cell;
  const reach = (axis: "y" | "z"): number =>
    cells.reduce((far, bar) => Math.max(far, bar[axis]), own?.[axis] ?? 0);
  return {
    ...scene,
    shading: scene.shading === "values" ? "quiet" : scene.shading,
    // A step's own options stay strong, unless the highlight names options.
    focus: options.length || !scene.focus ? options : scene.focus,
    marks: [...marked("highlight", others), ...scene.marks],
    shown: options.find((option) => sameBar(option, cut)) ?? scene.shown,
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

export function highlighted({ t, settings }: Context, screen: Screen): Screen {
  const { highlight } = settings;
  if (!highlight.length) return screen;
  const { scene } = screen;
  const found = highlight.map((item) => ({ item, cells: cellsOf(scene, item) }));
  const shown = found.filter(({ cells }) => cells);
  const lost = found.filter(({ cells }) => !cells).map(({ item }) => item);
  const problems = { ...screen.problems };
  if (lost.length) problems.highlight = { given: writeHighlights(highlight), reason: reasonFor(lost, scene) };
  if (!shown.length) return { ...screen, problems };

  const cells = shown.flatMap(({ cells }) => cells ?? []);
  const said = t("highlight.said", { items: { and: shown.map(({ item }) => nameOf(t, item)) } });
  const told = cells.length <= MOST_SPOKEN ? cells.filter((bar) => !isHidden(scene, bar)) : [];
  const values = told.map((bar) => equation(cellAt(scene.table, bar))).join("; ");
  const cut = highlight.find((item): item is Highlight & Bar => item.kind === "cut");
  const drawn = sceneWith(scene, cells, cut);
  const swatch = drawn.marks.length > scene.marks.length ? "highlight" : "";
  return {
    ...screen,
    problems,
    scene: drawn,
    legend: [...(screen.legend ?? []), [swatch, said]],
    spoken: [...screen.spoken, said, values],
  };
}
