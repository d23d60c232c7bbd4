// The mode Practice. It chooses between a question, its explanation, the results and the screens for teachers.

import { html, nothing } from "lit-html";
import type { Scene } from "../../drawing/views/scene.ts";
import type { Position } from "../../engine/records.ts";
import { allows, type Context, type FullPage, type Mode, type Screen } from "../mode.ts";
import { heading } from "../panel/controls.ts";
import { paragraph } from "../panel/words.ts";
import { argumentScreen } from "../player.ts";
import { act } from "./act.ts";
import { pickerScreen } from "./picker.ts";
import { questionScreen } from "./question.ts";
import { results } from "./results.ts";
import { offerOfSavedWork } from "./saved-work.ts";
import { askedOf, type QuestionSet, setOf, withheld } from "./set.ts";
import { teacherFields } from "./teacher.ts";
import { worksheetPage } from "./worksheet.ts";

/** `screen`, with `page` in place of its picture and panel. */
const inPlaceOf = (screen: Screen, page: FullPage): Screen => ({
  ...page,
  picture: screen.picture,
  scene: screen.scene,
  problems: screen.problems ?? {},
  topic: "full page",
  panel: nothing,
});

function screen(context: Context): Screen {
  const { problems, practice, t } = context;
  if (practice.teacherView === "picker") return pickerScreen(context);
  const set = setOf(context);
  const asked = askedOf(set);
  const { watching } = set.work;
  const shown =
    watching && asked.attempt.result
      ? argumentScreen(context, asked.table, asked.question, watching, t("practice.backToQuestion"))
      : questionScreen(context, set, asked);
  // The answers to the other open questions stay hidden, even during an explanation.
  const { hidden } = shown.scene;
  const also = withheld(set).map((index) => set.questions[index] as Position);
  const scene: Scene = hidden ? { ...shown.scene, hidden: { ...hidden, to: undefined, also } } : shown.scene;
  const own = { ...shown, scene, problems: set.problems };

  if (problems.questions) return inPlaceOf(own, noQuestions(context, set));
  if (practice.teacherView) return inPlaceOf(own, worksheetPage(context, set));
  const page = offerOfSavedWork(context, set) ?? (set.work.finished ? results(context, set) : undefined);
  return page ? inPlaceOf(own, page) : own;
}

/** A teacher's list with a fault sets nothing: a student would otherwise work through questions that nobody asked. */
function noQuestions(context: Context, set: QuestionSet): FullPage {
  const { t, settings } = context;
  const title = t("practice.unset");
  const fullPage = html`<div class="results">
    ${heading(title)}${paragraph(t(allows(settings, "settings") ? "practice.unset.mend" : "practice.unset.why"))}${teacherFields(context, set)}
  </div>`;
  return { title, spoken: [title], fullPage };
}

export const practice: Mode = { screen, act };
