// One element's state. Actions and the host change it, and the display follows.

import { reduce } from "../modes/index.ts";
import type { Settings } from "../settings/schema.ts";
import { spell } from "../settings/text.ts";
import type { Action } from "../state/actions.ts";
import type { State } from "../state/state.ts";
import { applied, lasting } from "../state/state.ts";
import type { Message } from "../text/say.ts";
import { Display } from "./display.ts";
import { perform } from "./effects.ts";
import type { Host } from "./host.ts";
import { withoutNeedlessZoom } from "./zoom.ts";

/** What was pointed at belongs to the picture that these replace. */
const NEW_PICTURE: Action["type"][] = ["step", "open", "question", "jump"];

const isSameSubject = (one: Settings, other: Settings): boolean =>
  (["mode", "example", "step", "cell"] as const).every(
    (name) => spell(name, one[name]) === spell(name, other[name]),
  );

export class App {
  /** Called after each change of state. The stand-alone page listens. */
  readonly listeners: ((byReader: boolean) => void)[] = [];
  readonly display: Display;

  constructor(
    private readonly host: Host,
    private now: State,
  ) {
    this.display = new Display(host, () => this.now, this.send);
  }

  get state(): State {
    return this.now;
  }

  /** Runs in `window` until `signal` aborts. */
  connect(window: Window, signal: AbortSignal): void {
    this.display.connect(window, signal);
    signal.addEventListener("abort", () => {
      this.now = applied(this.now, { passing: { auto: false } });
    });
  }

  /** Takes a state from outside: from attributes, the page's address or a course. */
  load(state: State): void {
    this.display.scope.lens.drop();
    const goesOn = isSameSubject(state.settings, this.now.settings);
    this.become(applied(state, { passing: lasting(this.now.passing) }), goesOn ? undefined : 0, false);
  }

  warn(warning: Message | undefined): void {
    this.now = applied(this.now, { passing: { warning } });
    this.display.refresh("screen");
  }

  readonly send = (action: Action): void => {
    const { display, host } = this;
    if (action.type === "effect") {
      perform(action.effect, host).then((passing) => this.send({ type: "show", passing }));
      return;
    }
    // A wheel that has not come to rest yet belongs to the picture that it was turned on.
    if (action.type !== "zoom") display.scope.lens.rest();
    const outcome = reduce(this.now, action);
    if (!outcome) return;
    if (NEW_PICTURE.includes(action.type)) display.scope.point({});
    const state = withoutNeedlessZoom(this.now, outcome.state, action, display.trial);
    this.become(state, outcome.motionMs, true);
    if (action.type === "jump" && action.bar) display.scope.lens.follow(action.bar);
    for (const report of outcome.reports ?? []) host.report(report);
  };

  private become(state: State, motionMs: number | undefined, byReader: boolean): void {
    this.now = state;
    this.display.follow(motionMs);
    for (const listener of this.listeners) listener(byReader);
  }
}
