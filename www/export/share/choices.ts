// What a teacher chooses to give out: which controls, or which parts of a figure.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import type { Context, Screen } from "../../modes/mode.ts";
import { button, checkbox } from "../../modes/panel/controls.ts";
import { paragraph, words } from "../../modes/panel/words.ts";
import { isInMode, lacksCell } from "../../state/settings/parts.ts";
import type { Settings } from "../../state/settings/schema.ts";
import { withoutUnused } from "../../state/settings/unused.ts";
import type { Control, ModeName, Part } from "../../state/settings/vocabulary.ts";
import { CONTROLS, EXERCISE_LISTS, PARTS, toggled } from "../../state/settings/vocabulary.ts";
import type { ShareUi } from "../../state/ui.ts";
import { partsOnScreen } from "../print/picture.ts";
import { FROM_START } from "./formats.ts";

/** Changes the dialog, and clears its message about the last copy or download. */
export function changeSharing({ send }: Context, change: ShareUi): void {
  const messages = { notice: undefined, uncopied: undefined };
  send({ type: "show", share: { ...change, mayBeBlocked: false }, lesson: { isPlaying: false }, messages });
}

/** The parts that this view can show as a figure. */
const possibleParts = ({ mode, cell }: Settings): Part[] =>
  PARTS.filter((part) => isInMode(part, mode) && !lacksCell(part, mode, !!cell));

/** A lesson or a game goes on to other pictures, so it needs every part that it may come to show. */
function isOnScreen(part: Part, screen: Screen, mode: ModeName): boolean {
  if (mode !== "explore") return true;
  return part === "steps" ? !!screen.step : partsOnScreen(screen).includes(part);
}

/** The settings that students get. */
export function sharedSettings({ settings, share, t }: Context): Settings {
  const isHomework = settings.mode === "practice";
  const show = possibleParts(settings).filter((part) => share.parts?.includes(part));
  const controls = isHomework ? (share.homeworkControls ?? []) : (share.controls ?? settings.controls);
  // Students begin at question 1, wherever the teacher is. In the triangle, `step` says how much is given.
  const isList = isHomework && EXERCISE_LISTS[settings.exercise] !== "nothing";
  const start = isList ? FROM_START : {};
  return withoutUnused({
    ...settings,
    ...start,
    show,
    controls: show.length ? CONTROLS : controls,
    lang: t.lang,
  });
}

/** A picture has no controls to choose. */
export function choices(
  context: Context,
  screen: Screen,
  { mode, controls, show }: Settings,
  isPicture: boolean,
): unknown {
  const { t, settings } = context;
  const isHomework = mode === "practice";
  const possible = possibleParts(settings);
  const chooseParts = (parts: readonly Part[]): void => changeSharing(context, { parts });
  const chooseControls = (controls: readonly Control[]): void =>
    changeSharing(context, { parts: [], ...(isHomework ? { homeworkControls: controls } : { controls }) });
  const preset = (text: string, press: () => void): TemplateResult => button(text, press, { kind: "quiet" });
  const usualParts = possible.filter((part) => isOnScreen(part, screen, mode));
  const partBox = (part: Part): TemplateResult =>
    checkbox(t(`part.${part}`), show.includes(part), () => chooseParts(toggled(possible, show, part)));
  const controlBox = (name: Control): TemplateResult =>
    checkbox(t(`control.${name}`), controls.includes(name), () =>
      chooseControls(toggled(CONTROLS, controls, name)),
    );
  const boxes = show.length ? possible.map(partBox) : !isPicture && CONTROLS.map(controlBox);
  return html`<div role="group" aria-label=${t("share.students")}>
    <div class="row">
      <h3 ${words(t("share.students"))}></h3>
      ${preset(t("share.all"), () => chooseControls(CONTROLS))}${isPicture ? nothing : preset(t("share.none"), () => chooseControls([]))}
      ${possible.length ? preset(t("share.figureOnly"), () => chooseParts(usualParts)) : nothing}
    </div>
    <div class="row">${boxes || nothing}</div>
    ${paragraph(isHomework && !isPicture && controls.length > 0 && t("share.showsAnswers"), "note")}
  </div>`;
}
