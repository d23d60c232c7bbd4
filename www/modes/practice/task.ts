import type { LiveTable } from "../../engine/table.ts";
import type { Question, Verdict } from "../../engine/wasm.ts";
import type { Host, Mode, View } from "../mode.ts";

export interface TaskView extends Pick<View, "layout" | "scene" | "title" | "chooseLabel"> {
  instruction: string;
  /** The controls that the answer is given with. */
  controls: unknown;
}

/** One question on screen: what the student has done so far, and what was said about it. */
export abstract class Task implements Pick<Mode, "select" | "choose"> {
  select?: Mode["select"];
  choose?: NonNullable<Mode["choose"]>;
  /** Shows why the answer is what it is, where stepping through one cell would not. */
  explain?: () => void;
  verdict: Verdict | undefined;
  feedback = "";
  /** Whether `explain` is what was said last. */
  protected explained = false;

  constructor(
    protected readonly host: Host,
    readonly question: Question,
    private readonly maxZ: number,
    private readonly onAnswer: (correct: boolean) => void,
  ) {}

  abstract view(): TaskView;

  get table(): LiveTable {
    return this.host.table(this.maxZ, this.host.settings.k);
  }

  get solved(): boolean {
    return this.verdict?.kind === "right";
  }

  /** Says something that is no verdict on an answer. */
  protected say(feedback: string): void {
    [this.verdict, this.feedback, this.explained] = [undefined, feedback, false];
    this.host.update();
  }

  protected judge(verdict: Verdict, feedback: string): void {
    this.say(feedback);
    this.verdict = verdict;
    this.onAnswer(this.solved);
  }
}
