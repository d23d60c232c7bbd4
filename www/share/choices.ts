// What a teacher chooses to give out: which controls, or which parts of a figure.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import type { Context } from "../modes/mode.ts";
import { EXERCISES } from "../modes/practice/exercises/index.ts";
import { button, checkbox } from "../parts/controls.ts";
import { paragraph, words } from "../parts/words.ts";
import type { Settings } from "../settings/schema.ts";
import type { Control, Part } from "../settings/vocabulary.ts";
import { CONTROLS, PARTS } from "../settings/vocabulary.ts";
import type { Sharing } from "../state/actions.ts";
import { FROM_START } from "./formats.ts";

/** Changes the dialog, and clears its word about the last copy or download. */
export function changeSharing({ passing, send }: Context, change: Sharing): void {
  const sharing = { ...passing.sharing, ...change };
  send({
    type: "show",
    passing: { sharing, auto: false, notice: undefined, uncopied: undefined, isUnsure: false },
  });
}

/** The parts that this view can show as a figure. All but the table need a cell. */
function possibleParts({ mode, cell }: Settings): readonly Part[] {
  if (mode === "examples" || (mode === "explore" && cell)) return PARTS;
  return mode === "explore" ? ["table"] : [];
}

/** The settings that students get. */
export function sharedSettings({ settings, passing: { sharing = {} }, t }: Context): Settings {
  const isHomework = settings.mode === "practice";
  const show = possibleParts(settings).filter((part) => sharing.parts?.includes(part));
  const controls = isHomework ? (sharing.homeworkControls ?? []) : (sharing.controls ?? settings.controls);
  // Students begin at question 1, wherever the teacher is. In the triangle, `step` says how much is given.
  const isList = isHomework && !EXERCISES[settings.exercise].isTriangle;
  return {
    ...settings,
    ...(isList && FROM_START),
    show,
    controls: show.length ? CONTROLS : controls,
    lang: t.lang,
  };
}

/** A box to tick for each of `all`. */
const ticks = <Word extends string>(
  all: readonly Word[],
  chosen: readonly Word[],
  name: (word: Word) => string,
  choose: (words: Word[]) => void,
): TemplateResult[] =>
  all.map((word) =>
    checkbox(name(word), chosen.includes(word), (on) =>
      choose(all.filter((other) => (other === word ? on : chosen.includes(other)))),
    ),
  );

export function choices(context: Context, { mode, controls, show }: Settings): TemplateResult {
  const { t, settings } = context;
  const isHomework = mode === "practice";
  const possible = possibleParts(settings);
  const chooseParts = (parts: readonly Part[]): void => changeSharing(context, { parts });
  const chooseControls = (controls: readonly Control[]): void =>
    changeSharing(context, { parts: [], ...(isHomework ? { homeworkControls: controls } : { controls }) });
  const preset = (text: string, press: () => void): TemplateResult => button(text, press, { kind: "quiet" });
  const usualParts = possible.filter((part) => part !== "steps" || mode === "examples" || settings.step);
  const boxes = show.length
    ? ticks(possible, show, (part) => t(`part.${part}`), chooseParts)
    : ticks(CONTROLS, controls, (control) => t(`control.${control}`), chooseControls);
  return html`<div role="group" aria-label=${t("share.students")}>
    <div class="row">
      <h3 ${words(t("share.students"))}></h3>
      ${preset(t("share.all"), () => chooseControls(CONTROLS))}${preset(t("share.none"), () => chooseControls([]))}
      ${possible.length ? preset(t("share.figureOnly"), () => chooseParts(usualParts)) : nothing}
    </div>
    <div class="row">${boxes}</div>
    ${paragraph(isHomework && controls.length > 0 && t("share.showsAnswers"), "note")}
  </div>`;
}
