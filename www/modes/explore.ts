import { html, nothing, type TemplateResult } from "lit-html";
import { type LiveTable, sameBar } from "../engine/table.ts";
import type { Analysis, Bar } from "../engine/wasm.ts";
import { anyCellSteps } from "../lessons/any-cell.ts";
import { EXAMPLE_OF } from "../lessons/index.ts";
import { button, field, fields, heading, rich } from "../parts/controls.ts";
import { formulaNote } from "../parts/formula.ts";
import { groupList } from "../parts/groups.ts";
import { stairField } from "../parts/stair-field.ts";
import type { Break, Scene } from "../scene.ts";
import { hasView, VIEWS } from "../settings/schema.ts";
import { explore, frame, groups, views } from "../strings/interface.ts";
import { list, pair } from "../strings/phrases.ts";
import { problems } from "../strings/problems.ts";
import { GROUPS } from "../views/chips.ts";
import { withBar } from "./boards.ts";
import type { Host, Mode, View } from "./mode.ts";
import { type Pattern, pattern } from "./patterns.ts";
import { Player } from "./player.ts";

const DEFAULT_MAX_Z = 26;
/** The bar that is shown before any is picked. */
const SAMPLE: Bar = { y: 4, z: 8 };

export class Explore implements Mode {
  static readonly restartsOn = ["k"] as const;
  private readonly player: Player;
  /** The cells that were left by following an option, and the one that this led to. */
  private trail: Bar[] = [];
  private patterned: { inputs: unknown[]; pattern: Pattern } | undefined;

  constructor(private readonly host: Host) {
    this.player = new Player(host, (step) => host.change({ step }));
  }

  private get table(): LiveTable {
    const { cell, k, "max-z": maxZ = DEFAULT_MAX_Z } = this.host.settings;
    return this.host.table(Math.max(maxZ, cell?.z ?? 0), k);
  }

  private get stepping(): boolean {
    return this.host.settings.cell !== undefined && this.host.settings.step !== undefined;
  }

  view(): View {
    const { host, table } = this;
    const { cell } = host.settings;
    if (!cell) return this.welcome();
    const analysis = table.analyse(cell);
    const subtitle = [
      explore.cuts(analysis.cuts.length),
      analysis.case && explore.resembles(EXAMPLE_OF[analysis.case]),
    ]
      .filter(Boolean)
      .join(" · ");
    if (!this.stepping) return this.summary(analysis, subtitle);
    const before = button(explore.stopStepping, () => host.change({ step: undefined }), { kind: "quiet" });
    return this.player.view(table, pair(cell), () => anyCellSteps(table, cell), host.settings.step, {
      subtitle,
      before,
    });
  }

  private welcome(): View {
    const { host, table } = this;
    const { view, step } = host.settings;
    const z = Math.min(SAMPLE.z, table.maxZ);
    const bar =
      host.hovered && table.has(host.hovered)
        ? host.hovered
        : { y: Math.min(SAMPLE.y, table.width(z) - 1), z };
    const { marks, key } = this.pattern(undefined);
    const board = { bar, caption: views.barValue({ ...bar, value: table.value(bar) }) };
    const startIntro = (): void => host.open("examples", { example: "intro", step: undefined });
    return {
      layout: "table",
      scene: {
        table,
        shading: view === "cases" ? view : "values",
        lit: [],
        marks,
        choices: [],
        board: () => board,
      },
      title: explore.welcomeTitle,
      panel: this.panel(
        html`${heading(explore.welcomeTitle, "")}<p class="lead">${rich(explore.welcome)}</p>
          ${host.allows("examples") ? html`<div class="row">${button(explore.startIntro, startIntro, { kind: "main" })}</div>` : nothing}`,
        key,
        html`<p class="credit">${frame.credit}</p>`,
      ),
      announcement: "",
      messages: step ? { step: problems.badSetting("step", step, problems.stepNeedsCell) } : {},
    };
  }

  private summary(analysis: Analysis, subtitle: string): View {
    const { host, table } = this;
    const { view } = host.settings;
    const { cuts, value } = analysis;
    const { marks, key } = this.pattern(analysis);
    const scene: Omit<Scene, "board"> = {
      table,
      shading: view === "cases" ? view : "quiet",
      cell: analysis,
      lit: view === "runs" ? [] : cuts,
      marks,
      line: { analysis, placed: cuts, covered: value, gap: true },
      choices: cuts,
    };
    const [title, verdict] = [explore.why(analysis), explore.verdict(analysis)];
    const previous = sameBar(this.trail.at(-1), analysis) ? this.trail.at(-2) : undefined;
    const spoken = GROUPS.map((group) => {
      const members = cuts.filter((cut) => cut.group === group);
      return `${groups[group].name}: ${members.length ? `${list(members, 14)}.` : groups[group].none}`;
    });
    const body = html`${heading(title, subtitle)}
      <div class="card">
        <p class="caption">${rich(verdict)}</p>
        <div class="row">
          ${button(explore.stepThrough, () => host.change({ step: "cuts" }), { kind: "main" })}
          ${previous ? button(explore.back(previous), () => this.show(previous, this.trail.slice(0, -1))) : nothing}
        </div>
      </div>
      ${groupList(host, analysis)}${formulaNote(analysis)}`;
    return {
      layout: "table",
      scene: withBar(scene, analysis, host.pointed),
      title,
      panel: this.panel(body, key, nothing),
      announcement: [title, ...spoken, verdict].join(" "),
    };
  }

  /** One template round both views, so that a field keeps its focus when a cell is typed into it. */
  private panel(body: TemplateResult, key: unknown, foot: unknown): TemplateResult {
    const { host } = this;
    const { cell, k } = host.settings;
    const names = explore.fields;
    const choices = VIEWS.filter((view) => hasView(k, view)).map((view): [string, string] => [
      view,
      explore.viewNames[view],
    ]);
    const resize = (maxZ = DEFAULT_MAX_Z): void =>
      host.change({ "max-z": maxZ, cell: cell && cell.z <= maxZ ? cell : undefined });
    const settings = fields(
      host,
      field(host, "cell", names.cell, { placeholder: explore.cellHint, apply: (bar) => this.show(bar, []) }),
      field(host, "max-z", names["max-z"], { value: this.table.maxZ, apply: resize }),
      field(host, "view", names.view, { choices }),
      stairField(host),
    );
    return html`${body}<div class="foot"><div class="keys">${key}</div>${host.allows("settings") ? settings : nothing}${foot}</div>`;
  }

  /** Kept between calls, since every hover asks again and a large table's pattern is slow to find. */
  private pattern(cell: Analysis | undefined): Pattern {
    const { view } = this.host.settings;
    const inputs = [view, this.table, cell];
    if (!this.patterned?.inputs.every((input, index) => input === inputs[index])) {
      this.patterned = { inputs, pattern: pattern(view, this.table, cell) };
    }
    return this.patterned.pattern;
  }

  private show(bar: Bar | undefined, trail: Bar[]): void {
    const { host } = this;
    const { maxZ } = this.table;
    const grown = maxZ > (host.settings["max-z"] ?? DEFAULT_MAX_Z);
    this.trail = trail;
    // A table that grew to hold one cell does not shrink under the pointer for the next.
    host.change({ cell: bar, step: undefined, ...(grown && { "max-z": maxZ }) });
    if (bar) host.emit("grundy-select", { y: bar.y, z: bar.z, value: this.table.value(bar) });
  }

  select(bar: Bar): void {
    const { cell } = this.host.settings;
    // Mid-argument, the cell in question keeps its secret.
    if (this.stepping && sameBar(bar, cell)) return;
    const follows = cell && this.table.analyse(cell).cuts.some((cut) => sameBar(cut, bar));
    const before = sameBar(this.trail.at(-1), cell) ? this.trail : [cell as Bar];
    this.show(bar, follows ? [...before, bar] : []);
  }

  get moveTo(): ((bar: Bar) => void) | undefined {
    return this.stepping ? undefined : (bar) => this.show(bar, []);
  }

  choose(choice: Break): void {
    if (!this.stepping) this.select(choice);
  }

  key(key: string): boolean {
    const { host } = this;
    if (key !== "Escape" || !host.settings.cell) return this.stepping && this.player.key(key);
    if (this.stepping) host.change({ step: undefined });
    else this.show(undefined, []);
    return true;
  }
}
