// A figure is a screen with fewer parts. This is the one place that takes the others away.

import { captionOf } from "../drawing/views/caption.ts";
import { stillAt } from "../drawing/views/motion.ts";
import type { Scene } from "../drawing/views/scene.ts";
import { lineOf } from "../drawing/views/scene.ts";
import { SHADINGS } from "../drawing/views/shadings.ts";
import { spell } from "../state/settings/text.ts";
import type { Part } from "../state/settings/vocabulary.ts";
import type { Message } from "../text/say.ts";
import type { Context, Screen } from "./mode.ts";

function sceneIn({ settings }: Context, { scene, step }: Screen, hasNumbers: boolean): Scene {
  const { shading, cell, asks, line, lit, board, marks } = scene;
  // Only a cell's own options are lettered, unless other cells are highlighted among their neighbours.
  const calm = cell && !marks.length && !step ? "ground" : "plain";
  // A cell that keeps its value back has a line with holes, of which none is called the mex.
  const unsearched = asks && !step ? lineOf(lit) : undefined;
  const strip = settings.mode === "explore" && settings.strip !== undefined ? { strip: settings.strip } : {};
  return {
    ...scene,
    shading: SHADINGS[shading].isQuiet ? calm : shading,
    line: line ?? unsearched,
    board: { ...board, ...strip, captions: hasNumbers ? "values" : "cuts" },
  };
}

export function asFigure(context: Context, screen: Screen): Screen {
  const { t, settings, authored } = context;
  const { show, mode, cell, hide } = settings;
  const needy = mode === "explore" && !cell ? show.filter((part) => part !== "table") : [];
  const reason: Message = ["problem.showNeedsCell", { parts: { and: needy } }];
  // A game can keep its table back.
  const possible = show.filter((part) => part !== "table" || screen.picture !== "board-alone");
  const parts: readonly Part[] = needy.length ? ["table"] : possible;
  const hasSteps = parts.includes("steps");
  const isBarAlone = parts.every((part) => part === "bar");
  const scene = sceneIn(context, screen, !isBarAlone);
  // Picking the cell below the author's hidden one would show that value as an option.
  const isLocked = mode === "explore" && hide.includes("value") && !!authored.settings.cell;
  const bare = { ...scene, shown: undefined };
  const cut = scene.shown && captionOf(t, scene, stillAt(scene));
  return {
    ...screen,
    parts,
    scene,
    problems: { ...screen.problems, ...(needy.length && { show: { given: spell("show", show), reason } }) },
    opensOnTop: !!screen.opensOnTop && !!cell && settings["max-z"] === undefined,
    title: isBarAlone ? captionOf(t, bare, stillAt(bare)) : screen.title,
    spoken: isBarAlone ? [cut ?? ""] : screen.spoken,
    panel: hasSteps ? screen.panel : undefined,
    foot: hasSteps ? screen.foot : undefined,
    keys: { ...(hasSteps && screen.keys), Escape: undefined },
    cells: isLocked ? undefined : screen.cells,
    typed: hasSteps && !!screen.typed,
  };
}
