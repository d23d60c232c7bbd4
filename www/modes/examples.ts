import { html, nothing } from "lit-html";
import { LESSONS } from "../lessons/index.ts";
import { button, tabs } from "../parts/controls.ts";
import { EXAMPLES, type ExampleName } from "../settings/schema.ts";
import { frame, player as words } from "../strings/interface.ts";
import type { Host, Mode, View } from "./mode.ts";
import { Player } from "./player.ts";

export class Examples implements Mode {
  static readonly restartsOn = [];
  private readonly player: Player;

  constructor(private readonly host: Host) {
    this.player = new Player(host, (step) =>
      host.change({ example: host.settings.example ?? "intro", step }),
    );
  }

  view(): View {
    const { host } = this;
    const { example = "intro", step, "max-z": maxZ = 0 } = host.settings;
    const lesson = LESSONS[example];
    const table = host.table(Math.max(lesson.maxZ, maxZ), 1);
    const show = (example: ExampleName): void => host.change({ example, step: undefined });
    const next = EXAMPLES[EXAMPLES.indexOf(example) + 1];
    const cell = "cell" in lesson ? lesson.cell : undefined;
    const canPick = host.allows("examples");

    const view = this.player.view(table, example, () => lesson.steps(table), step, {
      subtitle: cell ? `${words.example(example)} · ${lesson.subtitle}` : lesson.subtitle,
      before: canPick
        ? tabs(words.lessons, EXAMPLES, example, (name) => (name === "intro" ? words.intro : name), show)
        : nothing,
      afterwards: html`<div class="row">
        ${canPick && next ? button(words.onTo(next), () => show(next), { kind: "quiet" }) : nothing}
        ${host.allows("explore") ? button(words.exploreCell, () => host.open("explore", { cell, k: 1, step: undefined }), { kind: "quiet" }) : nothing}
      </div>`,
    });
    return { ...view, panel: html`${view.panel}<p class="credit">${frame.credit}</p>` };
  }

  key(key: string): boolean {
    return this.player.key(key);
  }
}
