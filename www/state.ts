// The settings as they were given, and what they come to.
import type { ModeName, Name, Settings, Texts } from "./settings/schema.ts";
import { overlay, readSettings, writeSettings } from "./settings/text.ts";

/** These mean something different in each mode, so each keeps its own. */
const PER_MODE: Name[] = ["example", "max-z", "cell", "step", "view", "strip"];

/** Somewhere that a reader can leave and come back to: a mode, or in practice an exercise. */
export const placeOf = ({ mode, exercise }: Pick<Settings, "mode" | "exercise">): string =>
  mode === "practice" ? exercise : mode;

export class State {
  settings!: Settings;
  messages!: Texts;
  private texts!: Texts;
  private readonly leftAt = new Map<string, Texts>();
  private readonly modesLeft = new Set<ModeName>();

  constructor() {
    this.replace({});
  }

  private replace(texts: Texts): void {
    this.texts = texts;
    Object.assign(this, readSettings(texts));
  }

  load(texts: Texts): void {
    this.replace(overlay(this.texts, texts));
  }

  change(patch: Partial<Settings>): void {
    this.replace({ ...this.texts, ...writeSettings(patch) });
  }

  hasLeft(mode: ModeName): boolean {
    return this.modesLeft.has(mode);
  }

  /** Goes to a mode, or an exercise, as the reader last left it. */
  open(mode: ModeName, exercise = this.settings.exercise): void {
    const kept = Object.fromEntries(
      [...PER_MODE, "k" as const].map((name) => [name, this.texts[name] ?? ""]),
    );
    this.leftAt.set(placeOf(this.settings), kept);
    this.modesLeft.add(this.settings.mode);
    const cleared = mode === this.settings.mode ? ["step"] : PER_MODE;
    const fresh = Object.fromEntries(cleared.map((name) => [name, ""]));
    this.replace({ ...this.texts, ...(this.leftAt.get(placeOf({ mode, exercise })) ?? fresh), mode });
  }

  /** Forgets the bad text of these settings. */
  dismiss(names: Name[]): void {
    const good = writeSettings(this.settings);
    this.load(Object.fromEntries(names.map((name) => [name, this.messages[name] ? good[name] : ""])));
  }
}
