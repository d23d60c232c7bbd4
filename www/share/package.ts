// What a SCORM package is called, so that a teacher can tell several apart.

import type { Chocolate } from "../engine/records.ts";
import { lessonName } from "../modes/lesson-list.ts";
import { EXERCISES } from "../modes/practice/exercises/index.ts";
import { setName } from "../modes/practice/results.ts";
import { writeQuestions } from "../settings/questions.ts";
import type { Settings } from "../settings/schema.ts";
import { spell } from "../settings/text.ts";
import type { Say } from "../text/say.ts";

/** A short mark of a teacher's own list: its length, and its first question. */
const listMark = (questions: Chocolate[]): string =>
  `${questions.length} from ${writeQuestions(questions.slice(0, 1))}`;

function subjectOf(t: Say, settings: Settings): { title: string; parts: unknown[] } {
  const { mode, example = "intro", exercise, questions, seed, cell, "max-z": maxZ } = settings;
  if (mode === "examples")
    return { title: t("set.plain", { exercise: lessonName(t, example) }), parts: ["lesson", example] };
  if (mode !== "practice")
    return { title: t("set.plain", { exercise: t(`control.${mode}`) }), parts: [mode, spell("cell", cell)] };
  const which = questions ? listMark(questions) : `set ${seed}`;
  return { title: setName(t, settings), parts: [exercise, EXERCISES[exercise].isTriangle ? maxZ : which] };
}

export function packageOf(t: Say, settings: Settings): { title: string; name: string } {
  const { title, parts } = subjectOf(t, settings);
  const words = ["chocolate-grundy", ...parts, settings.k > 1 ? `k${settings.k}` : ""]
    .join(" ")
    .match(/[a-z\d]+/g);
  return { title, name: `${words?.join("-")}.zip` };
}
