// A lesson is a list of steps. Each holds all that it shows, so it looks the same however it was reached.
import type { LiveTable } from "../engine/table.ts";
import { type Analysis, type Cut, engine } from "../engine/wasm.ts";
import type { Mark, NumberLine, Scene } from "../scene.ts";
import { opening } from "../strings/argument.ts";
import { explore } from "../strings/interface.ts";

export interface Step {
  /** Links use this, so it never changes. */
  name: string;
  title: string;
  caption: string;
  /** The paper's equation numbers and remarks. */
  tags?: string[] | undefined;
  /** A second thought, after the caption. */
  aside?: string | undefined;
  /** A slip in the paper. */
  note?: string | undefined;
  analysis: Analysis;
  /** Shows the chocolate alone. */
  barOnly?: boolean;
  picture: Pick<Scene, "cell" | "asks" | "hidden" | "lit" | "focus" | "moving" | "marks" | "line" | "shown">;
}

/** One step of an argument, before it is known what the steps before it have placed. */
export interface Draft extends Pick<Step, "name" | "tags" | "aside" | "note"> {
  /** The options that the step is about. By default, those in the covered stretch. */
  cuts?: Cut[] | undefined;
  /** Given the top of the covered stretch. */
  caption(top: number): string;
  marks?: Mark[] | undefined;
  parity?: NumberLine["parity"] | undefined;
}

/** An opening step that counts the cuts, then the drafts. The last of them uncovers the value. */
export function argumentSteps(table: LiveTable, analysis: Analysis, drafts: Draft[]): Step[] {
  const order = table.order(analysis);
  const asking = { cell: analysis, asks: true, lit: analysis.cuts, hidden: { from: order, to: order + 1 } };
  const title = explore.question(analysis);
  const line = { analysis, placed: [], covered: 0 };
  const first: Step = {
    name: "cuts",
    title,
    caption: opening(analysis),
    analysis,
    picture: { ...asking, moving: analysis.cuts, marks: [], line },
  };

  const seen = new Set<Cut>();
  let covered = 0;
  const rest = drafts.map((draft, index): Step => {
    const moving = draft.cuts?.filter((cut) => !seen.has(cut)) ?? [];
    for (const cut of moving) seen.add(cut);
    const placed = [...seen];
    const coveredBefore = covered;
    covered = engine().mex(placed.map((cut) => cut.value));
    const { name, tags, aside, note, parity, marks = [] } = draft;
    const step = { name, tags, aside, note, analysis, title, caption: draft.caption(covered - 1) };
    if (index === drafts.length - 1) {
      const hidden = { from: order + 1, to: order + 1, fromBefore: order };
      const search = { analysis, placed, covered, coveredBefore: 0, gap: true };
      return { ...step, title: explore.why(analysis), picture: { ...asking, hidden, marks, line: search } };
    }
    const focus = new Set(draft.cuts ?? placed.filter((cut) => cut.value < covered));
    const line = {
      analysis,
      placed,
      covered,
      coveredBefore: draft.cuts ? coveredBefore : 0,
      ...(parity && { parity }),
    };
    return { ...step, picture: { ...asking, focus, moving, marks, line, shown: moving.at(-1) } };
  });
  return [first, ...rest];
}
