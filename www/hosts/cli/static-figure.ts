// A figure with no browser: from an author's settings to a checked state, and from that to its picture.

import { THEMES } from "../../drawing/views/theme.ts";
import { drawingOf, svgOf } from "../../export/print/picture.ts";
import { problemsOf, screenOf, stillContext, stillScreen } from "../../modes/index.ts";
import { readParameters } from "../../state/settings/parameters.ts";
import { type State, stateOf } from "../../state/state.ts";
import { shipped } from "../../text/generated/shipped.ts";
import { catalogues, sayIn } from "../../text/languages.ts";
import type { Tree } from "../../text/tree.ts";

Object.assign(catalogues(), shipped);

/** Throws wherever a live figure would show a message. */
export function checkedState(parameters: (readonly [string, string])[]): State {
  const t = sayIn("en");
  const state = stateOf(readParameters(parameters));
  const { fault } = state.messages;
  const problems = problemsOf(state, stillScreen(state));
  const causes = Object.entries(problems).map(
    ([name, { given, reason }]) => `${t("problem.setting", { name, given })} ${t.message(reason)}`,
  );
  if (fault) causes.unshift(t.message(fault));
  if (causes.length) throw new Error(causes.join(" "));
  return state;
}

export function pictureOf(state: State): Tree {
  const context = stillContext(state);
  const screen = screenOf(context);
  const { theme } = state.settings;
  // The whole app is drawn on a ground of its own, so it cannot take the page's ink.
  const usual = screen.parts ? "page" : "light";
  return svgOf(drawingOf(context.t, screen), THEMES[theme === "light" || theme === "dark" ? theme : usual]);
}
