import type { TemplateResult } from "lit-html";
import type { Clock } from "../clock.ts";
import type { LiveTable } from "../engine/table.ts";
import type { Bar } from "../engine/wasm.ts";
import type { Break, Scene } from "../scene.ts";
import type { Control, ModeName, Name, Settings, Texts } from "../settings/schema.ts";
import type { GrundyEvents } from "../types.ts";
import type { Theme } from "../views/theme.ts";

/** All that a mode shows at one moment. */
export interface View {
  /** `table` is the three views, `no-line` two of them and `bar` the chocolate alone. The boards are for games. */
  layout: "table" | "no-line" | "bar" | "board" | "board-alone";
  scene: Scene;
  title: string;
  panel: TemplateResult;
  /** What a screen reader says when this changes. */
  announcement: string;
  /** Settings that only this mode can find fault with. */
  messages?: Texts;
  /** Where a link to this moment differs from the settings. */
  link?: Partial<Settings>;
  /** The name of the button that takes the pointed groove. */
  chooseLabel?: string;
  /** Shown in place of everything else. */
  sheet?: TemplateResult;
}

export interface Mode {
  view(): View;
  /** A cell was clicked, or Enter was pressed on it. */
  readonly select?: ((bar: Bar) => void) | undefined;
  /** The arrow keys reached a cell. Without this they only move a cursor. */
  readonly moveTo?: ((bar: Bar) => void) | undefined;
  /** One of the scene's choices was taken. */
  choose?(choice: Break): void;
  /** Returns whether the key was used. */
  key?(key: string): boolean;
}

export interface ModeType {
  new (host: Host): Mode;
  /** A change to any of these settings starts the mode afresh. */
  readonly restartsOn: readonly Name[];
}

/** What the app offers its modes. */
export interface Host {
  readonly settings: Settings;
  readonly clock: Clock;
  readonly theme: Theme;
  /** The choice under the pointer or the keyboard's focus, in any view. */
  readonly pointed: Break | undefined;
  readonly hovered: Bar | undefined;
  /** What was last typed into a field and refused. */
  refused: { name: Name; text: string; message: string } | undefined;
  /** The element's one table. Asking for another size frees the last, so ask each time. */
  table(maxZ: number, k: number): LiveTable;
  allows(control: Control): boolean;
  change(patch: Partial<Settings>): void;
  open(mode: ModeName, patch?: Partial<Settings>): void;
  point(choice: Break | undefined): void;
  /** Takes a choice that is already pointed at. A finger cannot hover, so its first tap only points. */
  activate(choice: Break): void;
  /** Shows a change that is not in the settings. */
  update(): void;
  /** As `update`, and ends any animation, as every change of settings does. */
  settle(): void;
  emit<Type extends keyof GrundyEvents>(type: Type, detail: GrundyEvents[Type]["detail"]): void;
}
