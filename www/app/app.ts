// Holds one element's state. The reader's actions and the host change it, and the display follows.

import { readOnlyContext, readOnlyScreen, reduce } from "../modes/index.ts";
import type { Context } from "../modes/mode.ts";
import { zoomAfter } from "../modes/zoom.ts";
import type { Action, Change } from "../state/actions.ts";
import { isFigure } from "../state/settings/schema.ts";
import { applyChange, changedSettings, type State } from "../state/state.ts";
import type { GrundyEvents } from "../types.ts";
import { Display } from "./display.ts";
import { isEffect, perform } from "./effects.ts";
import type { Host } from "./shell/host.ts";

/** Actions that replace the picture, and so clear the hover. */
const REPLACES_PICTURE: Action["type"][] = ["step", "open", "question", "jump"];

/** True if the reader has changed a figure, so that it needs a reset button. Steps have a Back button of their own. */
function needsReset({ settings, work }: State, authored: State): boolean {
  const hasStepButtons = settings.show.includes("steps");
  const changed = changedSettings(settings, authored.settings);
  return changed.some((name) => name !== "step" || !hasStepButtons) || !!work.game?.moves.length;
}

export class App {
  /** Called after each change of state, with the action if the reader made it. */
  readonly listeners: ((action?: Action) => void)[] = [];
  readonly display: Display;
  /** The state as the element's attributes or the page's link give it. */
  authored: State;
  /** The state of a phrase that is being pointed at. It is shown in place of `state`. */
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
    const reset = needsReset(state, authored) ? () => this.applyPhrase(authored) : undefined;
    return { ...readOnlyContext(previewed ?? state), send, authored, reset, moving };
  };

  /** Runs in `window` until `signal` aborts. */
  connect(window: Window, signal: AbortSignal): void {
    this.display.connect(window, signal);
    signal.addEventListener("abort", () => {
      this.previewed = undefined;
      this.updateSilently({ lesson: { isPlaying: false } });
    });
  }

  /** Takes a state from outside: from the attributes, or the page's address. */
  load(state: State, authored = state): void {
    const changed = changedSettings(state.settings, this.state.settings, ["mode", "example", "step", "cell"]);
    this.display.input.panZoom.cancelGesture();
    this.authored = authored;
    this.state = state;
    // An animation goes on only if it is still about the same thing.
    this.display.redraw(changed.length ? 0 : undefined);
    for (const listener of this.listeners) listener();
  }

  /** Changes the state without calling the listeners. It is for their own use. */
  updateSilently(change: Change): void {
    this.state = applyChange(this.state, change);
    this.display.redraw();
  }

  /** Shows a phrase's state without changing ours. Undefined ends the preview. */
  previewPhrase(phraseState: State | undefined): void {
    if (!phraseState && !this.previewed) return;
    this.previewed = phraseState && this.withReadersWork(phraseState);
    this.display.redraw(0);
  }

  applyPhrase(phraseState: State): void {
    this.display.input.point({});
    this.setState(this.withReadersWork(phraseState), { type: "show" }, 0);
  }

  /** A phrase must not lose the reader's answers. A figure has no answers to keep. */
  private withReadersWork(phraseState: State): State {
    const { work, saving, settings } = this.state;
    if (isFigure(settings)) return phraseState;
    return { ...phraseState, saving, work: { ...work, trail: [], replies: {}, asked: undefined } };
  }

  readonly send = (action: Action): void => {
    const { display, host } = this;
    if (isEffect(action)) {
      perform(action, host, display.rendered?.screen).then((change) =>
        this.send({ type: "show", ...change }),
      );
      return;
    }
    // Finish any wheel zoom first, so that it does not apply to the next screen.
    display.input.panZoom.endGesture();
    const outcome = reduce(this.state, action, Math.random());
    if (!outcome) return;
    if (REPLACES_PICTURE.includes(action.type)) display.input.point({});
    this.setState(this.withZoomSettled(outcome.state, action), action, outcome.motionMs);
    for (const event of outcome.events ?? []) host.report(event);
  };

  private withZoomSettled(next: State, action: Action): State {
    if (!next.settings.zoom || action.type === "zoom") return next;
    const before = { state: this.state, screen: readOnlyScreen(this.state) };
    const after = { state: next, screen: readOnlyScreen(next) };
    const zoom = zoomAfter(action, before, after, this.display.viewFor(after.screen));
    return applyChange(next, { settings: { zoom } });
  }

  private setState(state: State, action: Action, motionMs: number | undefined): void {
    const stepBefore = this.stepDetail();
    this.state = state;
    this.previewed = undefined;
    this.display.redraw(motionMs);
    for (const listener of this.listeners) listener(action);
    // Now, and not in the next frame, so that the host's event handlers find the change in the DOM.
    this.display.update();
    const step = this.stepDetail();
    if (step && JSON.stringify(step) !== JSON.stringify(stepBefore)) this.host.report(["grundy-step", step]);
  }

  /** The detail of a `grundy-step` event, if a lesson or an argument is open. */
  private stepDetail(): GrundyEvents["grundy-step"]["detail"] | undefined {
    const { state, display } = this;
    const { mode, example = "intro" } = state.settings;
    const isRendered = display.rendered?.context.settings === state.settings;
    const { step } = (isRendered && display.rendered?.screen) || readOnlyScreen(state);
    if (!step) return undefined;
    return {
      example: mode === "examples" ? example : null,
      step: step.name,
      number: step.number,
      total: step.total,
    };
  }
}
