// A lesson is a list of steps. Each holds all that it shows, so it looks the same however it was reached.

import type { LayoutRequest } from "../../drawing/layout/types.ts";
import {
  type LegendEntry,
  lineOf,
  type Mark,
  type NumberLine,
  type Scene,
  sceneOf,
} from "../../drawing/views/scene.ts";
import type { Bar, Position } from "../../engine/records.ts";
import { type Analysis, among, type Cut, valuesOf } from "../../engine/records.ts";
import { mex } from "../../engine/rules.ts";
import { orderOf, type Table } from "../../engine/table.ts";
import type { Reply } from "../../state/work.ts";
import { equation } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import type { Citation } from "../panel/in-the-paper.ts";

export interface Step extends Citation {
  /** Links use this, so it never changes. */
  name: string;
  /** The names of released steps whose content this one has taken over. */
  formerNames?: string[] | undefined;
  title: string;
  caption: string;
  /** A second paragraph, after the caption. */
  aside?: string | undefined;
  legend?: LegendEntry[];
  /** The cell whose options the number line has. */
  analysis?: Analysis;
  picture?: LayoutRequest["picture"];
  scene: Scene;
  /** For a step that asks for a move or a cell. `respondTo` gives the step's changes for a reply. */
  question?: { solution: Position; respondTo(reply: Reply): Replied };
  /** For a step that asks for the value of the scene's cell: the step to show once the answer is right. */
  answered?: Step;
}

export type Replied = Partial<Step> & { isRight: boolean };

export interface Lesson {
  /** By default 1. */
  k?: number;
  /** The last row that it needs. */
  maxZ: number;
  /** The line under its name in the list. */
  about(t: Say): string;
  /** Its picture in the list of lessons: the cell that it argues, or a chocolate's outline as a path 27 wide. */
  emblem: Bar | string;
  /** Whether its last step offers a game as well. */
  leadsToPlay?: boolean;
  steps(table: Table, t: Say): Step[];
}

/** One step of an argument, before it is known what the steps before it have placed. */
export interface StepDraft extends Pick<Step, "name" | "formerNames" | "aside" | "lines" | "notes"> {
  /** The options that the step is about. The last step is about none. */
  cuts?: Cut[];
  /** `top` is the largest n for which 0 to n are all taken after this step. */
  caption(top: number): string;
  marks?: Mark[] | undefined;
  parity?: NumberLine["parity"];
  named?: NumberLine["named"];
}

export function conclusion(t: Say, cell: Analysis): string {
  const { value, cuts } = cell;
  const kind = value === 0 ? "nothing" : cuts.some((cut) => cut.value > value) ? "hole" : "next";
  return t(`argument.gap.${kind}`, { value, equation: equation(cell) });
}

/** Makes the steps of an argument: one that counts the cuts, and one for each draft. The last shows the value. */
export function argumentSteps(table: Table, t: Say, analysis: Analysis, drafts: StepDraft[]): Step[] {
  const { cuts } = analysis;
  const order = orderOf(table, analysis);
  // One camera for all the steps, so that the table holds still.
  const cited = drafts.flatMap(({ marks = [] }) => marks);
  const reach = (axis: "y" | "z"): number => Math.max(analysis[axis], ...cited.map((mark) => mark[axis]));
  const farCorner = { y: reach("y"), z: reach("z") };
  const hidden = { from: order, to: order + 1 };
  const scene = (parts: Partial<Scene>): Scene =>
    sceneOf(table, {
      shading: "unnumbered",
      cell: analysis,
      asks: true,
      lit: cuts,
      hidden,
      farCorner,
      ...parts,
    });

  const title = t("cell.question", { bar: analysis });
  const opening: Step = {
    name: "cuts",
    title,
    caption: t(cuts.length ? "argument.opening" : "argument.opening.bitter", {
      bar: analysis,
      count: cuts.length,
    }),
    analysis,
    scene: scene({ moving: cuts, line: lineOf(cuts, { placed: [] }) }),
  };

  let placed: Cut[] = [];
  let covered = 0;
  const rest = drafts.map(
    ({ cuts: focus = [], caption, marks = [], parity, named, ...told }, index): Step => {
      const isPlaced = among(placed);
      const moving = focus.filter((cut) => !isPlaced(cut));
      const coveredAtStart = covered;
      placed = [...placed, ...moving];
      covered = mex(valuesOf(placed));
      const step = { ...told, analysis, title, caption: caption(covered - 1) };
      const line = lineOf(cuts, { placed, covered, coveredAtStart, parity, named });
      if (index < drafts.length - 1)
        return {
          ...step,
          scene: scene({ marks, focus, moving, line, displayedCut: moving[moving.length - 1] }),
        };

      const uncovered = { from: order + 1, to: order + 1, fromAtStart: order };
      const searched = { ...line, coveredAtStart: 0, gap: true };
      return {
        ...step,
        title: t("cell.why", { equation: equation(analysis) }),
        scene: scene({ marks, focus: [], hidden: uncovered, line: searched }),
      };
    },
  );
  return [opening, ...rest];
}
