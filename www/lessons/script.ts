// A lesson is a list of steps. Each holds all that it shows, so it looks the same however it was reached.
import { type Analysis, among, type Cut, type Turn, valuesOf } from "../engine/records.ts";
import { mex } from "../engine/rules.ts";
import { orderOf, type Table } from "../engine/table.ts";
import type { Brief } from "../layout/brief.ts";
import { equation } from "../text/notation.ts";
import type { Say } from "../text/say.ts";
import { lineLength, type Mark, type NumberLine, type Scene, sceneOf } from "../views/scene.ts";

/** One of the paper's numbered statements or remarks, and what it says: as mathematics, or in our words. */
export type Tag = { name: string } & ({ statement: string } | { text: string });

export interface Step {
  /** Links use this, so it never changes. */
  name: string;
  title: string;
  caption: string;
  tags?: Tag[] | undefined;
  /** A second thought, after the caption. */
  aside?: string | undefined;
  /** A slip in the paper. */
  note?: string | undefined;
  /** The cell whose options the number line has. */
  analysis?: Analysis;
  picture?: Brief["picture"];
  scene: Scene;
  /** Auto stops here, since the step asks the reader something. */
  waits?: boolean;
  /** The reader replies with one of these moves. */
  turn?: Turn;
}

export interface Lesson {
  /** The last row that it needs. */
  maxZ: number;
  name(t: Say): string;
  /** Whether its last step hands over to Play, and not to the next lesson. */
  leadsToPlay?: boolean;
  steps(table: Table, t: Say): Step[];
}

/** One step of an argument, before it is known what the steps before it have placed. */
export interface Draft extends Pick<Step, "name" | "tags" | "aside" | "note"> {
  /** The options that the step is about. By default, those in the covered stretch. */
  cuts?: Cut[] | undefined;
  /** Given the top of the covered stretch. */
  caption(top: number): string;
  marks?: Mark[] | undefined;
  parity?: NumberLine["parity"];
}

export function conclusion(t: Say, cell: Analysis): string {
  const { value, cuts } = cell;
  const kind = value === 0 ? "nothing" : cuts.some((cut) => cut.value > value) ? "hole" : "next";
  return t(`argument.gap.${kind}`, { value, equation: equation(cell) });
}

/** An opening step that counts the cuts, then the drafts. The last of them uncovers the value. */
export function argumentSteps(table: Table, t: Say, analysis: Analysis, drafts: Draft[]): Step[] {
  const { cuts } = analysis;
  const order = orderOf(table, analysis);
  // The rows stay the same from step to step, so that the camera moves only to take in a column.
  const lastRow = Math.max(analysis.z, ...drafts.flatMap(({ marks = [] }) => marks.map((mark) => mark.z)));
  const scene = (parts: Partial<Scene>, marks: Mark[] = []): Scene => {
    const frame = { y: Math.max(analysis.y, ...marks.map((mark) => mark.y)), z: lastRow };
    const hidden = { from: order, to: order + 1 };
    return sceneOf(table, { cell: analysis, asks: true, lit: cuts, hidden, marks, frame, ...parts });
  };
  const title = t("cell.question", { bar: analysis });
  const opening = cuts.length
    ? t("argument.opening", { bar: analysis, count: cuts.length })
    : t("argument.opening.bitter", { bar: analysis });

  let placed: Cut[] = [];
  let covered = 0;
  const count = lineLength(cuts);
  const rest = drafts.map((draft, index): Step => {
    const seen = among(placed);
    const coveredBefore = draft.cuts ? covered : 0;
    const moving = draft.cuts?.filter((cut) => !seen(cut)) ?? [];
    placed = [...placed, ...moving];
    covered = mex(valuesOf(placed));
    const { name, tags, aside, note, parity, marks } = draft;
    const step = { name, tags, aside, note, analysis, title, caption: draft.caption(covered - 1) };
    if (index === drafts.length - 1) {
      const hidden = { from: order + 1, to: order + 1, fromBefore: order };
      const line = { count, placed, covered, coveredBefore: 0, gap: true };
      return {
        ...step,
        title: t("cell.why", { equation: equation(analysis) }),
        scene: scene({ hidden, line }, marks),
      };
    }
    const focus = draft.cuts ?? placed.filter((cut) => cut.value < covered);
    const line = { count, placed, covered, coveredBefore, parity };
    return { ...step, scene: scene({ focus, moving, line, shown: moving[moving.length - 1] }, marks) };
  });
  return [{ name: "cuts", title, caption: opening, analysis, scene: scene({ moving: cuts }) }, ...rest];
}
