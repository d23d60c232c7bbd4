// A figure is a screen with fewer parts.

import type { Problems } from "../settings/text.ts";
import { spell } from "../settings/text.ts";
import type { Part } from "../settings/vocabulary.ts";
import type { Message } from "../text/say.ts";
import type { NumberLine, Scene } from "../views/scene.ts";
import { lineLength } from "../views/scene.ts";
import { SHADINGS } from "../views/shadings.ts";
import type { Context, Screen } from "./mode.ts";
import { isFigure } from "./mode.ts";

/** The number line of a cell that keeps its value back: its holes show, and none is called the mex. */
const unsearched = ({ lit }: Scene): NumberLine => ({ count: lineLength(lit), placed: lit, covered: 0 });

export function asFigure({ t, settings }: Context, screen: Screen): Screen {
  const { show, mode } = settings;
  if (!show.length) return screen;
  const faulted = (...reason: Message): Problems => ({
    ...screen.problems,
    show: { given: spell("show", show), reason },
  });
  if (!isFigure(settings)) return { ...screen, problems: faulted("problem.showInMode") };

  const { scene } = screen;
  const needy = mode === "explore" && !settings.cell ? show.filter((part) => part !== "table") : [];
  const parts: readonly Part[] = needy.length ? ["table"] : show;
  const hasSteps = parts.includes("steps");
  const isBarAlone = parts.every((part) => part === "bar");
  const isAsking = scene.asks && !scene.line && !screen.step;
  // The argument of a cell is lettered alone, as in a step. Any other colouring is what the teacher asked for.
  const shading = scene.cell && SHADINGS[scene.shading].isQuiet && !screen.step ? "ground" : scene.shading;
  const bar = t("board.bar", { bar: scene.board.bar });
  return {
    ...screen,
    parts,
    problems: needy.length
      ? faulted("problem.showNeedsCell", { parts: { and: needy } })
      : (screen.problems ?? {}),
    scene: {
      ...scene,
      shading,
      line: isAsking ? unsearched(scene) : scene.line,
      board: { ...scene.board, captions: isBarAlone ? "cuts" : "values" },
    },
    title: isBarAlone ? bar : screen.title,
    spoken: isBarAlone ? [] : screen.spoken,
    panel: hasSteps ? screen.panel : undefined,
    foot: hasSteps ? screen.foot : undefined,
    keys: { ...(hasSteps && screen.keys), Escape: undefined },
    typed: hasSteps && !!screen.typed,
    more: undefined,
  };
}
