// One element's state. Actions and the host change it, and the display follows.

import { reduce } from "../modes/index.ts";
import type { Name, Settings, Texts } from "../settings/schema.ts";
import { spell } from "../settings/text.ts";
import type { Action, Change, Report } from "../state/actions.ts";
import type { State } from "../state/state.ts";
import { applied, lasting, PHRASE_SETTINGS, stateOf, withPhrase } from "../state/state.ts";
import type { Message } from "../text/say.ts";
import type { GrundyEvents } from "../types.ts";
import type { Showing } from "./display.ts";
import { Display } from "./display.ts";
import { perform } from "./effects.ts";
import type { Host } from "./host.ts";
import { withoutNeedlessZoom } from "./zoom.ts";

/** What was pointed at belongs to the picture that these replace. */
const NEW_PICTURE: Action["type"][] = ["step", "open", "question", "jump", "phrase"];

const isSame = (names: readonly Name[], one: Settings, other: Settings): boolean =>
  names.every((name) => spell(name, one[name]) === spell(name, other[name]));

export class App {
  /** Called after each change of state. The stand-alone page and the host's phrases listen. */
  readonly listeners: ((byReader: boolean, reports: Report[]) => void)[] = [];
  readonly display: Display;
  /** As its author set it, by attributes or by a link. */
  private given: State;
  /** What a phrase would set, while it is pointed at. */
  private previewed: Texts | undefined;

  constructor(
    private readonly host: Host,
    private now: State,
  ) {
    this.given = now;
    this.display = new Display(host, this.showing, this.send);
  }

  get state(): State {
    return this.now;
  }

  private readonly showing = (): Showing => {
    const { now, given, previewed } = this;
    const isChanged = !isSame(
      PHRASE_SETTINGS.filter((name) => name !== "step" || !now.settings.show.includes("steps")),
      now.settings,
      given.settings,
    );
    const texts = Object.fromEntries(PHRASE_SETTINGS.map((name) => [name, given.texts[name] ?? ""]));
    return {
      state: previewed ? withPhrase(now, previewed) : now,
      given,
      isPreview: !!previewed,
      reset: isChanged ? { type: "phrase", texts } : undefined,
    };
  };

  /** Runs in `window` until `signal` aborts. */
  connect(window: Window, signal: AbortSignal): void {
    this.display.connect(window, signal);
    signal.addEventListener("abort", () => {
      this.previewed = undefined;
      this.now = applied(this.now, { passing: { auto: false } });
    });
  }

  /** Takes a state from outside: from attributes, the page's address or a course. `given` is what its author set. */
  load(state: State, given?: Texts): void {
    this.display.scope.lens.drop();
    if (given) this.given = given === state.texts ? state : stateOf(given);
    const goesOn = isSame(["mode", "example", "step", "cell"], state.settings, this.now.settings);
    this.become(applied(state, { passing: lasting(this.now.passing) }), goesOn ? undefined : 0, false);
  }

  /** Changes what is showing, or takes newer work, with no word to the listeners: they are who calls this. */
  amend(change: Pick<Change, "passing" | "work">): void {
    this.now = applied(this.now, change);
    this.display.refresh("screen");
  }

  warn(warning: Message | undefined): void {
    this.amend({ passing: { warning } });
  }

  /** A highlight belongs to the phrase that set it, so any other phrase ends it. */
  private completed(texts: Texts): Texts {
    const { highlight = "", zoom = "" } = this.given.texts;
    // Another phrase's zoom could leave the new highlight out of view.
    return { highlight, ...(texts.highlight && { zoom }), ...texts };
  }

  /** Shows what a phrase would set, or with nothing stops that. The state stays as it is. */
  preview(texts: Texts | undefined): void {
    if (!texts && !this.previewed) return;
    this.previewed = texts && this.completed(texts);
    this.display.follow(0);
  }

  keep(texts: Texts): void {
    this.send({ type: "phrase", texts: this.completed(texts) });
  }

  /** Whether all that a phrase sets is so now. */
  agreesWith(texts: Texts): boolean {
    const { settings: wanted, problems } = withPhrase(this.now, texts);
    const isRefused = PHRASE_SETTINGS.some((name) => texts[name] && (problems[name] || !wanted[name]));
    const names = PHRASE_SETTINGS.filter((name) => name in texts && name !== "step");
    const { step } = this.display;
    const aliases = step ? [step.name, `${step.number}`, step.number === step.total && "last"] : [];
    const hasStep =
      !("step" in texts) || wanted.step === this.now.settings.step || aliases.includes(wanted.step ?? "");
    return !isRefused && hasStep && isSame(names, wanted, this.now.settings);
  }

  readonly send = (action: Action): void => {
    const { display, host } = this;
    if (action.type === "effect") {
      perform(action.effect, host, () => display.sheet).then((passing) =>
        this.send({ type: "show", passing }),
      );
      return;
    }
    // A wheel that has not come to rest yet belongs to the picture that it was turned on.
    if (action.type !== "zoom") display.scope.lens.rest();
    const outcome = reduce(this.now, action);
    if (!outcome) return;
    if (NEW_PICTURE.includes(action.type)) display.scope.point({});
    const before = this.stepDetail();
    this.previewed = undefined;
    this.become(
      withoutNeedlessZoom(this.now, outcome.state, action, display.trial),
      outcome.motionMs,
      true,
      outcome.reports,
    );
    // Whoever is told of a change should find it on the screen.
    display.commit();
    if (action.type === "jump" && action.bar) display.scope.lens.follow(action.bar);
    const after = this.stepDetail();
    if (after && JSON.stringify(after) !== JSON.stringify(before)) host.report(["grundy-step", after]);
    for (const report of outcome.reports ?? []) host.report(report);
  };

  private stepDetail(): GrundyEvents["grundy-step"]["detail"] | undefined {
    const { step } = this.display;
    const { mode, example = "intro" } = this.now.settings;
    return (
      step && {
        example: mode === "examples" ? example : null,
        step: step.name,
        number: step.number,
        total: step.total,
      }
    );
  }

  private become(
    state: State,
    motionMs: number | undefined,
    byReader: boolean,
    reports: Report[] = [],
  ): void {
    this.now = state;
    this.display.follow(motionMs);
    for (const listener of this.listeners) listener(byReader, reports);
  }
}
