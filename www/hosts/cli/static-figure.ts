// Draws a figure without a browser: it checks an author's settings, and makes the SVG.

import { THEMES } from "../../drawing/views/theme.ts";
import { drawingOf, figureBackground, svgOf, toFileWithBackground } from "../../export/print/picture.ts";
import { problemsOf, readOnlyContext, readOnlyScreen, screenOf } from "../../modes/index.ts";
import { isFigureScreen } from "../../modes/mode.ts";
import { readParameters } from "../../state/settings/parameters.ts";
import { type State, stateOf } from "../../state/state.ts";
import { shipped } from "../../text/generated/shipped.ts";
import { catalogues, translatorFor } from "../../text/languages.ts";
import { type Tree, tagged, toFile } from "../../text/tree.ts";

Object.assign(catalogues(), shipped);

/** The messages that a live figure would show. */
export function faultsOf(state: State): string[] {
  const t = translatorFor("en");
  const { fault } = state.messages;
  const problems = problemsOf(state, readOnlyScreen(state));
  const causes = Object.entries(problems).map(
    ([name, { given, reason }]) => `${t("problem.setting", { name, given })} ${t.message(reason)}`,
  );
  return fault ? [t.message(fault), ...causes] : causes;
}

export function checkedState(parameters: (readonly [string, string])[]): State {
  const state = stateOf(readParameters(parameters));
  const faults = faultsOf(state);
  if (faults.length) throw new Error(faults.join(" "));
  return state;
}

export function staticSvg(state: State): Tree {
  const context = readOnlyContext(state);
  const screen = screenOf(context);
  const { theme } = state.settings;
  // The whole app is drawn on a background of its own, so it cannot take the page's ink.
  const usual = isFigureScreen(screen) ? "page" : "light";
  return svgOf(drawingOf(context.t, screen), THEMES[theme === "light" || theme === "dark" ? theme : usual]);
}

/** Inside a page, a figure takes the page's ink. In an `<img>` it cannot, and so needs a background of its own. */
const WHEN_ALONE = `svg:root{background:#fff;color:${THEMES.light.ink}}`;

export function svgFileText(state: State): string {
  const svg = staticSvg(state);
  const { theme, show } = state.settings;
  if (!show.length) return toFile(svg);
  if (theme === "light" || theme === "dark")
    return toFileWithBackground(svg, figureBackground(THEMES[theme]));
  return toFile({ ...svg, children: [tagged("style", [WHEN_ALONE]), ...svg.children] });
}
