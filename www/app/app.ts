// One element's state. Actions and the host change it, and the display follows.

import { sameBar } from "../engine/records.ts";
import { reduce, stillContext, stillScreen } from "../modes/index.ts";
import type { Context } from "../modes/mode.ts";
import type { Action, Change } from "../state/actions.ts";
import { isFigure } from "../state/settings/schema.ts";
import { spell } from "../state/settings/text.ts";
import type { State } from "../state/state.ts";
import { applied, differingIn } from "../state/state.ts";
import type { GrundyEvents } from "../types.ts";
import { Display } from "./display.ts";
import { isEffect, perform } from "./effects.ts";
import type { Host } from "./shell/host.ts";

/** What was pointed at belongs to the picture that these replace. */
const NEW_PICTURE: Action["type"][] = ["step", "open", "question", "jump"];

/** Names the picture that a zoom is made for: one table, at one step or question. */
function pictureOf(state: State): string {
  const { mode, example, step, exercise, seed } = state.settings;
  const screen = stillScreen(state);
  const { k, maxZ } = screen.scene.table;
  return [mode, example, step, exercise, seed, screen.step?.name, k, maxZ].join();
}

/** A zoom ends with its picture, unless the action has brought a zoom of its own. */
function withoutOldZoom(before: State, next: State): State {
  const { zoom } = next.settings;
  const isOld = zoom && spell("zoom", zoom) === spell("zoom", before.settings.zoom);
  return isOld && pictureOf(next) !== pictureOf(before)
    ? applied(next, { settings: { zoom: undefined } })
    : next;
}

export class App {
  /** Called after each change of state, with the action if the reader made it. */
  readonly listeners: ((action?: Action) => void)[] = [];
  readonly display: Display;
  /** As its attributes or its link have it. */
  authored: State;
  /** What a phrase means, while it is pointed at. */
  private previewed: State | undefined;

  constructor(
    private readonly host: Host,
    public state: State,
  ) {
    this.authored = state;
    this.display = new Display(host, this.context, this.send);
  }

  private readonly context = (moving: boolean): Context => {
    const { state, authored, previewed, send } = this;
    const hasOwnButtons = state.settings.show.includes("steps");
    const changed = differingIn(state.settings, authored.settings);
    const isChanged =
      changed.some((name) => name !== "step" || !hasOwnButtons) || state.work.game?.moves.length;
    const reset = isChanged ? () => this.keep(authored) : undefined;
    return { ...stillContext(previewed ?? state), send, authored, reset, moving };
  };

  /** Runs in `window` until `signal` aborts. */
  connect(window: Window, signal: AbortSignal): void {
    this.display.connect(window, signal);
    signal.addEventListener("abort", () => {
      this.previewed = undefined;
      this.amend({ lesson: { isPlaying: false } });
    });
  }

  /** Takes a state from outside: from attributes, or the page's address. */
  load(state: State, authored = state): void {
    const goesOn = !differingIn(state.settings, this.state.settings, ["mode", "example", "step", "cell"])
      .length;
    this.display.scope.lens.sliding = undefined;
    this.authored = authored;
    this.state = state;
    this.display.redraw(goesOn ? undefined : 0);
    for (const listener of this.listeners) listener();
  }

  /** Changes the state without telling the listeners, since they are who calls this. */
  amend(change: Change): void {
    this.state = applied(this.state, change);
    this.display.redraw();
  }

  /** `meant`, with whatever the reader would be sorry to lose. A figure has nothing of the kind. */
  private keepingWork(meant: State): State {
    const { work, saving, settings } = this.state;
    if (isFigure(settings)) return meant;
    return { ...meant, saving, work: { ...work, trail: [], replies: {}, asked: undefined } };
  }

  /** Shows what a phrase means, or with nothing stops that. The state stays as it is. */
  preview(meant: State | undefined): void {
    if (!meant && !this.previewed) return;
    this.previewed = meant && this.keepingWork(meant);
    this.display.redraw(0);
  }

  /** Makes what a phrase means the state. */
  keep(meant: State): void {
    this.display.scope.point({});
    this.become(this.keepingWork(meant), { type: "show" }, 0);
  }

  readonly send = (action: Action): void => {
    const { display, host } = this;
    const { lens } = display.scope;
    if (isEffect(action)) {
      perform(action, host, display.shown?.screen).then((change) => this.send({ type: "show", ...change }));
      return;
    }
    // A wheel that has not come to rest yet belongs to the picture that it was turned on.
    lens.rest();
    const outcome = reduce(this.state, action, Math.random());
    if (!outcome) return;
    if (NEW_PICTURE.includes(action.type)) display.scope.point({});
    const before = display.shown?.screen.scene.cell;
    this.become(withoutOldZoom(this.state, outcome.state), action, outcome.motionMs);
    for (const report of outcome.reports ?? []) host.report(report);

    const { screen, layout } = display.shown ?? {};
    const cell = screen?.scene.cell;
    if (!cell || sameBar(cell, before) || !screen.zoom || action.type === "open" || action.type === "back")
      return;
    // The camera's own choice frames a newly picked cell better than a zoom that was made for the last.
    if (layout?.view?.readable === "argument" && screen.cells === "jump")
      this.send({ type: "zoom", zoom: undefined });
    else lens.follow(cell);
  };

  private become(state: State, action: Action, motionMs: number | undefined): void {
    const before = this.stepDetail();
    this.state = state;
    this.previewed = undefined;
    this.display.redraw(motionMs);
    for (const listener of this.listeners) listener(action);
    // Whoever is told of a change should find it on the screen.
    this.display.update();
    const after = this.stepDetail();
    if (after && JSON.stringify(after) !== JSON.stringify(before)) this.host.report(["grundy-step", after]);
  }

  private stepDetail(): GrundyEvents["grundy-step"]["detail"] | undefined {
    const { state, previewed, display } = this;
    const { mode, example = "intro" } = state.settings;
    const isShown = !previewed && display.shown?.context.settings === state.settings;
    const { step } = (isShown && display.shown?.screen) || stillScreen(state);
    if (!step) return undefined;
    const { name, ...place } = step;
    return { example: mode === "examples" ? example : null, step: name, ...place };
  }
}
