// Turns a screen into a figure, by taking away the parts that `show` does not list.

import { captionOf } from "../drawing/views/caption.ts";
import { chocolateAt } from "../drawing/views/motion.ts";
import type { Scene } from "../drawing/views/scene.ts";
import { lineOf } from "../drawing/views/scene.ts";
import { SHADINGS } from "../drawing/views/shadings.ts";
import { lacksCell, PART_FACTS } from "../state/settings/parts.ts";
import type { Settings } from "../state/settings/schema.ts";
import { settingText } from "../state/settings/text.ts";
import type { Part } from "../state/settings/vocabulary.ts";
import type { Message } from "../text/say.ts";
import type { Context, Screen } from "./mode.ts";

/** The scene, made calmer for a place in someone's prose. */
function figureScene({ settings }: Context, { scene, step }: Screen, hasNumbers: boolean): Scene {
  const { shading, cell, asks, line, lit, board, marks } = scene;
  // With a cell selected, only its options get numerals. A highlight needs its neighbours' numerals too.
  const calmShading = cell && !marks.length && !step ? "unnumbered" : "plain";
  // While the value is hidden, the line shows the options, and does not mark the mex.
  const lineWithoutMex = asks && !step ? lineOf(lit) : undefined;
  const strip = settings.mode === "explore" && settings.strip !== undefined ? { strip: settings.strip } : {};
  return {
    ...scene,
    shading: SHADINGS[shading].isQuiet ? calmShading : shading,
    line: line ?? lineWithoutMex,
    board: { ...board, ...strip, captions: hasNumbers ? "values" : "cuts" },
  };
}

/** False for a hidden table, and for the number line of a step that has none. */
function hasContent(part: Part, { picture, scene }: Screen): boolean {
  if (part === "table") return picture !== "board-alone";
  return part !== "line" || !!scene.line || !!scene.asks;
}

/** The parts to lay out, which always include a picture, and what is wrong with `show`, if anything. */
function partsOf({ show, mode, cell }: Settings, shown: Screen): { parts: Part[]; reason?: Message } {
  const needCell = show.filter((part) => lacksCell(part, mode, !!cell));
  if (needCell.length)
    return { parts: ["table"], reason: ["problem.showNeedsCell", { parts: { and: needCell } }] };
  // A figure with steps goes on to the table, so that keeps its place.
  const screen = show.includes("steps") ? { ...shown, ...shown.stepWithTable } : shown;
  const pictures = show.filter((part) => PART_FACTS[part].isPicture);
  // The line keeps its place through the steps that have none.
  const parts = show.filter((part) => part === "line" || hasContent(part, screen));
  if (pictures.some((part) => hasContent(part, screen))) return { parts };

  const withUsualPictures = [
    ...(["table", "bar"] as const).filter((part) => hasContent(part, screen)),
    ...parts,
  ];
  if (show.includes("steps")) return { parts: withUsualPictures };
  const noTable = mode === "examples" ? "problem.showNoTable" : "problem.showHidden";
  return { parts: withUsualPictures, reason: [show.includes("table") ? noTable : "problem.showNoLine"] };
}

export function asFigure(context: Context, screen: Screen): Screen {
  const { t, settings, authored } = context;
  const { show, mode, cell, hide } = settings;
  const { parts, reason } = partsOf(settings, screen);
  const hasSteps = parts.includes("steps");
  const isBarAlone = parts.every((part) => part === "bar");
  const scene = figureScene(context, screen, !isBarAlone);
  // The cell under a hidden one has the hidden value as an option, so no other cell may be picked.
  const isLocked = mode === "explore" && hide.includes("value") && !!authored.settings.cell;
  const uncut = { ...scene, displayedCut: undefined };
  const cut = scene.displayedCut && captionOf(t, scene, chocolateAt(scene));
  return {
    ...screen,
    parts,
    scene,
    problems: {
      ...screen.problems,
      ...(reason && { show: { given: settingText("show", show), reason } }),
    },
    opensOnTopRows: !!screen.opensOnTopRows && !!cell && settings["max-z"] === undefined,
    title: isBarAlone ? captionOf(t, uncut, chocolateAt(uncut)) : screen.title,
    spoken: isBarAlone ? [cut ?? ""] : screen.spoken,
    panel: hasSteps ? screen.panel : undefined,
    foot: hasSteps ? screen.foot : undefined,
    keys: { ...(hasSteps && screen.keys), Escape: undefined },
    cells: isLocked ? undefined : screen.cells,
    hasAnswerBox: hasSteps && !!screen.hasAnswerBox,
  };
}
