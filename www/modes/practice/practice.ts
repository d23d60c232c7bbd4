import { html, nothing, type TemplateResult } from "lit-html";
import { engine, type Question } from "../../engine/wasm.ts";
import { anyCellSteps } from "../../lessons/any-cell.ts";
import { button, field, fields, heading, rich, tabs } from "../../parts/controls.ts";
import { stairField } from "../../parts/stair-field.ts";
import type { Break } from "../../scene.ts";
import { EXERCISES, type Exercise, type Texts } from "../../settings/schema.ts";
import { Worksheet } from "../../share/worksheet.ts";
import { pair } from "../../strings/phrases.ts";
import { practice, worksheet } from "../../strings/practice.ts";
import { problems } from "../../strings/problems.ts";
import type { Host, Mode, View } from "../mode.ts";
import { findStep, Player } from "../player.ts";
import { MovesTask } from "./moves-task.ts";
import { OptionsTask } from "./options-task.ts";
import type { Task } from "./task.ts";
import { ValueTask } from "./value-task.ts";

const TASKS = { options: OptionsTask, value: ValueTask, fill: ValueTask, moves: MovesTask };
const DEFAULT_FILL_TO = 7;

/** A set of questions. `step` is the number of the one on screen. */
export class Practice implements Mode {
  static readonly restartsOn = ["seed", "k", "max-z"] as const;
  private readonly fillTo: number;
  private readonly questions: Question[];
  private readonly player: Player;
  /** Kept for every question visited, so that leaving one loses nothing. */
  private readonly tasks = new Map<number, Task>();
  /** The step of the explanation, while that is being watched. */
  private watching: { task: Task; step: string } | undefined;
  private sheet: Worksheet | undefined;

  constructor(private readonly host: Host) {
    const { exercise, seed, k, "max-z": maxZ = DEFAULT_FILL_TO } = host.settings;
    this.fillTo = maxZ > engine().limits().practice ? DEFAULT_FILL_TO : maxZ;
    this.questions = engine().questions(exercise, seed, k, this.fillTo);
    this.player = new Player(host, (step) => this.watch(step));
  }

  private get found(): number {
    return findStep(
      this.questions.map(() => ""),
      this.host.settings.step,
    );
  }

  private get index(): number {
    return Math.max(0, this.found);
  }

  private get task(): Task {
    const { host, index } = this;
    const { exercise } = host.settings;
    const question = this.questions[index] as Question;
    // A spare row gives a wrong mark somewhere to go.
    const maxZ = exercise === "fill" ? this.fillTo : question.z + (exercise === "options" ? 1 : 0);
    const task =
      this.tasks.get(index) ?? new TASKS[exercise](host, question, maxZ, (correct) => this.answered(correct));
    this.tasks.set(index, task);
    return task;
  }

  private get isLast(): boolean {
    return this.index === this.questions.length - 1;
  }

  private get isWatching(): boolean {
    return this.watching?.task === this.task;
  }

  private watch(step: string | undefined): void {
    this.watching = step === undefined ? undefined : { task: this.task, step };
    this.host.settle();
  }

  private goTo(index: number): void {
    this.host.change({ step: index ? `${index + 1}` : undefined });
  }

  private answered(correct: boolean): void {
    const { exercise, seed } = this.host.settings;
    const { index, task } = this;
    if (correct && exercise === "fill" && !this.isLast) {
      this.goTo(index + 1);
      this.task.feedback = task.feedback;
    }
    this.host.emit("grundy-answer", { exercise, seed, question: index + 1, correct });
  }

  private messages(): Texts {
    const { step = "", exercise, "max-z": maxZ = this.fillTo } = this.host.settings;
    const messages: Texts = {};
    if (this.found < 0)
      messages.step = problems.badSetting("step", step, problems.noSuchStep([], this.questions.length));
    if (exercise === "fill" && maxZ !== this.fillTo) {
      messages["max-z"] = problems.badSetting(
        "max-z",
        `${maxZ}`,
        problems.fillTooLarge(engine().limits().practice),
      );
    }
    return messages;
  }

  view(): View {
    if (this.sheet) return this.sheet.view();
    const { host, task, index, questions } = this;
    const { exercise, seed, k } = host.settings;
    const progress = practice.progress(
      index + 1,
      questions.length,
      exercise === "fill" ? undefined : seed,
      k,
    );
    if (this.isWatching) {
      const { table, question } = task;
      const before = button(practice.backToQuestion, () => this.watch(undefined), { kind: "quiet" });
      const view = this.player.view(
        table,
        pair(question),
        () => anyCellSteps(table, question),
        this.watching?.step,
        { subtitle: progress, before },
      );
      // The cells after this one stay blank: they are other questions' answers.
      const { hidden } = view.scene;
      if (hidden) view.scene.hidden = { ...hidden, to: table.size };
      return view;
    }

    const { instruction, controls, ...view } = task.view();
    const mood = task.solved ? "right" : task.verdict ? "wrong" : "";
    const said =
      task.solved && this.isLast
        ? `${task.feedback} ${exercise === "fill" ? practice.filled : practice.finished}`
        : task.feedback;
    const pickExercise = (exercise: Exercise): void => host.open("practice", { exercise });
    const panel = html`${host.allows("practice") ? tabs(practice.exercises, EXERCISES, exercise, (name) => practice.names[name], pickExercise) : nothing}
      ${heading(view.title, progress)}
      ${task.solved ? nothing : html`<p class="instruction">${rich(instruction)}</p>`}
      <div class="row">${task.solved ? this.onwards() : controls}${this.otherButtons()}</div>
      ${said ? html`<p class="card caption news ${mood}">${rich(said)}</p>` : nothing}
      ${this.teacherTools()}`;
    return {
      ...view,
      panel,
      announcement: `${said} ${view.title} ${said ? "" : instruction}`,
      messages: this.messages(),
    };
  }

  private onwards(): TemplateResult {
    const { host } = this;
    const again = (): void => {
      this.tasks.clear();
      this.goTo(0);
    };
    const reseed = (): void => host.change({ seed: 1 + Math.floor(Math.random() * 9999), step: undefined });
    if (!this.isLast) return button(practice.next, () => this.goTo(this.index + 1), { kind: "main" });
    return host.settings.exercise === "fill"
      ? button(practice.restart, again, { kind: "main" })
      : button(practice.again, reseed, { kind: "main" });
  }

  private otherButtons(): TemplateResult {
    const { task } = this;
    const roams = this.host.settings.exercise !== "fill";
    const move = (name: string, by: number): TemplateResult =>
      button(name, () => this.goTo(this.index + by), { kind: "quiet" });
    const canExplain = task.verdict && !(task.solved && task.explain);
    return html`${canExplain ? button(practice.explain, task.explain ?? (() => this.watch("cuts"))) : nothing}
      ${roams && this.index > 0 ? move(practice.previous, -1) : nothing}
      ${roams && !task.solved && !this.isLast ? move(practice.skip, 1) : nothing}`;
  }

  private teacherTools(): TemplateResult | typeof nothing {
    const { host } = this;
    const showSheet = (shown: boolean): void => {
      this.sheet = shown ? new Worksheet(host, this.questions, () => showSheet(false)) : undefined;
      host.update();
    };
    const setting =
      host.settings.exercise === "fill"
        ? field(host, "max-z", practice.size, {
            value: this.fillTo,
            apply: (maxZ) => host.change({ "max-z": maxZ, step: undefined }),
          })
        : field(host, "seed", practice.seed, { apply: (seed) => host.change({ seed, step: undefined }) });
    if (!host.allows("settings") && !host.allows("share")) return nothing;
    return html`<details class="foot"><summary>${practice.forTeachers}</summary>${fields(
      host,
      host.allows("settings") ? [setting, stairField(host)] : nothing,
      host.allows("share") ? button(worksheet.open, () => showSheet(true)) : nothing,
    )}</details>`;
  }

  get select(): Mode["select"] {
    return this.isWatching ? undefined : this.task.select;
  }

  choose(choice: Break): void {
    if (!this.isWatching) this.task.choose?.(choice);
  }

  key(key: string): boolean {
    return this.isWatching && this.player.key(key);
  }
}
