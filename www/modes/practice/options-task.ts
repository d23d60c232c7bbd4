import { html } from "lit-html";
import { sameBar } from "../../engine/table.ts";
import type { Bar, Cut, Verdict } from "../../engine/wasm.ts";
import { button } from "../../parts/controls.ts";
import type { Mark, Scene } from "../../scene.ts";
import { feedback, practice } from "../../strings/practice.ts";
import { withBar } from "../boards.ts";
import { Task, type TaskView } from "./task.ts";

const SWEEP_MS = 3500;

/** Mark every bar that one cut reaches, in a table without values. */
export class OptionsTask extends Task {
  private marked: Bar[] = [];

  override explain = (): void => {
    this.say(feedback.allOptions);
    this.explained = true;
    this.host.clock.animate(SWEEP_MS);
  };

  override select = (bar: Bar): void => {
    if (this.solved || sameBar(bar, this.question)) return;
    const others = this.marked.filter((other) => !sameBar(other, bar));
    this.marked = others.length < this.marked.length ? others : [...others, bar];
    this.say("");
  };

  private check(): void {
    if (this.marked.length === 0) {
      this.say(practice.needCells);
      return;
    }
    const { y, z } = this.question;
    const verdict = this.table.handle.markOptions(
      y,
      z,
      this.marked.flatMap((bar) => [bar.y, bar.z]),
    );
    this.judge(verdict, describe(verdict, this.table.analyse(this.question).cuts));
  }

  view(): TaskView {
    const { host, table, question, verdict, solved } = this;
    const { cuts } = table.analyse(question);
    const shown = verdict?.kind === "missedCut" ? cuts[verdict.cut] : undefined;
    const answered = solved || this.explained;
    const lit = answered ? cuts : shown ? [shown] : [];
    const wrong = verdict && "bar" in verdict ? verdict.bar : undefined;
    const mark = (bar: Bar): Mark =>
      sameBar(bar, wrong)
        ? { ...bar, value: 0, kind: "wrong" }
        : { ...bar, value: 0, kind: "picked", label: "✓" };
    const scene: Omit<Scene, "board"> = {
      table,
      shading: "quiet",
      hidden: { from: 0, to: table.size },
      cell: question,
      lit,
      moving: this.explained ? cuts : [],
      marks: solved ? [] : this.marked.map(mark),
      choices: lit,
      shown,
    };
    return {
      layout: "no-line",
      scene: withBar(scene, question, host.pointed),
      title: practice.optionsTitle(question),
      instruction: practice.optionsTask,
      controls: html`${button(practice.check, () => this.check(), { kind: "main" })}<span class="muted">${practice.marks(this.marked.length)}</span>`,
    };
  }
}

function describe(verdict: Verdict, cuts: Cut[]): string {
  if (verdict.kind === "notSmaller") return feedback.notSmaller(verdict.bar);
  if (verdict.kind === "twoCuts") return feedback.twoCuts(verdict.bar);
  if (verdict.kind === "missedCut")
    return feedback.missed(cuts[verdict.cut] as Cut, verdict.whole, verdict.missing);
  return feedback.rightOptions(cuts.length);
}
