// Draws a figure without a browser: it checks an author's settings, and makes the SVG.

import { THEMES } from "../../drawing/views/theme.ts";
import { drawingOf, svgOf } from "../../export/print/picture.ts";
import { problemsOf, readOnlyContext, readOnlyScreen, screenOf } from "../../modes/index.ts";
import { readParameters } from "../../state/settings/parameters.ts";
import { type State, stateOf } from "../../state/state.ts";
import { shipped } from "../../text/generated/shipped.ts";
import { catalogues, translatorFor } from "../../text/languages.ts";
import type { Tree } from "../../text/tree.ts";

Object.assign(catalogues(), shipped);

/** Throws wherever a live figure would show a message. */
export function checkedState(parameters: (readonly [string, string])[]): State {
  const t = translatorFor("en");
  const state = stateOf(readParameters(parameters));
  const { fault } = state.messages;
  const problems = problemsOf(state, readOnlyScreen(state));
  const causes = Object.entries(problems).map(
    ([name, { given, reason }]) => `${t("problem.setting", { name, given })} ${t.message(reason)}`,
  );
  if (fault) causes.unshift(t.message(fault));
  if (causes.length) throw new Error(causes.join(" "));
  return state;
}

export function staticSvg(state: State): Tree {
  const context = readOnlyContext(state);
  const screen = screenOf(context);
  const { theme } = state.settings;
  // The whole app is drawn on a ground of its own, so it cannot take the page's ink.
  const usual = screen.parts ? "page" : "light";
  return svgOf(drawingOf(context.t, screen), THEMES[theme === "light" || theme === "dark" ? theme : usual]);
}
