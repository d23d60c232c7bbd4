// The box in which a teacher types or pastes their own questions. Its text is kept even while it has a fault.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { settingText } from "../../state/settings/text.ts";
import { applyChange, type State, withTexts } from "../../state/state.ts";
import type { Context } from "../mode.ts";
import { fieldProblem } from "../panel/fields.ts";
import { claimKey } from "../panel/keys.ts";
import { words } from "../panel/words.ts";
import { hasStrip } from "./exercises/index.ts";

/** The state once the list that is being typed has been applied. */
export function withTypedQuestions<Whole extends State>(state: Whole): Whole {
  const questions = state.practice.typedQuestions;
  if (questions === undefined) return state;
  const next = withTexts(state, { questions, step: "" });
  const problem = next.problems.questions;
  const refused = problem && { ...problem, name: "questions" as const };
  return {
    ...state,
    ...applyChange(next, { practice: { typedQuestions: undefined }, messages: { refused } }),
  };
}

export function questionsField({ settings, problems, practice, messages, t, send }: Context): TemplateResult {
  const label = t("field.questions");
  const applied =
    problems.questions?.given ?? settingText("questions", settings.questions).replaceAll(",", ", ");
  const placeholder = hasStrip(settings.exercise) ? "(12, 10, 17), (3, 2, 5)" : "(10, 17), (3, 8)";
  const type = ({ target }: Event): void =>
    send({ type: "show", practice: { typedQuestions: (target as HTMLTextAreaElement).value } });
  const apply = (): void => send({ type: "show" });
  const applyOnEnter = (event: KeyboardEvent): void =>
    claimKey(event, (key) => {
      if (key === "Enter") apply();
      return key === "Enter";
    });
  // A textarea, since an input would lose the line ends of a pasted list.
  return html`<label class="field wide">
      <span ${words(label)}></span>
      <textarea .value=${live(practice.typedQuestions ?? applied)} placeholder=${placeholder}
        aria-invalid=${!!problems.questions} @input=${type} @change=${apply} @keydown=${applyOnEnter}></textarea>
    </label>
    ${fieldProblem(t, messages, "questions", label)}`;
}
