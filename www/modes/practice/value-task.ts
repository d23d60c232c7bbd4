import { html } from "lit-html";
import type { Analysis, Cut, Verdict } from "../../engine/wasm.ts";
import { button } from "../../parts/controls.ts";
import { useKey } from "../../parts/keys.ts";
import type { Scene } from "../../scene.ts";
import { MAX_SEED, wholeNumber } from "../../settings/schema.ts";
import { tidy } from "../../settings/text.ts";
import { explore } from "../../strings/interface.ts";
import { feedback, practice } from "../../strings/practice.ts";
import { withBar } from "../boards.ts";
import { Task, type TaskView } from "./task.ts";

/** Give a hidden cell's value. The table is filled in only as far as that cell, so nothing gives it away. */
export class ValueTask extends Task {
  private typed = "";
  private answer = 0;

  private check(): void {
    const answer = wholeNumber(tidy(this.typed));
    if (answer === undefined) {
      this.say(practice.needNumber);
      return;
    }
    const { y, z } = this.question;
    // wasm would wrap a larger number round, perhaps to the right answer.
    this.answer = Math.min(answer, MAX_SEED);
    const verdict = this.table.handle.markValue(y, z, this.answer);
    this.judge(verdict, describe(verdict, this.table.analyse(this.question)));
  }

  view(): TaskView {
    const { host, table, question, verdict, solved } = this;
    const analysis = table.analyse(question);
    const { cuts } = analysis;
    const shown = verdict?.kind === "taken" ? cuts[verdict.cut] : undefined;
    const lit = shown ? [shown] : verdict ? cuts : [];
    const scene: Omit<Scene, "board"> = {
      table,
      shading: "quiet",
      hidden: {
        from: table.order(question) + (solved ? 1 : 0),
        to: table.size,
      },
      cell: question,
      asks: true,
      lit,
      marks: [],
      line: verdict && {
        analysis,
        placed: lit,
        covered: shown ? 0 : analysis.value,
        gap: solved,
        ...(!solved && { probe: this.answer }),
      },
      choices: lit,
      shown,
    };
    const enter = (key: string): boolean => {
      if (key === "Enter") this.check();
      return key === "Enter";
    };
    const type = (event: Event): void => {
      this.typed = (event.target as HTMLInputElement).value;
      host.update();
    };
    return {
      layout: "table",
      scene: withBar(scene, question, host.pointed),
      title: explore.question(question),
      instruction: practice.valueTask,
      controls: html`<input class="answer main" .value=${this.typed} aria-label=${practice.answer} placeholder="?" inputmode="numeric" autocomplete="off"
        @input=${type} @keydown=${(event: KeyboardEvent) => useKey(event, enter)}>
        ${button(practice.check, () => this.check(), { kind: "main" })}`,
    };
  }
}

function describe(verdict: Verdict, analysis: Analysis): string {
  if (verdict.kind !== "taken" && verdict.kind !== "skipped") return feedback.rightValue(analysis);
  const cut = verdict.kind === "taken" ? analysis.cuts[verdict.cut] : undefined;
  const fact = verdict.kind === "taken" ? feedback.taken(cut as Cut) : feedback.skipped(verdict.free);
  return verdict.habit ? `${feedback.habit(verdict.habit, cut)} ${fact}` : fact;
}
